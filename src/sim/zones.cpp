#include "sim/zones.hpp"

#include "collide/enclosure.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {
namespace {

bool sphere_touches(const Bounds& box, float radius, Vec3 from, Vec3 to) {
    constexpr float rounding = 1e-4F;
    if (!box.grown(radius + rounding).crossed_by(from, to)) return false;
    const auto gap_at = [&](float fraction) {
        const Vec3 point = from + (to - from) * fraction;
        return distance(point, {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y),
                                std::clamp(point.z, box.min.z, box.max.z)});
    };
    // The gap is convex along the move, so thirds close in on its least value.
    float early = 0;
    float late = 1;
    for (int step = 0; step < 24; ++step) {
        const float third = (late - early) / 3;
        if (gap_at(early + third) < gap_at(late - third)) {
            late -= third;
        } else {
            early += third;
        }
    }
    return gap_at(early) <= radius + rounding;
}

// In the zone's own frame, a body's move is a curve, which is cut into pieces that turn only a little.
bool turning_zone_touches(const Zone& zone, const CapsuleShape& shape, Vec3 feet, Vec3 moved, double time,
                          float seconds) {
    constexpr float widest_turn = 4;
    constexpr float most_pieces = 90;
    constexpr float most_spheres = 32;
    const float pieces = std::clamp(std::ceil(length(zone.motion.spin) * seconds / widest_turn), 1.0F, most_pieces);
    const float axis = shape.height - 2 * shape.radius;
    const float spheres = std::clamp(std::ceil(3 * axis / shape.radius), 1.0F, most_spheres);
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
        const float early = static_cast<float>(piece + 1) / pieces;
        const float late = static_cast<float>(piece) / pieces;
        const ColliderPose before = zone.motion.pose_at(std::max(0.0, time - seconds * early));
        const ColliderPose after = zone.motion.pose_at(std::max(0.0, time - seconds * late));
        for (int sphere = 0; sphere <= static_cast<int>(spheres); ++sphere) {
            const Vec3 center = feet + up(shape.radius + axis * static_cast<float>(sphere) / spheres);
            if (sphere_touches(zone.bounds, shape.radius,
                               before.rotation.inverse() * (center - moved * early - before.position),
                               after.rotation.inverse() * (center - moved * late - after.position))) {
                return true;
            }
        }
    }
    return false;
}

// At any moment of the last `seconds`, in which the body went by `moved`.
bool touches(const World::Data& world, std::size_t index, const Actor& actor, Vec3 moved, float seconds) {
    constexpr float rounding = 0.01F;
    const CapsuleShape shape = world.layout_of(actor).body->shape(actor.shortened);
    const Vec3 feet = actor.position();
    const Bounds path = Bounds{feet, feet + up(shape.height)}.swept(-moved).grown(shape.radius + rounding);
    if (!path.overlaps(world.constants.zone_ranges[index])) return false;

    const Zone& zone = world.constants.level.zones[index];
    const double time = world.header().time;
    if (zone.motion.spin != Vec3{}) return turning_zone_touches(zone, shape, feet, moved, time, seconds);
    if (world.constants.is_2d) {
        constexpr float skin = 1e-3F;  // so that a body beside a hazard that is flush with a wall is not in it
        const Bounds touching{zone.bounds.min - Vec3{shape.radius, shape.height, 1},
                              zone.bounds.max + Vec3{shape.radius, 0, 1}};
        return touching.grown({-skin, 0, 0})
            .crossed_by(feet - moved - zone.motion.pose_at(std::max(0.0, time - seconds)).position,
                        feet - zone.motion.pose_at(time).position);
    }
    // A capsule touches a box when its lower sphere touches that box stretched downward.
    const Vec3 lower = feet + up(shape.radius);
    return sphere_touches({zone.bounds.min - up(shape.height - 2 * shape.radius), zone.bounds.max}, shape.radius,
                          lower - moved - zone.motion.pose_at(std::max(0.0, time - seconds)).position,
                          lower - zone.motion.pose_at(time).position);
}

bool matters_to(const World::Data& world, std::size_t index, const Actor& actor) {
    switch (world.constants.level.zones[index].type) {
    case Zone::Type::goal:
        return actor.player && world.header().outcome == Outcome::playing;
    case Zone::Type::checkpoint:
        return actor.player && actor.checkpoint != index + 1;
    case Zone::Type::pickup:
        return actor.player && world.state.taken[index] == 0;
    case Zone::Type::hazard:
        return true;
    case Zone::Type::slow:
    case Zone::Type::ladder:
        break;
    }
    return false;
}

