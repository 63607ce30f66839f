#include "io/editor/placer.hpp"

#include "io/editor/property_reader.hpp"
#include "io/marks.hpp"
#include "io/scene/layout_reader.hpp"
#include "io/scene/text_reader.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

std::optional<Verdict> by_known_word(const Properties& properties, bool is_bare, const MapSettings& settings,
                                     const Error& place, Scene& scene) {
    const auto is_known = [&](const std::string& key, std::span<const std::string_view> known) {
        const std::string* word = properties.peek(key);
        if (word == nullptr || word->empty()) return false;
        if (std::ranges::count(known, lowercase(*word)) > 0) return true;
        Error warning = place;
        warning.cause = "its property " + in_quotes(key) + " is not used: there is no " + key + " " + in_quotes(*word) +
                        suggestion(*word, known);
        warn_once(std::move(warning), scene);
        return false;
    };
    // A level that is read alone has nobody in it, and knows no kinds.
    if (settings.known_kinds.empty() && properties.contains("kind") && is_bare)
        return Verdict{Role::actor, "by the property 'kind'", *properties.peek("kind")};
    if (!settings.known_kinds.empty() && properties.contains("kind") &&
        is_known("kind", std::vector<std::string_view>(settings.known_kinds.begin(), settings.known_kinds.end())))
        return Verdict{Role::actor, "by the property 'kind'", properties.text("kind")};
    if (!is_known("zone", Zone::type_names)) return std::nullopt;
    const auto role = std::ranges::find(role_names, lowercase(properties.text("zone")));
    return Verdict{static_cast<Role>(role - role_names.begin()), "by the property 'zone'"};
}

bool has_an_action(const Properties& properties) {
    constexpr std::array<std::string_view, 13> actions{"open", "close", "outcome",   "teleport", "give", "take", "add",
                                                       "set",  "say",   "otherwise", "start",    "stop", "next"};
    return std::ranges::any_of(properties.all(), [&actions](const auto& entry) {
        const std::string& name = entry.first;
        return !entry.second->value.empty() &&
               std::ranges::count(actions, name.substr(0, name.find_first_of("._"))) > 0;
    });
}

}  // namespace

std::optional<Verdict> role_by_properties(const Properties& properties, bool is_bare, const MapSettings& settings,
                                          const Error& place, Scene& scene, std::string_view kind_by_name) {
    const auto by = [](Role role, const std::string& key) {
        return Verdict{role, "by the property " + in_quotes(key)};
    };
    const auto is_set = [&properties](const std::string& key) {
        const std::string* value = properties.peek(key);
        if (value != nullptr && is_off(*value)) static_cast<void>(properties.find(key));
        return value != nullptr && is_on(*value);
    };
    // Other tools use these two words as well, as for a goal that is a sensor.
    if (is_set("trigger") && has_an_action(properties) && is_on(properties.text("trigger")))
        return by(Role::trigger, "trigger");
    std::optional<Verdict> known = by_known_word(properties, is_bare, settings, place, scene);
    const bool has_a_kind = (known && known->role == Role::actor) || !kind_by_name.empty();
    if (is_set("spawner") && has_a_kind && is_on(properties.text("spawner")))
        return Verdict{Role::spawner, "by the property 'spawner'", std::string(kind_by_name)};
    if (known) return known;
    for (const auto& [key, role] : {std::pair("route", Role::waypoint), {"hint", Role::hint}, {"sign", Role::hint}}) {
        const std::string* value = properties.peek(key);
        if (is_bare && value != nullptr && !value->empty() && (role == Role::waypoint || !is_on(*value)))
            return by(role, key);
    }
    return std::nullopt;
}

void note_teleport_target(const Properties& properties, std::set<std::string>& names) {
    if (const std::string* name = properties.peek("teleport")) names.insert(lowercase(*name));
}

std::optional<std::size_t> Placer::keep(const Object& object, std::string_view role) {
    if (object.properties.all().empty()) return std::nullopt;
    cast_.objects.emplace_back(LevelObject{object.name, object.type, std::string(role), object.bounds, object.yaw},
                               object.properties);
    return cast_.objects.size() - 1;
}

SolidKeys Placer::read_solid(const Object& object, Vec3 pivot, const Surface& surface) {
    SolidKeys keys;
    read_properties(object, OnMistake::skip_the_property, scene_, cast_, [&](const Table& table) {
        table.allow_only(solid_keys);
        keys = read_solid_keys(table, pivot, scene_.setup.level, surface);
    });
    return keys;
}

