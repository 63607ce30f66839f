#include "io/tilemap/map_roles.hpp"

#include <algorithm>
#include <set>

#include "io/marks.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

bool is_backdrop(const std::vector<std::string>& names) {
    return mentions(names, {"background", "bg", "back", "deco", "decor", "decoration", "detail", "shadow", "parallax",
                            "overlay", "water", "air", "empty"});
}

std::vector<std::string> properties_that_are_on(const Properties& properties) {
    std::vector<std::string> names;
    for (const auto& [name, property] : properties.all()) {
        if (is_on(property->value)) names.push_back(name);
    }
    return names;
}

bool can_be_ground(const MapLayer& layer) {
    const bool has_content = !layer.cells.empty() || !layer.objects.empty();
    return has_content && layer.type != MapLayer::Type::art && layer.type != MapLayer::Type::image &&
           !role_in(layer.names);
}

}  // namespace

MapRoles::MapRoles(const TileMap& map, const MapSettings& settings) : map_(map), settings_(settings) {
    check_names();
    if (settings.guesses_solids) choose_ground();
}

void MapRoles::check_names() const {
    std::set<std::string> names;
    const auto add = [&names](const std::vector<std::string>& more) {
        for (const std::string& name : more) names.insert(lowercase(name));
    };
    for (const MapTile& tile : map_.tiles) add(tile.names);
    for (const MapLayer& layer : map_.layers) {
        add(layer.names);
        for (const MapObject& object : layer.objects) add(object.names);
    }
    settings_.check_names(names);
}

bool MapRoles::has_marked_solids(const MapLayer& layer) const {
    const auto is_marked = [](const Properties& properties) {
        return solid_mark(properties).value_or(std::pair(false, "")).first;
    };
    const auto has_marked_tile = [&](const MapCell& cell) { return is_marked(map_.tiles[cell.tile].properties); };
    return std::ranges::any_of(layer.cells, has_marked_tile) ||
           std::ranges::any_of(layer.objects, [&](const MapObject& object) {
               return is_marked(object.properties) || (object.picture && has_marked_tile(*object.picture));
           });
}

double MapRoles::share_with_shapes(const MapLayer& layer) const {
    const auto has_shapes = [&](const MapCell& cell) { return !map_.tiles[cell.tile].shapes.empty(); };
    const auto shaped = std::ranges::count_if(layer.cells, has_shapes) +
                        std::ranges::count_if(layer.objects, [&](const MapObject& object) {
                            return object.picture && has_shapes(*object.picture);
                        });
    return static_cast<double>(shaped) / static_cast<double>(layer.cells.size() + layer.objects.size());
}

// The first of these habits that the map shows is taken to be its author's.
void MapRoles::choose_ground() {
    std::vector<const MapLayer*> layers;
    for (const MapLayer& layer : map_.layers) {
        if (can_be_ground(layer)) layers.push_back(&layer);
    }
    const auto choose = [&](std::string_view reason, auto is_it, bool only_shaped = false) {
        if (!ground_.empty()) return;
        for (const MapLayer* layer : layers) {
            if (!is_it(*layer)) continue;
            // Where most tiles have shapes the rest are ornament. Where few do, those are the slopes among full tiles.
            const bool shaped = only_shaped || share_with_shapes(*layer) > 0.5;
            ground_[layer] = {
                has_marked_solids(*layer) ? Ground::Parts::none : (shaped ? Ground::Parts::shaped : Ground::Parts::all),
                reason};
        }
    };
    // Seen from above, "ground" is the floor, and it covers the map.
    const auto is_carpet = [&](const MapLayer& layer) {
        const Vec3 size = map_.extent.size();
        return !map_.extent.empty() &&
               static_cast<float>(layer.cells.size()) * map_.tile_size.x * map_.tile_size.y > 0.95F * size.x * size.y;
    };
    choose("by the layer's name", [](const MapLayer& layer) {
        return mentions(layer.names, {"collision", "collider", "collide", "solid"});
    });
    choose("by the layer's name", [&](const MapLayer& layer) {
        return mentions(layer.names, {"platform", "ground", "wall", "terrain", "floor", "block", "obstacle"}) &&
               !is_backdrop(layer.names) && !is_carpet(layer);
    });
    choose("by its IntGrid values",
           [](const MapLayer& layer) { return layer.type == MapLayer::Type::grid && !is_backdrop(layer.names); });
    choose(
        "by its tiles' collision shapes",
        [&](const MapLayer& layer) { return share_with_shapes(layer) > 0 && !is_backdrop(layer.names); }, true);
    const auto has_tiles = [](const MapLayer* layer) { return layer->type == MapLayer::Type::tiles; };
    const auto is_marked = [&](const MapLayer* layer) {
        return has_marked_solids(*layer) || solid_mark(layer->properties);
    };
    if (std::ranges::count_if(layers, has_tiles) == 1 && std::ranges::none_of(layers, is_marked))
        choose("as it is the only tile layer", [&](const MapLayer& layer) { return has_tiles(&layer); });
}