void enter_zone(World::Data& world, std::size_t index, Actor& actor) {
    const Zone& zone = world.constants.level.zones[index];
    Event event{.type = events::entered_zone,
                .actor = actor.id,
                .position = actor.position(),
                .user = actor.user,
                .by_user = zone.user};
    if (zone.type == Zone::Type::goal) {
        world.header().outcome = Outcome::won;
    } else if (zone.type == Zone::Type::hazard) {
        world.effects.emplace_back(actor.id, Kill{actor.position()});
    } else if (zone.type == Zone::Type::checkpoint) {
        // Standing in two at once must not swap them each tick.
        if (actor.checkpoint != 0 && touches(world, actor.checkpoint - 1, actor, {}, 0)) return;
        actor.checkpoint = static_cast<std::uint32_t>(index + 1);
    } else {
        world.state.taken[index] = 1;
        world.effects.emplace_back(actor.id, zone.gift);
        event.type = events::collected;
        event.position = zone.center_at(world.header().time);
    }
    world.events.push_back(event);
}

template <class Holds>
float least_scale(const World::Data& world, Holds holds) {
    std::optional<float> least;
    for (const std::size_t index : world.constants.slow_zones) {
        const float scale = world.constants.level.zones[index].time_scale;
        if ((!least || scale < *least) && holds(index)) least = scale;
    }
    return least.value_or(1);
}

}  // namespace

bool is_near_a_zone(const World::Data& world, const Actor& actor) {
    if (!actor.alive) return false;
    if (actor.player || actor.position().y < world.fatal_height) return true;
    return std::ranges::any_of(world.constants.hazards, [&](std::size_t index) {
        return touches(world, index, actor, actor.moved, world.tick_seconds);
    });
}

void apply_zones(World::Data& world, Actor& actor) {
    for (std::size_t index = 0; index < world.constants.level.zones.size(); ++index) {
        if (matters_to(world, index, actor) && touches(world, index, actor, actor.moved, world.tick_seconds)) {
            enter_zone(world, index, actor);
        }
    }
    if (actor.position().y < world.fatal_height) world.effects.emplace_back(actor.id, Kill{actor.position()});
}

float zone_scale_for(const World::Data& world, const Actor& actor) {
    return least_scale(world, [&](std::size_t index) { return touches(world, index, actor, {}, 0); });
}

float zone_scale_at(const World::Data& world, Vec3 point) {
    return least_scale(world, [&](std::size_t index) {
        return world.constants.level.zones[index].contains(point, world.header().time);
    });
}

Vec3 floor_of(World::Data& world, const Zone& checkpoint) {
    constexpr float farthest_floor = 2;  // under the zone
    const Vec3 center = checkpoint.center_at(world.header().time);
    const Vec3 half = checkpoint.bounds.size() / 2;
    // Under that point; or if the zone is sunk that far, over it.
    const auto floor_at = [&](Vec3 point) {
        const std::optional<RayHit> below = world.collision.find_floor(point, point - up(half.y + farthest_floor));
        const std::optional<RayHit> above = world.collision.raycast(point + up(half.y), point);
        if (above && (!below || above->point.y - below->point.y < CapsuleShape{}.height)) return above->point;
        return below ? below->point : point - up(half.y);
    };
    const std::array<Vec3, 9> offsets{
        {{}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, {-1, 0, 1}}};
    const auto across = [&](Vec3 offset) {
        return Vec3{offset.x * half.x, 0, world.constants.is_2d ? 0 : offset.z * half.z};
    };
    // Solids are hollow, so a place within a statue would seem to have room. From there the zone's sides are hidden,
    // unless the statue is as wide as the zone. A room may count as a solid too, so the place in the fewest is taken.
    std::vector<Face>& faces = world.lanes.front().faces;
    std::optional<std::pair<int, Vec3>> best;
    for (const Vec3 offset : offsets) {
        const Vec3 floor = floor_at(center + across(offset) * 0.8F);
        const Vec3 knees = floor + up(CapsuleShape{}.step_height * 2);
        const auto sees_side = [&](Vec3 side) {
            return side != Vec3{} && !world.collision.raycast(knees, flat(center) + across(side) + up(knees.y));
        };
        if (std::ranges::none_of(offsets, sees_side)) continue;
        const int solids = solids_around(world.collision, knees, world.constants.is_2d, faces);
        if (solids == 0) return floor;
        if (!best || solids < best->first) best = {solids, floor};
    }
    return best ? best->second : floor_at(center);
}

}  // namespace lunge
