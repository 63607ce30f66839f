// What a host shows of triggers between ticks.

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/variables.hpp"
#include "trigger_conditions.hpp"

namespace lunge {
namespace {

bool has_happened(const World& world, std::size_t trigger) {
    return trigger < world.rows<Triggers>().size() && world.rows<Triggers>()[trigger].happened;
}

bool stands_in(const Actor& player, const Trigger& trigger, const World& world) {
    const CapsuleShape shape = world.rules().body_of(player).shape(player.shortened);
    const Presence body{.position = player.position(), .radius = shape.radius, .height = shape.height};
    return !trigger.place || body.bounds().overlaps(*trigger.place);
}

const Keyed<int>* item_lacked_by(const Actor& player, const Trigger& trigger, const World& world) {
    return lacking_item(trigger, [&](NameId item) { return carried_by(player, item, world); });
}

// The conditions that are not a player's.
std::vector<std::string> unmet_in_the_world(const Trigger& trigger, const World& world) {
    std::vector<std::string> unmet;
    if (world.time() < trigger.time)
        unmet.push_back("the time is " + hundredths_text(world.time()) + " s, and must reach " +
                        number_text(trigger.time));
    for (const auto* variables : {&trigger.when, &trigger.unless}) {
        for (const auto& [name, wanted] : *variables) {
            const double value = variable_value(world, name);
            if (is_at_least(value, wanted) == (variables == &trigger.when)) continue;
            unmet.push_back(std::string(name.text()) + " is " + number_text(value) + ", and must be " +
                            (variables == &trigger.when ? "at least " : "under ") + number_text(wanted));
        }
    }
    const auto note_fighter = [&](const Actor* actor, const std::string& name) {
        if (actor == nullptr || !fights_on(*actor, trigger, world)) return;
        unmet.push_back(in_quotes(name.empty() ? world.rules().kind_of(*actor).name : name) + " is not beaten");
    };
    for (const std::uint32_t member : trigger.beaten_cast)
        note_fighter(world.find(world.cast()[member]), world.rules().cast()[member].key.name);
    for (const Actor& actor : trigger.beaten.empty() ? std::span<const Actor>{} : world.actors()) {
        if (std::ranges::count(trigger.beaten, actor.user) > 0) note_fighter(&actor, {});
    }
    return unmet;
}

std::vector<std::string> unmet_by(const Actor& player, const Trigger& trigger, const World& world) {
    std::vector<std::string> unmet;
    if (trigger.shot) unmet.emplace_back("the player must shoot into its box");
    if (!trigger.shot && !stands_in(player, trigger, world))
        unmet.push_back("the player is not in its box, whose middle is " +
                        hundredths_text(distance(player.position(), trigger.place->center())) + " m away");
    if (const Keyed<int>* item = item_lacked_by(player, trigger, world))
        unmet.push_back("the player has " + std::to_string(carried_by(player, item->key, world)) + " of " +
                        std::string(item->key.text()) + ", and needs " + std::to_string(item->value));
    if (trigger.use) unmet.emplace_back("the player must press use");
    return unmet;
}

}  // namespace

std::span<const Trigger> triggers_in(const Rules& rules) {
    const auto* system = rules.systems().find<Triggers>();
    return system != nullptr ? std::span(system->triggers) : std::span<const Trigger>{};
}

TriggerStatus trigger_status(const World& world, std::size_t trigger) {
    if (trigger >= triggers_in(world.rules()).size()) return {};
    const Trigger& asked = triggers_in(world.rules())[trigger];
    TriggerStatus status{has_happened(world, trigger)};
    if (status.happened) return status;
    status.unmet = unmet_in_the_world(asked, world);
    if (asked.delay > 0) status.unmet.push_back("its conditions must hold for " + number_text(asked.delay) + " s");
    if (!asks_for_a_player(asked)) return status;
    std::optional<std::vector<std::string>> fewest;
    for (const Actor& actor : world.actors()) {
        if (!actor.alive || !actor.player) continue;
        std::vector<std::string> unmet = unmet_by(actor, asked, world);
        if (!fewest || unmet.size() < fewest->size()) fewest = std::move(unmet);
    }
    if (!fewest) fewest = {{"no player is alive"}};
    status.unmet.insert(status.unmet.end(), fewest->begin(), fewest->end());
    return status;
}

std::optional<UsePrompt> use_prompt(const World& world, const Actor& player) {
    const std::span<const Trigger> triggers = triggers_in(world.rules());
    std::optional<UsePrompt> locked;
    for (std::size_t index = 0; index < triggers.size() && player.alive && player.player; ++index) {
        const Trigger& trigger = triggers[index];
        if (!trigger.use || has_happened(world, index) || !stands_in(player, trigger, world)) continue;
        const auto is_spent = [&world](const Keyed<double>& limit) {
            return Variables::is_internal(limit.key.text()) &&
                   is_at_least(variable_value(world, limit.key), limit.value);
        };
        if (std::ranges::any_of(trigger.unless, is_spent)) continue;
        const Keyed<int>* lacks = item_lacked_by(player, trigger, world);
        const UsePrompt prompt{index, trigger.prompt, trigger.place ? trigger.place->center() : player.position(),
                               lacks == nullptr && unmet_in_the_world(trigger, world).empty(),
                               lacks != nullptr ? *lacks : Keyed<int>{}};
        if (prompt.ready) return prompt;
        // One with no place is everywhere, and would nag.
        if (!locked && trigger.place) locked = prompt;
    }
    return locked;
}

std::string_view message_of(const Rules& rules, const Event& event) {
    const std::vector<Zone>& zones = rules.level().zones;
    if (event.type == events::said && event.zone < zones.size()) return zones[event.zone].say;
    const std::span<const Trigger> triggers = triggers_in(rules);
    if (!(event.amount >= 1 && event.amount <= static_cast<float>(triggers.size()))) return {};
    const Trigger& trigger = triggers[static_cast<std::size_t>(event.amount) - 1];
    if (event.type == events::said) return trigger.say;
    return event.type == events::trigger_refused ? trigger.otherwise : std::string_view{};
}

}  // namespace lunge
