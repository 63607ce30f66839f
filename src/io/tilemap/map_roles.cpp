#include "io/tilemap/map_roles.hpp"

#include <algorithm>
#include <set>

#include "io/editor/placer.hpp"
#include "io/marks.hpp"
#include "io/tilemap/map_solids.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

constexpr const char* by_name = "by name or class";

std::optional<Role> role_by_property(const Properties& properties) {
    std::vector<std::string> names;
    for (const auto& [name, property] : properties.all()) {
        if (is_on(property->value) && name.find('.') == std::string::npos) names.push_back(name);
    }
    const std::optional<Role> role = MapWords(names).role;
    for (const std::string& name : names) {
        if (role && MapWords({name}).role == role) static_cast<void>(properties.find(name));
    }
    return role;
}

// The first of these keys, or of the keys inside them, that is more than the nothing of a class's unused field.
std::optional<std::string> key_among(const Properties& properties, std::initializer_list<std::string_view> keys) {
    for (const auto& [name, property] : properties.all()) {
        const bool is_axis = name.ends_with("_x") || name.ends_with("_y");
        const std::string stem =
            name.substr(0, is_axis && name.find('.') == std::string::npos ? name.size() - 2 : name.find('.'));
        if (std::ranges::count(keys, stem) > 0 && property->value.find_first_of("123456789") != std::string::npos)
            return stem;
    }
    return std::nullopt;
}

std::optional<std::string> solid_key(const Properties& properties) {
    return key_among(properties, {"travel", "spin", "conveyor", "friction"});
}

// An "Exit lift" with the keys of a solid is a lift, and no exit.
bool is_carrier(const std::string& name, const Properties& properties) {
    if (!solid_key(properties) ||
        !ends_in(name, " lift elevator bridge platform raft boat cart belt conveyor walkway gate door "))
        return false;
    const std::optional<Role> role = MapWords({name}).role;
    return role ? role != Role::one_way && role != Role::ladder : is_start({name});
}

// Other tools have a `route` or a `hint` on all sorts of things.
bool is_only_marker(const MapObject& object, Role role) {
    if (mentions(object.names, {"hint", "sign", "route", "waypoint"})) return true;
    if (MapWords(object.names).role) return false;
    const Vec3 size = bounds_of(object.outline).size();
    return (size.x == 0 && size.y == 0) || (role == Role::waypoint && !object.outline.closed);
}

Verdict by_key(Role role, const std::string& key) {
    return {role, "by the property " + in_quotes(key)};
}

Vec2 feet_of(const Outline& outline) {
    const Bounds box = bounds_of(outline);
    return {box.center().x, box.max.y};
}

std::string names_listed(const std::vector<MapLayer>& layers) {
    constexpr std::size_t most = 12;
    std::set<std::string> seen;
    std::string list;
    for (const MapLayer& layer : layers) {
        if ((layer.cells.empty() && layer.objects.empty()) || !seen.insert(layer.names.front()).second) continue;
        if (seen.size() > most) return list + " and others";
        list += (list.empty() ? "" : ", ") + in_quotes(layer.names.front());
    }
    return list;
}

}  // namespace

