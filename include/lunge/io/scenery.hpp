#pragma once

#include <string>

#include "lunge/io/art.hpp"

namespace lunge {

/// What a 3D level file draws, in metres. None of it changes the game.
struct Scenery {
    struct Corner {
        Vec3 position{};
        Vec2 texel{};         ///< From the image's top left (0, 0) to its bottom right (1, 1).
        Color tint{1, 1, 1};  ///< As linear light.
    };
    enum class Wrap { repeat, mirror, clamp };
    struct Material {
        std::optional<Color> color{};  ///< With no colour and no image, the host chooses.
        std::optional<std::uint32_t> image{};
        float opacity = 1;
        bool blends = false;  ///< Whether what is behind it shows through, by its opacity and its image's.
        float cutoff = 0;     ///< What is less opaque than this is a hole.
        float glow = 0;       ///< How much of its colour shows with no light.
        std::array<Wrap, 2> wrap{};
        bool sharp = false;  ///< Its image is pixel art.
    };
    struct Mesh {
        Material material{};
        ColliderId collider = fixed_collider;  ///< The platform that it moves with.
        std::vector<Corner> corners{};         ///< Three for each triangle.
        std::optional<std::size_t> zone{};     ///< The pickup that it moves with, and is gone with.
    };
    struct Image {
        std::string name{};
        std::string bytes{};  ///< Of a PNG or JPEG file, say, and not to be trusted.
    };

    std::vector<Mesh> meshes{};
    std::vector<Image> images{};
    /// The meshes stand in for this many of the level's first triangles, and of its first platforms.
    std::size_t triangles = 0;
    std::size_t platforms = 0;
    /// Of all the triangles in the file, whatever was made of them.
    std::size_t triangles_in_file = 0;
    Bounds bounds_in_file{};
};

}  // namespace lunge