ColliderId Placer::add_solid(const Object& object, SolidKeys keys, std::vector<Triangle> triangles) {
    if (keys.door && is_on(*keys.door)) keys.door = keys.name.empty() ? object.name : keys.name;
    const ColliderId collider = add_keyed_solid(keys, std::move(triangles), {object.name, object.editor_id}, scene_);
    if (const std::optional<std::size_t> kept = keep(object, "solid")) cast_.objects[*kept].first.collider = collider;
    return collider;
}

std::size_t Placer::add_zone(const Object& object, Role role, Zone usual) {
    std::vector<Zone>& zones = scene_.setup.level.zones;
    const std::string_view type = role_names[static_cast<std::size_t>(role)];
    usual.type = static_cast<Zone::Type>(std::ranges::find(Zone::type_names, type) - Zone::type_names.begin());
    usual.bounds = object.bounds;
    usual.user = zones.size();
    usual.yaw = object.yaw;
    usual.key = {object.name, object.editor_id};
    const OnMistake on_mistake = role == Role::launch ? OnMistake::skip_the_object : OnMistake::skip_the_property;
    const bool is_read = read_properties(object, on_mistake, scene_, cast_, [&](const Table& table) {
        table.allow_only(zone_keys);
        zones.push_back(read_zone_keys(table, usual, scene_));
    });
    if (!is_read) zones.emplace_back(usual).type = Zone::Type::volume;
    if (const std::optional<std::size_t> kept = keep(object, type)) cast_.objects[*kept].first.zone = usual.user;
    return zones.size() - 1;
}

void Placer::add_words(const Object& object) {
    read_properties(object, OnMistake::skip_the_property, scene_, cast_, [&](const Table& table) {
        constexpr float usual_radius = 3;
        Appearance& look = scene_.appearance;
        const Value* sign = table.find("sign");
        const Value* hint = table.find("hint");
        if (hint == nullptr || hint->is_switch()) hint = table.find("text");
        if (hint != nullptr) {
            const Value* in_a_headset = table.find("vr_text");
            const float radius = std::max(usual_radius, object.bounds.size().x / 2);
            look.hints.push_back({object.feet, read_number(table, "radius", {0, largest_coordinate, true}, radius),
                                  shown_text(*hint, look),
                                  in_a_headset != nullptr ? shown_text(*in_a_headset, look) : ""});
        } else if (sign != nullptr) {
            look.signs.push_back({object.bounds.center(), shown_text(*sign, look)});
        }
    });
}

void Placer::add_marker(Object object, const Verdict& verdict) {
    object.kind = verdict.kind;
    object.object = keep(object, role_names[static_cast<std::size_t>(verdict.role)]);
    if (verdict.role == Role::hint) return add_words(object);
    if (verdict.role == Role::start) {
        cast_.start = std::move(object);
    } else if (verdict.role == Role::actor) {
        cast_.actors.push_back(std::move(object));
    } else if (verdict.role == Role::spawner) {
        cast_.spawners.push_back(std::move(object));
    } else {
        (verdict.role == Role::trigger ? cast_.triggers : cast_.waypoints).push_back(std::move(object));
    }
}

void add_routes(MapCast& cast, Scene& scene) {
    struct Stop {
        double order = 0;
        const MapCast::Member* point = nullptr;
        std::string route;
    };
    std::map<std::string, std::vector<Stop>> routes;
    for (const MapCast::Member& point : cast.waypoints) {
        read_properties(point, OnMistake::skip_the_property, scene, cast, [&](const Table& table) {
            const Value* route = table.find("route");
            if (route == nullptr) return;
            const double order = read_number(table, "order", {-Range::largest, Range::largest});
            routes[lowercase(route->text())].push_back({order, &point, route->text()});
        });
    }
    for (auto& [name, stops] : routes) {
        std::ranges::stable_sort(stops, {}, &Stop::order);
        std::vector<Vec3>& points =
            new_route(stops.front().route, stops.front().point->place, scene.setup.level).points;
        for (const Stop& stop : stops) {
            if (stop.point->points.empty()) points.push_back(stop.point->feet);
            points.insert(points.end(), stop.point->points.begin(), stop.point->points.end());
        }
    }
}

}  // namespace lunge::inline io
