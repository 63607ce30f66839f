#pragma once

#include <functional>
#include <vector>

#include "draw/size.hpp"
#include "lunge/core/vector.hpp"

namespace lunge::app {

/// A letter's shape as a distance field, which stays sharp at any size. Its lengths are in texels, with y down.
struct Glyph {
    static constexpr int texels_per_em = 64;
    /// How far the field reaches to each side of the outline: from 0 outside, through 128 on it, to 255 inside.
    static constexpr int spread = 6;
    /// An outline that reaches farther from the pen than this many ems is taken as damage.
    static constexpr int most_ems = 8;

    /// From a smooth picture of a letter, whose `cover` gives the share of each texel that is ink.
    static Glyph of_picture(Vec2 offset, Size size, const std::function<float(int x, int y)>& cover);

    /// How far inside the outline the texel at a point is. It is negative outside.
    [[nodiscard]] float depth_at(Vec2 point) const;

    Vec2 offset;  ///< Of its top left, from the pen on the baseline.
    Size size;
    std::vector<unsigned char> field;
};

}  // namespace lunge::app
