#pragma once

#include "lunge/combat/attack.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/sim/query.hpp"
#include "view/tracking.hpp"

// What shows, at its true depth, where a tracked hand is aiming and where it has swung.

namespace lunge::app {

class AimPainter {
public:
    AimPainter(Picture& picture, const World& world, const Actor& player)
        : picture_(picture), world_(world), player_(player), query_(world) {}

    /// A faint line from the muzzle, and a dot on what it meets.
    void paint_gun_sight(const TrackedPose& aim, Vec3 muzzle, const Shot& shot);

    /// A dot where the hook would strike, in a ring if it would hold there. Returns whether it would, if fired now.
    bool paint_hook_sight(const TrackedPose& aim, const Grapple& grapple);

    /// That which is being aimed, and the rest of the flight of the player's marker.
    void paint_arcs(const std::optional<MarkerPath>& aimed, float earlier);

private:
    [[nodiscard]] std::optional<QueryHit> first_met(const TrackedPose& aim, float range);
    void paint_dot(Vec3 place, Vec3 color, float ring_opacity);

    Picture& picture_;
    const World& world_;
    const Actor& player_;
    Query query_;
};

/// Through the strokes, which are measured from `spot`, to where the grip is now: `later` seconds after the last.
void paint_blade_trail(Picture& picture, std::span<const Tracking::Stroke> strokes, Vec3 spot, const TrackedPose& grip,
                       float length, float later);

}  // namespace lunge::app
