#include "xr/session.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "host/failure.hpp"
#include "host/interrupt.hpp"

namespace lunge::app::xr {
namespace {

template <class Event>
Event event_as(const XrEventDataBuffer& buffer) {
    Event event{};
    std::memcpy(&event, &buffer, sizeof event);
    return event;
}

HeadsetFrame::Eye eye_of(const XrView& view) {
    return {from_xr(view.pose),
            {std::tan(view.fov.angleLeft), std::tan(view.fov.angleRight), std::tan(view.fov.angleDown),
             std::tan(view.fov.angleUp)}};
}

Target half_of(Target both_eyes, std::size_t eye) {
    both_eyes.size.width /= 2;
    both_eyes.x += static_cast<int>(eye) * both_eyes.size.width;
    return both_eyes;
}

}  // namespace

template <class Work>
void Session::unless_lost(Work work) {
    if (loss_) return;
    const InterruptShield shield;  // or Monado would take Ctrl-C for the loss of its service
    try {
        work();
    } catch (const CallError& error) {
        loss_ = error.what();
    }
    binding_.restore();
}

Session::Session(std::unique_ptr<Runtime> runtime, const GraphicsBinding& binding)
    : runtime_(std::move(runtime)), api_(runtime_->api()), binding_(binding) {
    unless_lost([this] { create(); });
    if (loss_) {
        throw Failure(
            "the OpenXR runtime cannot start a session with this OpenGL. Check that the headset and the desktop "
            "use the same graphics card, and that no other program has the headset (" +
            *loss_ + ")");
    }
}

Session::~Session() {
    constexpr int most_frames = 100;  // a runtime may fade out first, but must not keep the program from ending
    end_frame({});
    if (!is_running_) return;
    unless_lost([this] { api_.request_exit_session(handle_.get()); });
    for (int frame = 0; frame < most_frames && is_running_ && !loss_; ++frame) {
        begin_frame();
        end_frame({});
    }
}

void Session::create() {
    const XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO, &binding_.native, 0, runtime_->system()};
    XrSession session = XR_NULL_HANDLE;
    api_.create_session(runtime_->instance(), &info, &session);
    handle_ = {session, api_.destroy_session.unchecked()};
    binding_.restore();

    // With no stage, the floor is unknown. The local origin is at the eyes, which are taken to be a seated player's.
    constexpr XrPosef under_a_seat{no_offset.orientation, {0, -1.2F, 0}};
    const auto spaces = api_.enumerate_reference_spaces.list(XrReferenceSpaceType{}, session);
    room_ = std::ranges::count(spaces, XR_REFERENCE_SPACE_TYPE_STAGE) > 0
                ? create_space(XR_REFERENCE_SPACE_TYPE_STAGE, no_offset)
                : create_space(XR_REFERENCE_SPACE_TYPE_LOCAL, under_a_seat);
    head_ = create_space(XR_REFERENCE_SPACE_TYPE_VIEW, no_offset);
    controllers_.emplace(api_, session);
    while (swapchains_.size() < 2) swapchains_.emplace_back(api_, session, binding_, eye_size());
}

XrSpace Session::create_space(XrReferenceSpaceType type, const XrPosef& origin) const {
    const XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr, type, origin};
    XrSpace space = XR_NULL_HANDLE;
    api_.create_reference_space(handle_.get(), &info, &space);
    return space;
}

void Session::take_events() {
    while (!loss_) {
        auto event = blank<XrEventDataBuffer>(XR_TYPE_EVENT_DATA_BUFFER);
        if (api_.poll_event(runtime_->instance(), &event) == XR_EVENT_UNAVAILABLE) return;
        if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
            enter(event_as<XrEventDataSessionStateChanged>(event).state);
        } else if (event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) {
            // Of any space: the runtime's own "recentre" moves only the local one, but the player means us too.
            recenters_.push_back(event_as<XrEventDataReferenceSpaceChangePending>(event).changeTime);
        } else if (event.type == XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED) {
            controllers_->find_models();
        } else if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
            loss_ = "the runtime is shutting down";
        }
    }
}

void Session::enter(XrSessionState state) {
    if (std::exchange(state_, state) == XR_SESSION_STATE_FOCUSED) has_lost_focus_ = true;
    if (state == XR_SESSION_STATE_READY) {
        const XrSessionBeginInfo info{XR_TYPE_SESSION_BEGIN_INFO, nullptr, two_eyes};
        api_.begin_session(handle_.get(), &info);
        is_running_ = true;
    } else if (state == XR_SESSION_STATE_STOPPING) {
        is_running_ = false;
        api_.end_session(handle_.get());
    } else if (state == XR_SESSION_STATE_EXITING) {
        is_running_ = false;
    } else if (state == XR_SESSION_STATE_LOSS_PENDING) {
        loss_ = "the runtime has given the session up";
    }
}

