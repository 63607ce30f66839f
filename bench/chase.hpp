#pragma once

#include "lunge/ai/senses.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::bench {

inline constexpr int gunner_count = 1000;

/// Gunners start in rows at one end of a field of pillars, and the player stands at the other, perhaps on a tower.
inline World chase(bool out_of_reach = false) {
    Setup setup{standard_catalog(),
                {box_triangles({{-50, -1, -50}, {50, 0, 50}})},
                {*builtin_kind("scout"), *builtin_kind("gunner")}};
    Sight& sight = *setup.kinds[1].parts.find<Sight>();
    sight.range = sight.lose_range = 200;
    const auto place = [](int index, int across, float apart) {
        const std::div_t cell = std::div(index, across);
        return Vec3{static_cast<float>(cell.rem) - static_cast<float>(across) / 2, 0, static_cast<float>(cell.quot)} *
               apart;
    };
    for (int pillar = 0; pillar < 100; ++pillar) {
        const Vec3 corner = place(pillar, 20, 4.5F);
        std::ranges::copy(box_triangles({corner, corner + Vec3{1.5F, 3, 1.5F}}),
                          std::back_inserter(setup.level.triangles));
    }
    std::ranges::copy(box_triangles({{-2, 0, 45}, {2, 5, 49}}), std::back_inserter(setup.level.triangles));
    std::vector<Spawn> cast{{.position = out_of_reach ? Vec3{0, 5, 46} : Vec3{0, 0, 44}, .player = true}};
    for (int gunner = 0; gunner < gunner_count; ++gunner) cast.push_back({1, place(gunner, 50, 1.5F) - Vec3{0, 0, 35}});
    World world(*Rules::build(setup), 1, cast);
    for (int tick = 0; tick < 120; ++tick) world.step();
    return world;
}

inline std::ptrdiff_t count_chasing(const World& world) {
    return std::ranges::count_if(world.actors(), [&](const Actor& actor) {
        return world.state_of(actor, Machine::brain) == "chase" && actor.moved != Vec3{};
    });
}

}  // namespace lunge::bench
