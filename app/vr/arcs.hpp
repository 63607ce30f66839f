#pragma once

#include "vr/wearer.hpp"

// The arcs that a hand aims, as they are shown before it lets go.

namespace lunge::app {

/// Of the marker, for an ordinary press of its button. There is no landing until it has cooled down.
MarkerPath marker_arc(const World& world, const Actor& player, Vec3 head, const TrackedPose& aim);

struct Hop {
    MarkerPath path{};
    Vec3 offset{};  ///< For `VrLatch::blink`. It is zero if there is no landing.
};

/// Of teleport locomotion. The arc ends where the feet would, even if that is short of where the hand points.
Hop hop_toward(const World& world, const Actor& player, const TrackedPose& aim);

/// Whether a hand points so steeply up that letting go is to do nothing.
bool calls_off(const TrackedPose& aim);

}  // namespace lunge::app
