#pragma once

#include "lunge/motor/motor.hpp"

// The bookkeeping of a body's state that both motors share.

namespace lunge::inline motor {

/// Adds an offset to the position, and keeps the part that a float rounds away.
void store_position(MotorState& state, Vec3 offset);

/// A body keeps a platform's speed, but is not thrown down by one that sinks.
void leave_ground(MotorState& state);

/// Speed that the body shares with a platform is now the platform's. Any other is kept: feet do not skid.
void join_ground(MotorState& state, Vec3 ground_velocity);

}  // namespace lunge::inline motor
