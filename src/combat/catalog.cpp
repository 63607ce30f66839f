#include "lunge/combat/catalog.hpp"

#include "lunge/combat/animation.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/pulse.hpp"

namespace lunge {

void add_combat_module(Catalog& catalog) {
    catalog.parts.set(Health{});
    catalog.parts.set(Melee{});
    catalog.parts.set(Gun{});
    catalog.parts.set(Laser{});
    catalog.parts.set(ContactDamage{});
    catalog.parts.set(Phases{});
    catalog.parts.set(Pulse{});
    catalog.parts.set(Animator{});
    catalog.systems.set(Projectiles{});
    catalog.systems.set(Waves{});
}

}  // namespace lunge
