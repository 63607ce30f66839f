#include "cli/route_map.hpp"

#include <fmt/format.h>

#include "draw/raster.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::app {
namespace {

constexpr Ink paper{0.07F, 0.08F, 0.11F};
constexpr Ink lettering{0.85F, 0.88F, 0.92F};
constexpr Ink reached_ink{0.25F, 0.8F, 0.62F};
constexpr Ink route_ink{1, 0.85F, 0.3F};
constexpr Ink problem_ink{1, 0.25F, 0.45F};
constexpr Ink hazard_ink{0.95F, 0.4F, 0.15F};
constexpr Ink platform_ink{0.55F, 0.5F, 0.95F};
constexpr Ink zone_ink{0.45F, 0.75F, 1};
constexpr Ink water_ink{0.15F, 0.4F, 0.95F};
constexpr Ink climb_ink{0.8F, 0.6F, 0.4F};
constexpr Ink switch_ink{1, 1, 1};

// In pixels.
constexpr float heading_height = 104;
constexpr float border = 24;
constexpr float row_height = 22;
constexpr float legend_width = 560;
constexpr std::size_t most_listed = 20;

// From the level to the picture.
struct MapView {
    MapView(const Bounds& shown, bool from_the_side) : is_2d(from_the_side) {
        constexpr float most_pixels = 2.5e6F;
        constexpr float longest_side = 6000;
        constexpr float finest = 30;  // pixels a metre
        constexpr float least_width = 1000;
        const Vec2 size{shown.size().x, is_2d ? shown.size().y : shown.size().z};
        scale = std::min({finest, std::sqrt(most_pixels / (size.x * size.y)), longest_side / std::max(size.x, size.y)});
        extent = {std::max(least_width, size.x * scale + 2 * border), heading_height + size.y * scale + border};
        origin = Vec2{(extent.x - size.x * scale) / 2, heading_height} -
                 Vec2{shown.min.x, is_2d ? -shown.max.y : shown.min.z} * scale;
    }

    [[nodiscard]] Vec2 at(Vec3 point) const { return origin + Vec2{point.x, is_2d ? -point.y : point.z} * scale; }
    [[nodiscard]] Vec3 with_height(Vec3 point) const { return {at(point).x, at(point).y, point.y}; }
    [[nodiscard]] Rect rect_of(const Bounds& box) const {
        const Vec2 corner = at({box.min.x, box.max.y, box.min.z});
        const Vec2 size = at({box.max.x, box.min.y, box.max.z}) - corner;
        return {corner.x, corner.y, size.x, size.y};
    }

