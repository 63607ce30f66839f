#include "io/tilemap/ldtk_reader.hpp"

#include <algorithm>

#include "core/file.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

Vec2 pair_in(const Node& list) {
    const std::vector<Node> items = list.items();
    if (items.size() != 2) list.refuse("must be 2 numbers");
    return {static_cast<float>(items[0].number()), static_cast<float>(items[1].number())};
}

MapObject entity_of(const Node& node, Vec2 offset) {
    const Vec2 size = map_pair(node, "width", "height");
    const Vec2 pivot = pair_in(node.require("__pivot"));
    const Vec2 corner = offset + pair_in(node.require("px")) - Vec2{pivot.x * size.x, pivot.y * size.y};
    MapObject object{.names = {node.text("__identifier")},
                     .outline = Frame2{corner, {size.x, 0}, {0, size.y}}.outline(),
                     .place = node.error({}),
                     .id = node.text("iid")};
    for (const Node& field : node.list("fieldInstances")) {
        const std::optional<Node> value = field.find("__value");
        if (value && value->is_plain()) object.properties.set(field.text("__identifier"), value->text());
    }
    return object;
}

class LdtkReader {
public:
    LdtkReader(const Node& root, const std::vector<std::string>& wanted) : root_(root), wanted_(wanted) {}

    TileMap read() {
        map_.file = path_text(root_.path());
        const auto grid = static_cast<float>(root_.number("defaultGridSize", 16));
        map_.tile_size = {grid, grid};
        map_.background = map_color(root_, "defaultLevelBgColor");
        const std::optional<Node> definitions = root_.find("defs");
        if (!definitions) root_.refuse("this is not an LDtk project: it has no 'defs'");
        for (const Node& layer : definitions->list("layers"))
            definitions_.emplace(layer.require("uid").whole_number(), layer);
        for (const Node& tileset : definitions->list("tilesets")) {
            if (const std::string image = tileset.text("relPath"); !image.empty())
                map_.files.push_back(resolve_reference(root_.path().parent_path(), image));
        }
        std::vector<Node> worlds = root_.list("worlds");
        if (worlds.empty()) worlds.push_back(root_);
        for (const Node& world : worlds) read_world(world, &world == &worlds.front());
        for (const std::string& name : wanted_) {
            const auto is_it = [&](const std::string& known) { return lowercase(known) == lowercase(name); };
            if (std::ranges::none_of(level_names_, is_it))
                root_.refuse("there is no level named " + in_quotes(name) +
                             suggestion(name, std::vector<std::string_view>(level_names_.begin(), level_names_.end())));
        }
        if (!(map_.tile_size.x >= 1)) root_.refuse("its grid size must be 1 or more");
        return std::move(map_);
    }

private:
    [[nodiscard]] bool is_wanted(const std::string& name, bool by_default) const {
        const auto is_it = [&](const std::string& wanted) { return lowercase(wanted) == lowercase(name); };
        return wanted_.empty() ? by_default : std::ranges::any_of(wanted_, is_it);
    }

    void read_world(const Node& world, bool is_first) {
        const std::string layout = world.text("worldLayout");
        const std::vector<Node> levels = world.list("levels");
        Vec2 next;
        for (const Node& level : levels) {
            const std::string& name = level_names_.emplace_back(level.text("identifier"));
            const Vec2 size = map_pair(level, "pxWid", "pxHei");
            // In a linear layout the file gives no places.
            const Vec2 corner = layout.starts_with("Linear") ? next : map_pair(level, "worldX", "worldY");
            next = next + (layout == "LinearVertical" ? Vec2{0, size.y} : Vec2{size.x, 0});
            if (is_wanted(name, is_first && level.number("worldDepth", 0) == levels.front().number("worldDepth", 0))) {
                map_.extent.include(Vec3{corner.x, corner.y, 0}).include(Vec3{corner.x + size.x, corner.y + size.y, 0});
                read_level(level, corner);
            } else if (wanted_.empty()) {
                map_.warnings.push_back(level.error(
                    "left out the level " + in_quotes(name) +
                    ", which is in another world or at another depth; a scene can name it in [map] levels"));
            }
        }
    }

