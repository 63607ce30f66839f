#include "io/scene/shape_keys.hpp"

#include "io/scene/next_reader.hpp"
#include "io/scene/text_reader.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/drops.hpp"

namespace lunge::inline io {
namespace {

constexpr std::array<std::string_view, 6> motion_keys{"travel", "speed", "spin", "axis", "pivot", "head_start"};

Vec3 read_velocity(const Table& table, std::string_view key) {
    constexpr float fastest = 1000;
    const Value* value = table.find(key);
    if (value != nullptr && length(value->point()) > fastest) value->refuse("must be at most 1000 m/s");
    return value != nullptr ? value->point() : Vec3{};
}

std::vector<std::string> read_tags(const Table& table) {
    std::vector<std::string> tags;
    for (const Value& given : table.list("tags")) {
        const std::string text = given.text();
        for (const std::string_view tag : split(text, given.is_property() ? " " : "")) tags.emplace_back(tag);
    }
    return tags;
}

SurfaceId read_surface(const Table& table, Surface surface, Level& level) {
    surface.friction = read_number(table, "friction", {0, 100}, surface.friction);
    if (table.find("conveyor") != nullptr) surface.conveyor = read_velocity(table, "conveyor");
    for (const std::string& tag : read_tags(table)) {
        const bool is_one_way = lowercase(tag) == one_way_tag;
        if (is_one_way && !table.value().is_2d()) table.require("tags").refuse("one-way platforms are for 2D");
        surface.tags.push_back(is_one_way ? std::string(one_way_tag) : tag);
    }
    if (surface == Surface{}) return 0;
    const SurfaceId id = surface_with(std::move(surface), level);
    if (id > most_surfaces)
        table.value().refuse("there are more than the limit of " + std::to_string(most_surfaces) +
                             " different surfaces");
    return id;
}

Vec3 read_axis(const Table& table) {
    const Value* axis = table.find("axis");
    if (axis != nullptr && axis->is_2d()) axis->refuse("in 2D, all that spins turns in the plane");
    const Vec3 about = axis != nullptr ? normalized(axis->point()) : (table.value().is_2d() ? Vec3{0, 0, 1} : up());
    if (about == Vec3{}) table.require("axis").refuse("has no direction");
    return about;
}

Motion read_hinge(const Table& table, const Value& swing, Vec3 center) {
    constexpr float usual_speed = 120;
    if (table.find("door") == nullptr) swing.refuse("only a shape with a 'door' name has this");
    if (const Value* travel = table.find("travel")) travel->refuse("a door either slides or swings");
    const auto degrees = static_cast<float>(swing.number({-360, 360}));
    if (degrees == 0) swing.refuse("a door must move to open");
    return {.speed = read_number(table, "speed", {0, 3600}, usual_speed),
            .origin = swing.is_property() && table.find("pivot") == nullptr ? center : table.require("pivot").point(),
            .swing = read_axis(table) * degrees};
}

// There is none for a table that stands still. Only what turns has an origin of its own.
std::optional<Motion> read_motion(const Table& table, Vec3 center) {
    constexpr Range spins{-3600, 3600};
    const auto has = [&table](std::string_view key) { return table.find(key) != nullptr; };
    if (const Value* swing = table.find("swing")) return read_hinge(table, *swing, center);
    if (std::ranges::none_of(motion_keys, has)) return std::nullopt;
    Motion motion{.head_start = read_number(table, "head_start", {0, 1e6})};
    const bool turns = has("spin") || has("axis") || has("pivot");
    // An editor saves the zeros of a class's fields.
    const bool stays = has("travel") && table.value().is_property() && table.require("travel").point() == Vec3{};
    if (stays) motion.speed = read_number(table, "speed", {0, 1000});
    if (stays && !turns) return std::nullopt;
    if (!stays && (has("travel") || has("speed") || !turns)) {
        motion.speed = static_cast<float>(table.require("speed").number({0, 1000}));
        motion.travel = table.require("travel").point();
        if (motion.speed == 0 && table.value().is_property()) table.require("travel").refuse("needs a 'speed' above 0");
    }
    if (!turns) return motion;
    motion.spin = read_axis(table) * static_cast<float>(table.require("spin").number(spins));
    motion.origin = has("pivot") ? table.require("pivot").point() : center;
    return motion;
}

void read_door(const Table& table, SolidKeys& keys) {
    for (const std::string_view key : {"spin", "head_start"}) {
        if (const Value* value = table.find(key))
            value->refuse("a door only slides or swings, and only when it is told to");
    }
    keys.door = table.require("door").text();
    if (table.find("swing") == nullptr && table.require("travel").point() == Vec3{})
        table.require("travel").refuse("a door must move to open");
    if (!keys.motion || keys.motion->speed == 0) table.require("speed").refuse("a door must move to open");
    if (const Value* open = table.find("open")) keys.starts_open = open->flag();
}

Drop read_loot(const Table& table) {
    Drop loot;
    for (const Field& field : Drop::fields()) {
        if (const Value* value = field.is_container() ? table.find(field.name) : nullptr)
            value->read_into(field, &loot);
    }
    return loot;
}

}  // namespace

float read_number(const Table& table, std::string_view key, Range range, float usual) {
    const Value* value = table.find(key);
    return value != nullptr ? static_cast<float>(value->number(range)) : usual;
}

SurfaceId surface_with(Surface surface, Level& level) {
    if (level.surfaces.empty()) level.surfaces.emplace_back();
    const auto id = static_cast<SurfaceId>(std::ranges::find(level.surfaces, surface) - level.surfaces.begin());
    if (id == level.surfaces.size()) level.surfaces.push_back(std::move(surface));
    return id;
}

SurfaceId one_way_surface(Level& level) {
    return surface_with({{std::string(one_way_tag)}}, level);
}

SolidKeys read_solid_keys(const Table& table, Vec3 center, Level& level, Surface surface) {
    SolidKeys keys{read_surface(table, std::move(surface), level), read_motion(table, center)};
    if (const Value* name = keys.motion ? table.find("name") : nullptr) keys.name = name->text();
    if (table.find("door") != nullptr) {
        read_door(table, keys);
    } else if (const Value* open = table.find("open")) {
        open->refuse("only a shape with a 'door' name has this, or a trigger");
    }
    return keys;
}

ColliderId add_keyed_solid(const SolidKeys& keys, std::vector<Triangle> triangles, StableKey key, Scene& scene) {
    Level& level = scene.setup.level;
    for (Triangle& triangle : triangles) triangle.surface = keys.surface;
    if (!keys.motion) {
        level.triangles.insert(level.triangles.end(), triangles.begin(), triangles.end());
        return fixed_collider;
    }
    for (Triangle& triangle : triangles) {
        for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) *corner -= keys.motion->origin;
    }
    if (keys.door || !keys.name.empty()) key.name = keys.door.value_or(keys.name);
    level.platforms.push_back({std::move(triangles), *keys.motion, level.platforms.size(), keys.door.has_value(),
                               keys.starts_open, std::move(key)});
    const auto collider = static_cast<ColliderId>(level.platforms.size());
    if (keys.door) scene.doors.emplace_back(*keys.door, collider);
    return collider;
}

