#include "host/counters.hpp"

#include "lunge/logic/drops.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::app {
namespace {

std::vector<Symbol> collected_variables(const Rules& rules) {
    std::set<std::uint32_t> added;
    const auto note = [&added](const std::vector<Keyed<double>>& changes) {
        for (const Keyed<double>& change : changes) added.insert(change.key.id().id);
    };
    for (const Zone& zone : rules.level().zones) note(zone.add);
    for (const Kind& kind : rules.kinds()) {
        if (const Drops* drops = kind.parts.find<Drops>()) {
            for (const Drop& drop : drops->list) note(drop.add);
        }
    }
    std::vector<Symbol> names;
    if (const auto* variables = rules.systems().find<Variables>()) {
        for (const Keyed<double>& variable : variables->start) {
            if (added.contains(variable.key.id().id) && !Variables::is_internal(variable.key.text()))
                names.push_back(variable.key);
        }
    }
    return names;
}

}  // namespace

std::optional<double> Counter::goal(const World& world) const {
    const std::span<const Triggers::Row> rows = world.rows<Triggers>();
    const double value = variable_value(world, variable);
    std::optional<double> wanted;
    for (const Wait& wait : waits) {
        if (wait.trigger < rows.size() && rows[wait.trigger].happened) continue;
        wanted = wait.value;
        if (wait.value > value) break;
    }
    return wanted;
}

std::vector<Counter> counters_of(const Rules& rules, const Appearance& appearance) {
    std::vector<Counter> counters;
    std::map<std::uint32_t, std::size_t> places;
    const auto add = [&](const Symbol& name) {
        if (places.try_emplace(name.id().id, counters.size()).second) counters.push_back({name});
    };
    if (appearance.counters) {
        for (const std::string& name : *appearance.counters) add(Symbol(name));
    } else {
        std::ranges::for_each(collected_variables(rules), add);
    }
    const std::span<const Trigger> triggers = triggers_in(rules);
    for (std::size_t trigger = 0; trigger < triggers.size(); ++trigger) {
        for (const auto& [variable, value] : triggers[trigger].when) {
            const auto place = places.find(variable.id().id);
            if (place != places.end() && value > 0) counters[place->second].waits.push_back({value, trigger});
        }
    }
    for (Counter& counter : counters) std::ranges::stable_sort(counter.waits, {}, &Counter::Wait::value);
    return counters;
}

}  // namespace lunge::app