    void read_level(const Node& entry, Vec2 corner) {
        Node level = entry;
        if (const std::optional<Node> name =
                entry.find("layerInstances") ? std::nullopt : entry.find("externalRelPath")) {
            try {
                const FilePath path = resolve_reference(root_.path().parent_path(), name->text());
                map_.files.push_back(path);
                level = parse_json(read_text_file(path, most_map_megabytes), path);
            } catch (const Refusal& refusal) {
                name->refuse(refusal.error().message());
            }
        }
        // They are listed from the front.
        std::vector<Node> layers = level.require("layerInstances").items();
        std::ranges::reverse(layers);
        for (const Node& layer : layers) {
            const Vec2 offset = corner + map_pair(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
            const std::string type = layer.text("__type");
            if (type == "IntGrid") read_grid(layer, offset);
            if (type != "Entities") read_art(layer, offset);
            for (const Node& entity : layer.list("entityInstances")) {
                map_.count_cells(entity, 0, 1);
                layer_for(layer, MapLayer::Type::objects).objects.push_back(entity_of(entity, offset));
            }
        }
    }

    const Node& definition_of(const Node& layer) const {
        const auto found = definitions_.find(layer.require("layerDefUid").whole_number());
        if (found == definitions_.end()) layer.require("layerDefUid").refuse("no layer is defined with this id");
        return found->second;
    }

    MapLayer& layer_for(const Node& node, MapLayer::Type type) {
        const std::string name = node.text("__identifier");
        const auto [entry, is_new] = layer_places_.emplace(std::pair(name, type), map_.layers.size());
        if (is_new) {
            MapLayer layer{.type = type, .names = {name}, .visible = node.flag("visible", true)};
            layer.opacity = std::clamp(static_cast<float>(node.number("__opacity", 1)), 0.0F, 1.0F);
            layer.look.parallax = Vec2{1, 1} - map_pair(definition_of(node), "parallaxFactorX", "parallaxFactorY");
            map_.layers.push_back(std::move(layer));
        }
        return map_.layers[entry->second];
    }

    std::uint32_t tile_for_value(const Node& layer, std::uint32_t value) {
        const Node& definition = definition_of(layer);
        const auto [entry, is_new] =
            values_.emplace(std::pair(&definition, value), static_cast<std::uint32_t>(map_.tiles.size()));
        if (!is_new) return entry->second;
        MapTile& tile = map_.tiles.emplace_back();
        for (const Node& known : definition.list("intGridValues")) {
            if (known.whole_number("value", 0) != value) continue;
            tile.names.push_back(known.text("identifier"));
            for (const Node& group : definition.list("intGridValuesGroups")) {
                if (group.number("uid", -1) == known.number("groupUid", 0))
                    tile.names.push_back(group.text("identifier"));
            }
        }
        std::erase(tile.names, "");
        tile.names.push_back(std::to_string(value));
        return entry->second;
    }

    void read_grid(const Node& node, Vec2 offset) {
        const Node data = node.require("intGridCsv");
        const std::vector<std::uint32_t> values = data.whole_numbers();
        const std::size_t width = node.require("__cWid").whole_number();
        const std::uint64_t count = std::uint64_t{width} * node.require("__cHei").whole_number();
        if (values.size() != count)
            data.refuse("there are " + std::to_string(values.size()) + " cells, but its width and height make " +
                        std::to_string(count));
        map_.count_cells(node, static_cast<double>(count),
                         values.size() - static_cast<std::size_t>(std::ranges::count(values, 0U)));
        const auto size = static_cast<float>(node.require("__gridSize").number());
        if (!std::exchange(has_grid_, true)) map_.tile_size = {size, size};
        std::map<std::uint32_t, std::uint32_t> tiles;
        MapLayer& layer = layer_for(node, MapLayer::Type::grid);
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] == 0) continue;
            if (!tiles.contains(values[index])) tiles[values[index]] = tile_for_value(node, values[index]);
            const std::size_t row = index / width;
            const Vec2 corner = offset + Vec2{static_cast<float>(index % width), static_cast<float>(row)} * size;
            layer.cells.push_back({tiles[values[index]], {corner, {size, 0}, {0, size}}});
        }
    }

    void read_art(const Node& node, Vec2 offset) {
        const std::string image = node.text("__tilesetRelPath");
        if (image.empty()) return;
        const FilePath path = resolve_reference(root_.path().parent_path(), image);
        const auto size = static_cast<float>(node.require("__gridSize").number());
        for (const char* key : {"autoLayerTiles", "gridTiles"}) {
            for (const Node& tile : node.list(key)) {
                map_.count_cells(tile, 0, 1);
                const Vec2 source = pair_in(tile.require("src"));
                const auto [entry, is_new] = pictures_.emplace(std::tuple(image, source.x, source.y, size),
                                                               static_cast<std::uint32_t>(map_.tiles.size()));
                if (is_new) map_.tiles.push_back({.image = path, .source = {source.x, source.y, size, size}});
                const std::uint32_t flips = tile.whole_number("f", 0);
                const Frame2 frame{offset + pair_in(tile.require("px")), {size, 0}, {0, size}};
                layer_for(node, MapLayer::Type::art)
                    .cells.push_back({entry->second, frame.mirrored((flips & 1U) != 0, (flips & 2U) != 0),
                                      static_cast<float>(tile.number("a", 1))});
            }
        }
    }

    const Node& root_;
    const std::vector<std::string>& wanted_;
    TileMap map_;
    bool has_grid_ = false;
    std::vector<std::string> level_names_;
    std::map<std::uint32_t, Node> definitions_;
    std::map<std::pair<std::string, MapLayer::Type>, std::size_t> layer_places_;
    std::map<std::pair<const Node*, std::uint32_t>, std::uint32_t> values_;
    std::map<std::tuple<std::string, float, float, float>, std::uint32_t> pictures_;
};

}  // namespace

TileMap read_ldtk(const Node& root, const std::vector<std::string>& levels) {
    return LdtkReader(root, levels).read();
}

}  // namespace lunge::inline io
