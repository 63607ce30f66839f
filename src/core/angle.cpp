#include "lunge/core/angle.hpp"

#include <algorithm>
#include <numbers>

namespace lunge {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

struct SineAndCosine {
    double sine;
    double cosine;
};

// Folding to a quarter turn in degrees is exact, so right angles give exact zeros and ones.
SineAndCosine sine_and_cosine(float angle) {
    if (!std::isfinite(angle)) return {0, 1};
    const double wrapped = wrap_degrees(angle);
    const int quarters = static_cast<int>((wrapped + 405) * (1.0 / 90)) - 4;
    const double x = (wrapped - 90 * quarters) * radians_per_degree;
    const double xx = x * x;
    // Taylor's series, good to 2e-9 within 45 degrees.
    const double sine = x * (1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880)))));
    const double cosine =
        1 + xx * (-1.0 / 2 + xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320 + xx * (-1.0 / 3628800)))));
    switch ((quarters + 4) % 4) {
    case 0:
        return {sine, cosine};
    case 1:
        return {cosine, -sine};
    case 2:
        return {-sine, -cosine};
    default:
        return {-cosine, sine};
    }
}

// For a rise that is no more than the way across, in degrees.
double arctangent(double rise, double across) {
    constexpr double tan_22_5 = std::numbers::sqrt2 - 1;
    const bool upper = rise > tan_22_5 * across;
    const double x = (upper ? rise - across : rise) / (upper ? rise + across : across);
    const double xx = x * x;
    const double x4 = xx * xx;
    // Taylor's series, in pairs that need not wait for each other.
    const double early = (1 - xx * (1.0 / 3)) + x4 * (1.0 / 5 - xx * (1.0 / 7));
    const double late = (1.0 / 9 - xx * (1.0 / 11)) + x4 * ((1.0 / 13 - xx * (1.0 / 15)) + x4 * (1.0 / 17));
    const double series = early + x4 * x4 * late;
    return x * series * (1 / radians_per_degree) + (upper ? 45 : 0);
}

}  // namespace

float sin_degrees(float angle) {
    return static_cast<float>(sine_and_cosine(angle).sine);
}

float cos_degrees(float angle) {
    return static_cast<float>(sine_and_cosine(angle).cosine);
}

float tan_degrees(float angle) {
    const SineAndCosine both = sine_and_cosine(angle);
    return static_cast<float>(both.sine / both.cosine);
}

float atan2_degrees(float y, float x) {
    const double across = std::abs(x);
    const double rise = std::abs(y);
    if (across == 0 && rise == 0) return 0;
    double angle = arctangent(std::min(rise, across), std::max(rise, across));
    if (rise > across) angle = 90 - angle;
    if (x < 0) angle = 180 - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

float wrap_degrees(float angle) {
    if (std::abs(angle) > 540) angle = std::fmod(angle, 360.0F);  // fmod is exact, so it is the same everywhere
    if (angle > 180) return angle - 360;
    return angle <= -180 ? angle + 360 : angle;
}

float turn_toward(float from, float to, float limit) {
    const float difference = wrap_degrees(to - from);
    return wrap_degrees(std::abs(difference) <= limit ? to : from + std::clamp(difference, -limit, limit));
}

Vec3 direction_of(float yaw, float pitch) {
    if (pitch == 0) return turned({0, 0, -1}, yaw);
    const SineAndCosine tilt = sine_and_cosine(pitch);
    return turned({0, static_cast<float>(tilt.sine), static_cast<float>(-tilt.cosine)}, yaw);
}

float yaw_of(Vec3 direction) {
    return atan2_degrees(-direction.x, -direction.z);
}

float pitch_of(Vec3 direction) {
    return atan2_degrees(direction.y, length(flat(direction)));
}

float side_of(float yaw) {
    return wrap_degrees(yaw) > 0 ? facing_left : facing_right;
}

Vec3 turned(Vec3 v, float yaw) {
    const SineAndCosine turn = sine_and_cosine(yaw);
    return {static_cast<float>(v.x * turn.cosine + v.z * turn.sine), v.y,
            static_cast<float>(v.z * turn.cosine - v.x * turn.sine)};
}

}  // namespace lunge
