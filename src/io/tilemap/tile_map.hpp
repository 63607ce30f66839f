#pragma once

#include <map>

#include "io/data_node.hpp"
#include "io/map_settings.hpp"
#include "io/properties.hpp"
#include "lunge/io/art.hpp"

// What a Tiled or an LDtk file holds, before anything is made of it. It is in pixels, with y down.

namespace lunge::inline io {

struct Outline {
    std::vector<Vec2> points{};
    bool closed = true;
};

/// Where a unit square lies, perhaps turned or mirrored.
struct Frame2 {
    Vec2 corner{};
    Vec2 across{1, 0};
    Vec2 down{0, 1};

    [[nodiscard]] constexpr Vec2 at(Vec2 share) const {
        return {corner.x + across.x * share.x + down.x * share.y, corner.y + across.y * share.x + down.y * share.y};
    }
    [[nodiscard]] Outline outline() const { return {{at({0, 0}), at({1, 0}), at({1, 1}), at({0, 1})}}; }
    [[nodiscard]] constexpr Frame2 mirrored(bool sideways, bool upside_down) const {
        return {at({sideways ? 1.0F : 0.0F, upside_down ? 1.0F : 0.0F}), across * (sideways ? -1.0F : 1.0F),
                down * (upside_down ? -1.0F : 1.0F)};
    }
};

/// A tile of a tileset, or a value of an IntGrid.
struct MapTile {
    struct Frame {
        std::uint32_t tile = 0;  ///< A place in `TileMap::tiles`.
        float seconds = 0;
    };

    std::vector<std::string> names{};
    Properties properties{};
    std::vector<Outline> shapes{};  ///< In the unit square.
    std::optional<FilePath> image{};
    std::array<float, 4> source{};  ///< As `Art::Sprite` has it.
    std::optional<Color> color_key{};
    std::vector<Frame> frames{};
};

struct MapCell {
    std::uint32_t tile = 0;  ///< A place in `TileMap::tiles`.
    Frame2 frame{};
    float opacity = 1;
    std::pair<float, float> order{};  ///< In a layer, those with less are drawn first.
};

struct MapObject {
    std::vector<std::string> names{};  ///< Its class, its own name, and then those of its tile.
    std::string name{};                ///< By which others refer to it.
    std::string type{};                ///< Its class.
    Properties properties{};           ///< With those of its template and its tile.
    Outline outline{};
    std::optional<MapCell> picture{};
    std::optional<MapCell> icon{};  ///< What LDtk shows for it, which is no part of its shape.
    bool is_target = false;         ///< Of a reference.
    bool is_line = false;           ///< A polyline or a polygon.
    bool is_text = false;
    std::string text{};  ///< Empty if it is hidden.
    Error place{};
    std::string id{};  ///< The editor's own.
};

struct MapLayer {
    enum class Type { tiles, objects, grid, art, image };

    [[nodiscard]] bool has_parallax() const { return look.parallax != Vec2{1, 1}; }

    Type type = Type::tiles;
    std::vector<std::string> names{};  ///< Its own, and then those of its class and its groups.
    Properties properties{};
    bool visible = true;
    float opacity = 1;
    Art::Layer look{};  ///< With no sprites yet.
    std::vector<MapCell> cells{};
    std::vector<MapObject> objects{};
};

struct TileMap {
    static constexpr std::size_t most_cells = 16'000'000;
    static constexpr std::size_t most_tiles_placed = 2'000'000;

    /// Refuses a map that has too many cells, or too many that are filled.
    void count_cells(const Node& place, double more_cells, std::size_t more_placed);

    std::string file{};
    Properties properties{};  ///< The map's own, or those of an LDtk project's levels.
    Vec2 tile_size{};
    Bounds extent{};  ///< Where the file says, if it does.
    std::vector<MapTile> tiles{};
    std::vector<MapLayer> layers{};  ///< From the back.
    Vec2 parallax_origin{};
    std::optional<Color> background{};
    std::vector<Error> warnings{};
    std::vector<std::filesystem::path> files{};  ///< Tilesets with their images, templates and levels that stand apart.
    double cells = 0;
    std::size_t placed = 0;
};

bool is_tile_map(const std::filesystem::path& path);

/// Of an LDtk project it reads the levels that the settings name, or else those of its first world and depth.
TileMap read_tile_map(const FilePath& path, const MapSettings& settings);

/// A file that a property names, as the map in `folder` would name it.
std::string path_from_map(const FilePath& folder, const FilePath& file);

/// Of text such as "#rrggbb" or "#aarrggbb".
std::optional<Color> map_color(const Node& owner, const char* key);

/// Of such text, from 0 to 1. It is 1 if there is none.
float map_alpha(const Node& owner, const char* key);

/// Two numbers of an object.
Vec2 map_pair(const Node& owner, const char* x, const char* y, float usual = 0);

}  // namespace lunge::inline io
