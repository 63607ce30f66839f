#pragma once

#include "lunge/combat/health.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/stamina.hpp"
#include "names.hpp"
#include "values.hpp"

// Actors and events, as both a host and its hooks are given them.

namespace lunge::c {

/// With no gauges.
LungeActor to_c(const Actor& actor, const Body& body, Team team);
LungeActor to_c(const Presence& presence);
LungeEvent to_c(const Event& event, const Rules& rules, GameNameCache& names);

/// `parts` is a `Self`, or a `World` that is followed by the actor.
template <class Parts, class... Whose>
LungeActor with_gauges(LungeActor actor, const Parts& parts, const Whose&... whose) {
    if (const Health::Kept* health = parts.template kept<Health>(whose...)) {
        actor.health = health->value;
        actor.max_health = parts.template tuning<Health>(whose...)->max;
    }
    if (const Stamina::Kept* stamina = parts.template kept<Stamina>(whose...)) actor.stamina = stamina->value;
    if (const Energy::Kept* energy = parts.template kept<Energy>(whose...)) actor.energy = energy->value;
    return actor;
}

}  // namespace lunge::c
