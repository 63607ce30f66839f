#pragma once

#include "lunge/core/vector.hpp"

// Trigonometry in degrees that gives the same bits on every platform, which the C library's does not.
// Yaw 0 looks along -Z and yaw 90 along -X. Positive pitch looks up.

namespace lunge {

float sin_degrees(float angle);
float cos_degrees(float angle);
float tan_degrees(float angle);

/// The angle of the point (x, y), from -180 to 180. It is 0 at the origin.
float atan2_degrees(float y, float x);

/// The same direction, as an angle above -180 and up to 180.
float wrap_degrees(float angle);

/// Turns `from` the short way toward `to`, by at most `limit`.
float turn_toward(float from, float to, float limit);

/// The unit vector that a yaw and a pitch look along.
Vec3 direction_of(float yaw, float pitch = 0);

float yaw_of(Vec3 direction);
float pitch_of(Vec3 direction);

/// Turns `v` about the vertical, so that what pointed along yaw 0 points along `yaw`.
Vec3 turned(Vec3 v, float yaw);

/// In 2D a body faces along x.
inline constexpr float facing_right = -90;
inline constexpr float facing_left = 90;

/// The one of those that a yaw means. 0 is right and 180 is left, as in a scene file.
float side_of(float yaw);

}  // namespace lunge
