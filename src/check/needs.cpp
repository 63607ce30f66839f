#include "check/needs.hpp"

#include "lunge/combat/items.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::inline check {
namespace {

template <class Entry>
Entry& entry_for(std::vector<Entry>& entries, const Stock& stock) {
    const auto known = std::ranges::find(entries, stock, &Entry::stock);
    return known != entries.end() ? *known : entries.emplace_back(Entry{stock});
}

}  // namespace

double Stock::in(const World& world) const {
    return is_item ? count_of(world, world.actors().front(), name) : variable_value(world, name);
}

double Stock::in(const Carry& carry) const {
    const auto value = [](const auto* entry) { return entry != nullptr ? static_cast<double>(entry->value) : 0; };
    if (!is_item) return value(find_entry(carry.variables, name));
    return carry.players.empty() ? 0 : value(find_entry(carry.players.front().items, name));
}

void Need::add(const Claim& claim, bool repeats) {
    constexpr double most_repeats = 32;  // that are worth saving up for
    kept = std::max(kept, claim.least - claim.spends);
    spent += claim.spends * (repeats ? most_repeats : 1);
}

double Need::clamped(double value) const {
    // A lever that counts down for ever must not make new states for ever.
    constexpr double deepest_debt = 32;
    if (kept == Claim::nothing) return 0;
    return has_reached(value, enough()) ? enough() : std::max(value, std::min(0.0, kept) - deepest_debt) + 0.0;
}

std::span<const Trigger> triggers_of(const Systems& systems) {
    const auto* system = systems.find<Triggers>();
    return system != nullptr ? std::span(system->triggers) : std::span<const Trigger>{};
}

bool is_a_lock(const Trigger& trigger) {
    return trigger.outcome != Outcome::lost && (!trigger.has.empty() || !trigger.take.empty() || !trigger.when.empty());
}

bool leaves_a_mark(const Trigger& trigger) {
    return !trigger.doors.empty() || !trigger.start.empty() || !trigger.stop.empty() || !trigger.take.empty() ||
           !trigger.give.empty() || !trigger.set.empty() || !trigger.add.empty();
}

std::vector<Claim> claims_of(const Trigger& trigger) {
    std::vector<Claim> claims;
    for (const auto& [item, count] : trigger.has) entry_for(claims, {item, true}).least = count;
    for (const auto& [item, count] : trigger.take) {
        Claim& claim = entry_for(claims, {item, true});
        claim.spends = count;
        claim.least = std::max(claim.least, claim.spends);
    }
    for (const auto& [variable, value] : trigger.when) entry_for(claims, {variable}).least = value;
    for (const auto& [variable, value] : trigger.add) {
        if (value < 0) entry_for(claims, {variable}).spends = -value;
    }
    return claims;
}

std::vector<Stock> gifts_of(const std::vector<Keyed<int>>& items, const std::vector<Keyed<double>>& variables) {
    std::vector<Stock> gifts;
    gifts.reserve(items.size() + variables.size());
    for (const Keyed<int>& item : items) gifts.push_back({item.key, true});
    for (const Keyed<double>& variable : variables) gifts.push_back({variable.key});
    return gifts;
}

std::vector<Need> needs_of(std::span<const Trigger> triggers) {
    std::vector<Need> needs;
    for (const Trigger& trigger : triggers) {
        for (const Claim& claim : claims_of(trigger)) {
            Need& need = entry_for(needs, claim.stock);
            need.add(claim, trigger.reset_after.has_value());
            need.feared = need.feared || trigger.outcome == Outcome::lost;
        }
        if (!leaves_a_mark(trigger) && !wins(trigger) && !trigger.teleport && trigger.outcome != Outcome::lost)
            continue;
        for (const auto& [variable, value] : trigger.unless) {
            Need& need = entry_for(needs, {variable});
            need.add({need.stock, value}, false);
            need.feared = true;
        }
    }
    std::erase_if(needs, [](const Need& need) { return need.kept == Claim::nothing; });
    return needs;
}

void add_needs(std::vector<Need>& needs, std::span<const Need> more) {
    for (const Need& other : more) {
        Need& need = entry_for(needs, other.stock);
        need.kept = std::max(need.kept, other.kept);
        need.spent += other.spent;
        need.feared = need.feared || other.feared;
    }
}

bool covers(const Haul& one, const Haul& other, std::span<const Need> needs) {
    for (std::size_t index = 0; index < needs.size(); ++index) {
        if (needs[index].feared ? one[index] != other[index] : one[index] < other[index]) return false;
    }
    return true;
}

}  // namespace lunge::inline check
