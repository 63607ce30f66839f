#include "io/scene/layout_reader.hpp"

#include "io/scene/next_reader.hpp"
#include "io/scene/scene_id.hpp"
#include "io/scene/text_reader.hpp"
#include "io/text/colors.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/drops.hpp"

namespace lunge::inline io {
namespace {

constexpr std::size_t most_triangles = 4'000'000;
constexpr Range lengths{0, largest_coordinate, true};

Rise read_rise(const Table& table) {
    constexpr std::array<std::string_view, 4> names{"-z", "+z", "-x", "+x"};
    const Value* value = table.find("up");
    if (table.value().is_2d())
        return value != nullptr && value->choice(std::span(names).last(2)) == 0 ? Rise::negative_x : Rise::positive_x;
    return value != nullptr ? static_cast<Rise>(value->choice(names)) : Rise::negative_z;
}

int read_count(const Table& table, std::string_view key, Range range, float usual) {
    const Value* value = table.find(key);
    return static_cast<int>(value != nullptr ? value->number(range, true)
                                             : std::clamp<double>(usual, range.low, range.high));
}

float read_number(const Table& table, std::string_view key, Range range, float usual = 0) {
    const Value* value = table.find(key);
    return value != nullptr ? static_cast<float>(value->number(range)) : usual;
}

Vec3 read_velocity(const Table& table, std::string_view key) {
    constexpr float fastest = 1000;
    const Value* value = table.find(key);
    if (value != nullptr && length(value->point()) > fastest) value->refuse("must be at most 1000 m/s");
    return value != nullptr ? value->point() : Vec3{};
}

SurfaceId read_surface(const Table& table, Level& level) {
    Surface surface{.friction = read_number(table, "friction", {0, 100}, 1),
                    .conveyor = read_velocity(table, "conveyor")};
    for (const Value& tag : table.list("tags")) {
        const bool is_one_way = lowercase(tag.text()) == one_way_tag;
        if (is_one_way && !tag.is_2d()) tag.refuse("one-way platforms are for 2D");
        surface.tags.push_back(is_one_way ? std::string(one_way_tag) : tag.text());
    }
    if (surface == Surface{}) return 0;
    const SurfaceId id = surface_with(std::move(surface), level);
    if (id > most_surfaces)
        table.value().refuse("there are more than the limit of " + std::to_string(most_surfaces) +
                             " different surfaces");
    return id;
}

constexpr std::array<std::string_view, 6> motion_keys{"travel", "speed", "spin", "axis", "pivot", "head_start"};

void allow_with_motion(const Table& table, std::vector<std::string_view> keys) {
    keys.insert(keys.end(), motion_keys.begin(), motion_keys.end());
    keys.emplace_back("name");
    table.allow_only(keys);
    if (const Value* axis = table.find("axis"); axis != nullptr && axis->is_2d())
        axis->refuse("in 2D, all that spins turns in the plane");
}

void allow_for_solid(const Table& table, std::vector<std::string_view> keys) {
    keys.insert(keys.end(),
                {"color", "top_color", "glow", "tags", "yaw", "door", "open", "swing", "friction", "conveyor"});
    allow_with_motion(table, std::move(keys));
    if (const Value* yaw = table.find("yaw"); yaw != nullptr && yaw->is_2d()) yaw->refuse("a shape in 2D has none");
}

Vec3 read_axis(const Table& table) {
    const Value* axis = table.find("axis");
    const Vec3 about = axis != nullptr ? normalized(axis->point()) : (table.value().is_2d() ? Vec3{0, 0, 1} : up());
    if (about == Vec3{}) table.require("axis").refuse("has no direction");
    return about;
}

Motion read_hinge(const Table& table, const Value& swing) {
    constexpr float usual_speed = 120;
    if (table.find("door") == nullptr) swing.refuse("only a shape with a 'door' name has this");
    if (const Value* travel = table.find("travel")) travel->refuse("a door either slides or swings");
    const auto degrees = static_cast<float>(swing.number({-360, 360}));
    if (degrees == 0) swing.refuse("a door must move to open");
    return {.speed = read_number(table, "speed", {0, 3600}, usual_speed),
            .origin = table.require("pivot").point(),
            .swing = read_axis(table) * degrees};
}

// There is none for a table that stands still. Only what turns has an origin of its own.
std::optional<Motion> read_motion(const Table& table, Vec3 center) {
    constexpr Range spins{-3600, 3600};
    const auto has = [&table](std::string_view key) { return table.find(key) != nullptr; };
    if (const Value* swing = table.find("swing")) return read_hinge(table, *swing);
    if (std::ranges::none_of(motion_keys, has)) return std::nullopt;
    Motion motion{.head_start = read_number(table, "head_start", {0, 1e6})};
    const bool turns = has("spin") || has("axis") || has("pivot");
    if (has("travel") || has("speed") || !turns) {
        motion.speed = static_cast<float>(table.require("speed").number({0, 1000}));
        motion.travel = table.require("travel").point();
    }
    if (!turns) return motion;
    motion.spin = read_axis(table) * static_cast<float>(table.require("spin").number(spins));
    motion.origin = has("pivot") ? table.require("pivot").point() : center;
    return motion;
}

void read_door(const Table& table, Scene& scene) {
    std::vector<Platform>& platforms = scene.setup.level.platforms;
    for (const std::string_view key : {"spin", "head_start"}) {
        if (const Value* value = table.find(key))
            value->refuse("a door only slides or swings, and only when it is told to");
    }
    if (table.find("swing") == nullptr && table.require("travel").point() == Vec3{})
        table.require("travel").refuse("a door must move to open");
    if (platforms.back().motion.speed == 0) table.require("speed").refuse("a door must move to open");
    platforms.back().is_door = true;
    platforms.back().key.name = table.require("door").text();
    if (const Value* open = table.find("open")) platforms.back().starts_open = open->flag();
    scene.doors.emplace_back(table.require("door").text(), static_cast<ColliderId>(platforms.size()));
}

// `center` is what it turns about, unless it has a pivot.
void add_solid(const Table& table, std::vector<Triangle> triangles, Vec3 center, Scene& scene) {
    Level& level = scene.setup.level;
    Appearance::Shape shape{.triangle_count = triangles.size()};
    if (const Value* color = table.find("color")) shape.color = read_color(*color);
    if (const Value* color = table.find("top_color")) shape.top_color = read_color(*color);
    shape.glow = read_number(table, "glow", {0, 10});
    const SurfaceId surface = read_surface(table, level);
    const float yaw = read_number(table, "yaw", {-largest_coordinate, largest_coordinate});
    const std::optional<Motion> motion = read_motion(table, center);
    for (Triangle& triangle : triangles) {
        triangle.surface = surface;
        for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) {
            if (yaw != 0) *corner = flat(center) + turned(*corner - flat(center), yaw);
            if (motion) *corner -= motion->origin;
        }
    }