std::optional<Verdict> MapRoles::chosen(const std::vector<std::string>& names) const {
    const MapSettings::Choice* choice = settings_.choice_for(names);
    if (choice == nullptr) return std::nullopt;
    return Verdict{choice->role, "as the scene says", choice->kind};
}

// What is said of a part itself comes before what is said of its layer.
Verdict MapRoles::judge(const MapLayer& layer, const std::vector<std::string>& names, const Properties& properties,
                        bool has_shapes) const {
    if (std::optional<Verdict> verdict = chosen(names)) return *std::move(verdict);
    std::optional<Verdict> of_layer = chosen(layer.names);
    if (of_layer && of_layer->role != Role::solid) return *std::move(of_layer);
    if (const std::optional<Role> role = role_in(names)) return {*role, "by name or class"};
    if (const std::optional<Role> role = role_in(properties_that_are_on(properties))) return {*role, "by a property"};
    if (of_layer) return *std::move(of_layer);
    if (const std::optional<Role> role = role_in(layer.names)) return {*role, "by the layer's name"};
    if (const std::optional<Role> role = role_in(properties_that_are_on(layer.properties)))
        return {*role, "by a property"};
    if (!settings_.guesses_solids) return {};
    for (const Properties* marks : {&properties, &layer.properties}) {
        if (const auto mark = solid_mark(*marks))
            return {mark->first ? Role::solid : Role::scenery, "by the property " + in_quotes(mark->second)};
    }
    if (layer.type != MapLayer::Type::grid && mentions(names, {"solid", "collision", "collider"}))
        return {Role::solid, "by name or class"};
    const auto ground = ground_.find(&layer);
    if (ground == ground_.end() || ground->second.parts == Ground::Parts::none || is_backdrop(names)) return {};
    if (ground->second.parts == Ground::Parts::shaped && !has_shapes) return {};
    return {Role::solid, std::string(ground->second.reason)};
}

Verdict MapRoles::of_tile(const MapLayer& layer, const MapTile& tile) const {
    if (layer.type == MapLayer::Type::image || (layer.type == MapLayer::Type::art && !chosen(layer.names))) return {};
    // An IntGrid's own pictures have its name, but only its values count.
    const auto is_its_grid = [&](const MapLayer& other) {
        return other.type == MapLayer::Type::grid && other.names == layer.names;
    };
    if (layer.type == MapLayer::Type::art && std::ranges::any_of(map_.layers, is_its_grid)) return {};
    return judge(layer, tile.names, tile.properties, !tile.shapes.empty());
}

Verdict MapRoles::of_object(const MapLayer& layer, const MapObject& object) const {
    std::vector<std::string> names = object.names;
    Properties properties = object.properties;
    const MapTile* tile = object.picture ? &map_.tiles[object.picture->tile] : nullptr;
    if (tile != nullptr) {
        names.insert(names.end(), tile->names.begin(), tile->names.end());
        properties.inherit(tile->properties);
    }
    if (!chosen(names) && !role_in(names)) {
        for (const std::string& name : names) {
            if (std::ranges::count(settings_.known_kinds, lowercase(name)) > 0)
                return {Role::actor, "by name or class", name};
        }
        if (is_start(names)) return {Role::start, "by name or class"};
        if (!object.text.empty() || (mentions(names, {"hint"}) && properties.contains("text")))
            return {Role::hint, "by its text"};
    }
    Verdict verdict = judge(layer, names, properties, tile == nullptr || !tile->shapes.empty());
    if (verdict.role == Role::solid && !object.outline.closed && !chosen(names) && mentions(names, {"platform"}))
        return {Role::one_way, "as lines of the class 'platform'"};
    return verdict;
}

}  // namespace lunge::inline io
