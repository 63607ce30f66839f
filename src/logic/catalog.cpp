#include "lunge/logic/catalog.hpp"

#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge {

void add_logic_module(Catalog& catalog) {
    catalog.systems.set(Spawning{});
    catalog.systems.set(Triggers{});
}

}  // namespace lunge
