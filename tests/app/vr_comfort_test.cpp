#include <gmock/gmock.h>

#include "support/vr_seat.hpp"

namespace lunge::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

class WindowVrComfort : public VrSeat {
protected:
    // Sways and turns the head for a while. The eyes must be the runtime's, in a room that stands still.
    void expect_only_the_head_moves(
        double seconds, const std::function<bool()>& is_exempt = [] { return false; }) {
        TrackedPose room = wearer().room;
        wait(seconds, [&] {
            if (is_exempt()) room = wearer().room;
            for (std::size_t side = 0; side < 2; ++side) {
                const TrackedPose eye = room * fake.now.eyes->at(side).pose;
                const app::View& view = front().views()[side];
                EXPECT_LT(distance(view.eye, eye.position), 0.002F) << title() << " at tick " << world().tick();
                EXPECT_LT(distance(view.forward(), eye.forward()) + distance(view.above, eye.rotation * up()), 1e-4F);
            }
            sway_ += 23;
            fake.head() = {fake.head().position +
                               Vec3{0.03F * cos_degrees(sway_), 0.01F * sin_degrees(sway_), 0.02F * sin_degrees(sway_)},
                           Rotation::about(up(), 37 + 19 * sin_degrees(sway_)) *
                               Rotation::about({0.6F, 0, 0.8F}, 9 * cos_degrees(sway_))};
        });
    }

private:
    float sway_ = 0;
};

TEST_F(WindowVrComfort, TheEyesMoveOnlyAsTheHeadDoesWhileThePlayerLandsIsHitAndDies) {
    play_scene("[game]\nview = 'third_person'\n" + ground + hero("shinobi", {0, 14, 0}) +
               "health = { max = 25 }\nlock_on = {}\n" + actor("foe", "grunt", {0, 0, -2.5F}) + "yaw = 180\n");
    std::uint64_t last_in_the_air = 0;
    expect_only_the_head_moves(8, [&] {
        if (!player().motor.grounded && player().alive) last_in_the_air = world().tick();
        return world().tick() <= last_in_the_air + 3;
    });
    EXPECT_LT(last_in_the_air, 100U);
    EXPECT_EQ(page(), Page::lost);
    EXPECT_EQ(front().veil().vignette, 0);
    EXPECT_THAT(take_off().at(0).events, IsSupersetOf({"landed", "damaged", "died"}));
}

TEST_F(WindowVrComfort, NorBehindTheStartMenuOrWhilePaused) {
    const std::string scene =
        "version = 1\n[game]\ntitle = 'Calm'\nattract = { press = ['jump', 'pulse'], every = 0.3 }\n" + ground +
        hero("scout", {0, 0.4F, 0}) + actor("foe", "grunt", {0, 0, -2}) + "yaw = 180\n";
    start(folder.write("calm.toml", scene).string());
    reach("Calm - start");
    pad(Hand::left).stick = {1, 0};
    pad(Hand::right).stick = {1, 0};
    expect_only_the_head_moves(2.5);
    EXPECT_GT(world().tick(), 0U);
    EXPECT_LT(world().tick(), 140U) << "the attract mode is to have been hurt, and begun again";
    choose("Play");
    wait(0.4);
    press(Hand::left, &Pad::menu);
    expect_only_the_head_moves(0.5);
}

TEST_F(WindowVrComfort, APlatformDoesNotTurnTheRoom) {
    play_scene(box({-4, -1, -4}, {4, 0, 4}) + "spin = 50\n" + hero("shinobi"));
    const float before = heading();
    wait(0.6);
    EXPECT_NEAR(heading(), before, 0.01F);
}

TEST_F(WindowVrComfort, TheStickSnapsOnceOrTurnsSmoothlyAboutTheHead) {
    settings().snap_angle = 45;
    play_scene(ground + hero("shinobi") + "yaw = 20\n");
    const Vec3 head = wearer().head.position;
    EXPECT_NEAR(heading(), 20, 0.01F);
    pad(Hand::right).stick = {-0.9F, 0.2F};
    wait(0.5);
    EXPECT_NEAR(heading(), 65, 0.01F);

    settings().smooth_turning = true;
    settings().turn_speed = 90;
    pad(Hand::right).stick = {1, 0};
    wait(0.5);
    EXPECT_NEAR(heading(), 20, 0.1F);
    EXPECT_LT(distance(wearer().head.position, head), 0.01F);
    EXPECT_NEAR(front().veil().vignette, settings().vignette, 0.01F);
}

TEST_F(WindowVrComfort, TheVignetteEasesInAndOutWithTheStick) {
    settings().vignette = 0.8F;
    play_scene(ground + hero("shinobi"));
    pad(Hand::left).stick = {0, 1};
    wait(0.1);
    EXPECT_GT(front().veil().vignette, 0);
    EXPECT_LT(front().veil().vignette, 0.6F);
    wait(0.6);
    EXPECT_NEAR(front().veil().vignette, 0.8F, 0.02F);
    pad(Hand::left).stick = {};
    wait(0.3);
    EXPECT_GT(front().veil().vignette, 0.1F);
    wait(2);
    EXPECT_EQ(front().veil().vignette, 0);
}

