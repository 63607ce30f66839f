#include "io/tilemap/tileset.hpp"

#include <cmath>

#include "io/text/text_file.hpp"
#include "io/tilemap/tiled_objects.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {
namespace {

std::optional<FilePath> image_of(const Node& owner) {
    const std::string image = owner.text("image");
    return image.empty() ? std::nullopt : std::optional(resolve_reference(owner.path().parent_path(), image));
}

// Old files leave out the sizes of their images. Only a PNG's is looked up, and any other has none.
Vec2 image_size_of(const Node& owner) {
    constexpr std::size_t width_at = 16;
    const Vec2 given = map_pair(owner, "imagewidth", "imageheight");
    const std::optional<FilePath> image = image_of(owner);
    if (given.x > 0 || !image || !image->is_file()) return given;
    const Result<std::string> bytes = image->read(most_map_megabytes);
    if (!bytes || bytes->size() < width_at + 8 || !bytes->starts_with("\x89PNG")) return given;
    const auto number_at = [&bytes](std::size_t at) {
        float number = 0;
        for (const char byte : bytes->substr(at, 4))
            number = 256 * number + static_cast<float>(static_cast<unsigned char>(byte));
        return number;
    };
    return {number_at(width_at), number_at(width_at + 4)};
}

}  // namespace

Tileset::Tileset(Node node, TiledProperties& properties)
    : node_(std::move(node)),
      properties_(properties),
      tile_size_(map_pair(node_, "tilewidth", "tileheight")),
      sheet_(image_of(node_)),
      columns_(node_.whole_number("columns", 0)) {
    // A collection's size is that of its largest image, so an empty one has none.
    if (sheet_ && !(tile_size_.x > 0 && tile_size_.y > 0))
        node_.refuse("a tileset needs a 'tilewidth' and a 'tileheight' above 0");
    if (const std::optional<Node> shift = node_.find("tileoffset")) offset = map_pair(*shift, "x", "y");
    fills_cell = node_.text("tilerendersize") == "grid";
    const std::string alignment = node_.text("objectalignment", "unspecified");
    const auto share = [&](const char* low, const char* high) {
        return alignment.find(low) != std::string::npos ? 0.0F
                                                        : (alignment.find(high) != std::string::npos ? 1.0F : 0.5F);
    };
    if (alignment != "unspecified") anchor = {share("left", "right"), share("top", "bottom")};
    const std::optional<Node> tiles = node_.find("tiles");
    if (!tiles) return;
    // Before Tiled 1.2 they were an object, with the ids as its keys.
    for (const auto& [key, tile] : tiles->members()) {
        const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(key);
        if (!id) tile.refuse(in_quotes(key) + " is not a tile id");
        described_.emplace(*id, tile);
    }
    if (!tiles->is_list()) return;
    for (const Node& tile : tiles->items()) described_.emplace(tile.require("id").whole_number(), tile);
}

void Tileset::describe(std::uint32_t id, Vec2 size, MapTile& tile) {
    const auto old_entry = [&](const char* key) {
        const std::optional<Node> all = node_.find(key);
        return all && !all->is_list() ? all->find(std::to_string(id).c_str()) : std::nullopt;
    };
    if (const std::optional<Node> old = old_entry("tileproperties"))
        properties_.add_old(*old, old_entry("tilepropertytypes"), tile.properties);
    const auto described = described_.find(id);
    if (described == described_.end()) return;
    const Node& node = described->second;
    for (const char* key : {"class", "type"}) {
        if (!node.text(key).empty()) tile.names.push_back(node.text(key));
    }
    properties_.add(node, tile.properties);
    const std::optional<Node> shapes = node.find("objectgroup");
    for (const Node& shape : shapes ? shapes->list("objects") : std::vector<Node>{}) {
        MapObject object = TiledObject(shape).read(properties_);
        if (shape.flag("point", false)) continue;
        for (Vec2& point : object.outline.points) point = {point.x / size.x, point.y / size.y};
        tile.shapes.push_back(std::move(object.outline));
        // People name the shape as often as the tile.
        tile.names.insert(tile.names.end(), object.names.begin(), object.names.end());
        tile.properties.inherit(object.properties);
    }
}

void Tileset::cut_from_sheet(std::uint32_t id, MapTile& tile) {
    const Vec2 gaps = map_pair(node_, "margin", "spacing");
    if (columns_ == 0) {
        const double fitting = (image_size_of(node_).x - gaps.x + gaps.y) / std::max(1.0F, tile_size_.x + gaps.y);
        columns_ = static_cast<std::uint32_t>(std::clamp(fitting, 1.0, 1e9));
    }
    const std::uint32_t row = id / columns_;
    tile.color_key = map_color(node_, "transparentcolor");
    tile.image = sheet_;
    tile.source = {gaps.x + static_cast<float>(id % columns_) * (tile_size_.x + gaps.y),
                   gaps.x + static_cast<float>(row) * (tile_size_.y + gaps.y), tile_size_.x, tile_size_.y};
}

void Tileset::list_images(std::vector<std::filesystem::path>& files) const {
    if (sheet_) files.push_back(*sheet_);
    for (const auto& [id, tile] : described_) {
        if (const std::optional<FilePath> image = image_of(tile)) files.push_back(*image);
    }
}

const Tileset::Tile& Tileset::still_tile(std::uint32_t id, TileMap& map) {
    const Vec2 usual = tile_size_.x > 0 && tile_size_.y > 0 ? tile_size_ : map.tile_size;
    const auto [entry, is_new] = used_.emplace(id, Tile{static_cast<std::uint32_t>(map.tiles.size()), usual});
    if (!is_new) return entry->second;
    MapTile& tile = map.tiles.emplace_back();
    Vec2& size = entry->second.size;
    const auto described = described_.find(id);
    const std::uint32_t count = node_.whole_number("tilecount", 0);
    if (sheet_ && (id < count || count == 0)) {
        cut_from_sheet(id, tile);
    } else if (described != described_.end()) {
        const Node& own = described->second;
        const Vec2 corner = map_pair(own, "x", "y");
        for (const Vec2 given : {image_size_of(own), map_pair(own, "width", "height")}) {
            if (given.x > 0 && given.y > 0) size = given;
        }
        tile.image = image_of(own);
        tile.source = {corner.x, corner.y, size.x, size.y};
        tile.color_key = map_color(own, "transparentcolor");
    } else if (constexpr std::size_t most_warnings = 20; map.warnings.size() < most_warnings) {
        map.warnings.push_back(node_.error("the tileset " + in_quotes(node_.text("name")) + " has no tile " +
                                           std::to_string(id) + ", so a plain one is used"));
    }
    return entry->second;
}

const Tileset::Tile& Tileset::tile(std::uint32_t id, TileMap& map) {
    const Tile& still = still_tile(id, map);
    if (!placed_.insert(id).second) return still;
    describe(id, still.size, map.tiles[still.index]);
    const auto described = described_.find(id);
    for (const Node& frame :
         described != described_.end() ? described->second.list("animation") : std::vector<Node>{}) {
        const std::uint32_t shown = still_tile(frame.require("tileid").whole_number(), map).index;
        const auto seconds = static_cast<float>(frame.number("duration", 0) / 1000);
        if (seconds > 0) map.tiles[still.index].frames.push_back({shown, seconds});
    }
    return still;
}

}  // namespace lunge::inline io
