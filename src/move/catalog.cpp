#include "lunge/move/catalog.hpp"

#include "lunge/move/crouch.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/footsteps.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/momentum.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/slide.hpp"
#include "lunge/move/slow.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/teleport.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/move/wall_run.hpp"

namespace lunge {

void add_move_module(Catalog& catalog) {
    catalog.parts.set(Move{});
    catalog.parts.set(Jump{});
    catalog.parts.set(Stamina{});
    catalog.parts.set(Energy{});
    catalog.parts.set(Hover{});
    catalog.parts.set(Crouch{});
    catalog.parts.set(Dash{});
    catalog.parts.set(Wall{});
    catalog.parts.set(Ledge{});
    catalog.parts.set(Ladder{});
    catalog.parts.set(Momentum{});
    catalog.parts.set(Grapple{});
    catalog.parts.set(Teleport{});
    catalog.parts.set(Slow{});
    catalog.parts.set(Footsteps{});
    catalog.parts.set(Swim{});
    catalog.parts.set(WallRun{});
    catalog.parts.set(Slide{});
    catalog.parts.set(Fly{});
}

}  // namespace lunge