MapRoles::MapRoles(const TileMap& map, const MapSettings& settings, Scene& scene)
    : map_(map), settings_(settings), scene_(scene) {
    check_names();
    for (const MapLayer& layer : map.layers) {
        layer_words_.emplace(&layer, MapWords::of_layer(layer.names));
        for (const MapObject& object : layer.objects) note_teleport_target(object.properties, teleport_targets_);
    }
    std::optional<Start> start = best_start_object();
    for (auto layer = map.layers.begin(); !start && layer != map.layers.end(); ++layer) start = start_tile(*layer);
    start_ = start;
    ground_.emplace(map, start ? std::optional(start->feet) : std::nullopt);
    if (!settings.guesses_solids) return;
    ground_->choose();
    if (!has_footing()) guess_ = ground_->choose_likeliest();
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

StartClaim MapRoles::claim_of(const MapLayer& layer, const MapObject& object) const {
    const Role role = of_object(layer, object).role;
    const std::optional<Verdict> choice = chosen(object.names) ? chosen(object.names) : chosen(layer.names);
    if (choice && choice->role == Role::start) return role == Role::start ? StartClaim::chosen : StartClaim::none;
    if (role == Role::start) return own_start_claim(layer, object);
    return role == Role::scenery && !choice ? layer_start_claim(layer, object) : StartClaim::none;
}

std::optional<MapRoles::Start> MapRoles::best_start_object() const {
    Start best;
    for (const MapLayer& layer : map_.layers) {
        for (const MapObject& object : layer.objects) {
            if (const StartClaim claim = claim_of(layer, object); claim > best.claim)
                best = {&layer, &object, nullptr, feet_of(object.outline), claim};
        }
    }
    return best.object != nullptr ? std::optional(best) : std::nullopt;
}

std::optional<MapRoles::Start> MapRoles::start_tile(const MapLayer& layer) const {
    constexpr std::size_t most_cells = 4;
    const MapWords& words = layer_words_.at(&layer);
    const bool is_named = words.start && !words.foe && !chosen(layer.names);
    if (layer.type != MapLayer::Type::tiles && layer.type != MapLayer::Type::grid) return std::nullopt;
    std::set<std::uint32_t> seen;
    for (const MapCell& cell : layer.cells) {
        const MapTile& tile = map_.tiles[cell.tile];
        if (!seen.insert(cell.tile).second) continue;
        const bool is_it = MapWords(tile.names).start || (is_named && layer.cells.size() <= most_cells);
        const Role role = of_tile(layer, tile).role;
        if (role == Role::start || (is_it && role == Role::scenery && !chosen(tile.names)))
            return Start{&layer, nullptr, &tile, feet_of(cell.frame.outline())};
    }
    return std::nullopt;
}

// With no start, any solid will do.
bool MapRoles::has_footing() const {
    const auto bears = [](const Verdict& verdict) {
        return verdict.role == Role::solid || verdict.role == Role::one_way || verdict.role == Role::ladder ||
               verdict.role == Role::water;
    };
    const auto counts = [&](const Outline& outline) { return !start_ || is_under(outline, start_->feet); };
    const auto holds = [&](const Verdict& verdict) { return start_ ? bears(verdict) : verdict.role == Role::solid; };
    for (const MapLayer& layer : map_.layers) {
        std::set<std::uint32_t> seen;
        for (const MapCell& cell : layer.cells) {
            if (!seen.contains(cell.tile) && counts(cell.frame.outline()) && seen.insert(cell.tile).second &&
                holds(of_tile(layer, map_.tiles[cell.tile])))
                return true;
        }
        for (const MapObject& object : layer.objects) {
            if (counts(object.outline) && holds(of_object(layer, object))) return true;
        }
    }
    return false;
}

std::optional<std::string> MapRoles::doubt() const {
    const std::vector<const MapLayer*> likely = ground_->candidates();
    const bool falls = !has_footing();
    const auto is_rival = [&](const MapLayer* layer) {
        const MapWords& words = layer_words_.at(layer);
        return layer != guess_ && layer->type == MapLayer::Type::tiles && ground_->of(*layer) == nullptr &&
               !words.backdrop && !words.ornament && !words.passable && !words.front && !words.facing &&
               !layer->has_parallax();
    };
    if (!falls && (guess_ == nullptr || std::ranges::none_of(likely, is_rival))) return std::nullopt;
    std::string text = start_ ? "nothing under the start is solid, so the player would fall" : "nothing in it is solid";
    if (!falls) text = "no layer is marked as the ground, so " + in_quotes(guess_->names.front()) + " is taken for it";
    const std::string layers = names_listed(map_.layers);
    if (layers.empty()) return text + "; all of its layers are empty";
    const MapLayer* example = guess_ != nullptr ? guess_ : (likely.empty() ? nullptr : likely.front());
    return text + "; its layers are " + layers + "; to say which are solid, write solid = [\"" +
           (example != nullptr ? example->names.front() : "Ground") +
           R"("] under [map] in a scene, or put "Solid" in their names)";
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
    const MapWords words(names);
    const MapWords& layer_words = layer_words_.at(&layer);
    // A warning is no hazard. Water is often a view in the distance, or, seen from above, a wall.
    const auto stands = [&](std::optional<Role> role) {
        if (role == Role::hazard) return !words.label && !layer_words.label && !layer.has_parallax();
        if (role != Role::water) return role.has_value();
        const bool is_wall = solid_mark(properties).value_or(std::pair(false, "")).first;
        return !is_wall && !layer.has_parallax() && !layer_words.backdrop;
    };
    if (stands(words.role)) return {*words.role, by_name};
    if (const std::optional<Role> role = role_by_property(properties); role == Role::hazard || stands(role))
        return {*role, "by a property"};
    if (of_layer) return *std::move(of_layer);
    const bool is_view = layer_words.role == Role::hazard &&
                         (layer_words.behind || (layer_words.backdrop && !mentions(layer.names, {"hazard"})));
    if (stands(layer_words.role) && !is_view) return {*layer_words.role, "by the layer's name"};
    if (const std::optional<Role> role = role_by_property(layer.properties); stands(role))
        return {*role, "by a property"};
    return settings_.guesses_solids ? judge_solid(layer, words, properties, has_shapes) : Verdict{};
}