HeadsetFrame::State Session::state() const {
    if (loss_) return HeadsetFrame::State::lost;
    switch (state_) {
    case XR_SESSION_STATE_VISIBLE:
        return HeadsetFrame::State::visible;
    case XR_SESSION_STATE_FOCUSED:
        return has_lost_focus_ ? HeadsetFrame::State::visible : HeadsetFrame::State::focused;
    case XR_SESSION_STATE_EXITING:
        return HeadsetFrame::State::ended;
    default:
        return HeadsetFrame::State::idle;
    }
}

HeadsetFrame Session::begin_frame() {
    constexpr Uint32 idle_frame = 20;  // milliseconds; with no session running, the runtime does not pace us
    HeadsetFrame frame;
    unless_lost([&] {
        has_lost_focus_ = false;
        take_events();
        frame.state = state();
        if (is_running_ && !loss_) open_frame(frame);
    });
    if (loss_) frame = {.state = state()};
    if (frame.state == HeadsetFrame::State::idle && !is_running_) SDL_Delay(idle_frame);
    frame.poses.time = seconds_;
    return frame;
}

void Session::open_frame(HeadsetFrame& frame) {
    const auto wait = blank<XrFrameWaitInfo>(XR_TYPE_FRAME_WAIT_INFO);
    const auto begin = blank<XrFrameBeginInfo>(XR_TYPE_FRAME_BEGIN_INFO);
    auto timing = blank<XrFrameState>(XR_TYPE_FRAME_STATE);
    api_.wait_frame(handle_.get(), &wait, &timing);
    api_.begin_frame(handle_.get(), &begin);
    const XrTime time = timing.predictedDisplayTime;
    open_ = OpenFrame{time};
    seconds_ = static_cast<double>(time) / one_second;
    frame.is_recentered = std::erase_if(recenters_, [time](XrTime change) { return change <= time; }) > 0;

    auto head = blank<XrSpaceLocation>(XR_TYPE_SPACE_LOCATION);
    api_.locate_space(head_, room_, time, &head);
    frame.poses.head = pose_of(head);
    // Focus can go before its event comes, and a trigger that seemed to come up then would throw.
    if (!controllers_->read(room_, time, frame) && frame.state == HeadsetFrame::State::focused)
        frame.state = HeadsetFrame::State::visible;
    if (timing.shouldRender != XR_FALSE) open_->views = locate_views(time);
    if (open_->views) frame.eyes = {{eye_of(open_->views->front()), eye_of(open_->views->back())}};
}

std::optional<std::array<XrView, 2>> Session::locate_views(XrTime time) const {
    constexpr XrViewStateFlags valid = XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
    const XrViewLocateInfo info{XR_TYPE_VIEW_LOCATE_INFO, nullptr, two_eyes, time, room_};
    auto found = blank<XrViewState>(XR_TYPE_VIEW_STATE);
    std::array views{blank<XrView>(XR_TYPE_VIEW), blank<XrView>(XR_TYPE_VIEW)};
    std::uint32_t count = 0;
    api_.locate_views(handle_.get(), &info, &found, 2, &count, views.data());
    if ((found.viewStateFlags & valid) != valid) return std::nullopt;
    return views;
}

void Session::end_frame(std::optional<Target> both_eyes) {
    if (const std::optional<OpenFrame> frame = std::exchange(open_, std::nullopt))
        unless_lost([&] { submit(*frame, both_eyes); });
}

void Session::submit(const OpenFrame& frame, const std::optional<Target>& both_eyes) {
    std::array<XrCompositionLayerProjectionView, 2> views{};
    bool is_shown = both_eyes && frame.views;
    for (std::size_t eye = 0; eye < views.size() && is_shown; ++eye) {
        const XrView& seen = (*frame.views)[eye];
        is_shown = swapchains_[eye].fill(half_of(*both_eyes, eye));
        views[eye] = {XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW, nullptr, seen.pose, seen.fov,
                      swapchains_[eye].whole()};
    }
    const XrCompositionLayerProjection layer{XR_TYPE_COMPOSITION_LAYER_PROJECTION, nullptr, 0, room_, 2, views.data()};
    const auto* const header = reinterpret_cast<const XrCompositionLayerBaseHeader*>(&layer);
    auto info = blank<XrFrameEndInfo>(XR_TYPE_FRAME_END_INFO);
    info.displayTime = frame.time;
    info.environmentBlendMode = runtime_->blend_mode();
    info.layerCount = is_shown ? 1 : 0;
    info.layers = is_shown ? &header : nullptr;
    api_.end_frame(handle_.get(), &info);
}

void Session::vibrate(Hand hand, float strength, float seconds) {
    if (state_ == XR_SESSION_STATE_FOCUSED) unless_lost([&] { controllers_->vibrate(hand, strength, seconds); });
}

}  // namespace lunge::app::xr
