#include "io/tilemap/ldtk_tiles.hpp"

#include <algorithm>

namespace lunge::inline io {

Vec2 pair_in(const Node& list) {
    const std::vector<Node> items = list.items();
    if (items.size() != 2) list.refuse("must be 2 numbers");
    return {static_cast<float>(items[0].number()), static_cast<float>(items[1].number())};
}

LdtkTiles::LdtkTiles(const Node& definitions, TileMap& map) : folder_(definitions.path().parent_path()), map_(map) {
    for (const Node& tileset : definitions.list("tilesets")) {
        Sheet& sheet = sheets_[tileset.whole_number("uid", 0)];
        sheet.image = tileset.text("relPath");
        if (!sheet.image.empty()) map.files.push_back(resolve_reference(folder_, sheet.image));
        for (const Node& tag : tileset.list("enumTags")) {
            for (const Node& id : tag.list("tileIds"))
                sheet.described[id.whole_number()].names.push_back(tag.text("enumValueId"));
        }
        for (const Node& data : tileset.list("customData"))
            sheet.described[data.whole_number("tileId", 0)].properties.set("data", data.text("data"));
    }
}

// The flag says whether it is new.
std::pair<std::uint32_t, bool> LdtkTiles::picture(const std::string& image, std::array<float, 4> source,
                                                  std::uint32_t sheet) {
    const auto [entry, is_new] =
        pictures_.emplace(std::tuple(image, source, sheet), static_cast<std::uint32_t>(map_.tiles.size()));
    if (is_new) {
        map_.tiles.push_back({.source = source});
        if (!image.empty()) map_.tiles.back().image = resolve_reference(folder_, image);
    }
    return {entry->second, is_new};
}

std::uint32_t LdtkTiles::of_layer(const Node& layer, const Node& tile) {
    const auto size = static_cast<float>(layer.require("__gridSize").number());
    const Vec2 corner = pair_in(tile.require("src"));
    const std::uint32_t id = layer.whole_number("__tilesetDefUid", 0);
    const auto [index, is_new] = picture(layer.text("__tilesetRelPath"), {corner.x, corner.y, size, size}, id);
    if (!is_new) return index;
    const std::map<std::uint32_t, MapTile>& described = sheets_[id].described;
    if (const auto found = described.find(tile.whole_number("t", 0)); found != described.end()) {
        map_.tiles[index].names = found->second.names;
        map_.tiles[index].properties = found->second.properties;
    }
    return index;
}

std::optional<MapCell> LdtkTiles::icon_of(const Node& entity, const Frame2& box) {
    const std::optional<Node> tile = entity.find("__tile");
    if (!tile) return std::nullopt;
    const std::string& image = sheets_[tile->whole_number("tilesetUid", 0)].image;
    const Vec2 corner = map_pair(*tile, "x", "y");
    const Vec2 size = map_pair(*tile, "w", "h");
    if (image.empty() || !(size.x >= 1 && size.y >= 1)) return std::nullopt;
    const Vec2 shown = size * std::min(box.across.x / size.x, box.down.y / size.y);
    return MapCell{picture(image, {corner.x, corner.y, size.x, size.y}, UINT32_MAX).first,
                   {box.at({0.5F, 0.5F}) - shown * 0.5F, {shown.x, 0}, {0, shown.y}}};
}

std::optional<MapCell> LdtkTiles::backdrop_of(const Node& level, Vec2 corner) {
    const std::string image = level.text("bgRelPath");
    const std::optional<Node> place = level.find("__bgPos");
    if (image.empty() || !place) return std::nullopt;
    const std::vector<Node> crop = place->list("cropRect");
    std::array<float, 4> source{};
    if (crop.size() != source.size()) place->refuse("its 'cropRect' must be 4 numbers");
    std::ranges::transform(crop, source.begin(), [](const Node& side) { return static_cast<float>(side.number()); });
    const Vec2 scale = pair_in(place->require("scale"));
    return MapCell{picture(image, source, UINT32_MAX).first,
                   {corner + pair_in(place->require("topLeftPx")), {source[2] * scale.x, 0}, {0, source[3] * scale.y}}};
}

}  // namespace lunge::inline io