TEST_F(WindowVrComfort, AHopGoesToTheLandingThatWasShownAndTheStickSteersInTheAir) {
    settings().teleport_movement = true;
    play_scene(ground + hero("shinobi") + "yaw = 130\njump = {}\n");
    fake.put(Hand::left, {-0.2F, -0.4F, -0.3F}, 31, 4);
    pad(Hand::left).stick = {0.1F, 0.95F};
    wait(0.3);
    EXPECT_LT(length(player().position()), 0.01F);
    const Vec3 landing = wearer().aimed.value().landing.value();
    EXPECT_GT(length(landing), 2);
    pad(Hand::left).stick = {};
    heard.clear();
    fake.period = 0.05;
    frame(0.05);
    EXPECT_LT(distance(player().position(), landing), 0.02F);
    EXPECT_EQ(front().veil().fade, 1);
    EXPECT_GT(std::ranges::max(heard), 0.005F);
    wait(0.3);
    EXPECT_EQ(front().veil().vignette, 0);
    EXPECT_GT(felt(Hand::left), 0);

    press(Hand::right, &Pad::lower);
    pad(Hand::left).stick = {0, 1};
    wait(1.5);
    const Vec3 landed = player().position();
    EXPECT_GT(distance(landed, landing), 0.2F);
    flick(Hand::left, {});
    EXPECT_LT(distance(player().position(), landed), 0.01F);
    EXPECT_THAT(take_off().at(0).events, Contains("blinked"));
}

TEST_F(WindowVrComfort, ASeatedPlayerHasTheBodysEyesAndIsMeasuredAgainWhenFocusReturns) {
    settings().seated = true;
    fake.head().position.y = 1.13F;
    play_scene(ground + hero("shinobi"));
    const float eye = world().rules().body_of(player()).eye().y;
    EXPECT_NEAR(wearer().head.position.y, eye, 0.01F);
    fake.now.state = State::visible;
    fake.head().position.y = 1.41F;
    wait(0.1);
    EXPECT_NEAR(wearer().head.position.y, eye + 0.28F, 0.01F);
    fake.now.state = State::focused;
    wait(0.1);
    EXPECT_NEAR(wearer().head.position.y, eye, 0.01F);
}

TEST_F(WindowVrComfort, ANewOriginLeavesTheViewWhereItWas) {
    play_scene(ground + hero("shinobi") + "yaw = -50\n");
    const TrackedPose before = wearer().head;
    fake.head() = {{0, 1.63F, 0}};
    fake.now.is_recentered = true;
    wait(0.2);
    EXPECT_LT(distance(wearer().head.position, before.position), 0.01F);
    EXPECT_NEAR(heading(), -50, 0.01F);
}

TEST_F(WindowVrComfort, AHeadInAWallSeesNothing) {
    play_scene(ground + box({-9, 0, -3}, {9, 4, -0.6F}) + hero("shinobi"));
    EXPECT_EQ(front().veil().fade, 0);
    wait(0.5, [this] { fake.head().position += fake.head().forward() * 0.08F; });
    EXPECT_EQ(front().veil().fade, 1);
}

TEST_F(WindowVrComfort, TeleportersAndRespawnsTurnTheRoomInTheDark) {
    play_scene(ground + zone("checkpoint", {9, 0, 9}, {11, 2, 11}) + "yaw = 140\n" +
               zone("hazard", {-20, 0, 5}, {20, 2, 7}) +
               "[[trigger]]\nmin = [-2, 0, -3]\nmax = [2, 2, -1]\nteleport = [10, 0, 10]\nyaw = -15\n" +
               hero("shinobi") + "body = { lives = 3, respawn_time = 0.3 }\n");
    std::vector<float> headings;
    float last = heading();
    pad(Hand::left).stick = {0, 1};
    wait(2.5, [&] {
        if (std::abs(std::exchange(last, heading()) - heading()) < 0.01F) return;
        headings.push_back(std::round(heading()));
        EXPECT_EQ(front().veil().fade, 1);
    });
    EXPECT_THAT(headings, testing::ElementsAre(-15, 140));
}

TEST_F(WindowVrComfort, SoundIsHeardFromTheHead) {
    play_scene(ground + hero("shinobi", {3, 0, 2}) + "yaw = 77\n");
    fake.head().rotation = fake.head().rotation * Rotation::about({0.48F, 0.6F, 0.64F}, 55);
    wait(0.05);
    const app::Camera ears = shell->flow()->camera();
    EXPECT_LT(distance(ears.eye, wearer().head.position), 1e-4F);
    EXPECT_LT(distance(ears.right(), wearer().head.rotation * Vec3{1, 0, 0}), 1e-3F);
}

TEST_F(WindowVrComfort, TheInspectorRewindsAndALoadJumpsOnlyInTheDarkAndNeitherTurns) {
    profile = std::make_shared<app::Profile>(folder.path() / "settings");
    play_scene(ground + hero("shinobi"));
    tap({SDL_SCANCODE_F5});
    pad(Hand::left).stick = {0, 1};
    flick(Hand::right, {1, 0});
    wait(0.5);
    swing(Hand::right, {}, 1);
    tap({SDL_SCANCODE_F1});
    expect_only_the_head_moves(0.3);
    ASSERT_TRUE(shell->flow()->is_held());
    pad(Hand::left).stick = {};

    const Rotation turn = wearer().room.rotation;
    const std::uint64_t tick = world().tick();
    tap({SDL_SCANCODE_LEFT});
    wait(0.1);
    EXPECT_EQ(world().tick(), tick - 1);
    EXPECT_GT(front().veil().fade, 0.5F);
    tap({SDL_SCANCODE_F1});
    wait(0.4);
    tap({SDL_SCANCODE_F9});
    wait(0.05);
    EXPECT_LT(length(player().position()), 0.1F);
    EXPECT_EQ(front().veil().fade, 1);
    EXPECT_EQ(wearer().room.rotation, turn);
    wait(0.2);
    EXPECT_FALSE(take_off().empty());
}

}  // namespace
}  // namespace lunge::test
