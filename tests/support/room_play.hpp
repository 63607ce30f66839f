#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "lunge/combat/health.hpp"
#include "lunge/sim/fixed_step.hpp"
#include "lunge/vr/blade.hpp"
#include "lunge/vr/latch.hpp"
#include "support/arm.hpp"
#include "support/play.hpp"

namespace lunge::test {

/// A scene that is played in a headset, as any host would. A test moves `head` and `hands` about the room.
class RoomPlay : public Play {
public:
    /// Is given the share of a run that has passed.
    using Mover = std::function<void(float)>;

    explicit RoomPlay(Scene loaded, int poses_a_second = 90)
        : Play(std::move(loaded)), frame_seconds(1.0 / poses_a_second) {}
    explicit RoomPlay(std::string_view toml, int poses_a_second = 90)
        : RoomPlay(value_of(scene_from(toml)), poses_a_second) {}

    void frame() {
        poses_time += frame_seconds;
        vr.feed({poses_time, head, hands});
        for (clock.advance(frame_seconds); clock.next_tick();) {
            intent = vr.with_look(intent);
            const std::span<const Effect> inputs = vr.take(world, get());
            if (before_tick) before_tick(inputs);
            for (const Effect& input : inputs) give(input);
            step();
        }
        if (after_frame) after_frame();
    }

    void pass(double seconds, const Mover& move = {}) {
        const auto frames = std::max(1L, std::lround(seconds / frame_seconds));
        for (long count = 1; count <= frames; ++count) {
            if (move) move(static_cast<float>(count) / static_cast<float>(frames));
            frame();
        }
    }

    /// The player takes steps in the room, whose way is given along the world's axes.
    void walk(Vec3 offset, double seconds = 0.5) {
        const Vec3 start = head.position;
        pass(seconds, [&](float share) { head.position = start + room().rotation.inverse() * offset * share; });
    }

    [[nodiscard]] TrackedPose room() const { return vr.room(world, get(), clock.blend()); }
    [[nodiscard]] Vec3 eye() const { return room() * head.position; }
    [[nodiscard]] float fade() const { return vr.wall_fade(world, get()); }
    [[nodiscard]] float health(std::string_view name = "player") const { return world.kept<Health>(get(name))->value; }

    /// The pose in the room of a hand that is at a point of the world, and points along a way of the world.
    [[nodiscard]] TrackedPose pointing(Vec3 at, Vec3 way) const {
        const Rotation back = room().rotation.inverse();
        return {back * (at - room().position),
                back * Rotation::about(up(), yaw_of(way)) * Rotation::about({1, 0, 0}, pitch_of(way))};
    }
    void point(Hand hand, Vec3 at, Vec3 way) { hands[hand] = RoomHand{pointing(at, way)}; }

    /// A level swing of the right arm from the shoulder, with the blade along it, between two yaws of the world.
    void swing(float from, float to, double seconds) {
        const auto place = [&](float share) {
            const Vec3 way = direction_of(from + (to - from) * share);
            point(Hand::right, eye() - up(0.35F) + way * 0.45F, way);
        };
        draw_afresh([&] { place(0); });
        pass(seconds, place);
    }

    /// Puts the right hand somewhere with no swing on the way.
    void draw_afresh(const std::function<void()>& place) {
        hands.right.reset();
        pass(0.06);
        place();
        pass(0.06);
    }

    /// An overarm throw that would leave along a way of the world. Returns the hand's true velocity.
    Vec3 throw_along(Vec3 way, Button button = Button::fire, Hand hand = Hand::right) {
        Arm arm{.shoulder = {}};
        const double peak = arm.peak_time();
        const Vec3 own = arm.velocity_at(peak, HandHistory::held_at);
        arm.shoulder = pointing(eye() - up(0.55F), way);
        arm.shoulder.rotation = arm.shoulder.rotation * Rotation::about({1, 0, 0}, -pitch_of(own));
        hands[hand].reset();
        frame();
        pass(0.24, [&](float share) { hands[hand] = RoomHand{arm.grip_at(peak - 0.21 + 0.24 * share)}; });
        EXPECT_TRUE(vr.let_go(hand, button));
        return normalized(way) * length(own);
    }

    VrLatch vr;
    FixedStep clock{world.rules().tick_rate()};
    double frame_seconds;
    double poses_time = 7654.321;
    TrackedPose head{{0.83F, 1.57F, -0.41F}};
    PerHand<std::optional<RoomHand>> hands;
    std::function<void(std::span<const Effect>)> before_tick;
    std::function<void()> after_frame;
};

/// For behaviour that must be the same however ticks and poses fall.
class InAHeadset : public testing::TestWithParam<std::pair<int, int>> {
public:
    /// The room is at an odd angle to the world, and the head looks along the world's -z.
    static RoomPlay start(const std::string& toml) {
        RoomPlay play(at_rate(GetParam().first) + toml, GetParam().second);
        play.head.rotation = Rotation::about(up(), 71);
        play.frame();
        play.vr.face(0);
        play.pass(0.2);
        return play;
    }
};

// NOLINTBEGIN(bugprone-macro-parentheses): it is a name
#define SUITE_IN_A_HEADSET(Suite)                  \
    using Suite = InAHeadset;                      \
    INSTANTIATE_TEST_SUITE_P(TicksAndPoses, Suite, \
                             testing::Values(std::pair(20, 120), std::pair(60, 90), std::pair(240, 72)))
// NOLINTEND(bugprone-macro-parentheses)

/// Scene text for someone who stands still, and can be hurt.
inline std::string straw_man(const std::string& name, Vec3 at) {
    return actor(name, "gunner", at) + "brain = false\nhealth = { max = 1000, knockback = 0 }\n";
}

}  // namespace lunge::test