    StableKey key = key_of(table);
    if (motion) {
        level.platforms.push_back(
            {std::move(triangles), *motion, level.platforms.size(), false, false, std::move(key)});
        shape.collider = static_cast<ColliderId>(level.platforms.size());
    } else {
        shape.first_triangle = level.triangles.size();
        level.triangles.insert(level.triangles.end(), triangles.begin(), triangles.end());
    }
    if (table.find("door") != nullptr) {
        read_door(table, scene);
    } else if (const Value* open = table.find("open")) {
        open->refuse("only a shape with a 'door' name has this");
    }
    scene.appearance.shapes.push_back(shape);
}

void read_solids(const Table& layout, Scene& scene) {
    std::size_t total = 0;
    const auto add = [&](const Table& table, Vec3 center, std::vector<Triangle> triangles) {
        total += triangles.size();
        if (total > most_triangles) {
            table.value().refuse("the shapes make more than the limit of " + std::to_string(most_triangles) +
                                 " triangles");
        }
        add_solid(table, std::move(triangles), center, scene);
    };
    for (const Table& box : layout.tables("box")) {
        allow_for_solid(box, {"min", "max"});
        const Bounds bounds = read_bounds(box);
        add(box, bounds.center(), box_triangles(bounds));
    }
    for (const Table& ramp : layout.tables("ramp")) {
        allow_for_solid(ramp, {"min", "max", "up"});
        const Bounds bounds = read_bounds(ramp);
        add(ramp, bounds.center(), ramp_triangles(bounds, read_rise(ramp)));
    }
    for (const Table& stairs : layout.tables("stairs")) {
        constexpr float usual_rise = 0.2F;
        allow_for_solid(stairs, {"min", "max", "up", "steps"});
        const Bounds bounds = read_bounds(stairs);
        const int steps = read_count(stairs, "steps", {1, 1000}, std::round(bounds.size().y / usual_rise));
        add(stairs, bounds.center(), stairs_triangles(bounds, read_rise(stairs), steps));
    }
    for (const std::string_view round : {"cylinder", "island"}) {
        if (const Value* shapes = layout.find(round); shapes != nullptr && shapes->is_2d())
            shapes->refuse("this shape is for 3D; 2D has boxes, ramps and stairs");
    }
    constexpr Range side_counts{3, 256};
    for (const Table& cylinder : layout.tables("cylinder")) {
        allow_for_solid(cylinder, {"at", "radius", "height", "sides", "taper"});
        const Vec3 base = cylinder.require("at").point();
        const auto radius = static_cast<float>(cylinder.require("radius").number(lengths));
        const auto height = static_cast<float>(cylinder.require("height").number(lengths));
        add(cylinder, base + up(height / 2),
            cylinder_triangles(base, radius, height, read_count(cylinder, "sides", side_counts, 16),
                               read_number(cylinder, "taper", zero_to_one, 1)));
    }
    for (const Table& island : layout.tables("island")) {
        allow_for_solid(island, {"at", "radius", "depth", "sides"});
        const Vec3 top = island.require("at").point();
        const auto radius = static_cast<float>(island.require("radius").number(lengths));
        add(island, top,
            island_triangles(top, radius, read_number(island, "depth", lengths, 1.3F * radius + 1),
                             read_count(island, "sides", side_counts, 9)));
    }
}

void add_ladder_top(const Zone& ladder, Level& level) {
    std::vector<Triangle> top = ladder_top(ladder.bounds);
    for (Triangle& triangle : top) triangle.surface = one_way_surface(level);
    if (ladder.motion.moves()) {
        level.platforms.push_back({std::move(top), ladder.motion, level.platforms.size(), false, false, ladder.key});
    } else {
        level.triangles.insert(level.triangles.end(), top.begin(), top.end());
    }
}

Drop read_loot(const Table& table) {
    Drop loot;
    for (const Field& field : Drop::fields()) {
        if (const Value* value = field.is_container() ? table.find(field.name) : nullptr)
            value->read_into(field, &loot);
    }
    return loot;
}

Zone read_zone(const Table& table, std::uint64_t index, Scene& scene) {
    const auto& types = Zone::type_names;
    constexpr std::array<std::pair<std::string_view, Zone::Type>, 9> own_keys{{{"add", Zone::Type::pickup},
                                                                               {"say", Zone::Type::pickup},
                                                                               {"next", Zone::Type::goal},
                                                                               {"velocity", Zone::Type::launch},
                                                                               {"yaw", Zone::Type::checkpoint},
                                                                               {"health", Zone::Type::pickup},
                                                                               {"energy", Zone::Type::pickup},
                                                                               {"give", Zone::Type::pickup},
                                                                               {"time_scale", Zone::Type::slow}}};
    allow_with_motion(table, {"type", "min", "max", "tags", "yaw", "health", "energy", "give", "time_scale", "add",
                              "say", "next", "velocity"});
    Zone zone{static_cast<Zone::Type>(table.require("type").choice(types)), read_bounds(table), index};
    for (const auto& [key, type] : own_keys) {
        if (table.find(key) == nullptr || type == zone.type) continue;
        table.require(key).refuse("only a zone of type " + in_quotes(types[static_cast<std::size_t>(type)]) +
                                  " has this");
    }
    zone.motion = read_motion(table, zone.bounds.center()).value_or(Motion{});
    zone.bounds = zone.bounds.moved(-zone.motion.origin);
    zone.gift = {read_number(table, "health", zero_or_more), read_number(table, "energy", zero_or_more)};
    zone.time_scale = read_number(table, "time_scale", {0, 10}, zone.time_scale);
    zone.yaw = read_number(table, "yaw", {-largest_coordinate, largest_coordinate});
    zone.key = key_of(table);
    const Drop loot = read_loot(table);
    zone.give = loot.give;
    zone.add = loot.add;
    if (const Value* say = table.find("say")) zone.say = shown_text(*say, scene.appearance);
    if (const Value* next = table.find("next")) zone.next = read_next(*next, scene);
    if (zone.type == Zone::Type::launch && table.require("velocity").point() == Vec3{})
        table.require("velocity").refuse("a launch pad must throw somewhere");
    zone.velocity = read_velocity(table, "velocity");
    for (const Value& tag : table.list("tags")) zone.tags.push_back(tag.text());
    return zone;
}

}  // namespace

