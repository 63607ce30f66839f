#pragma once

#include "lunge/combat/attack.hpp"
#include "lunge/core/function_ref.hpp"

namespace lunge {

/// The point of a hitbox's axis that is nearest to `point`.
Vec3 axis_near(const Hitbox& hitbox, Vec3 point);

/// Where a hitbox and a body come nearest.
struct Approach {
    float gap = 0;   ///< Between the two surfaces.
    Vec3 on_body{};  ///< On the axis of each.
    Vec3 on_hitbox{};
};

Approach approach_of(const Hitbox& hitbox, const Presence& body);

/// A rigid hitbox that moves and turns during one tick, whose moments count from 0 to 1.
struct SweptHitbox {
    Hitbox before{};
    Hitbox after{};

    [[nodiscard]] Hitbox at(float moment) const;
    /// No point of it goes faster than this many metres a tick.
    [[nodiscard]] float travel() const;
    [[nodiscard]] Bounds bounds() const;
};

/// The first moment at which `gap` is 0 or less, for two things that close by at most `travel` metres in the tick.
std::optional<float> first_contact(float travel, FunctionRef<float(float)> gap);

/// Turns away the shots that meet it in this tick, and makes them its poster's own. Post one in each tick for a blade
/// or a shield. Unblockable shots pass through it.
struct Deflector {
    static constexpr Name name{"lunge.deflector"};

    SweptHitbox hitbox{};
    Flag returns{};  ///< Whether a shot flies back at whoever fired it. Otherwise it glances off.
};

}  // namespace lunge
