#include "sim/zones/zone_contact.hpp"

namespace lunge::inline sim {
namespace {

std::optional<float> sphere_touch(const Bounds& box, float radius, Vec3 from, Vec3 to) {
    constexpr float rounding = 1e-4F;
    constexpr int steps = 24;
    radius += rounding;
    if (!box.grown(radius).crossed_by(from, to)) return std::nullopt;
    const auto gap_at = [&](float fraction) {
        const Vec3 point = from + (to - from) * fraction;
        return distance(point, box.nearest_to(point));
    };
    if (gap_at(0) <= radius) return 0.0F;
    // The gap is convex along the move, so thirds close in on its least value, and halves on the first touch.
    float early = 0;
    float late = 1;
    for (int step = 0; step < steps && from != to && gap_at(late) > radius; ++step) {
        const float third = (late - early) / 3;
        if (gap_at(early + third) < gap_at(late - third)) {
            late -= third;
        } else {
            early += third;
        }
    }
    if (gap_at(late) > radius) return std::nullopt;
    early = 0;
    for (int step = 0; step < steps; ++step) {
        const float middle = (early + late) / 2;
        (gap_at(middle) > radius ? early : late) = middle;
    }
    return late;
}

// In the zone's own frame, a body's move is a curve, which is cut into pieces that turn only a little.
std::optional<float> turning_zone_touch(const Zone& zone, const BodyMove& move, double time) {
    constexpr float widest_turn = 4;
    constexpr float most_pieces = 90;
    constexpr float most_spheres = 32;
    const CapsuleShape& shape = move.shape;
    const float pieces =
        std::clamp(std::ceil(length(zone.motion.spin) * move.seconds / widest_turn), 1.0F, most_pieces);
    const float axis = shape.height - 2 * shape.radius;
    const float spheres = std::clamp(std::ceil(3 * axis / shape.radius), 1.0F, most_spheres);
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
        // Shares of the move that are still to come.
        const float early = 1 - static_cast<float>(piece) / pieces;
        const float late = 1 - static_cast<float>(piece + 1) / pieces;
        const ColliderPose before = zone.motion.pose_at(std::max(0.0, time - move.seconds * early));
        const ColliderPose after = zone.motion.pose_at(std::max(0.0, time - move.seconds * late));
        std::optional<float> first;
        for (int sphere = 0; sphere <= static_cast<int>(spheres); ++sphere) {
            const Vec3 center = move.feet + up(shape.radius + axis * static_cast<float>(sphere) / spheres);
            const std::optional<float> touch = sphere_touch(
                zone.bounds, shape.radius, before.rotation.inverse() * (center - move.moved * early - before.position),
                after.rotation.inverse() * (center - move.moved * late - after.position));
            if (touch) first = std::min(*touch, first.value_or(1));
        }
        if (first) return (static_cast<float>(piece) + *first) / pieces;
    }
    return std::nullopt;
}

}  // namespace

std::optional<float> first_touch(const World::Data& world, const Zone& zone, const BodyMove& move) {
    const double time = world.header().time;
    if (zone.motion.spin != Vec3{}) return turning_zone_touch(zone, move, time);
    const CapsuleShape& shape = move.shape;
    const Vec3 from = move.feet - move.moved - zone.motion.pose_at(std::max(0.0, time - move.seconds)).position;
    const Vec3 to = move.feet - zone.motion.pose_at(time).position;
    if (world.constants.is_2d) {
        constexpr float skin = 1e-3F;  // so that a body beside a hazard that is flush with a wall is not in it
        const Bounds touching{zone.bounds.min - Vec3{shape.radius, shape.height, 1},
                              zone.bounds.max + Vec3{shape.radius, 0, 1}};
        return touching.grown({-skin, 0, 0}).entry(from, to);
    }
    // A capsule touches a box when its lower sphere touches that box stretched downward.
    return sphere_touch({zone.bounds.min - up(shape.height - 2 * shape.radius), zone.bounds.max}, shape.radius,
                        from + up(shape.radius), to + up(shape.radius));
}

bool touches_a_hazard(const World::Data& world, const BodyMove& move) {
    return !world.constants.hazards.empty() &&
           world.constants.zone_tree.any_in(move.region(), [&](std::uint32_t index) {
               const Zone& zone = world.constants.level.zones[index];
               return zone.type == Zone::Type::hazard && first_touch(world, zone, move);
           });
}

}  // namespace lunge::inline sim
