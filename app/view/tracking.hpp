#pragma once

#include "draw/picture.hpp"
#include "lunge/vr/vr_body.hpp"
#include "vr/wearer.hpp"

namespace lunge::app {

TrackedPose pose_between(const TrackedPose& from, const TrackedPose& to, float share);

/// Null unless a headset's poses are coming to the actor.
const VrBody::Kept* tracking_of(const World& world, const Actor& actor);

/// The viewer that a head is.
Camera camera_at(const TrackedPose& head);

/// What the last few ticks have said of a player's head and hands.
class Tracking {
public:
    /// Where a blade was at the end of a tick, from the player's spot. So running and turning leave no trail.
    struct Stroke {
        TrackedPose grip{};
        float strength = 0;  ///< From 0 for a blade that is too slow to hurt, to 1 for its full damage.
        float age = 0;       ///< In seconds.
    };
    static constexpr float stroke_lifetime = 0.16F;

    /// After each tick. `player` may be null. Returns whether tracking has just begun.
    bool follow(const World& world, const Actor* player, float seconds);

    /// Between the last two ticks, for watching a recording. There is none while the player is not tracked.
    [[nodiscard]] std::optional<Wearer> wearer(float blend) const;

    /// Oldest first.
    [[nodiscard]] std::span<const Stroke> strokes() const { return strokes_; }

private:
    void follow_blade(const World& world, const Actor& player, const VrBody::Kept& kept, float seconds);

    std::optional<Wearer> before_;
    std::optional<Wearer> now_;
    std::vector<Stroke> strokes_;
};

}  // namespace lunge::app
