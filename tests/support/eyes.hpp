#pragma once

#include "vr/stereo_screen.hpp"

namespace lunge::test {

inline constexpr float between_eyes = 0.0635F;

/// Those of a head. As in a real headset, each sees farther outward than inward, and farther down than up. Their
/// displays are turned outward by `cant` degrees.
inline app::StereoScreen::Eyes eyes_of(const TrackedPose& head, float cant = 0) {
    return {
        {{head * TrackedPose{{-between_eyes / 2, 0, 0}, Rotation::about(up(), cant)}, {-1.19F, 0.83F, -1.13F, 0.91F}},
         {head * TrackedPose{{between_eyes / 2, 0, 0}, Rotation::about(up(), -cant)}, {-0.81F, 1.17F, -1.09F, 0.93F}}}};
}

}  // namespace lunge::test