Zone read_zone_keys(const Table& table, Zone zone, Scene& scene) {
    using Type = Zone::Type;
    constexpr std::array<std::pair<std::string_view, Type>, 9> own_keys{{{"yaw", Type::checkpoint},
                                                                         {"health", Type::pickup},
                                                                         {"energy", Type::pickup},
                                                                         {"give", Type::pickup},
                                                                         {"add", Type::pickup},
                                                                         {"say", Type::pickup},
                                                                         {"next", Type::goal},
                                                                         {"time_scale", Type::slow},
                                                                         {"velocity", Type::launch}}};
    for (const auto& [key, type] : own_keys) {
        if (type == zone.type || table.find(key) == nullptr) continue;
        table.require(key).refuse("only a zone of type " + in_quotes(Zone::type_names[static_cast<std::size_t>(type)]) +
                                  " has this");
    }
    if (const Value* swing = table.find("swing")) swing->refuse("only a shape with a 'door' name has this");
    zone.motion = read_motion(table, zone.bounds.center()).value_or(Motion{});
    zone.bounds = zone.bounds.moved(-zone.motion.origin);
    zone.gift = {read_number(table, "health", zero_or_more), read_number(table, "energy", zero_or_more)};
    zone.time_scale = read_number(table, "time_scale", {0, 10}, zone.time_scale);
    zone.yaw = read_number(table, "yaw", {-largest_coordinate, largest_coordinate}, zone.yaw);
    const Drop loot = read_loot(table);
    zone.give.insert(zone.give.end(), loot.give.begin(), loot.give.end());
    zone.add.insert(zone.add.end(), loot.add.begin(), loot.add.end());
    if (const Value* name = table.find("name")) zone.key.name = name->text();
    if (const Value* say = table.find("say")) zone.say = shown_text(*say, scene.appearance);
    if (const Value* next = table.find("next")) zone.next = read_next(*next, scene);
    if (zone.type == Type::launch && (zone.velocity == Vec3{} || table.find("velocity") != nullptr)) {
        if (table.require("velocity").point() == Vec3{})
            table.require("velocity").refuse("a launch pad must throw somewhere");
        zone.velocity = read_velocity(table, "velocity");
    }
    std::ranges::move(read_tags(table), std::back_inserter(zone.tags));
    return zone;
}

}  // namespace lunge::inline io
