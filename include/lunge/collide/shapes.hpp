#pragma once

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

/// An upright prism of `sides` sides that stands on `base`, with its corners `radius` from the axis.
std::vector<Triangle> cylinder_triangles(Vec3 base, float radius, float height, int sides);

}  // namespace lunge
