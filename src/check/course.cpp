#include "check/course.hpp"

#include "lunge/ai/navigator.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::inline check {
namespace {

std::vector<Vec3> goals_in(const Setup& setup, Vec3 start) {
    std::vector<Vec3> goals;
    for (const Zone& zone : setup.level.zones) {
        if (zone.type == Zone::Type::goal) goals.push_back(zone.center_at(0));
    }
    if (const auto* triggers = setup.catalog.systems.find<Triggers>()) {
        for (const Trigger& trigger : triggers->triggers) {
            if (trigger.outcome == Outcome::won) goals.push_back(trigger.place ? trigger.place->center() : start);
        }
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
        if (!needs_a_fight || (trigger.outcome == Outcome::won && trigger.place)) continue;
        if (std::exchange(trigger.outcome, Outcome::playing) == Outcome::won) victories.push_back(trigger);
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

}  // namespace

Result<Course> Course::of(const Scene& scene, const Rules& game, Executor* executor) {
    Setup setup = scene.setup;
    const Spawn player = scene.actors.front().spawn;
    setup.catalog.systems.remove(Navigator::name);
    setup.catalog.systems.remove(Spawning::name);
    // What wanders by itself cannot be steered.
    if (game.kinds()[player.kind].parts.find(Name("brain")) != nullptr)
        return Error{"the player has a brain, so its controls do nothing", "player", scene.file};
    const std::vector<Trigger> victories = take_out_victories(setup);
    const bool has_goal = !goals_in(setup, player.position).empty();
    const Result<Rules> rules = Rules::build(setup, executor);
    if (!rules) return rules.error();
    return Course{std::move(setup), *rules, player, scene.seed,
                  has_goal ? std::vector<Fight>{} : fights_in(scene, victories)};
}

const Kind& Course::kind() const {
    return rules.kinds()[start().actors().front().kind];
}

std::vector<Vec3> Course::goals() const {
    return goals_in(setup, player.position);
}

}  // namespace lunge::inline check
