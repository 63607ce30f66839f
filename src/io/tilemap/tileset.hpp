#pragma once

#include "io/tilemap/tiled_properties.hpp"

namespace lunge::inline io {

/// One of Tiled's tilesets: a sheet, or a collection of images. A tile is added to the map when it is first used.
class Tileset {
public:
    struct Tile {
        std::uint32_t index = 0;  ///< In `TileMap::tiles`.
        Vec2 size;
    };

    Tileset(Node node, TiledProperties& properties);

    const Tile& tile(std::uint32_t id, TileMap& map);

    /// Adds all that it names, used or not.
    void list_images(std::vector<std::filesystem::path>& files) const;

    Vec2 offset;        ///< Of every tile, from where it is placed.
    Vec2 anchor{0, 1};  ///< Where a tile object is held, as a share of its size.
    bool fills_cell = false;

private:
    const Tile& still_tile(std::uint32_t id, TileMap& map);
    void cut_from_sheet(std::uint32_t id, MapTile& tile);
    void describe(std::uint32_t id, Vec2 size, MapTile& tile);

    Node node_;
    TiledProperties& properties_;
    Vec2 tile_size_;
    std::optional<FilePath> sheet_;
    std::uint32_t columns_ = 0;
    std::map<std::uint32_t, Node> described_;
    std::map<std::uint32_t, Tile> used_;
    std::set<std::uint32_t> placed_;  ///< The rest of those used are only frames of animations.
};

}  // namespace lunge::inline io
