#pragma once

#include <cmath>

namespace lunge::camera {

/// A critically damped spring behind a target that moves steadily through the step. It is solved exactly, so it
/// moves the same at any frame rate, and frames of uneven length cause no shake.
inline void follow(float& lag, float& velocity, float target_speed, float lag_time, float seconds) {
    if (lag_time <= 0) {
        lag = 0;
        velocity = target_speed;
        return;
    }
    const float stiffness = 2 / lag_time;
    const float steady = -target_speed * lag_time;
    const float offset = lag - steady;
    const float rate = velocity - target_speed + stiffness * offset;
    const float decay = std::exp(-stiffness * seconds);
    lag = steady + (offset + rate * seconds) * decay;
    velocity = target_speed + (velocity - target_speed - stiffness * rate * seconds) * decay;
}

/// The same, toward a value that stands still.
inline void ease(float& value, float& velocity, float wanted, float lag_time, float seconds) {
    float lag = value - wanted;
    follow(lag, velocity, 0, lag_time, seconds);
    value = wanted + lag;
}

}  // namespace lunge::camera