Bounds read_bounds(const Table& table) {
    const Bounds bounds{table.require("min").point(), table.require("max").point()};
    const Vec3 size = bounds.size();
    if (std::min({size.x, size.y, size.z}) < 0) {
        table.require("max").refuse(point_text(bounds.max, table.value().is_2d()) + " is less than min, " +
                                    point_text(bounds.min, table.value().is_2d()) + ", along " +
                                    (size.x < 0 ? "x" : (size.y < 0 ? "y" : "z")));
    }
    return table.value().is_2d() ? bounds.grown({0, 0, half_depth_in_2d}) : bounds;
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

std::vector<Triangle> ladder_top(const Bounds& ladder) {
    return line_triangles(std::array<Vec2, 2>{{{ladder.max.x, ladder.max.y}, {ladder.min.x, ladder.max.y}}});
}

void read_layout(const Table& table, Scene& scene) {
    read_solids(table, scene);
    std::vector<Zone>& zones = scene.setup.level.zones;
    for (const Table& entry : table.tables("zone")) {
        const Zone& zone = zones.emplace_back(read_zone(entry, zones.size(), scene));
        if (zone.type == Zone::Type::ladder && entry.value().is_2d()) add_ladder_top(zone, scene.setup.level);
    }
    for (const Table& sign : table.tables("sign")) {
        sign.allow_only({"at", "text"});
        scene.appearance.signs.push_back(
            {sign.require("at").point(), shown_text(sign.require("text"), scene.appearance)});
    }
    for (const Table& lamp : table.tables("lamp")) {
        lamp.allow_only({"at", "color", "range"});
        scene.appearance.lamps.push_back({lamp.require("at").point(), read_color(lamp.require("color")),
                                          static_cast<float>(lamp.require("range").number(lengths))});
    }
    for (const Table& hint : table.tables("hint")) {
        hint.allow_only({"at", "radius", "text", "vr_text"});
        scene.appearance.hints.push_back({hint.require("at").point(),
                                          static_cast<float>(hint.require("radius").number(lengths)),
                                          shown_text(hint.require("text"), scene.appearance)});
        if (const Value* in_a_headset = hint.find("vr_text"))
            scene.appearance.hints.back().vr_text = shown_text(*in_a_headset, scene.appearance);
    }
}

}  // namespace lunge::inline io
