#include "io/tilemap/tile_map.hpp"

#include <algorithm>
#include <charconv>

#include "io/text/text_file.hpp"
#include "io/tilemap/ldtk_reader.hpp"
#include "io/tilemap/tiled_file.hpp"
#include "io/tilemap/tiled_reader.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

void TileMap::count_cells(const Node& place, double more_cells, std::size_t more_placed) {
    cells += more_cells;
    placed += more_placed;
    if (cells > most_cells)
        place.refuse("the layers have more than the limit of " + std::to_string(most_cells) + " cells");
    if (placed > most_tiles_placed)
        place.refuse("the layers hold more than the limit of " + std::to_string(most_tiles_placed) +
                     " tiles and objects");
}

bool is_tile_map(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".ldtk";
}

TileMap read_tile_map(const FilePath& path, const MapSettings& settings) {
    const Node root = read_tiled_file(path);
    if (extension_of(path) == ".ldtk" || root.find("jsonVersion")) return read_ldtk(root, settings);
    if (!settings.levels.empty()) root.refuse("only an LDtk project has levels to choose from");
    return read_tiled(root);
}

std::optional<Color> map_color(const Node& owner, const char* key) {
    constexpr std::size_t digits = 6;
    const std::string text = owner.text(key);
    if (text.empty()) return std::nullopt;
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() < digits || std::from_chars(end - digits, end, rgb, 16).ptr != end)
        owner.require(key).refuse(in_quotes(text) + " is not a colour such as \"#ff8800\"");
    const auto channel = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U) / 255; };
    return Color{channel(16), channel(8), channel(0)};
}

float map_alpha(const Node& owner, const char* key) {
    constexpr std::size_t digits = 8;
    const std::string text = owner.text(key);
    unsigned alpha = 255;
    if (text.size() >= digits) std::from_chars(&text[text.size() - digits], &text[text.size() - digits + 2], alpha, 16);
    return static_cast<float>(alpha) / 255;
}

std::string path_from_map(const FilePath& folder, const FilePath& file) {
    const std::filesystem::path whole = file.plain().lexically_normal();
    const std::filesystem::path relative = whole.lexically_relative((folder.plain() / "").lexically_normal());
    std::string text = path_text(relative.empty() ? whole : relative);
    std::ranges::replace(text, '\\', '/');
    return text;
}

Vec2 map_pair(const Node& owner, const char* x, const char* y, float usual) {
    return {static_cast<float>(owner.number(x, usual)), static_cast<float>(owner.number(y, usual))};
}

}  // namespace lunge::inline io
