#include "lunge/move/catalog.hpp"

#include "lunge/move/footsteps.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"

namespace lunge {

void add_move_module(Catalog& catalog) {
    catalog.parts.set(Move{});
    catalog.parts.set(Jump{});
    catalog.parts.set(Stamina{});
    catalog.parts.set(Footsteps{});
}

}  // namespace lunge
