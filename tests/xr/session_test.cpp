#include <set>

#include "draw/framebuffer.hpp"
#include "host/failure.hpp"
#include "xr/fake_runtime.hpp"

namespace lunge::app::xr {
namespace {

class OpenXr : public testing::Test {
protected:
    using State = HeadsetFrame::State;
    using Model = HandControls::Model;

    OpenXr() { picture.resize({2 * FakeRuntime::eye.width, FakeRuntime::eye.height}); }

    void connect() { session.emplace(std::make_unique<Runtime>(FakeRuntime::find), GraphicsBinding{}); }
    void focus(const char* controller = "/interaction_profiles/oculus/touch_controller") {
        if (!session) connect();
        runtime->enter({XR_SESSION_STATE_IDLE, XR_SESSION_STATE_READY, XR_SESSION_STATE_SYNCHRONIZED,
                        XR_SESSION_STATE_VISIBLE, XR_SESSION_STATE_FOCUSED});
        runtime->plug_in(controller);
    }
    void start_afresh() {
        session.reset();
        runtime.emplace();
    }
    HeadsetFrame frame() {
        const HeadsetFrame begun = session->begin_frame();
        session->end_frame(picture.target());
        return begun;
    }
    HandControls right_hand_with(const std::string& input, XrVector2f value) {
        runtime->inputs["/user/hand/right/input/" + input] = value;
        return frame().controls.right;
    }
    std::string refusal() {
        try {
            connect();
        } catch (const Failure& failure) {
            return failure.what();
        }
        return "none";
    }

