#include "sim/listeners.hpp"

#include "lunge/sim/limits.hpp"
#include "lunge/sim/tick.hpp"
#include "sim/hooks.hpp"

namespace lunge::inline sim {
namespace {

float earshot_of(const World::Data& world, const Actor& actor) {
    float widest = 0;
    for (const BoundPart& part : world.layout_of(actor).hearing) {
        if (part.type->earshot != nullptr) widest = std::max(widest, part.type->earshot(part.tuning));
    }
    return std::min(widest, 4 * farthest_coordinate);
}

void find_earshots(World::Data& world) {
    world.listeners.clear();
    for (const Actor& actor : world.state.actors) {
        if (actor.id && earshot_of(world, actor) > 0) world.listeners.push_back(actor.id.slot);
    }
    world.earshots.update(world.listeners.size(), [&world](std::uint32_t index) {
        const Actor& actor = world.state.actors[world.listeners[index]];
        return Bounds{actor.position(), actor.position()}.grown(earshot_of(world, actor));
    });
}

void tell(World::Data& world, Actor* actor, const Event& event, std::optional<float> away = {}) {
    if (actor == nullptr || world.layout_of(*actor).hearing.empty()) return;
    world.workers.front().results.clear();
    Self self(world, world.workers.front(), *actor);
    Hooks(self).hear(event, away);
}

void tell_actors(World::Data& world, const Event& event) {
    tell(world, world.find(event.actor), event);
    if (event.by != event.actor) tell(world, world.find(event.by), event);
    if (!world.constants.has_earshots) return;
    world.earshots.for_each_in({event.position, event.position}, [&](std::uint32_t index) {
        Actor& actor = world.state.actors[world.listeners[index]];
        if (actor.id != event.actor && actor.id != event.by)
            tell(world, &actor, event, distance(actor.position(), event.position));
    });
}

}  // namespace

void deliver_events(World::Data& world) {
    if (!has_unheard_events(world)) return;
    const std::span<const Event> events =
        std::span(world.events).subspan(std::exchange(world.heard, world.events.size()));
    if (world.constants.has_earshots) find_earshots(world);
    for (const Event& event : events) tell_actors(world, event);
    auto next_rows = world.state.rows.begin();
    for (const System& system : world.constants.systems) {
        std::vector<std::byte>& rows = *next_rows++;
        if (system.type().hear == nullptr) continue;
        Tick tick(world, world.workers.front(), rows);
        for (const Event& event : events) {
            world.workers.front().results.clear();
            system.type().hear(system.tuning(), tick, event);
        }
        ++world.revision;
    }
}

}  // namespace lunge::inline sim
