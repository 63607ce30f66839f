#include "lunge/ai/catalog.hpp"

#include "ai/blockages.hpp"
#include "ai/brain_states.hpp"
#include "ai/navigator.hpp"
#include "ai/turns.hpp"
#include "lunge/ai/hop.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/spawning.hpp"
#include "lunge/ai/triggers.hpp"

namespace lunge {

void add_ai_module(Catalog& catalog) {
    catalog.parts.set(Sight{});
    catalog.parts.set(Hearing{});
    catalog.parts.set(Brain{});
    catalog.parts.set(Steering{});
    catalog.parts.set(Queueing{});
    catalog.parts.set(Cross{});
    catalog.parts.set(Hop{});
    catalog.parts.set(Rush{});
    catalog.parts.set(Ram{});
    catalog.parts.set(Attack{});
    catalog.parts.set(Encircle{});
    catalog.parts.set(Chase{});
    catalog.parts.set(Search{});
    catalog.parts.set(Wander{});
    catalog.parts.set(Patrol{});
    catalog.parts.set(Roam{});
    catalog.parts.set(Stand{});
    catalog.systems.set(Navigator{});
    catalog.systems.set(Turns{});
    catalog.systems.set(Blockages{});
    catalog.systems.set(Spawning{});
    catalog.systems.set(Triggers{});
}

}  // namespace lunge
