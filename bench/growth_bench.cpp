// Does each sort of work at one size and at ten times that, at one density, and prints how much longer that takes.

#include <cstdio>
#include <ctime>
#include <functional>

#include "lunge/ai/brain.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/io/scene.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/move/footsteps.hpp"
#include "lunge/move/jump.hpp"

namespace lunge::bench {
namespace {

template <class Work>
double seconds_for(Work work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

// A square floor, a player in the middle, and one enemy for each of its places.
struct Yard {
    Yard(int count, const char* kind, float spacing = 6) {
        const int side = static_cast<int>(std::ceil(std::sqrt(count)));
        half = static_cast<float>(side) * spacing / 2;
        setup.level.triangles = box_triangles({{-half - 30, -1, -half - 30}, {half + 30, 0, half + 30}});
        setup.kinds = {*builtin_kind("runner"), *builtin_kind(kind)};
        setup.kinds[0].parts.remove(Name("health"));
        spawns.push_back({.position = {0.7F, 0, 0.7F}, .player = true});
        for (int index = 0; index < count; ++index) {
            const std::div_t place = std::div(index, side);
            const Vec3 point{static_cast<float>(place.rem) * spacing - half, 0,
                             static_cast<float>(place.quot) * spacing - half};
            spawns.push_back({.kind = 1, .position = point, .user = static_cast<std::uint64_t>(index)});
            beside.push_back(Bounds{point, point + Vec3{0.5F, 1, 0.5F}}.moved({2, 0, 2}));
        }
    }

    [[nodiscard]] World start() const { return {*Rules::build(setup), 1, spawns}; }

    [[nodiscard]] double play(int ticks = 60, const Inputs& inputs = {}) const {
        World world = start();
        return seconds_for([&] {
            for (int tick = 0; tick < ticks; ++tick) world.step(inputs);
        });
    }

    Setup setup{.catalog = standard_catalog()};
    std::vector<Spawn> spawns;
    std::vector<Bounds> beside;  ///< A small box near each enemy.
    float half = 0;
};

double platforms(int count, bool doors) {
    Yard yard(count, "grunt");
    for (const Bounds& box : yard.beside)
        yard.setup.level.platforms.push_back(
            {.triangles = box_triangles(box), .motion = {{1, 0, 0}, 1}, .is_door = doors});
    return yard.play();
}

double zones(int count, Zone::Type type) {
    Yard yard(count, "grunt");
    for (const Bounds& box : yard.beside) yard.setup.level.zones.push_back({type, box});
    return yard.play();
}

double triggers(int count) {
    Yard yard(count, "grunt");
    std::vector<Trigger>& all = yard.setup.catalog.systems.find<Triggers>()->triggers;
    for (const Bounds& box : yard.beside) all.push_back({.place = box, .beaten = {all.size()}});
    return yard.play();
}

double host_colliders(int count) {
    const Yard yard(count, "grunt");
    std::vector<ColliderChange> changes;
    std::vector<std::uint64_t> removals;
    for (const Bounds& box : yard.beside)
        changes.push_back({.user = removals.emplace_back(changes.size()), .position = box.center()});
    return yard.play(30, {.colliders = changes, .collider_removals = removals});
}

double battle(int count) {
    Yard yard(count, "gunner", 2);
    *yard.setup.kinds[1].parts.find<Sight>() = {.range = 300, .lose_range = 300};
    yard.setup.kinds.push_back(yard.setup.kinds[1]);
    yard.setup.kinds[2].team = Team::named("others");
    for (Spawn& spawn : std::span(yard.spawns).subspan(1)) spawn.kind = spawn.position.x > 0 ? 1 : 2;
    return yard.play();
}

double heap(int count) {
    return Yard(count, "grunt", 0).play(6);
}

double noises(int count) {
    Yard yard(count, "roamer");
    yard.setup.kinds[1].parts.set(Footsteps{});
    yard.setup.kinds[1].parts.set(Hearing{});
    yard.setup.kinds[1].parts.find<Brain>()->links = false;
    return yard.play();
}

double spawning(int count) {
    Yard yard(count, "dummy", 2);
    yard.spawns.resize(1);
    yard.setup.catalog.systems.find<Spawning>()->spawners = {
        {.kind = 1, .radius = yard.half, .interval = 0, .max_alive = count}};
    return yard.play(2);
}

double removing(int count) {
    World world = Yard(count, "grunt", 2).start();
    std::vector<ActorId> all;
    for (const Actor& actor : world.actors()) all.push_back(actor.id);
    return seconds_for([&] { world.step({.removals = all}); });
}

double baking_2d(int count) {
    Yard yard(0, "ninja");
    yard.setup.dimensions = 2;
    yard.setup.kinds[1].parts.set(Jump{.height = 2.4F});
    yard.setup.level.triangles = box_triangles({{-5, -1, -1}, {static_cast<float>(count) + 5, 0, 1}});
    for (int index = 0; index < count; ++index) {
        const std::div_t place = std::div(index, 8);
        const Vec3 corner{static_cast<float>(8 * place.quot + 4 * (place.rem % 2)),
                          static_cast<float>(2 * place.rem + 2), 0};
        std::ranges::copy(box_triangles({corner - Vec3{0, 0.2F, 1}, corner + Vec3{3, 0, 1}}),
                          std::back_inserter(yard.setup.level.triangles));
    }
    return seconds_for([&] { static_cast<void>(yard.start()); });
}

struct Row {
    const char* name;
    int count;
    std::function<double(int)> seconds;
};

}  // namespace
}  // namespace lunge::bench

int main() {
    using namespace lunge::bench;
    using Type = lunge::Zone::Type;
    const std::vector<Row> rows{{"platforms", 300, [](int count) { return platforms(count, false); }},
                                {"doors", 200, [](int count) { return platforms(count, true); }},
                                {"host colliders", 300, host_colliders},
                                {"hazards", 300, [](int count) { return zones(count, Type::hazard); }},
                                {"slow zones", 300, [](int count) { return zones(count, Type::slow); }},
                                {"triggers", 400, triggers},
                                {"battle", 1000, battle},
                                {"one spot", 200, heap},
                                {"noises", 1000, noises},
                                {"spawning", 1000, spawning},
                                {"removing", 1000, removing},
                                {"2D bake", 400, baking_2d}};
    double steepest = 0;
    for (const Row& row : rows) {
        const double small = std::min(row.seconds(row.count), row.seconds(row.count));
        const double large = row.seconds(10 * row.count);
        std::printf("%-16s %5d: %8.1f ms  %6d: %8.1f ms  %4.1f times\n", row.name, row.count, small * 1e3,
                    10 * row.count, large * 1e3, large / small);
        steepest = std::max(steepest, large / small);
    }
    return steepest <= 20 ? 0 : 1;
}