    bool is_2d;
    float scale = 1;
    Vec2 extent;
    Vec2 origin;
};

std::vector<Vec3> goals_of(const Rules& rules) {
    std::vector<Vec3> goals;
    for (const Zone& zone : rules.level().zones) {
        if (zone.type == Zone::Type::goal) goals.push_back(zone.center_at(0));
    }
    for (const Trigger& trigger : triggers_in(rules)) {
        if (trigger.place && (trigger.outcome == Outcome::won || !trigger.next.empty()))
            goals.push_back(trigger.place->center());
    }
    return goals;
}

// What was reached and what is wanted, with some of the level round it.
Bounds region_of(const Scene& scene, const Rules& rules, const SceneReport& report) {
    constexpr float margin = 6;
    Bounds region;
    region.include(scene.actors.front().spawn.position);
    for (const Vec3 place : report.reached) region.include(place);
    for (const Problem& problem : report.problems) region.include(problem.position);
    for (const Vec3 goal : goals_of(rules)) region.include(goal);
    return region.grown(margin);
}

// `floor_at` gives the height of the floor that is drawn at a pixel.
void draw_zones_from_above(Raster& picture, const MapView& view, const Rules& rules,
                           FunctionRef<float(int, int)> floor_at) {
    for (const Zone& zone : rules.level().zones) {
        if (zone.type != Zone::Type::hazard && zone.type != Zone::Type::water) continue;
        const Ink ink = zone.type == Zone::Type::hazard ? hazard_ink.faded(0.3F) : water_ink.faded(0.45F);
        const Bounds box = zone.bounds.moved(zone.center_at(0) - zone.bounds.center());
        picture.for_each_pixel(view.at(box.min), view.at(box.max), [&](int x, int y, Vec2 /*center*/) {
            if (floor_at(x, y) <= box.max.y) picture.blend(x, y, ink);
        });
    }
}

// Each pixel shows the floor that was reached there, or with none the highest. Roofs would hide everything.
void draw_from_above(Raster& picture, const MapView& view, const Rules& rules, const SceneReport& report,
                     const Bounds& region) {
    const auto width = static_cast<std::size_t>(picture.size().width);
    const auto index_of = [width](int x, int y) {
        return static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x);
    };
    std::vector<float> stood(index_of(0, picture.size().height), -Bounds::infinity);
    std::vector<float> lowest(stood.size(), Bounds::infinity);
    for (const Vec3 place : report.reached) {
        const Vec3 half = flat(report.resolution);
        for (const Vec3 corner : {Vec3{half.x, 0, -half.z}, Vec3{-half.x, 0, half.z}}) {
            picture.cover(view.with_height(place - half), view.with_height(place + corner),
                          view.with_height(place + half), [&](int x, int y, float height) {
                              stood[index_of(x, y)] = std::max(stood[index_of(x, y)], height);
                              lowest[index_of(x, y)] = std::min(lowest[index_of(x, y)], height);
                          });
        }
    }
    constexpr float same_floor = 0.8F;  // metres
    std::vector<float> top(stood.size(), -Bounds::infinity);
    std::vector<float> shade(stood.size());
    for (const Face& face : rules.fixed_geometry().faces()) {
        if (face.normal.y <= 0) continue;
        const Triangle& triangle = face.triangle;
        picture.cover(view.with_height(triangle.a), view.with_height(triangle.b), view.with_height(triangle.c),
                      [&](int x, int y, float height) {
                          const std::size_t at = index_of(x, y);
                          const bool is_a_roof = stood[at] > -Bounds::infinity && height > stood[at] + 2 * same_floor;
                          if (height <= top[at] || is_a_roof) return;
                          top[at] = height;
                          shade[at] = 0.55F + 0.45F * face.normal.y;
                      });
    }
    for (int y = static_cast<int>(heading_height); y < static_cast<int>(view.extent.y - border); ++y) {
        for (int x = 1; x < picture.size().width; ++x) {
            const std::size_t at = index_of(x, y);
            if (top[at] == -Bounds::infinity) continue;
            const bool is_a_step =
                std::max(std::abs(top[at] - top[at - 1]), std::abs(top[at] - top[at - width])) > 0.3F + 2 / view.scale;
            const float light = shade[at] * (is_a_step ? 0.55F : 1) *
                                (0.55F + 0.45F * std::clamp((top[at] - region.min.y) / region.size().y, 0.0F, 1.0F));
            const bool is_reached = top[at] > lowest[at] - same_floor && top[at] < stood[at] + same_floor;
            const Ink ink = is_reached ? reached_ink : Ink{0.42F, 0.45F, 0.52F};
            picture.blend(x, y, {ink.red * light, ink.green * light, ink.blue * light});
        }
    }
    draw_zones_from_above(picture, view, rules, [&](int x, int y) { return top[index_of(x, y)]; });
}

void draw_from_the_side(Raster& picture, const MapView& view, const Rules& rules, const SceneReport& report) {
    constexpr Ink rock{0.25F, 0.27F, 0.33F};
    for (const Face& face : rules.fixed_geometry().faces()) {
        const Triangle& triangle = face.triangle;
        picture.cover(view.with_height(triangle.a), view.with_height(triangle.b), view.with_height(triangle.c),
                      [&](int x, int y, float /*height*/) { picture.blend(x, y, rock); });
        // A wall that is only a line covers nothing.
        for (const Vec3 corner : {triangle.b, triangle.c}) picture.line(view.at(triangle.a), view.at(corner), 1, rock);
    }
    for (const Vec3 place : report.reached)
        picture.line(view.at(place), view.at(place), std::max(3.0F, view.scale * 0.45F), reached_ink);
}

