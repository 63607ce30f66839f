#pragma once

#include "draw/picture.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// Boxes that cover the same water, and do not overlap. Those that touch and have the same top are joined into their
/// bounds until only `most` are left, or until more would tint too much that is dry. What a bank hides is no loss.
std::vector<Water> joined_to_fit(const std::vector<Water>& waters, std::size_t most, const Collision& banks);

/// As much of a box as one upright cut leaves, with the eye outside it.
Bounds clear_of_eye(const Bounds& box, Vec3 eye);

}  // namespace lunge::app
