#pragma once

#include "draw/picture.hpp"
#include "lunge/move/teleport.hpp"

namespace lunge::app {

/// In a headset, a thing that is thrown is of a size to fit the fingers while it is near, and grows as it flies off.
float thrown_scale(const Picture& picture, Vec3 place);

/// The same for a marker, which is the larger.
inline float tossed_marker_scale(const Picture& picture, Vec3 place) {
    return thrown_scale(picture, place) * thrown_scale(picture, place);
}

/// A teleport's marker. `brightness` is from 0 to 1.
void paint_marker(Picture& picture, Vec3 place, float scale = 1, float brightness = 1);

/// The arc that a marker or a hop will take, and a ring where the feet will land, or a cross if they will not.
void paint_marker_path(Picture& picture, const MarkerPath& path, float body_radius);

}  // namespace lunge::app
