#include "io/tilemap/ldtk_reader.hpp"

#include <algorithm>

#include "core/file.hpp"
#include "io/text/text_file.hpp"
#include "io/tilemap/ldtk_fields.hpp"
#include "io/tilemap/ldtk_tiles.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

Node definitions_in(const Node& root) {
    std::optional<Node> definitions = root.find("defs");
    if (!definitions) root.refuse("this is not an LDtk project: it has no 'defs'");
    return *std::move(definitions);
}

class LdtkReader {
public:
    LdtkReader(const Node& root, const MapSettings& settings)
        : root_(root), settings_(settings), wanted_(settings.levels), tiles_(definitions_in(root), map_) {}

    TileMap read() {
        map_.file = path_text(root_.path());
        const auto grid = static_cast<float>(root_.number("defaultGridSize", 16));
        map_.tile_size = {grid, grid};
        map_.background = map_color(root_, "defaultLevelBgColor");
        for (const Node& layer : definitions_in(root_).list("layers"))
            definitions_.emplace(layer.require("uid").whole_number(), layer);
        map_.layers.push_back({.type = MapLayer::Type::image, .names = {"level backgrounds"}});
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
        read_fields();
        return std::move(map_);
    }

private:
    // A level or an entity, whose fields are read once the scale and every entity are known.
    struct Owner {
        Node node;
        LdtkFields::Grid grid;
        std::size_t layer = 0;
        std::size_t object = 0;
    };

    void read_fields() {
        LdtkFields fields(root_.path().parent_path(), settings_.pixels_per_metre.value_or(map_.tile_size.x));
        const auto object_of = [&](const Owner& owner) -> MapObject& {
            return map_.layers[owner.layer].objects[owner.object];
        };
        for (const Owner& entity : entities_) fields.note(entity.node, object_of(entity));
        for (const Owner& entity : entities_) object_of(entity).properties = fields.read(entity.node, entity.grid);
        for (const Owner& level : levels_) add_level_fields(level.node, fields.read(level.node, level.grid));
        for (const Owner& entity : entities_) {
            MapObject& object = object_of(entity);
            if (!object.name.empty()) static_cast<void>(object.properties.find("name"));
            fields.name_if_target(object);
        }
    }

    // The levels make one scene, so where they differ the first speaks for it, and the rest keep their levels' names.
    void add_level_fields(const Node& level, const Properties& fields) {
        for (const auto& [name, field] : fields.all()) {
            const std::string* first = map_.properties.peek(name);
            if (first == nullptr || *first != field->value)
                map_.properties.set((first != nullptr ? level.text("identifier") + "." : "") + field->name,
                                    field->value);
        }
    }

    void read_entities(const Node& node, Vec2 offset) {
        MapLayer& layer = layer_for(node, MapLayer::Type::objects);
        const LdtkFields::Grid grid{offset, static_cast<float>(node.number("__gridSize", map_.tile_size.x))};
        for (const Node& entity : node.list("entityInstances")) {
            map_.count_cells(entity, 0, 1);
            const Vec2 size = map_pair(entity, "width", "height");
            const Vec2 pivot = pair_in(entity.require("__pivot"));
            const Vec2 corner = offset + pair_in(entity.require("px")) - Vec2{pivot.x * size.x, pivot.y * size.y};
            const Frame2 box{corner, {size.x, 0}, {0, size.y}};
            entities_.push_back(
                {entity, grid, static_cast<std::size_t>(&layer - map_.layers.data()), layer.objects.size()});
            layer.objects.push_back({.names = {entity.text("__identifier")},
                                     .type = entity.text("__identifier"),
                                     .outline = box.outline(),
                                     .icon = tiles_.icon_of(entity, box),
                                     .place = entity.error({}),
                                     .id = entity.text("iid")});
            layer.objects.back().place.key += " " + in_quotes(layer.objects.back().type);
        }
    }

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
        levels_.push_back({level, {corner, static_cast<float>(root_.number("defaultGridSize", 16))}});
        if (const std::optional<MapCell> backdrop = tiles_.backdrop_of(level, corner))
            map_.layers.front().cells.push_back(*backdrop);
        // They are listed from the front. Each takes its place now, though it may be empty in this level.
        std::vector<Node> layers = level.require("layerInstances").items();
        std::ranges::reverse(layers);
        for (const Node& layer : layers) {
            const Vec2 offset = corner + map_pair(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
            const std::string type = layer.text("__type");
            if (type == "IntGrid") read_grid(layer, offset);
            if (type == "Entities") {
                read_entities(layer, offset);
            } else {
                read_art(layer, offset, type == "Tiles" ? MapLayer::Type::tiles : MapLayer::Type::art);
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
            MapLayer layer{.type = type, .names = {name}};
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

    void read_art(const Node& node, Vec2 offset, MapLayer::Type type) {
        MapLayer& layer = layer_for(node, type);
        const auto size = static_cast<float>(node.number("__gridSize", 0));
        // Each level has its own say in whether a layer is shown.
        const float shown = node.flag("visible", true) ? 1 : 0;
        for (const char* key : {"autoLayerTiles", "gridTiles"}) {
            for (const Node& tile : node.list(key)) {
                map_.count_cells(tile, 0, 1);
                const std::uint32_t flips = tile.whole_number("f", 0);
                const Frame2 frame{offset + pair_in(tile.require("px")), {size, 0}, {0, size}};
                layer.cells.push_back({tiles_.of_layer(node, tile),
                                       frame.mirrored((flips & 1U) != 0, (flips & 2U) != 0),
                                       shown * static_cast<float>(tile.number("a", 1))});
            }
        }
    }

    const Node& root_;
    const MapSettings& settings_;
    const std::vector<std::string>& wanted_;
    TileMap map_;
    LdtkTiles tiles_;
    std::vector<Owner> levels_;
    std::vector<Owner> entities_;
    bool has_grid_ = false;
    std::vector<std::string> level_names_;
    std::map<std::uint32_t, Node> definitions_;
    std::map<std::pair<std::string, MapLayer::Type>, std::size_t> layer_places_;
    std::map<std::pair<const Node*, std::uint32_t>, std::uint32_t> values_;
};

}  // namespace

TileMap read_ldtk(const Node& root, const MapSettings& settings) {
    return LdtkReader(root, settings).read();
}

}  // namespace lunge::inline io
