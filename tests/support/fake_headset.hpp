#pragma once

#include <stdexcept>
#include <utility>

#include "vr/headset.hpp"

namespace lunge::test {

/// A headset whose every frame is what a test has put in `now`. It reports no velocities.
class FakeHeadset final : public app::Headset {
public:
    using Model = app::HandControls::Model;
    using State = app::HeadsetFrame::State;

    struct Buzz {
        Hand hand = Hand::right;
        float strength = 0;
    };

    static constexpr float half_eye_gap = 0.031F;

    /// The player stands off the room's middle, and askew.
    FakeHeadset() {
        now.state = State::focused;
        now.poses.time = 4321;
        now.poses.head = {{0.4F, 1.63F, -0.3F}, Rotation::about(up(), 37)};
        hold(Model::touch);
        for (const Hand hand : both_hands) rest(hand);
    }

    [[nodiscard]] app::Size eye_size() const override { return size; }

    app::HeadsetFrame begin_frame() override {
        if (std::exchange(is_in_frame, true)) throw std::logic_error("a frame was begun twice");
        now.poses.time += period;
        now.eyes.reset();
        const auto eye_at = [this](float x) {
            return app::HeadsetFrame::Eye{head() * TrackedPose{{x, 0, 0}}, {-1, 1, -1.05F, 0.95F}};
        };
        if (now.state == State::visible || now.state == State::focused)
            now.eyes = {eye_at(-half_eye_gap), eye_at(half_eye_gap)};
        const app::HeadsetFrame frame = now;
        now.is_recentered = false;
        return frame;
    }

    void end_frame(std::optional<app::Target> both_eyes) override {
        if (!std::exchange(is_in_frame, false)) throw std::logic_error("a frame was ended that had not begun");
        shown = both_eyes;
    }

    void vibrate(Hand hand, float strength, float /*seconds*/) override { buzzes.push_back({hand, strength}); }

    TrackedPose& head() { return now.poses.head.value(); }
    void hold(Model model) { now.controls = {{model}, {model}}; }

    /// Puts a hand where it is relative to the head, turned to the left and then up by so many degrees.
    void put(Hand hand, Vec3 from_head, float yaw = 0, float pitch = 0) {
        const Rotation turn = Rotation::about(up(), yaw) * Rotation::about({1, 0, 0}, pitch);
        now.poses.hands[hand] = RoomHand{head() * TrackedPose{from_head, turn}};
    }
    /// By the hip, pointing at the floor.
    void rest(Hand hand) { put(hand, {hand == Hand::left ? -0.25F : 0.25F, -0.6F, -0.1F}, 0, -70); }

    app::HeadsetFrame now;
    double period = 1.0 / 72;  ///< Seconds from one frame's display to the next.
    app::Size size{48, 48};
    bool is_in_frame = false;
    std::optional<app::Target> shown;
    std::vector<Buzz> buzzes;
};

}  // namespace lunge::test
