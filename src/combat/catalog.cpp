#include "lunge/combat/catalog.hpp"

#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/combat/sweeps.hpp"
#include "lunge/combat/threats.hpp"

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
    catalog.parts.set(Items{});
    // Each of these sees the intent as those before it have left it.
    catalog.parts.set(LockOn{});
    catalog.parts.set(Attacks{});
    catalog.parts.set(Reload{});
    catalog.parts.set(Guard{});
    catalog.parts.set(Dodge{});
    catalog.systems.set(Projectiles{});
    catalog.systems.set(Waves{});
    catalog.systems.set(Sweeps{});
    catalog.systems.set(Threats{});
    catalog.systems.set(Statuses{});
}

}  // namespace lunge
