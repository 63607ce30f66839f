#pragma once

#include "figures/joint.hpp"
#include "lunge/combat/arsenal.hpp"

namespace lunge::app {

/// Whether an attack is shown as a blade that follows its hitbox. `melee` has no arc, and has poses of its own.
inline bool is_swing(const Attack& attack) {
    return attack.form == Attack::Form::named && attack.is_close();
}

/// The plane that a blade sweeps, in degrees.
struct SwingPlane {
    float yaw = 0;
    float pitch = 0;
    float tilt = 0;

    /// A unit vector, so far along the arc from its middle.
    [[nodiscard]] Vec3 way(float angle) const { return arc_direction(yaw, pitch, tilt, angle); }

    /// An arc that is aimed up or down is a cone. This is the flat plane that has the same `way` at one angle.
    [[nodiscard]] SwingPlane flat_at(float angle) const;
};

/// Where the blade is. While the attack is active, that is along the hitbox.
struct Swing {
    SwingPlane plane;
    float angle = 0;         ///< Along the arc.
    float turn = 0;          ///< The part of `angle` that an arm cannot reach, so the body turns by it.
    float draw = 0;          ///< From 0 to 1: how far it is drawn back.
    bool is_loosed = false;  ///< It is on its way from there, or is active.
};

/// The share of its arc that a blade has swept, at a share of the active time.
float swept_share(float active_share, bool is_2d);

Swing swing_of(const RunningAttack& now, bool is_2d);

}  // namespace lunge::app
