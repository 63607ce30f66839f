#include "check/loot.hpp"

#include "lunge/combat/items.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/drops.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::inline check {
namespace {

// An enemy, or a spawner of them.
struct Owner {
    std::string name;
    KindId kind = 0;
    Vec3 position;
    int count = 1;
    std::string waits_for{};  ///< The name that a trigger starts it by.
};

std::vector<Owner> owners_in(const Scene& scene) {
    std::vector<Owner> owners;
    for (const SceneActor& actor : scene.actors) {
        if (!actor.spawn.player) owners.push_back({in_quotes(actor.name), actor.spawn.kind, actor.spawn.position});
    }
    const auto* spawning = scene.setup.catalog.systems.find<Spawning>();
    for (std::size_t index = 0; spawning != nullptr && index < spawning->spawners.size(); ++index) {
        const Spawner& one = spawning->spawners[index];
        if (one.total == 0 || one.max_alive == 0 || (one.waits && one.key.name.empty())) continue;
        const bool repeats = one.wave > 0 && spawning->after_last_wave == Spawning::Ending::repeat;
        owners.push_back({"spawner " + (one.key.name.empty() ? std::to_string(index + 1) : in_quotes(one.key.name)),
                          one.kind, one.position, repeats ? Spawner::no_limit : one.total,
                          one.waits ? one.key.name : ""});
    }
    return owners;
}

// What only some of a kind's variants drop is left to chance.
std::vector<Drop> drops_of(const Kind& kind) {
    if (kind.variants.empty())
        return kind.parts.find<Drops>() != nullptr ? kind.parts.find<Drops>()->list : std::vector<Drop>{};
    std::vector<Drop> drops;
    const auto shares = static_cast<float>(kind.variants.size());
    for (const Kind& variant : kind.variants) {
        const auto earlier = static_cast<std::ptrdiff_t>(drops.size());
        for (const Drop& drop : drops_of(variant)) {
            const auto same = std::find_if(drops.begin(), drops.begin() + earlier, [&](const Drop& other) {
                return other.chance < shares && gifts_of(drop.give, drop.add) == gifts_of(other.give, other.add);
            });
            if (same != drops.begin() + earlier) {
                same->chance += drop.chance;
            } else {
                drops.push_back(drop);
            }
        }
    }
    for (Drop& drop : drops) drop.chance /= shares;
    return drops;
}

// No more are beaten than it takes to have enough. It is 0 if nothing needs the drop.
double kills_for(const Drop& drop, const Owner& owner, std::span<const Need> needs) {
    double kills = 0;
    const auto consider = [&](const Stock& stock, double amount) {
        const auto need = std::ranges::find(needs, stock, &Need::stock);
        if (need != needs.end() && amount > 0) kills = std::max({kills, 1.0, std::ceil(need->enough() / amount)});
    };
    for (const auto& [item, count] : drop.give) consider({item, true}, count);
    for (const auto& [variable, amount] : drop.add) consider({variable}, amount);
    return std::min<double>(kills, owner.count);
}

Trigger trigger_for(const Drop& drop, double kills, Vec3 feet) {
    constexpr float reach = 0.4F;  // as a dropped pickup's
    Trigger trigger{.place = Bounds{feet, feet}.grown(reach).moved(up(reach)), .give = drop.give, .add = drop.add};
    for (Keyed<int>& item : trigger.give)
        item.value = static_cast<int>(std::min<double>(item.value * kills, Items::most_of_each));
    for (Keyed<double>& added : trigger.add)
        added.value = std::clamp(added.value * kills, Variables::values.low, Variables::values.high);
    return trigger;
}

// A variable that each trigger which starts the spawner sets.
Symbol flag_for(const std::string& spawner, Setup& setup, Loot& loot) {
    Symbol flag("lunge.started." + spawner);
    if (std::ranges::count(loot.flags, flag.id(), &Symbol::id) > 0) return flag;
    loot.flags.push_back(flag);
    setup.catalog.systems.find<Variables>()->start.push_back({flag, 0});
    for (Trigger& trigger : setup.catalog.systems.find<Triggers>()->triggers) {
        if (std::ranges::count(trigger.start, NameId(Name(spawner)), &Symbol::id) > 0) trigger.set.push_back({flag, 1});
    }
    return flag;
}

}  // namespace

Loot leave_loot(const Scene& scene, const Rules& game, const Course::Terms& terms, Setup& setup) {
    constexpr float longest_fall = 100;
    Loot loot{.first_trigger = triggers_of(setup.catalog.systems).size()};
    Triggers* triggers = setup.catalog.systems.find<Triggers>();
    if (triggers == nullptr) return loot;
    std::vector<Need> needs = needs_of(triggers->triggers);
    add_needs(needs, terms.wishes);
    const Team team = game.kinds()[scene.actors.front().spawn.kind].team;
    const bool has_variables = setup.catalog.systems.find<Variables>() != nullptr;
    const World empty(game, scene.seed);
    for (const Owner& owner : owners_in(scene)) {
        if (!team.can_hurt(game.kinds()[owner.kind].team)) continue;
        for (const Drop& drop : drops_of(setup.kinds[owner.kind])) {
            const double kills = kills_for(drop, owner, needs);
            if (kills == 0 || drop.chance <= 0 || (drop.chance < 1 && !terms.lucky)) continue;
            const auto floor =
                empty.collision().find_floor(owner.position + up(0.5F), owner.position - up(longest_fall));
            Trigger trigger = trigger_for(drop, kills, floor ? floor->point : owner.position);
            if (!owner.waits_for.empty() && has_variables)
                trigger.when.push_back({flag_for(owner.waits_for, setup, loot), 1});
            triggers->triggers.push_back(std::move(trigger));
            loot.drops.push_back({owner.name, drop.chance});
        }
    }
    return loot;
}

}  // namespace lunge::inline check
