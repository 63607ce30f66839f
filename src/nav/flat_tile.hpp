#pragma once

#include <span>

#include "lunge/collide/collision.hpp"

namespace lunge::inline nav {

/// Smooth ground that covers a whole tile, by its heights at the corners of a grid of squares.
struct Sheet {
    std::size_t squares = 1;       ///< Along each side.
    std::vector<float> heights{};  ///< Row by row, along x.
    bool faces_up = false;

    [[nodiscard]] float height(std::size_t column, std::size_t row) const {
        return heights[row * (squares + 1) + column];
    }
};

/// If the faces are nothing but such sheets, those from the lowest up. Such a tile needs no voxels, which is what makes
/// wide ground cheap. They must cover all of `column`, and the grid lies over `tile`, which is within that.
std::optional<std::vector<Sheet>> covering_sheets(std::span<const Face> faces, const Bounds& column,
                                                  const Bounds& tile);

}  // namespace lunge::inline nav
