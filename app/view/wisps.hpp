#pragma once

#include "figures/joint.hpp"

// Soft shapes of light and smoke. Unless one is given a plane, it faces the picture's viewer.

namespace lunge::app {

inline constexpr Vec3 white_light{1.3F, 1.3F, 1.3F};

struct Tint {
    Vec3 color;
    float opacity = 1;
};

/// A frame whose x and y lie across the view. It is up to `nearer` metres toward the viewer, to be clear of a body.
/// Its y is upright on a screen, or in the world for a headset.
Joint facing_viewer(const Camera& camera, Vec3 place, float nearer = 0);

/// Joins two rows of as many corners.
void paint_band(Picture& picture, std::span<const WispCorner> one, std::span<const WispCorner> other);

/// A line with soft edges. `widths` and `opacities` are at its two ends.
void paint_streak(Picture& picture, Vec3 from, Vec3 to, Vec2 widths, Vec3 color, Vec2 opacities);

/// In the frame's x and y, fading out to `width` on either side.
void paint_ring(Picture& picture, const Joint& frame, float radius, float width, Tint tint);

void paint_puff(Picture& picture, Vec3 place, float radius, Tint tint);

/// Clear in its middle, with a bright rim.
void paint_bubble(Picture& picture, Vec3 place, float radius, Tint tint);

/// Four rays from a white middle. Those along the frame's x are the longer.
void paint_star(Picture& picture, const Joint& frame, float radius, Tint tint);

}  // namespace lunge::app