    Window window{Window::Use::picture};
    Framebuffer picture;
    std::optional<FakeRuntime> runtime{std::in_place};
    std::optional<Session> session;
};

TEST_F(OpenXr, SaysWhatIsMissing) {
    runtime->extension = "XR_KHR_vulkan_enable";
    EXPECT_THAT(refusal(), testing::HasSubstr("OpenXR runtime cannot show OpenGL"));
    start_afresh();
    runtime->results["xrGetSystem"] = XR_ERROR_FORM_FACTOR_UNAVAILABLE;
    EXPECT_THAT(refusal(), testing::ContainsRegex("OpenXR runtime has no headset.*XR_ERROR_FORM_FACTOR_UNAVAILABLE"));
    start_afresh();
    runtime->formats = {GL_RGBA8};
    EXPECT_THAT(refusal(), testing::HasSubstr("no sRGB"));
}

TEST_F(OpenXr, AsksForTheOpenGlThatTheRuntimeNeeds) {
    const GlVersion least = Runtime(FakeRuntime::find).least_opengl();
    EXPECT_EQ(std::pair(least.major_number, least.minor_number), std::pair(4, 1));
}

TEST_F(OpenXr, LocatesEverythingAtTheDisplayTime) {
    focus();
    runtime->velocity_flags = XR_SPACE_VELOCITY_ANGULAR_VALID_BIT;
    const HeadsetFrame seen = frame();
    EXPECT_THAT(runtime->located_at, testing::AllOf(testing::SizeIs(6), testing::Each(runtime->time)));
    EXPECT_DOUBLE_EQ(seen.poses.time, 7.011111111);
    ASSERT_TRUE(seen.poses.head && seen.poses.hands.left && seen.poses.hands.right && seen.eyes);
    EXPECT_EQ(seen.poses.head->rotation, (Rotation{0, 0.6F, 0, 0.8F}));
    EXPECT_EQ(seen.poses.hands.left->grip.position, (Vec3{-0.3F, 1.1F, -0.5F}));
    EXPECT_EQ(seen.poses.hands.right->aim.value().position, (Vec3{0.4F, 1.1F, -0.7F}));
    EXPECT_EQ(seen.poses.hands.right->spin, (Vec3{5, -2, 9}));
    EXPECT_FALSE(seen.poses.hands.right->velocity);
    const Sides sides = seen.eyes->front().tangents;
    EXPECT_THAT((std::array{sides.left, sides.right, sides.bottom, sides.top}),
                testing::Pointwise(testing::FloatNear(1e-3F), {-1.260F, 0.842F, -0.684F, 1.030F}));

    runtime->velocity_flags = XR_SPACE_VELOCITY_LINEAR_VALID_BIT;
    const RoomHand hand = frame().poses.hands.left.value();
    EXPECT_EQ(hand.velocity, (Vec3{1, 3, -7}));
    EXPECT_FALSE(hand.spin);
}

TEST_F(OpenXr, TrustsAHandThatIsOutOfSightOnlyForAMoment) {
    focus();
    frame();
    runtime->hand_flags = XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
    EXPECT_FALSE(frame().poses.hands.right);
    runtime->hand_flags |= XR_SPACE_LOCATION_POSITION_VALID_BIT;
    EXPECT_TRUE(frame().poses.hands.right);
    runtime->time += one_second;
    EXPECT_FALSE(frame().poses.hands.right);
}

TEST_F(OpenXr, StandsOnTheStageOrElseSits) {
    connect();
    EXPECT_EQ(runtime->spaces_made.at(0).referenceSpaceType, XR_REFERENCE_SPACE_TYPE_STAGE);
    start_afresh();
    runtime->reference_spaces.pop_back();
    connect();
    EXPECT_EQ(runtime->spaces_made.at(0).referenceSpaceType, XR_REFERENCE_SPACE_TYPE_LOCAL);
    EXPECT_LT(runtime->spaces_made.at(0).poseInReferenceSpace.position.y, -1);
}

TEST_F(OpenXr, RecentersOnceAtTheTimeOfTheChange) {
    focus();
    auto change = blank<XrEventDataReferenceSpaceChangePending>(XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING);
    change.changeTime = runtime->time + 5 * FakeRuntime::period / 2;
    runtime->post(change);
    for (const bool is_due : {false, false, true, false}) EXPECT_EQ(frame().is_recentered, is_due);
}

TEST_F(OpenXr, HandsEachEyeItsHalfAsSrgbWithNoChangeOfColour) {
    picture.resize({37, 19});
    glEnable(GL_SCISSOR_TEST);
    for (const int eye : {0, 1}) {
        glScissor(eye * 17, 0, 37, 19);
        glClearColor(0.2F, eye == 0 ? 0.4F : 0.6F, 0.8F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glEnable(GL_FRAMEBUFFER_SRGB);
    focus();
    session->begin_frame();
    session->end_frame(Target{picture.target().framebuffer, {28, 13}, 3, 5});

    ASSERT_EQ(runtime->shown.size(), 2U);
    for (const std::size_t eye : {0U, 1U}) {
        const XrCompositionLayerProjectionView& view = runtime->shown[eye];
        EXPECT_EQ(view.pose.position.x, eye == 0 ? -0.03F : 0.03F);
        glBindTexture(GL_TEXTURE_2D, reinterpret_cast<FakeRuntime::Chain*>(view.subImage.swapchain)->texture.name());
        GLint format = 0;
        glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
        EXPECT_EQ(format, GL_SRGB8_ALPHA8);
        std::vector<std::array<unsigned char, 4>> pixels(std::size_t{FakeRuntime::eye.width} * FakeRuntime::eye.height);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
        EXPECT_THAT(pixels, testing::Each(testing::ElementsAre(51, eye == 0 ? 102 : 153, 204, 255)));
    }
}

TEST_F(OpenXr, ShowsNothingWhenItShouldNotOrCannot) {
    focus();
    runtime->should_render = false;
    EXPECT_FALSE(frame().eyes);
    EXPECT_TRUE(runtime->shown.empty());

    runtime->should_render = true;
    const XrViewStateFlags valid = std::exchange(runtime->view_flags, XR_VIEW_STATE_ORIENTATION_VALID_BIT);
    EXPECT_FALSE(frame().eyes);
    EXPECT_TRUE(runtime->shown.empty());

    runtime->view_flags = valid;
    runtime->results["xrWaitSwapchainImage"] = XR_TIMEOUT_EXPIRED;
    frame();
    EXPECT_TRUE(runtime->shown.empty());
    runtime->results.clear();
    EXPECT_EQ(frame().state, State::focused);
    EXPECT_EQ(runtime->shown.size(), 2U);
    EXPECT_EQ(runtime->count("xrEndFrame"), 4);
}

TEST_F(OpenXr, StopsAndStartsAgainAndEnds) {
    connect();
    EXPECT_EQ(frame().state, State::idle);
    focus();
    const double time = frame().poses.time;
    runtime->enter({XR_SESSION_STATE_VISIBLE});
    EXPECT_EQ(frame().state, State::visible);
    runtime->enter({XR_SESSION_STATE_SYNCHRONIZED, XR_SESSION_STATE_STOPPING});
    const HeadsetFrame stopped = frame();
    EXPECT_EQ(stopped.state, State::idle);
    EXPECT_GE(stopped.poses.time, time);
    EXPECT_FALSE(runtime->is_running);
    focus();
    EXPECT_TRUE(frame().eyes);
    runtime->enter({XR_SESSION_STATE_STOPPING, XR_SESSION_STATE_IDLE, XR_SESSION_STATE_EXITING});
    EXPECT_EQ(frame().state, State::ended);
    EXPECT_FALSE(session->loss());
    session.reset();
    EXPECT_EQ(runtime->count("xrRequestExitSession"), 0);
}

TEST_F(OpenXr, LosesFocusWithTheControllersEvenBeforeTheEvent) {
    focus();
    EXPECT_TRUE(right_hand_with("trigger/value", {1, 0}).trigger);
    runtime->results["xrSyncActions"] = XR_SESSION_NOT_FOCUSED;
    const HeadsetFrame seen = frame();
    EXPECT_EQ(seen.state, State::visible);
    EXPECT_FALSE(seen.poses.hands.right || seen.controls.right.trigger);
}

TEST_F(OpenXr, TellsOfFocusThatWentAndCameBackBetweenFrames) {
    focus();
    frame();
    runtime->enter({XR_SESSION_STATE_VISIBLE, XR_SESSION_STATE_FOCUSED});
    EXPECT_EQ(frame().state, State::visible);
    EXPECT_EQ(frame().state, State::focused);
}

TEST_F(OpenXr, LeavesByAskingButDoesNotWaitForEver) {
    for (const bool lets_go : {true, false}) {
        start_afresh();
        runtime->lets_go = lets_go;
        focus();
        session->begin_frame();
        session.reset();
        EXPECT_EQ(runtime->is_running, !lets_go);
        EXPECT_THAT(std::vector(runtime->calls.end() - 2, runtime->calls.end()),
                    testing::ElementsAre("xrDestroySession", "xrDestroyInstance"));
    }
}

TEST_F(OpenXr, IsLostWhenTheRuntimeSaysSo) {
    const std::array<std::function<void()>, 3> warnings{
        [this] { runtime->enter({XR_SESSION_STATE_LOSS_PENDING}); },
        [this] { runtime->post(blank<XrEventDataInstanceLossPending>(XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING)); },
        [this] { runtime->results["xrWaitFrame"] = XR_SESSION_LOSS_PENDING; }};
    for (const auto& warn : warnings) {
        start_afresh();
        focus();
        frame();
        warn();
        EXPECT_EQ(frame().state, State::lost);
        EXPECT_TRUE(session->loss());
    }
}

TEST_F(OpenXr, AFailureOfAnyCallIsARefusalOrALossThatNamesIt) {
    const auto play = [this] {
        focus();
        frame();
        session->vibrate(Hand::left, 1, 1);
        return frame();
    };
    play();
    const std::set<std::string> functions(runtime->calls.begin(), runtime->calls.end());
    ASSERT_GT(functions.size(), 30U);
    for (const std::string& function : functions) {
        start_afresh();
        runtime->results[function] = XR_ERROR_RUNTIME_FAILURE;
        std::string message = refusal();
        if (session) {
            const HeadsetFrame last = play();
            EXPECT_TRUE(last.state == State::lost && !last.eyes && !last.poses.hands.left) << function;
            message = session->loss().value_or("none");
            session.reset();
        }
        EXPECT_THAT(message, testing::HasSubstr(function + " gave XR_ERROR_RUNTIME_FAILURE"));
        EXPECT_EQ(runtime->count(function.c_str()), 1) << function;
        EXPECT_EQ(runtime->count("xrDestroyInstance"), function.find("Instance") == std::string::npos ? 1 : 0);
    }
}

TEST_F(OpenXr, ALeverThatTremblesDoesNotChatter) {
    focus();
    for (const std::string lever : {"trigger/value", "squeeze/value"}) {
        std::string downs;
        for (const float pull : {0.47F, 0.53F, 0.71F, 0.53F, 0.47F, 0.31F, 0.53F, 0.0F}) {
            const HandControls controls = right_hand_with(lever, {pull, 0});
            downs += (lever == "trigger/value" ? controls.trigger : controls.squeeze) ? '#' : '.';
        }
        EXPECT_EQ(downs, "..###...");
    }
}

TEST_F(OpenXr, AClickOfATrackpadKeepsTheHalfWhereItBegan) {
    focus("/interaction_profiles/htc/vive_controller");
    for (const float y : {0.7F, -0.3F}) {
        right_hand_with("trackpad", {0.1F, y});
        right_hand_with("trackpad/click", {1, 0});
        const HandControls rolled = right_hand_with("trackpad", {0.1F, -y});
        EXPECT_EQ(rolled.upper, y > 0);
        EXPECT_EQ(rolled.lower, y < 0);
        EXPECT_EQ(rolled.stick, (Vec2{0.1F, -y}));
        const HandControls lifted = right_hand_with("trackpad/click", {});
        EXPECT_FALSE(lifted.upper || lifted.lower);
    }
}

// The shell's controls count on these. That each path exists is for a real runtime to say: `scripts/test --vr`.
TEST_F(OpenXr, EachControllerHasTheButtonsThatItsModelPromises) {
    const std::map<Model, std::string> promised{{Model::simple, "t----m- t----m- "},
                                                {Model::vive, "ts-u-mk ts-u-mk "},
                                                {Model::touch, "tslucmk tsluc-k "},
                                                {Model::index, "tsluc-k tsluc-k "}};
    for (const ControllerProfile& profile : controller_profiles) {
        start_afresh();
        focus(profile.path);
        for (const std::string& path : runtime->paths) runtime->inputs[path] = {1, 1};
        const HeadsetFrame seen = frame();
        std::string found;
        for (const HandControls& hand : {seen.controls.left, seen.controls.right}) {
            const std::array has{hand.trigger,     hand.squeeze, hand.lower,      hand.upper,
                                 hand.stick_click, hand.menu,    hand.stick.y > 0};
            for (std::size_t part = 0; part < has.size(); ++part) found += has[part] ? "tslucmk"[part] : '-';
            found += ' ';
        }
        EXPECT_EQ(found, promised.at(seen.controls.right.model)) << profile.path;
    }
}

TEST_F(OpenXr, VibratesTheHandThatIsNamed) {
    connect();
    session->vibrate(Hand::right, 1, 1);
    focus();
    frame();
    session->vibrate(Hand::left, 1.7F, 0.25F);
    ASSERT_EQ(runtime->vibrations.size(), 1U);
    EXPECT_EQ(runtime->vibrations[0].first, "/user/hand/left");
    EXPECT_EQ(runtime->vibrations[0].second.amplitude, 1);
    EXPECT_EQ(runtime->vibrations[0].second.duration, one_second / 4);
}

}  // namespace
}  // namespace lunge::app::xr