Verdict MapRoles::judge_solid(const MapLayer& layer, const MapWords& words, const Properties& properties,
                              bool has_shapes) const {
    using Parts = MapGround::Choice::Parts;
    for (const Properties* marks : {&properties, &layer.properties}) {
        if (const auto mark = solid_mark(*marks))
            return by_key(mark->first ? Role::solid : Role::scenery, mark->second);
    }
    if (words.passable || layer_words_.at(&layer).passable) return {};
    if (layer.type != MapLayer::Type::grid && words.solid) return {Role::solid, by_name};
    const MapGround::Choice* ground = ground_ ? ground_->of(layer) : nullptr;
    if (ground == nullptr || ground->parts == Parts::none || words.backdrop || words.role == Role::water) return {};
    if ((ground->parts == Parts::shaped && !has_shapes) || (ground->parts == Parts::named && !words.ground)) return {};
    return {Role::solid, std::string(ground->reason)};
}

Verdict MapRoles::of_tile(const MapLayer& layer, const MapTile& tile) const {
    if (layer.type == MapLayer::Type::image) return {};
    if (layer.type == MapLayer::Type::art) {
        // An IntGrid's own pictures have its name, but only its values count.
        const auto is_its_grid = [&](const MapLayer& other) {
            return other.type == MapLayer::Type::grid && other.names == layer.names;
        };
        if (!chosen(layer.names) || std::ranges::any_of(map_.layers, is_its_grid)) return {};
    }
    if (start_ && start_->layer == &layer && start_->tile == &tile) return {Role::start, by_name};
    Properties properties = tile.properties;
    properties.inherit(layer.properties);
    if (!chosen(tile.names) && !chosen(layer.names)) {
        if (std::optional<Verdict> said = role_by_properties(properties, false, settings_, {.file = map_.file}, scene_))
            return *std::move(said);
    }
    return judge(layer, tile.names, tile.properties, !tile.shapes.empty());
}

