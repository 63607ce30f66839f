#pragma once

#include <span>
#include <vector>

#include "lunge/collide/triangle.hpp"

// Closed solids for blocking out a level. Their normals point outward.

namespace lunge {

/// The way in which a ramp or stairs go up.
enum class Rise { negative_z, positive_z, negative_x, positive_x };

std::vector<Triangle> box_triangles(const Bounds& box);

/// A wedge that fills `box` from its bottom at one end to its top at the other.
std::vector<Triangle> ramp_triangles(const Bounds& box, Rise rise);

/// Equal steps that fill `box`. The last one's tread is the top of the box.
std::vector<Triangle> stairs_triangles(const Bounds& box, Rise rise, int steps);

/// An upright prism of `sides` sides that stands on `base`, with its corners `radius` from the axis. Its top is
/// `taper` times as wide, so 0 makes a cone.
std::vector<Triangle> cylinder_triangles(Vec3 base, float radius, float height, int sides, float taper = 1);

/// A floating rock: a level top about `top`, with its corners `radius` from there, a sheer rim, and under that a
/// craggy cone that ends `depth` below.
std::vector<Triangle> island_triangles(Vec3 top, float radius, float depth, int sides);

/// A 2D world is the slice at z = 0 of a 3D one. Its shapes reach this far to each side of that.
inline constexpr float half_depth_in_2d = 1;

/// For 2D: a wall along a line of points. It faces to the right of the line, so one that is drawn anticlockwise round
/// a solid, and back to its start, faces outward.
std::vector<Triangle> line_triangles(std::span<const Vec2> points);

}  // namespace lunge
