#pragma once

#include "draw/level_mesh.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// A screen colour as linear light.
inline Vec3 light_of(const Color& color) {
    return {color[0] * color[0], color[1] * color[1], color[2] * color[2]};
}

/// One for each triangle of a collider. Unless a shape has a colour, floors and walls differ, so that it is
/// plain what can be walked.
std::vector<Paint> paints_of(std::span<const Triangle> triangles, ColliderId collider, const Appearance& appearance,
                             const Level& level);

/// The same in 2D, where only the fronts of shapes are seen. `has_art` leaves out those that pictures stand in for.
std::vector<Paint> side_paints_of(std::span<const Triangle> triangles, ColliderId collider,
                                  const Appearance& appearance, const Level& level, bool has_art);

}  // namespace lunge::app
