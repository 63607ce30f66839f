#pragma once

#include "lunge/combat/health.hpp"
#include "lunge/move/catalog.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/teleport.hpp"

namespace lunge::test {

/// Every part in the catalog that leaves it on foot, tuned to be used often.
inline Kind acrobat(const Catalog& catalog, Grapple::Mode mode) {
    Kind kind{"acrobat", players, catalog.parts};
    kind.parts.remove(Fly::name);
    kind.parts.remove(Hover::name);
    kind.parts.set(Body{.crush_kills = false});
    kind.parts.set(Health{.max = 400, .regen = 2, .stun_time = 0.1F, .hit_stop = 0.05F});
    kind.parts.set(Jump{.apex_gravity = 0.5F, .air_jumps = 2, .flap_fall_speed = 3, .hang_time = 0.05F});
    kind.parts.set(Grapple{.delay = 0.1F, .cooldown = 0.6F, .cost = 5, .mode = mode, .reel_speed = 1});
    kind.parts.set(Teleport{.cooldown = 2});
    return kind;
}

}  // namespace lunge::test
