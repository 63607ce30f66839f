#include "view/outlines.hpp"

#include <fmt/format.h>

#include "lunge/logic/triggers.hpp"

namespace lunge::app {
namespace {

// In the order of `outline_meanings`, which goes on with triggers and routes.
constexpr std::array outlined_zones{Zone::Type::volume, Zone::Type::water, Zone::Type::ladder, Zone::Type::launch};
constexpr const Meaning* trigger_meaning = &outline_meanings[outlined_zones.size()];
constexpr const Meaning* route_meaning = &outline_meanings[outlined_zones.size() + 1];

Outline box_outline(const Meaning* meaning, std::string label, Bounds box, const ColliderPose& pose, bool is_2d) {
    // From the side there is no perspective, so one face will do, and it can stand in front of the figures.
    if (is_2d) box.min.z = box.max.z = 2;
    Outline outline{meaning, std::move(label), pose.position + pose.rotation * box.center()};
    const auto corner = [&](unsigned bits) {
        const auto side = [&](unsigned axis) { return (bits & axis) != 0 ? box.max : box.min; };
        return pose.position + pose.rotation * Vec3{side(1).x, side(2).y, side(4).z};
    };
    const unsigned corners = is_2d ? 4 : 8;
    for (unsigned bits = 0; bits < corners; ++bits) {
        for (unsigned axis = 1; axis < corners; axis *= 2) {
            if ((bits & axis) == 0) outline.lines.emplace_back(corner(bits), corner(bits | axis));
        }
    }
    return outline;
}

Outline zone_outline(const Meaning* meaning, const Zone& zone, const World& world) {
    constexpr float shown_flight = 0.25F;  // seconds
    Outline outline = box_outline(
        meaning, zone.tags.empty() ? zone.key.name : fmt::format("{} [{}]", zone.key.name, fmt::join(zone.tags, ", ")),
        zone.bounds, zone.motion.pose_at(world.time()), world.rules().is_2d());
    if (zone.type == Zone::Type::launch)
        outline.lines.emplace_back(outline.middle, outline.middle + zone.velocity * shown_flight);
    return outline;
}

// A post at each point, and the loop through them.
Outline route_outline(const Level::Route& route) {
    constexpr Vec3 clear_of_the_floor = up(0.1F);
    constexpr Vec3 post = up(0.7F);
    Outline outline{route_meaning, std::string(route.name.text()), route.points.front() + post};
    Vec3 last = route.points.back();
    for (const Vec3 point : route.points) {
        outline.lines.emplace_back(point, point + post);
        outline.lines.emplace_back(std::exchange(last, point) + clear_of_the_floor, point + clear_of_the_floor);
    }
    return outline;
}

}  // namespace

std::vector<Outline> outlines_near(const World& world, Vec3 eye, float range) {
    const Rules& rules = world.rules();
    const auto is_near = [&](Vec3 middle, Vec3 size) { return distance(middle, eye) < range + length(size); };
    std::vector<Outline> outlines;
    for (const Zone& zone : rules.level().zones) {
        const auto type =
            static_cast<std::size_t>(std::ranges::find(outlined_zones, zone.type) - outlined_zones.begin());
        if (type < outlined_zones.size() && is_near(zone.center_at(world.time()), zone.bounds.size()))
            outlines.push_back(zone_outline(&outline_meanings.at(type), zone, world));
    }
    const Triggers* triggers = rules.systems().find<Triggers>();
    for (std::size_t index = 0; triggers != nullptr && index < triggers->triggers.size(); ++index) {
        const Trigger& trigger = triggers->triggers[index];
        if (!trigger.place || !is_near(trigger.place->center(), trigger.place->size())) continue;
        const std::string name = trigger.key.name.empty() ? fmt::format("trigger {}", index + 1) : trigger.key.name;
        outlines.push_back(box_outline(trigger_meaning, name, *trigger.place, {}, rules.is_2d()));
    }
    for (const Level::Route& route : rules.level().routes) {
        if (std::ranges::any_of(route.points, [&](Vec3 point) { return is_near(point, {}); }))
            outlines.push_back(route_outline(route));
    }
    return outlines;
}

}  // namespace lunge::app
