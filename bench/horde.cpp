#include "horde.hpp"

#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"

namespace lunge::bench {
namespace {

constexpr float pillar_spacing = 10;
constexpr float pillar_half_width = 0.75F;
constexpr float side_of_a_lap = 40;

// The walls stand between the rows of pillars, and the players' laps pass through their doors.
void add_rooms(float half, float width, std::vector<Triangle>& triangles) {
    constexpr float height = 6;
    constexpr float door = 1.2F;  // half of its width
    const auto add = [&triangles](Vec3 min, Vec3 max) {
        std::ranges::copy(box_triangles({min, max}), std::back_inserter(triangles));
    };
    const auto add_both_ways = [&add](Vec3 min, Vec3 max) {
        add(min, max);
        add({min.z, min.y, min.x}, {max.z, max.y, max.x});
    };
    add({-half, height, -half}, {width - half, height + 1, width - half});
    const int bays = static_cast<int>(width / 20);
    for (int wall = 1; wall < bays; wall += 2) {
        const float across = 20 * static_cast<float>(wall) - half + 1.6F;
        add_both_ways({across, 3, -half}, {across + 0.3F, height, width - half});
        for (int bay = 0; bay < bays; ++bay) {
            const float along = 20 * static_cast<float>(bay) - half;
            add_both_ways({across, 0, along + door}, {across + 0.3F, 3, along + 20 - door});
        }
    }
}

World world_for(const HordePlan& plan) {
    const int across = static_cast<int>(plan.width / pillar_spacing);
    const float half = pillar_spacing * std::floor(static_cast<float>(across) / 2);
    Setup setup{.catalog = standard_catalog(),
                .level = {.triangles = box_triangles({{-half, -1, -half}, {plan.width - half, 0, plan.width - half}})},
                .kinds = {*builtin_kind("scout"), *builtin_kind("grunt")}};
    for (int index = 0; index < across * across; ++index) {
        const auto [row, column] = std::div(index, across);
        const Vec3 foot = Vec3{static_cast<float>(column) + 0.5F, 0, static_cast<float>(row) + 0.5F} * pillar_spacing -
                          Vec3{half, 0, half};
        for (const Triangle& face :
             box_triangles(Bounds{foot, foot + up(4)}.grown({pillar_half_width, 0, pillar_half_width})))
            setup.level.triangles.push_back(face);
    }
    if (plan.walls) add_rooms(half, plan.width, setup.level.triangles);
    if (plan.flies) setup.kinds[1].parts.set(Fly{.speed = setup.kinds[1].parts.find<Move>()->speed});
    setup.kinds[0].parts.find<Health>()->max = 1e9F;
    setup.kinds[0].parts.find<Move>()->speed = plan.player_speed;
    Sight& sight = *setup.kinds[1].parts.find<Sight>();
    sight.range = sight.lose_range = 2 * plan.width;

    std::vector<Spawn> spawns;
    const auto line = static_cast<int>(std::sqrt(plan.players));
    for (int index = 0; index < plan.players; ++index) {
        const auto [row, column] = std::div(index, line);
        const auto place = [middle = line / 2](int step) {
            return pillar_spacing * std::round(1.6F * static_cast<float>(step - middle)) + side_of_a_lap / 2;
        };
        spawns.push_back({.position = {place(column), 0, place(row)}, .player = true});
    }
    // One to each square of a grid, so that none starts in another.
    Random random;
    const int squares = static_cast<int>(std::ceil(std::sqrt(plan.grunts)));
    const float square = (plan.width - 4) * plan.spread / static_cast<float>(squares);
    for (int index = 0; index < plan.grunts; ++index) {
        const auto [row, column] = std::div(index, squares);
        const auto place = [&](int step) {
            const float metres = (static_cast<float>(step) + random.between(0.3F, 0.7F)) * square + 2 +
                                 plan.width * (1 - plan.spread) / 2;
            return metres - half;
        };
        Vec3 feet{place(column), 0, place(row)};
        const auto off_a_pillar = [half](float metres) {
            return std::fmod(metres + half, pillar_spacing) - pillar_spacing / 2;
        };
        if (std::max(std::abs(off_a_pillar(feet.x)), std::abs(off_a_pillar(feet.z))) < pillar_half_width + 0.4F)
            feet.x += std::copysign(pillar_half_width + 0.4F, off_a_pillar(feet.x)) - off_a_pillar(feet.x);
        spawns.push_back({.kind = 1, .position = feet});
    }
    const Result<Rules> rules = Rules::build(std::move(setup));
    if (!rules) throw std::runtime_error(rules.error().message());
    return {*rules, 1, spawns};
}

}  // namespace

Horde::Horde(const HordePlan& plan)
    : plan_(plan), world_(world_for(plan)), controls_(static_cast<std::size_t>(plan.players)) {}

void Horde::step(Executor* executor) {
    const float sides = std::floor(static_cast<float>(world_.time()) * plan_.player_speed / side_of_a_lap);
    for (std::size_t slot = 0; slot < controls_.size(); ++slot)
        controls_[slot] = {world_.actors()[slot].id, {.move = {0, 1}, .yaw = 90 * sides}};
    world_.step({.controls = controls_}, executor);
}

void Horde::require_all_engaged() const {
    constexpr float at_the_fight = 12;  // metres
    int idle = 0;
    for (const Actor& actor : world_.actors().subspan(controls_.size())) {
        const Actor* target = world_.find(world_.kept<Sight>(actor)->target);
        const bool has_a_path = world_.kept<Steering>(actor)->route.count > 0;
        const bool engaged = actor.alive && target != nullptr &&
                             (has_a_path || distance(target->position(), actor.position()) < at_the_fight);
        idle += engaged ? 0 : 1;
    }
    if (idle > 0) throw std::runtime_error(std::to_string(idle) + " grunts are not engaged");
}

}  // namespace lunge::bench
