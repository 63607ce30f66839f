#pragma once

#include <map>

#include "io/data_node.hpp"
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
    std::vector<std::string> names{};
    Properties properties{};
    std::vector<Outline> shapes{};  ///< In the unit square.
    std::optional<FilePath> image{};
    std::array<float, 4> source{};  ///< As `Art::Sprite` has it.
};

struct MapCell {
    std::uint32_t tile = 0;  ///< A place in `TileMap::tiles`.
    Frame2 frame{};
    float opacity = 1;
};

struct MapObject {
    std::vector<std::string> names{};  ///< Its class, and then its own name.
    Properties properties{};
    Outline outline{};
    std::optional<MapCell> picture{};
    std::string text{};
    Error place{};
    std::string id{};  ///< The editor's own.
};

struct MapLayer {
    enum class Type { tiles, objects, grid, art, image };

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
    Properties properties{};  ///< Of the whole map.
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

/// `levels` names those of an LDtk project to read. With none, it reads those of its first world and depth.
TileMap read_tile_map(const FilePath& path, const std::vector<std::string>& levels);

/// Of text such as "#rrggbb" or "#aarrggbb".
std::optional<Color> map_color(const Node& owner, const char* key);

/// Two numbers of an object.
Vec2 map_pair(const Node& owner, const char* x, const char* y, float usual = 0);

}  // namespace lunge::inline io
