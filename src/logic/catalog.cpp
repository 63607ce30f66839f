#include "lunge/logic/catalog.hpp"

#include "lunge/logic/drops.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"
#include "lunge/logic/volumes.hpp"

namespace lunge {

void add_logic_module(Catalog& catalog) {
    catalog.systems.set(Spawning{});
    catalog.systems.set(Triggers{});
    catalog.systems.set(Volumes{});
    catalog.systems.set(Pickups{});
    catalog.systems.set(Variables{});
    catalog.parts.set(Drops{});
}

}  // namespace lunge
