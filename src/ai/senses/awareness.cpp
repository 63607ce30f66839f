#include "lunge/ai/awareness.hpp"

#include "lunge/ai/alert.hpp"
#include "lunge/ai/suspicion.hpp"

namespace lunge {

Awareness awareness_of(const World& world, const Actor& guard) {
    using Level = Awareness::Level;
    Awareness known{.guard = guard.id};
    if (!guard.alive) return known;
    const Sight::Kept* sight = world.kept<Sight>(guard);
    if (sight != nullptr && sight->target) return {guard.id, sight->target, Level::has_target, 1};
    if (const Suspicion::Kept* suspicion = world.kept<Suspicion>(guard)) {
        known = {guard.id, suspicion->foe, suspicion->stare.running() ? Level::noticing : Level::calm,
                 suspicion->meter};
        if (known.level == Level::noticing) return known;
    }
    if (const Investigation::Kept* search = world.kept<Investigation>(guard)) {
        if (!search->is_searching()) return known;
        known.level = Level::searching;
        if (!known.foe) known.foe = search->clue.foe;
    } else if (world.state_of(guard, Machine::brain) == Search::name.text()) {
        known.level = Level::searching;
    }
    return known;
}

Awareness highest_awareness_of(const World& world, ActorId foe) {
    Awareness highest{.foe = foe};
    for (const Actor& actor : world.actors()) {
        const Awareness known = awareness_of(world, actor);
        if (known.foe == foe && std::pair(known.meter, known.level) > std::pair(highest.meter, highest.level))
            highest = known;
    }
    return highest;
}

bool uses_stealth(const Rules& rules) {
    return std::ranges::any_of(rules.kinds(), [](const Kind& kind) {
        return kind.parts.find<Suspicion>() != nullptr || kind.parts.find<Alert>() != nullptr;
    });
}

}  // namespace lunge
