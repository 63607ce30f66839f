#include "check/search.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/teleport.hpp"
#include "lunge/move/wall.hpp"

namespace lunge {
namespace {

// A run-up along x, and then a floor that is so much higher, or so much farther on.
Level proving_ground(float higher, float gap) {
    constexpr float length = 8;
    constexpr float depth = 6;
    const auto slab = [](float from, float top) { return Bounds{{from, -depth, -1}, {from + length, top, 1}}; };
    Level level{.triangles = box_triangles(slab(-length, 0)), .fatal_height = -depth};
    const std::vector<Triangle> beyond = box_triangles(slab(gap, higher));
    level.triangles.insert(level.triangles.end(), beyond.begin(), beyond.end());
    return level;
}

// The most for which `clears` holds, in steps of 5 cm.
template <class Test>
float most_that(Test clears) {
    constexpr int steps_in_a_metre = 20;
    constexpr int most = static_cast<int>(Reach::most) * steps_in_a_metre;
    const auto metres = [](int steps) { return static_cast<float>(steps) / steps_in_a_metre; };
    int low = 0;
    int high = 2 * steps_in_a_metre;
    while (clears(metres(high))) {
        if (high == most) return Reach::most;
        low = std::exchange(high, std::min(most, 2 * high));
    }
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        (clears(metres(middle)) ? low : high) = middle;
    }
    return metres(low);
}

}  // namespace

Result<Reach> measure_reach(const Rules& rules, KindId kind, Executor* executor) {
    if (kind >= rules.kinds().size()) return Error{"there is no such kind"};
    Setup setup{.kinds = {{.name = rules.kinds()[kind].name, .parts = rules.kinds()[kind].parts}},
                .tick_rate = rules.tick_rate(),
                .dimensions = rules.is_2d() ? 2 : 3};
    for (const Name part : {Wall::name, Grapple::name, Teleport::name}) setup.kinds[0].parts.remove(part);
    setup.catalog.buttons.assign(rules.own_buttons().begin(), rules.own_buttons().end());
    const Catalog standard = standard_catalog();
    for (const System& system : rules.systems()) {
        if (standard.systems.find(system.type().name) == nullptr) setup.catalog.systems.set(system);
    }
    std::optional<Error> error;
    const auto clears = [&](float higher, float gap) {
        constexpr float past_the_edge = 3;  // so that it is not won by a head, on the way down
        setup.level = proving_ground(higher, gap);
        setup.level.zones.push_back(
            {.bounds = {{gap + past_the_edge, higher, -0.1F}, {gap + 2 * past_the_edge, higher + 1, 0.1F}}});
        const Result<Rules> ground = Rules::build(setup);
        if (!ground) error = ground.error();
        if (!ground) return false;
        const Course course{setup, *ground, {.position = {-6, 0, 0}, .player = true}};
        const Puzzle puzzle(course);
        RouteSearch search(course, puzzle, {course.start(), Sites(course)}, {.budget = 4000}, executor);
        search.find_route();
        return search.has_route();
    };
    const Reach reach{most_that([&](float height) { return clears(height, 0); }),
                      most_that([&](float gap) { return clears(0, gap); })};
    return error ? Result<Reach>(*error) : reach;
}

}  // namespace lunge
