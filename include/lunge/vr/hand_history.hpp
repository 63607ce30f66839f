#pragma once

#include <optional>

#include "lunge/vr/poses.hpp"

namespace lunge {

/// A controller as the runtime reports it, in the room's space.
struct RoomHand {
    TrackedPose grip{};
    std::optional<TrackedPose> aim{};  ///< With none, it points along the grip.
    std::optional<Vec3> velocity{};    ///< Of the grip, in metres a second, if the runtime gives it.
    std::optional<Vec3> spin{};        ///< In radians a second about the room's axes, if the runtime gives it.
};

/// The last few poses of one hand, and the throw that they make. `VrLatch` keeps one for each hand.
class HandHistory {
public:
    /// Where a thrown thing sits, in the grip's space: at the fingertips. It is this lever that gives a throw its share
    /// of the wrist's spin.
    static constexpr Vec3 held_at{0, -0.06F, -0.05F};
    /// Seconds. A trigger comes up after the hand has begun to slow, so a throw is the fastest moment in this time.
    static constexpr double look_back = 0.12;

    struct Motion {
        Vec3 velocity{};
        Vec3 spin{};
    };

    /// `time` is that of the pose, in seconds. After a long gap, or a step back in time, it starts afresh.
    void add(double time, const RoomHand& hand);
    void clear() { count_ = 0; }

    /// Of the grip, now.
    [[nodiscard]] Motion motion() const { return count_ > 0 ? ago(0).motion : Motion{}; }

    /// Of a thing that was let go at a time, in the room's space.
    [[nodiscard]] Vec3 throw_velocity(double released) const;
    /// Whether later poses would tell no more of that. A hand that is let go at its very fastest needs 25 ms of its
    /// follow-through to show where the peak was.
    [[nodiscard]] bool has_settled(double released) const;

private:
    struct Sample {
        double time = 0;
        TrackedPose grip{};
        Motion motion{};
        bool is_reported = false;  ///< Whether the velocity is the runtime's.
    };

    [[nodiscard]] const Sample& ago(std::size_t steps) const {
        return samples_[(newest_ + samples_.size() - steps) % samples_.size()];
    }
    [[nodiscard]] Motion measured(double time, const TrackedPose& grip) const;
    /// Of the thing that is held: how fast it went, and when, as near as one or two poses can tell.
    [[nodiscard]] std::pair<Vec3, double> reading(std::size_t steps, bool is_reported) const;
    /// How many steps ago it went fastest.
    [[nodiscard]] std::size_t fastest_before(double released) const;
    [[nodiscard]] double peak_near(double guess, double released, bool is_reported) const;

    std::array<Sample, 64> samples_{};
    std::size_t newest_ = 0;
    std::size_t count_ = 0;
};

}  // namespace lunge
