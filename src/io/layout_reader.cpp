#include "io/layout_reader.hpp"

#include <charconv>

#include "core/number_text.hpp"
#include "core/text.hpp"
#include "lunge/collide/shapes.hpp"

namespace lunge {
namespace {

constexpr std::size_t most_triangles = 4'000'000;
constexpr Range lengths{0, largest_coordinate, true};

Bounds read_bounds(const Table& table) {
    const Bounds bounds{table.require("min").point(), table.require("max").point()};
    const Vec3 size = bounds.size();
    if (std::min({size.x, size.y, size.z}) < 0) {
        table.require("max").refuse(point_text(bounds.max) + " is less than min, " + point_text(bounds.min) +
                                    ", along " + (size.x < 0 ? "x" : (size.y < 0 ? "y" : "z")));
    }
    return bounds;
}

Color read_color(const Value& value) {
    const std::string text = value.text();
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        value.refuse(in_quotes(text) + " is not a colour such as \"#ff8800\"");
    }
    const auto channel = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U) / 255; };
    return {channel(16), channel(8), channel(0)};
}

Rise read_rise(const Table& table) {
    constexpr std::array<std::string_view, 4> names{"-z", "+z", "-x", "+x"};
    const Value* value = table.find("up");
    return value != nullptr ? static_cast<Rise>(value->choice(names)) : Rise::negative_z;
}

int read_count(const Table& table, std::string_view key, Range range, float usual) {
    const Value* value = table.find(key);
    return static_cast<int>(value != nullptr ? value->number(range, true)
                                             : std::clamp<double>(usual, range.low, range.high));
}

// Shapes with the same tags share a surface. Surface 0 has none.
SurfaceId read_surface(const Table& table, Level& level) {
    constexpr std::size_t most_surfaces = 4096;
    const Value* given = table.find("tags");
    if (given == nullptr) return 0;
    Surface surface;
    for (const Value& tag : given->list()) surface.tags.push_back(tag.text());
    if (level.surfaces.empty()) level.surfaces.emplace_back();
    const auto id = static_cast<SurfaceId>(std::ranges::find(level.surfaces, surface.tags, &Surface::tags) -
                                           level.surfaces.begin());
    if (id > most_surfaces)
        given->refuse("there are more than the limit of " + std::to_string(most_surfaces) + " different lists of tags");
    if (id == level.surfaces.size()) level.surfaces.push_back(std::move(surface));
    return id;
}

void add_solid(const Table& table, std::vector<Triangle> triangles, Scene& scene) {
    Level& level = scene.setup.level;
    Appearance::Shape shape{.triangle_count = triangles.size()};
    if (const Value* color = table.find("color")) shape.color = read_color(*color);
    const SurfaceId surface = read_surface(table, level);
    for (Triangle& triangle : triangles) triangle.surface = surface;
    if (table.find("travel") != nullptr || table.find("speed") != nullptr) {
        const auto speed = static_cast<float>(table.require("speed").number({0, 1000}));
        level.platforms.push_back(
            {std::move(triangles), table.require("travel").point(), speed, level.platforms.size()});
        shape.collider = static_cast<ColliderId>(level.platforms.size());
    } else {
        shape.first_triangle = level.triangles.size();
        level.triangles.insert(level.triangles.end(), triangles.begin(), triangles.end());
    }
    scene.appearance.shapes.push_back(std::move(shape));
}

void read_solids(const Table& layout, Scene& scene) {
    std::size_t total = 0;
    const auto add = [&](const Table& table, std::vector<Triangle> triangles) {
        total += triangles.size();
        if (total > most_triangles) {
            table.value().refuse("the shapes make more than the limit of " + std::to_string(most_triangles) +
                                 " triangles");
        }
        add_solid(table, std::move(triangles), scene);
    };
    for (const Table& box : layout.tables("box")) {
        box.allow_only({"min", "max", "color", "tags", "travel", "speed"});
        add(box, box_triangles(read_bounds(box)));
    }
    for (const Table& ramp : layout.tables("ramp")) {
        ramp.allow_only({"min", "max", "up", "color", "tags", "travel", "speed"});
        add(ramp, ramp_triangles(read_bounds(ramp), read_rise(ramp)));
    }
    for (const Table& stairs : layout.tables("stairs")) {
        constexpr float usual_rise = 0.2F;
        stairs.allow_only({"min", "max", "up", "steps", "color", "tags", "travel", "speed"});
        const Bounds bounds = read_bounds(stairs);
        const int steps = read_count(stairs, "steps", {1, 1000}, std::round(bounds.size().y / usual_rise));
        add(stairs, stairs_triangles(bounds, read_rise(stairs), steps));
    }
    for (const Table& cylinder : layout.tables("cylinder")) {
        constexpr float usual_sides = 16;
        cylinder.allow_only({"at", "radius", "height", "sides", "color", "tags", "travel", "speed"});
        const Vec3 base = cylinder.require("at").point();
        const auto radius = static_cast<float>(cylinder.require("radius").number(lengths));
        const auto height = static_cast<float>(cylinder.require("height").number(lengths));
        add(cylinder, cylinder_triangles(base, radius, height, read_count(cylinder, "sides", {3, 256}, usual_sides)));
    }
}

}  // namespace

void read_layout(const Table& table, Scene& scene) {
    read_solids(table, scene);
    for (const Table& zone : table.tables("zone")) {
        constexpr std::array<std::string_view, 2> types{"goal", "hazard"};
        zone.allow_only({"type", "min", "max"});
        scene.setup.level.zones.push_back({static_cast<Zone::Type>(zone.require("type").choice(types)),
                                           read_bounds(zone), scene.setup.level.zones.size()});
    }
    for (const Table& lamp : table.tables("lamp")) {
        lamp.allow_only({"at", "color", "range"});
        scene.appearance.lamps.push_back({lamp.require("at").point(), read_color(lamp.require("color")),
                                          static_cast<float>(lamp.require("range").number(lengths))});
    }
    for (const Table& hint : table.tables("hint")) {
        hint.allow_only({"at", "radius", "text"});
        scene.appearance.hints.push_back({hint.require("at").point(),
                                          static_cast<float>(hint.require("radius").number(lengths)),
                                          hint.require("text").text()});
    }
}

}  // namespace lunge
