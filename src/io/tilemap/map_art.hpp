#pragma once

#include <set>

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// What a picture moves with.
struct PictureTie {
    ColliderId collider = fixed_collider;
    Vec2 origin{};  ///< That the platform's points are about, in metres.
    std::optional<std::size_t> pickup{};
};

/// Gathers a map's pictures, and leaves out those whose images are missing.
class ArtBuilder {
public:
    ArtBuilder(const TileMap& map, float pixels_per_metre, Art& art);

    /// A point of the map, in the world.
    [[nodiscard]] Vec2 in_metres(Vec2 pixels) const { return {pixels.x / scale_, -pixels.y / scale_}; }

    void begin_layer(const MapLayer& layer, bool in_front);
    /// Returns whether it is seen.
    bool add(const MapCell& cell, const PictureTie& tie = {});
    void end_layer();

    /// Whether a cell of an IntGrid is seen, as a tile of its own layer or of a layer that is named for water.
    bool shows_value(const MapCell& cell);

    /// Returns a warning if any image is missing.
    std::optional<Error> finish();

    /// The missing too.
    [[nodiscard]] std::vector<std::filesystem::path> image_files() const;

private:
    std::optional<std::uint32_t> image_of(std::uint32_t tile);
    std::optional<std::uint32_t> animation_of(std::uint32_t tile);
    std::optional<std::uint32_t> shown_image(const MapLayer& layer, const MapCell& cell);

    const TileMap& map_;
    float scale_;
    Art& art_;
    const MapLayer* layer_ = nullptr;
    bool has_tiles_ = false;
    bool overlaps_ = false;  ///< Whether the order of this layer's sprites can be seen.
    std::vector<std::pair<float, float>> orders_;
    std::optional<std::set<std::pair<float, float>>> pictured_cells_;  ///< Their middles.
    std::map<std::uint32_t, std::uint32_t> animations_;                ///< By tile.
    std::map<std::pair<std::filesystem::path, std::optional<Color>>, std::optional<std::uint32_t>> by_path_;
    std::map<std::uint32_t, std::optional<std::uint32_t>> by_tile_;
};

}  // namespace lunge::inline io
