#pragma once

#include "lunge/move/mantle.hpp"

// Finding ladders, and in 3D the side that they are climbed from.

namespace lunge::inline move {

/// Metres: how near to an end is at it.
inline constexpr float rung_gap = 0.02F;
/// Metres: how far under the floor at its top a ladder may end.
inline constexpr float short_ladder = 0.6F;

/// Where a ladder was as the tick began, which is the moment that the body is at, and how it then moves.
struct Rungs : Bounds {
    Vec3 travel;
    Rotation turn;

    /// Half of its width along a level direction.
    [[nodiscard]] float half_width(Vec3 along) const {
        return (std::abs(along.x) * size().x + std::abs(along.z) * size().z) / 2;
    }
};

/// All the ladders that the body is on, or that its feet stand on top of, as one.
std::optional<Rungs> ladder_at(const Self& self, Vec3 feet);

/// A way onto a ladder in 3D.
struct LadderHold {
    Vec3 facing;                           ///< Level, and toward the wall behind it.
    ColliderId collider = fixed_collider;  ///< Of that wall.
    Mantle way_on{};                       ///< From the floor at its top.
};

/// The hold that the stick asks for: pushing toward a ladder, or over the brink at the top of one.
std::optional<LadderHold> find_ladder_hold(const Self& self);

}  // namespace lunge::inline move
