#pragma once

#include "lunge/core/random.hpp"
#include "lunge/sim/level.hpp"

namespace lunge::test {

/// In metres a second. Nothing that mashing the controls does in a small room comes near it.
inline constexpr float fastest_masher = 120;

/// Fills a room 12 m wide with water, ladders and launch pads, some of them moving, and makes some of its faces ice and
/// belts. One ladder stands at `foot`.
inline void add_terrain(Level& level, Random& random, Vec3 foot, bool is_2d) {
    const auto within = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
    };
    const auto add = [&](Zone::Type type, Vec3 size) {
        const Vec3 place = flat(within(5));
        Zone& zone = level.zones.emplace_back(Zone{type, {-flat(size) / 2, flat(size) / 2 + up(size.y)}});
        zone.motion.origin = is_2d ? Vec3{place.x, 0, 0} : place;
        if (random.below(3) != 0) return;
        zone.motion.travel = within(3);
        zone.motion.speed = random.between(0, 4);
        if (is_2d) zone.motion.travel.z = 0;
        if (!is_2d && random.below(2) == 0) zone.motion.spin = within(40);
    };
    for (int pool = 0; pool < 2; ++pool) add(Zone::Type::water, {6, random.between(0.5F, 4), 6});
    for (int ladder = 0; ladder < 4; ++ladder)
        add(Zone::Type::ladder, {1, random.between(1, 7), ladder < 2 ? 0.2F : 1});
    level.zones.push_back({Zone::Type::ladder, Bounds{foot, foot + up(4)}.grown({0.5F, 0, 0.3F})});
    for (int pad = 0; pad < 2; ++pad) {
        add(Zone::Type::launch, {1, random.between(0.05F, 2), 1});
        level.zones.back().velocity = within(10) + up(6);
    }
    const auto first = static_cast<SurfaceId>(std::max<std::size_t>(level.surfaces.size(), 1));
    level.surfaces.resize(first);
    level.surfaces.push_back({.friction = random.between(0, 0.3F)});
    level.surfaces.push_back({.conveyor = within(5)});
    for (Triangle& triangle : level.triangles) {
        if (triangle.surface == 0 && random.below(2) == 0) triangle.surface = first + random.below(2);
    }
    for (Triangle& triangle : level.platforms[0].triangles) triangle.surface = first + 1;
}

}  // namespace lunge::test
