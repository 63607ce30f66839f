#include "io/scene/layout_reader.hpp"

#include "io/scene/scene_id.hpp"
#include "io/scene/text_reader.hpp"
#include "io/text/colors.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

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

void allow_for_solid(const Table& table, std::vector<std::string_view> keys) {
    keys.insert(keys.end(), {"color", "top_color", "glow", "yaw"});
    keys.insert(keys.end(), solid_keys.begin(), solid_keys.end());
    table.allow_only(keys);
    if (const Value* yaw = table.find("yaw"); yaw != nullptr && yaw->is_2d()) yaw->refuse("a shape in 2D has none");
}

// `center` is what it turns about, unless it has a pivot.
void add_solid(const Table& table, std::vector<Triangle> triangles, Vec3 center, Scene& scene) {
    Level& level = scene.setup.level;
    Appearance::Shape shape{.triangle_count = triangles.size()};
    if (const Value* color = table.find("color")) shape.color = read_color(*color);
    if (const Value* color = table.find("top_color")) shape.top_color = read_color(*color);
    shape.glow = read_number(table, "glow", {0, 10});
    const float yaw = read_number(table, "yaw", {-largest_coordinate, largest_coordinate});
    for (Triangle& triangle : yaw != 0 ? std::span(triangles) : std::span<Triangle>{}) {
        for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c})
            *corner = flat(center) + turned(*corner - flat(center), yaw);
    }
    const SolidKeys keys = read_solid_keys(table, center, level);
    shape.first_triangle = keys.motion ? 0 : level.triangles.size();
    shape.collider = add_keyed_solid(keys, std::move(triangles), key_of(table), scene);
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

std::vector<Triangle> ladder_top(const Bounds& ladder) {
    return line_triangles(std::array<Vec2, 2>{{{ladder.max.x, ladder.max.y}, {ladder.min.x, ladder.max.y}}});
}

Level::Route& new_route(const std::string& name, const Error& place, Level& level) {
    constexpr std::size_t most_routes = 4096;
    if (level.routes.size() == most_routes)
        refuse_at(place, "there are more than the limit of " + std::to_string(most_routes) + " routes");
    const Symbol symbol(name);
    if (std::ranges::count(level.routes, symbol.id(), [](const Level::Route& route) { return route.name.id(); }) > 0)
        refuse_at(place, "there is already a route named " + in_quotes(name));
    return level.routes.emplace_back(Level::Route{symbol});
}

void read_layout(const Table& table, Scene& scene) {
    read_solids(table, scene);
    std::vector<Zone>& zones = scene.setup.level.zones;
    for (const Table& entry : table.tables("zone")) {
        std::vector<std::string_view> keys{"type", "min", "max"};
        keys.insert(keys.end(), zone_keys.begin(), zone_keys.end());
        entry.allow_only(keys);
        const auto type = static_cast<Zone::Type>(entry.require("type").choice(Zone::type_names));
        Zone& zone = zones.emplace_back(read_zone_keys(entry, {type, read_bounds(entry), zones.size()}, scene));
        zone.key = key_of(entry);
        if (zone.type == Zone::Type::ladder && entry.value().is_2d()) add_ladder_top(zone, scene.setup.level);
    }
    // A game's own system of that name has the table instead.
    const bool has_routes = scene.setup.catalog.systems.find(Name("route")) == nullptr;
    for (const Table& route : has_routes ? table.tables("route") : std::vector<Table>{}) {
        route.allow_only({"name", "points"});
        Level::Route& added =
            new_route(route.require("name").text(), route.require("name").error({}), scene.setup.level);
        for (const Value& point : route.require("points").list()) added.points.push_back(point.point());
        if (added.points.empty()) route.require("points").refuse("a route needs at least one");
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
