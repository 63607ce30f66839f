#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// One of Tiled's tilesets: a sheet, or a collection of images. A tile is added to the map when it is first used.
class Tileset {
public:
    struct Tile {
        std::uint32_t index = 0;  ///< In `TileMap::tiles`.
        Vec2 size;
    };

    explicit Tileset(Node node);

    const Tile& tile(std::uint32_t id, TileMap& map);

    /// Adds all that it names, used or not.
    void list_images(std::vector<std::filesystem::path>& files) const;

    Vec2 offset;        ///< Of every tile, from where it is placed.
    Vec2 anchor{0, 1};  ///< Where a tile object is held, as a share of its size.
    bool fills_cell = false;

private:
    void cut_from_sheet(std::uint32_t id, MapTile& tile) const;

    Node node_;
    Vec2 tile_size_;
    std::optional<FilePath> sheet_;
    std::map<std::uint32_t, Node> described_;
    std::map<std::uint32_t, Tile> used_;
};

}  // namespace lunge::inline io