std::optional<Verdict> MapRoles::by_own_name(const MapLayer& layer, const MapObject& object) const {
    const std::vector<std::string>& names = object.names;
    if (mentions(names, {"hint"}) && object.properties.contains("text")) return Verdict{Role::hint, "by its text"};
    const MapWords words(names);
    for (const std::string& name : words.role ? std::vector<std::string>{} : names) {
        if (std::ranges::count(settings_.known_kinds, lowercase(name)) > 0) return Verdict{Role::actor, by_name, name};
    }
    const StartClaim claim = own_start_claim(layer, object);
    const bool is_outdone = claim == StartClaim::mentions_player && start_ && start_->claim > claim;
    if (claim == StartClaim::none || is_outdone) return std::nullopt;
    const std::string* type = object.properties.peek("type");
    if (type != nullptr && MapWords({*type}).start) static_cast<void>(object.properties.find("type"));
    return Verdict{Role::start, by_name};
}

// Properties come before names, unless they only say more of the one that the name gives.
std::optional<Verdict> MapRoles::by_what_it_says(const MapLayer& layer, const MapObject& object,
                                                 const Properties& properties) const {
    // Whatever words a label has, it is only to be read.
    if (object.is_text) return !object.text.empty() ? Verdict{Role::hint, "by its text"} : Verdict{};
    if (properties.contains("door") && key_among(properties, {"travel", "swing"})) return by_key(Role::solid, "door");
    std::optional<Verdict> named = by_own_name(layer, object);
    std::optional<Verdict> said =
        role_by_properties(properties, !object.picture, settings_, object.place, scene_, named ? named->kind : "");
    const bool is_marker = said && (said->role == Role::hint || said->role == Role::waypoint);
    if (is_marker && !is_only_marker(object, said->role)) said.reset();
    if (!said || !named) return said ? said : named;
    const bool is_somebody = named->role == Role::actor || MapWords(object.names).start;
    const bool is_about_them = is_marker || (said->role == Role::actor && named->role == Role::start);
    return is_somebody && is_about_them ? named : said;
}

// For an object that nothing else gives a role.
Verdict MapRoles::by_its_keys(const MapObject& object, const Properties& properties) const {
    if (const auto key = key_among(properties, {"give", "add"})) return by_key(Role::pickup, *key);
    if (const auto key = solid_key(properties); key && !solid_mark(properties)) return by_key(Role::solid, *key);
    if (teleport_targets_.contains(lowercase(object.name))) return {Role::waypoint, "as a trigger teleports to it"};
    return role_by_properties(properties, true, settings_, object.place, scene_).value_or(Verdict{});
}

Verdict MapRoles::of_object(const MapLayer& layer, const MapObject& object) const {
    if (std::optional<Verdict> verdict = chosen(object.names)) return *std::move(verdict);
    if (start_ && start_->object == &object)
        return by_own_name(layer, object).value_or(Verdict{Role::start, "by the layer's name"});
    Properties properties = object.properties;
    properties.inherit(layer.properties);
    const auto misleads = [&](const std::string& name) { return is_carrier(name, properties); };
    if (std::ranges::none_of(object.names, misleads)) return by_names_and_keys(layer, object, properties);
    MapObject carrier = object;
    std::erase_if(carrier.names, misleads);
    return by_names_and_keys(layer, carrier, properties);
}

Verdict MapRoles::by_names_and_keys(const MapLayer& layer, const MapObject& object,
                                    const Properties& properties) const {
    const std::vector<std::string>& names = object.names;
    if (std::optional<Verdict> verdict = by_what_it_says(layer, object, properties)) {
        const bool is_outdone =
            verdict->role == Role::start && start_ && start_->claim > own_start_claim(layer, object);
        return is_outdone ? Verdict{Role::scenery, "as another is the start"} : *std::move(verdict);
    }
    const bool has_shapes = !object.picture || !map_.tiles[object.picture->tile].shapes.empty();
    Verdict verdict = judge(layer, names, object.properties, has_shapes);
    if (verdict.role == Role::solid && !object.outline.closed && mentions(names, {"platform"}))
        return {Role::one_way, "as lines of the class 'platform'"};
    return verdict.role == Role::scenery && !chosen(layer.names) ? by_its_keys(object, properties) : verdict;
}

}  // namespace lunge::inline io
