#include "lunge/ai/catalog.hpp"

#include "ai/brain_states.hpp"
#include "ai/navigator.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {

void add_ai_module(Catalog& catalog) {
    catalog.parts.set(Sight{});
    catalog.parts.set(Hearing{});
    catalog.parts.set(Brain{});
    catalog.parts.set(Attack{});
    catalog.parts.set(Chase{});
    catalog.parts.set(Search{});
    catalog.parts.set(Wander{});
    catalog.parts.set(Roam{});
    catalog.parts.set(Stand{});
    catalog.systems.set(Navigator{});
}

}  // namespace lunge
