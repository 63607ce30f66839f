#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// Gathers a map's pictures, and leaves out those whose images are missing.
class ArtBuilder {
public:
    ArtBuilder(const TileMap& map, float pixels_per_metre, Art& art);

    /// A point of the map, in the world.
    [[nodiscard]] Vec2 in_metres(Vec2 pixels) const { return {pixels.x / scale_, -pixels.y / scale_}; }

    void begin_layer(const MapLayer& layer, bool in_front);
    void add(const MapCell& cell, ColliderId collider = fixed_collider);

    /// Returns a warning if any image is missing.
    std::optional<Error> finish();

    /// The missing too.
    [[nodiscard]] std::vector<std::filesystem::path> image_files() const;

private:
    std::optional<std::uint32_t> image_of(std::uint32_t tile);

    const TileMap& map_;
    float scale_;
    Art& art_;
    const MapLayer* layer_ = nullptr;
    bool has_tiles_ = false;
    std::map<std::filesystem::path, std::optional<std::uint32_t>> by_path_;
    std::map<std::uint32_t, std::optional<std::uint32_t>> by_tile_;
};

}  // namespace lunge::inline io
