#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// An LDtk project's tilesets. A picture is added to the map when it is first used.
class LdtkTiles {
public:
    LdtkTiles(const Node& definitions, TileMap& map);

    /// Of one of a layer's tiles, with the names of its enum tags. Returns a place in `TileMap::tiles`.
    std::uint32_t of_layer(const Node& layer, const Node& tile);

    /// The tile that the editor shows for an entity, as large as fits in a box.
    std::optional<MapCell> icon_of(const Node& entity, const Frame2& box);

    /// A level's background image, if it has one.
    std::optional<MapCell> backdrop_of(const Node& level, Vec2 corner);

private:
    struct Sheet {
        std::string image;
        std::map<std::uint32_t, MapTile> described;
    };

    std::pair<std::uint32_t, bool> picture(const std::string& image, std::array<float, 4> source, std::uint32_t sheet);

    FilePath folder_;
    TileMap& map_;
    std::map<std::uint32_t, Sheet> sheets_;
    std::map<std::tuple<std::string, std::array<float, 4>, std::uint32_t>, std::uint32_t> pictures_;
};

/// A list of two numbers.
Vec2 pair_in(const Node& list);

}  // namespace lunge::inline io