void draw_zones_and_platforms(Raster& picture, const MapView& view, const Level& level) {
    for (const Platform& platform : level.platforms) {
        if (platform.vanishes() && platform.starts_open) continue;
        const ColliderPose pose = platform.pose_at(0);
        Bounds box;
        for (const Triangle& triangle : platform.triangles) {
            for (const Vec3 corner : {triangle.a, triangle.b, triangle.c})
                box.include(pose.position + pose.rotation * corner);
        }
        if (box.empty()) continue;
        picture.fill(view.rect_of(box), platform_ink.faded(0.5F));
        const Vec3 first = box.center() - pose.position + platform.motion.origin;
        picture.line(view.at(first), view.at(first + platform.motion.travel), 1.5F, platform_ink);
    }
    for (const Zone& zone : level.zones) {
        const Vec2 center = view.at(zone.center_at(0));
        const Rect rect = view.rect_of(zone.bounds.moved(zone.center_at(0) - zone.bounds.center()));
        if (zone.type == Zone::Type::hazard && view.is_2d) picture.fill(rect, hazard_ink.faded(0.7F));
        if (zone.type == Zone::Type::water && view.is_2d) picture.fill(rect, water_ink.faded(0.4F));
        if (zone.type == Zone::Type::ladder || zone.type == Zone::Type::launch)
            picture.fill({rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, climb_ink.faded(0.85F));
        if (zone.type != Zone::Type::pickup && zone.type != Zone::Type::checkpoint) continue;
        picture.line(center, center, 12, paper);
        picture.line(center, center, 8, zone_ink);
    }
}

void draw_triggers(Raster& picture, const MapView& view, const Rules& rules) {
    for (const Trigger& trigger : triggers_in(rules)) {
        if (!trigger.place) continue;
        const auto [x, y, width, height] = view.rect_of(*trigger.place);
        const std::array<Vec2, 4> corners{{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}};
        for (std::size_t side = 0; side < corners.size(); ++side)
            picture.line(corners[side], corners[(side + 1) % corners.size()], 1.2F, switch_ink.faded(0.7F));
    }
}

void draw_pin(Raster& picture, Vec2 at, const std::string& label, Ink ink) {
    picture.line(at, at, 23, paper);
    picture.line(at, at, 19, ink);
    picture.text(at + Vec2{0, 5}, label, {13, paper, TextStyle::Align::center});
}

void draw_heading(Raster& picture, const MapView& view, const std::string& title) {
    picture.fill({0, 0, view.extent.x, heading_height - 1}, paper);
    picture.text({border, 36}, title, {22, lettering});
    Vec2 at{border, 59};
    for (const auto& [words, ink] : {std::pair{"reached", reached_ink},
                                     {"route", route_ink},
                                     {"problem", problem_ink},
                                     {"hazard", hazard_ink},
                                     {"water", water_ink},
                                     {"platform or door", platform_ink},
                                     {"pickup or checkpoint", zone_ink},
                                     {"ladder or pad", climb_ink},
                                     {"trigger", switch_ink}}) {
        if (at.x > legend_width) at = {border, at.y + row_height};
        picture.line(at + Vec2{5, 0}, at + Vec2{5, 0}, 10, ink);
        at.x += 36 + picture.text(at + Vec2{16, 5}, words, {14, lettering});
    }
    const float metres = std::pow(10.0F, std::floor(std::log10(200 / view.scale)));
    const Vec2 right{view.extent.x - border, 59};
    picture.line(right - Vec2{metres * view.scale, 0}, right, 2, lettering);
    picture.text(right - Vec2{0, 8}, fmt::format("{} m", metres), {14, lettering, TextStyle::Align::right});
}

}  // namespace

std::string route_map(const Scene& scene, const Rules& rules, const SceneReport& report, const std::string& title) {
    const Bounds region = region_of(scene, rules, report);
    const MapView view(region, rules.is_2d());
    const std::size_t listed = std::min(most_listed, report.problems.size());
    const float foot = static_cast<float>(listed) * row_height + (listed > 0 ? border : 0);
    Raster picture({static_cast<int>(view.extent.x), static_cast<int>(view.extent.y + foot)}, paper);
    picture.use_fonts(scene);  // what it would say is of texts that a map does not show
    if (view.is_2d) {
        draw_from_the_side(picture, view, rules, report);
    } else {
        draw_from_above(picture, view, rules, report, region);
    }
    draw_zones_and_platforms(picture, view, rules.level());
    draw_triggers(picture, view, report.run ? report.run->rules : rules);
    const Vec3 lift = up(view.is_2d ? 0.5F : 0);
    for (std::size_t tick = 1; report.run && tick < report.run->path.size(); ++tick)
        picture.line(view.at(report.run->path[tick - 1] + lift), view.at(report.run->path[tick] + lift), 2, route_ink);
    draw_pin(picture, view.at(scene.actors.front().spawn.position + lift), "S", lettering);
    for (const Vec3 goal : goals_of(report.run ? report.run->rules : rules))
        draw_pin(picture, view.at(goal), "G", route_ink);
    picture.fill({0, view.extent.y - border, view.extent.x, foot + border}, paper);
    for (std::size_t index = 0; index < report.problems.size(); ++index) {
        const std::string number = std::to_string(index + 1);
        draw_pin(picture, view.at(report.problems[index].position), number, problem_ink);
        if (index >= listed) continue;
        const Vec2 row{border + 10, view.extent.y + static_cast<float>(index) * row_height + 4};
        draw_pin(picture, row, number, problem_ink);
        picture.text(row + Vec2{20, 5}, report.problems[index].text, {15, lettering});
    }
    draw_heading(picture, view, title);
    return picture.png();
}

}  // namespace lunge::app
