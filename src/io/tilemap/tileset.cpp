#include "io/tilemap/tileset.hpp"

#include <cmath>

#include "io/text/text_file.hpp"
#include "io/tilemap/tiled_objects.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

std::optional<FilePath> image_of(const Node& owner) {
    const std::string image = owner.text("image");
    return image.empty() ? std::nullopt : std::optional(resolve_reference(owner.path().parent_path(), image));
}

void describe(const Node& node, Vec2 size, MapTile& tile) {
    for (const char* key : {"class", "type"}) {
        if (!node.text(key).empty()) tile.names.push_back(node.text(key));
    }
    add_tiled_properties(node, tile.properties);
    const std::optional<Node> shapes = node.find("objectgroup");
    for (const Node& shape : shapes ? shapes->list("objects") : std::vector<Node>{}) {
        MapObject object = TiledObject(shape).read();
        if (shape.flag("point", false)) continue;
        for (Vec2& point : object.outline.points) point = {point.x / size.x, point.y / size.y};
        tile.shapes.push_back(std::move(object.outline));
        // People name the shape as often as the tile.
        tile.names.insert(tile.names.end(), object.names.begin(), object.names.end());
        tile.properties.inherit(object.properties);
    }
}

}  // namespace

Tileset::Tileset(Node node)
    : node_(std::move(node)), tile_size_(map_pair(node_, "tilewidth", "tileheight")), sheet_(image_of(node_)) {
    if (!(tile_size_.x > 0 && tile_size_.y > 0))
        node_.refuse("a tileset needs a 'tilewidth' and a 'tileheight' above 0");
    if (const std::optional<Node> shift = node_.find("tileoffset")) offset = map_pair(*shift, "x", "y");
    fills_cell = node_.text("tilerendersize") == "grid";
    const std::string alignment = node_.text("objectalignment", "unspecified");
    const auto share = [&](const char* low, const char* high) {
        return alignment.find(low) != std::string::npos ? 0.0F
                                                        : (alignment.find(high) != std::string::npos ? 1.0F : 0.5F);
    };
    if (alignment != "unspecified") anchor = {share("left", "right"), share("top", "bottom")};
    for (const Node& tile : node_.list("tiles")) described_.emplace(tile.require("id").whole_number(), tile);
}

void Tileset::cut_from_sheet(std::uint32_t id, MapTile& tile) const {
    const Vec2 gaps = map_pair(node_, "margin", "spacing");
    const double fitting = (node_.number("imagewidth", 0) - gaps.x + gaps.y) / std::max(1.0F, tile_size_.x + gaps.y);
    const std::uint32_t given = node_.whole_number("columns", 0);
    const std::uint32_t columns = given > 0 ? given : static_cast<std::uint32_t>(std::clamp(fitting, 1.0, 1e9));
    const std::uint32_t row = id / columns;
    tile.image = sheet_;
    tile.source = {gaps.x + static_cast<float>(id % columns) * (tile_size_.x + gaps.y),
                   gaps.x + static_cast<float>(row) * (tile_size_.y + gaps.y), tile_size_.x, tile_size_.y};
}

void Tileset::list_images(std::vector<std::filesystem::path>& files) const {
    if (sheet_) files.push_back(*sheet_);
    for (const auto& [id, tile] : described_) {
        if (const std::optional<FilePath> image = image_of(tile)) files.push_back(*image);
    }
}

const Tileset::Tile& Tileset::tile(std::uint32_t id, TileMap& map) {
    const auto [entry, is_new] = used_.emplace(id, Tile{static_cast<std::uint32_t>(map.tiles.size()), tile_size_});
    if (!is_new) return entry->second;
    MapTile& tile = map.tiles.emplace_back();
    Vec2& size = entry->second.size;
    const auto described = described_.find(id);
    if (sheet_ && id < node_.whole_number("tilecount", UINT32_MAX)) {
        cut_from_sheet(id, tile);
    } else if (described != described_.end()) {
        const Node& own = described->second;
        const auto side = [&own](const char* part, const char* whole, float usual) {
            const auto given = static_cast<float>(own.number(part, own.number(whole, 0)));
            return given > 0 ? given : usual;
        };
        const Vec2 corner = map_pair(own, "x", "y");
        size = {side("width", "imagewidth", size.x), side("height", "imageheight", size.y)};
        tile.image = image_of(own);
        tile.source = {corner.x, corner.y, size.x, size.y};
    } else if (constexpr std::size_t most_warnings = 20; map.warnings.size() < most_warnings) {
        map.warnings.push_back(node_.error("the tileset " + in_quotes(node_.text("name")) + " has no tile " +
                                           std::to_string(id) + ", so a plain one is used"));
    }
    if (described != described_.end()) describe(described->second, size, tile);
    return entry->second;
}

}  // namespace lunge::inline io
