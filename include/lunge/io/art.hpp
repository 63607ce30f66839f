#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

#include "lunge/collide/collision.hpp"

namespace lunge {

/// Red, green and blue, from 0 to 1, as a screen shows them.
using Color = std::array<float, 3>;

/// The pictures of a Tiled or LDtk map, in metres with y up. None of it changes the game.
struct Art {
    struct Sprite {
        Vec2 corner{};  ///< Where the top left of `source` goes.
        Vec2 across{};  ///< Its top edge.
        Vec2 down{};    ///< Its left edge.
        /// Left, top, width and height, in the image's pixels. With no width it is the whole image, and the two edges
        /// are those of one pixel.
        std::array<float, 4> source{};
        float opacity = 1;
        std::uint32_t image = 0;
        ColliderId collider = fixed_collider;      ///< The platform that it moves with.
        std::optional<std::uint32_t> zone{};       ///< The pickup that it moves with, and is gone with.
        std::optional<std::uint32_t> animation{};  ///< A place in `animations`, which is shown in place of `source`.
    };
    /// One picture of an animated tile.
    struct Frame {
        std::uint32_t image = 0;
        std::array<float, 4> source{};
        float seconds = 0;
    };
    struct Layer {
        std::vector<Sprite> sprites{};
        Vec2 parallax{1, 1};  ///< 1 moves with the level, and 0 with the camera.
        Color tint{1, 1, 1};
        bool repeats_across = false;
        bool repeats_down = false;
        bool in_front = false;  ///< Of the actors.
    };

    std::vector<std::filesystem::path> images{};  ///< Those that were found.
    std::vector<Layer> layers{};                  ///< From the back.
    Vec2 parallax_origin{};                       ///< With the camera here, every layer is where it was drawn.
    std::optional<Color> background{};
    Bounds extent{};  ///< Of the map.
    /// No image is missing, so these stand in for the shapes that are `in_art`, and for the first `zones` hazards and
    /// ladders of the level.
    bool complete = false;
    std::size_t zones = 0;
    std::vector<std::vector<Frame>> animations{};  ///< Each goes round for ever, from the start of the game.
    /// The colour key of each image that has one: pixels of this colour are transparent.
    std::vector<std::pair<std::uint32_t, Color>> color_keys{};
};

}  // namespace lunge
