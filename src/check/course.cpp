#include "check/course.hpp"

#include "check/loot.hpp"
#include "lunge/ai/airways.hpp"
#include "lunge/ai/navigator.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/move/fly.hpp"

namespace lunge::inline check {
namespace {

std::vector<Course::Goal> goals_in(const Setup& setup, Vec3 start) {
    std::vector<Course::Goal> goals;
    for (const Zone& zone : setup.level.zones) {
        if (zone.type == Zone::Type::goal) goals.push_back({zone.center_at(0), zone.next});
    }
    for (const Trigger& trigger : triggers_of(setup.catalog.systems)) {
        if (wins(trigger)) goals.push_back({trigger.place ? trigger.place->center() : start, trigger.next});
    }
    return goals;
}

// With nobody there, a trigger that ends the game when enemies are beaten would end it at once.
std::vector<Trigger> take_out_victories(Setup& setup) {
    std::vector<Trigger> victories;
    Triggers* triggers = setup.catalog.systems.find<Triggers>();
    if (triggers == nullptr) return victories;
    for (Trigger& trigger : triggers->triggers) {
        const bool needs_a_fight = !trigger.beaten.empty() || !trigger.beaten_cast.empty();
        if (!needs_a_fight || (wins(trigger) && (trigger.place || is_a_lock(trigger)))) continue;
        if (wins(trigger)) victories.push_back(trigger);
        trigger.outcome = Outcome::playing;
        trigger.next = {};
    }
    return victories;
}

std::vector<Course::Fight> fights_in(const Scene& scene, std::span<const Trigger> victories) {
    const auto is_foe = [victories](std::uint64_t user, std::uint32_t member) {
        return std::ranges::any_of(victories, [&](const Trigger& trigger) {
            return std::ranges::count(trigger.beaten, user) > 0 ||
                   (member != 0 && std::ranges::count(trigger.beaten_cast, member - 1) > 0);
        });
    };
    std::vector<Course::Fight> fights;
    const auto add = [&fights](std::string name, Vec3 position, KindId kind) {
        if (std::ranges::count(fights, position, &Course::Fight::position) == 0)
            fights.push_back({std::move(name), position, kind});
    };
    for (const SceneActor& actor : scene.actors) {
        if (!actor.spawn.player && is_foe(actor.spawn.user, actor.spawn.member))
            add(in_quotes(actor.name), actor.spawn.position, actor.spawn.kind);
    }
    const auto* spawning = scene.setup.catalog.systems.find<Spawning>();
    for (std::size_t index = 0; spawning != nullptr && index < spawning->spawners.size(); ++index) {
        const Spawner& spawner = spawning->spawners[index];
        if ((spawning->after_last_wave != Spawning::Ending::stop && spawner.wave > 0) || is_foe(spawner.user, 0))
            add("spawner " + std::to_string(index + 1), spawner.position, spawner.kind);
    }
    return fights;
}

// A fight that leads where no goal does is a way on of its own, which is taken at its last enemy.
void add_goals_for(std::span<const Trigger> victories, const Scene& scene, Setup& setup) {
    for (const Trigger& victory : victories) {
        const std::vector<Course::Fight> fights = fights_in(scene, {&victory, 1});
        if (fights.empty() || std::ranges::count(goals_in(setup, {}), victory.next, &Course::Goal::next) > 0) continue;
        setup.level.zones.push_back(Course::Fight::goal_at(fights.back().position, victory.next));
    }
}

}  // namespace

Zone Course::Fight::goal_at(Vec3 point, const Symbol& next) {
    return {.bounds = Bounds{point, point}.grown(near_enough), .next = next};
}

Result<Course> Course::of(const Scene& scene, const Rules& game, const Terms& terms, Executor* executor) {
    Setup setup = scene.setup;
    const Spawn player = scene.actors.front().spawn;
    setup.catalog.systems.remove(Navigator::name);
    // Only a player that flies needs routes.
    if (game.kinds()[game.first_variant_of(player.kind)].parts.find<Fly>() == nullptr) {
        setup.catalog.systems.remove(Airways::name);
    } else {
        setup.kinds[player.kind].parts.set(Paths{});
        for (Kind& variant : setup.kinds[player.kind].variants) variant.parts.set(Paths{});
    }
    setup.catalog.systems.remove(Spawning::name);
    // What wanders by itself cannot be steered.
    if (game.kinds()[player.kind].parts.find(Name("brain")) != nullptr)
        return Error{"the player has a brain, so its controls do nothing", "player", scene.file};
    const std::vector<Trigger> victories = take_out_victories(setup);
    const bool has_goal = !goals_in(setup, player.position).empty();
    if (has_goal) add_goals_for(victories, scene, setup);
    Loot loot = leave_loot(scene, game, terms, setup);
    const Result<Rules> rules = Rules::build(setup, executor);
    if (!rules) return rules.error();
    return Course{std::move(setup),
                  *rules,
                  player,
                  scene.seed,
                  has_goal ? std::vector<Fight>{} : fights_in(scene, victories),
                  victories.empty() ? Symbol() : victories.front().next,
                  terms.wishes,
                  std::move(loot)};
}

const Kind& Course::kind() const {
    return rules.kinds()[start().actors().front().kind];
}

std::vector<Course::Goal> Course::goals() const {
    return goals_in(setup, player.position);
}

Vec3 Course::feet_for(const Bounds& box) const {
    const float height = rules.kinds()[rules.first_variant_of(player.kind)].parts.find<Body>()->height;
    const Vec3 center = box.center();
    return {center.x, center.y - std::min(box.size().y, height) / 2, rules.is_2d() ? 0 : center.z};
}

bool has_an_ending(const Scene& scene) {
    const auto* spawning = scene.setup.catalog.systems.find<Spawning>();
    return std::ranges::count(goals_in(scene.setup, {}), Symbol(), &Course::Goal::next) > 0 ||
           (spawning != nullptr && spawning->after_last_wave == Spawning::Ending::win);
}

}  // namespace lunge::inline check
