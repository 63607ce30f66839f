#pragma once

#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/logic/triggers.hpp"

// A trigger's conditions, as both a running tick and an onlooker ask about them.

namespace lunge::inline logic {

/// Sums of tenths must reach the whole number that they look like.
constexpr bool is_at_least(double value, double wanted) {
    return value >= wanted - 1e-9;
}

inline bool asks_for_a_player(const Trigger& trigger) {
    return trigger.place || trigger.use || !trigger.has.empty() || !trigger.take.empty();
}

/// The first item of which `count` gives too few; or null.
inline const Keyed<int>* lacking_item(const Trigger& trigger, FunctionRef<int(NameId)> count) {
    for (const auto* items : {&trigger.has, &trigger.take}) {
        for (const Keyed<int>& item : *items) {
            if (count(item.key) < item.value) return &item;
        }
    }
    return nullptr;
}

inline bool variables_allow(const Trigger& trigger, FunctionRef<double(NameId)> value) {
    const auto is_reached = [&](const Keyed<double>& wanted) { return is_at_least(value(wanted.key), wanted.value); };
    return std::ranges::all_of(trigger.when, is_reached) && std::ranges::none_of(trigger.unless, is_reached);
}

// For a `Tick` or a `World`.

template <class Game>
int carried_by(const Actor& actor, NameId item, const Game& game) {
    const Items* items = game.template tuning<Items>(actor);
    return items != nullptr ? items->count(*game.template kept<Items>(actor), item) : 0;
}

template <class Game>
bool fights_on(const Actor& actor, const Trigger& trigger, const Game& game) {
    if (!actor.alive) return false;
    const Health* health = game.template tuning<Health>(actor);
    const Health::Kept* kept = game.template kept<Health>(actor);
    return health == nullptr || kept->value > trigger.health * health->full(*kept);
}

}  // namespace lunge::inline logic
