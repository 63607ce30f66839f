#include "lunge/logic/all_names.hpp"

#include "lunge/logic/drops.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge {

GameNames all_names(const Rules& rules) {
    GameNames names(rules);
    if (const auto* variables = rules.systems().find<Variables>()) {
        for (const Keyed<double>& variable : variables->start) names.add(variable.key);
    }
    for (const Kind& kind : rules.kinds()) {
        const Drops* drops = kind.parts.find<Drops>();
        for (const Drop& drop : drops != nullptr ? std::span(drops->list) : std::span<const Drop>{})
            names.add_items(drop.give);
    }
    for (const Trigger& trigger : triggers_in(rules)) {
        for (const auto* items : {&trigger.give, &trigger.has, &trigger.take}) names.add_items(*items);
        names.add(trigger.next);
    }
    for (const Zone& zone : rules.level().zones) names.add(zone.next);
    return names;
}

}  // namespace lunge
