#include "lunge/logic/triggers.hpp"

#include <set>

#include "lunge/combat/items.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/variables.hpp"
#include "trigger_conditions.hpp"

namespace lunge {
namespace {

// What triggers ask about, found once for them all.
struct Witnesses {
    std::vector<const Presence*> players;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> slots_by_user;
    // Effects land only as the tick ends, so what has been spent so far is kept here.
    std::vector<std::pair<ActorId, GiveItem>> taken;
    std::vector<Variables::Row> before;  ///< The variables as the triggers begin to run.
    std::vector<Variables::Row> after;   ///< And with what those that have run have done.
    std::vector<ActorId> served;         ///< Players for whom a trigger has happened in this tick.
    std::vector<Event> strikes;          ///< Where players' shots have ended in this tick.
};

class TriggerRun {
public:
    TriggerRun(const Triggers& system, Tick& tick)
        : system_(system),
          tick_(tick),
          seen_(tick.scratch<Witnesses>()),
          variables_(tick.rules().systems().find<Variables>()) {
        find_actors();
        find_variables();
        find_strikes();
    }

    void run() {
        const std::vector<Trigger>& triggers = system_.triggers;
        const std::span<Triggers::Row> rows = tick_.rows(system_);
        // Resets come first, so that a door that another trigger holds is sent back in the same tick.
        for (std::size_t index = 0; index < triggers.size(); ++index) {
            const Trigger& trigger = triggers[index];
            Triggers::Row& row = rows[index];
            if (!row.happened || !trigger.reset_after) continue;
            row.seconds_unheld = holds(trigger) ? 0 : row.seconds_unheld + tick_.dt;
            if (row.seconds_unheld <= *trigger.reset_after) continue;
            row = {};
            if (trigger.leaves_doors) continue;
            for (const SetDoor& door : trigger.doors) tick_.queue({{}, SetDoor{door.door, !door.open}});
        }
        for (std::size_t index = 0; index < triggers.size(); ++index) {
            const Trigger& trigger = triggers[index];
            if ((rows[index].happened && !trigger.reset_after) || !is_due(trigger, rows[index])) continue;
            keep_up(trigger);
            if (!std::exchange(rows[index].happened, true)) happen(trigger, index);
        }
        for (std::size_t index = 0; index < triggers.size(); ++index) {
            if (!rows[index].happened && rows[index].seconds_unheld == 0) turn_away(triggers[index], index);
        }
    }

private:
    void find_actors() {
        const bool with_users =
            std::ranges::any_of(system_.triggers, [](const Trigger& one) { return !one.beaten.empty(); });
        seen_.players.clear();
        seen_.slots_by_user.clear();
        seen_.taken.clear();
        seen_.served.clear();
        for (const Actor& actor : tick_.actors()) {
            if (!actor.alive) continue;
            if (const Presence* body = actor.player ? tick_.find(actor.id) : nullptr) seen_.players.push_back(body);
            if (with_users) seen_.slots_by_user.emplace_back(actor.user, actor.id.slot);
        }
        std::ranges::sort(seen_.slots_by_user);
    }

    void find_variables() {
        seen_.after.clear();
        if (variables_ == nullptr || variables_->start.empty()) return;
        for (const auto& entry : variables_->start_by_id) {
            Variables::Row& row = seen_.after.emplace_back();
            row.variable.id = entry.first;
            row.value = variables_->value_in(tick_.rows_of<Variables>(), row.variable).value_or(0);
        }
        for (const Effect& effect : tick_.effects()) {
            if (const std::optional<ChangeVariable> change = effect.as<ChangeVariable>()) note(*change);
        }
        seen_.before = seen_.after;
    }

    void find_strikes() {
        seen_.strikes.clear();
        for (const Event& event : tick_.events()) {
            if (event.type != events::struck && event.type != events::shot_traced) continue;
            if (std::ranges::count(seen_.players, event.actor, &Presence::id) > 0) seen_.strikes.push_back(event);
        }
    }

    void note(const ChangeVariable& change) {
        const auto row = std::ranges::lower_bound(seen_.after, change.variable.id, {},
                                                  [](const Variables::Row& one) { return one.variable.id; });
        if (row != seen_.after.end() && row->variable == change.variable)
            row->value = Variables::changed(row->value, change);
    }

    // Both before and after what other triggers have just done, so that two that undo each other make a toggle, and
    // two that spend the same gems do not both happen.
    [[nodiscard]] bool variables_hold(const Trigger& trigger) const {
        return std::ranges::all_of(std::array{&seen_.before, &seen_.after}, [&](const auto* rows) {
            return variables_allow(trigger, [&](NameId name) { return variables_->value_in(*rows, name).value_or(0); });
        });
    }

    [[nodiscard]] bool carries_enough(const Presence& player, const Trigger& trigger) const {
        const Actor& actor = tick_.actors()[player.id.slot];
        return lacking_item(trigger, [&](NameId item) {
                   int count = carried_by(actor, item, tick_);
                   for (const auto& [from, taken] : seen_.taken) {
                       if (from == actor.id && taken.item == item) count += taken.count;
                   }
                   return count;
               }) == nullptr;
    }

    // A press is still there in each tick of a hit stop, and counts only when the clock runs again.
    [[nodiscard]] bool is_at(const Presence& player, const Trigger& trigger) const {
        const Actor& actor = tick_.actors()[player.id.slot];
        if (trigger.shot) {
            return std::ranges::any_of(seen_.strikes, [&](const Event& strike) {
                return strike.actor == player.id && trigger.place->contains(strike.position);
            });
        }
        return (!trigger.place || player.bounds().swept(-player.moved).overlaps(*trigger.place)) &&
               (!trigger.use || (actor.intent.pressed.has(system_.use_button) && tick_.dt * actor.clock_rate > 0 &&
                                 !actor.stun.running()));
    }

    [[nodiscard]] const Presence* first_to_meet(const Trigger& trigger) const {
        const auto found = std::ranges::find_if(seen_.players, [&](const Presence* player) {
            return is_at(*player, trigger) && carries_enough(*player, trigger);
        });
        return found != seen_.players.end() ? *found : nullptr;
    }

    [[nodiscard]] bool are_beaten(const Trigger& trigger) const {
        const auto user_fights_on = [&](std::uint64_t user) {
            auto entry = std::ranges::lower_bound(seen_.slots_by_user, std::pair(user, 0U));
            for (; entry != seen_.slots_by_user.end() && entry->first == user; ++entry) {
                if (fights_on(tick_.actors()[entry->second], trigger, tick_)) return true;
            }
            return false;
        };
        const auto member_fights_on = [&](std::uint32_t member) {
            const Actor* actor = tick_.find_actor(tick_.cast()[member]);
            return actor != nullptr && fights_on(*actor, trigger, tick_);
        };
        return std::ranges::none_of(trigger.beaten, user_fights_on) &&
               std::ranges::none_of(trigger.beaten_cast, member_fights_on);
    }

    [[nodiscard]] bool holds(const Trigger& trigger) const {
        return tick_.time() + tick_.dt / 2 >= trigger.time &&
               (!asks_for_a_player(trigger) || first_to_meet(trigger) != nullptr) && variables_hold(trigger) &&
               are_beaten(trigger);
    }

    [[nodiscard]] bool is_due(const Trigger& trigger, Triggers::Row& row) const {
        if (row.happened || trigger.delay == 0) return holds(trigger);
        row.seconds_unheld = holds(trigger) ? row.seconds_unheld + tick_.dt : 0;
        if (row.seconds_unheld == 0 || row.seconds_unheld + tick_.dt / 2 < trigger.delay) return false;
        row.seconds_unheld = 0;
        return true;
    }

    // What it does in each tick in which it holds.
    void keep_up(const Trigger& trigger) {
        for (const SetDoor& door : trigger.doors) tick_.queue({{}, door});
        for (const Presence* player : seen_.players) {
            if (trigger.teleport && is_at(*player, trigger) && carries_enough(*player, trigger))
                tick_.queue({player->id, *trigger.teleport});
        }
        tick_.end_game(trigger.next.empty() ? trigger.outcome : Outcome::won, trigger.next);
    }

    void happen(const Trigger& trigger, std::size_t index) {
        const Presence* player = asks_for_a_player(trigger) ? first_to_meet(trigger) : nullptr;
        announce(events::triggered, trigger, index, player);
        if (!trigger.say.empty()) announce(events::said, trigger, index, player);
        if (player != nullptr) seen_.served.push_back(player->id);
        for (const Presence* each : seen_.players) {
            if (player != nullptr && each != player) continue;
            for (const auto& [item, count] : trigger.take) {
                seen_.taken.emplace_back(each->id, GiveItem{item, -count});
                tick_.send(each->id, seen_.taken.back().second);
            }
            for (const auto& [item, count] : trigger.give) tick_.send(each->id, GiveItem{item, count});
        }
        for (const auto* changes : {&trigger.set, &trigger.add}) {
            for (const auto& [variable, value] : *changes) {
                const ChangeVariable change{variable, changes == &trigger.set, value};
                note(change);
                tick_.send({}, change);
            }
        }
        for (const auto* names : {&trigger.stop, &trigger.start}) {
            for (const Symbol& name : *names) {
                // The world moves platforms at once, and spawners have already had their turn in this tick.
                const SetRunning command{name, names == &trigger.start};
                tick_.send({}, command);
                tick_.post(command);
            }
        }
    }

    void turn_away(const Trigger& trigger, std::size_t index) {
        if (!trigger.use && (!trigger.place || trigger.otherwise.empty())) return;
        for (const Presence* player : seen_.players) {
            const bool is_new = trigger.use || !player->bounds().moved(-player->moved).overlaps(*trigger.place);
            if (is_new && is_at(*player, trigger) && std::ranges::count(seen_.served, player->id) == 0)
                announce(events::trigger_refused, trigger, index, player);
        }
    }

    void announce(Name type, const Trigger& trigger, std::size_t index, const Presence* player) {
        tick_.emit({.type = type,
                    .actor = player != nullptr ? player->id : ActorId{},
                    .position = trigger.place ? trigger.place->center() : Vec3{},
                    .amount = static_cast<float>(index + 1)});
    }

    const Triggers& system_;
    Tick& tick_;
    Witnesses& seen_;
    const Variables* variables_;
};

std::optional<Error> check_trigger(const Trigger& trigger, const Rules& rules) {
    const std::vector<Platform>& platforms = rules.level().platforms;
    const auto is_door = [&](const SetDoor& set) {
        return set.door != fixed_collider && set.door <= platforms.size() && platforms[set.door - 1].is_door;
    };
    if (!std::ranges::all_of(trigger.doors, is_door)) return Error{"there is no such door", "doors"};
    if (std::ranges::any_of(trigger.beaten_cast, [&](std::uint32_t member) { return member >= rules.cast().size(); }))
        return Error{"there is no such member of the cast", "beaten_cast"};
    if (trigger.shot && (!trigger.place || trigger.use)) return Error{"it needs a box, and no 'use'", "shot"};
    if (trigger.delay > 0 && (trigger.shot || trigger.use))
        return Error{"a press or a shot does not last, so it would never happen", "delay"};
    const bool sound = trigger.time >= 0 && trigger.health >= 0 && trigger.health <= 1 &&
                       trigger.outcome <= Outcome::lost && trigger.reset_after.value_or(0) >= 0;
    if (!sound) return Error{"its time, health, outcome or reset makes no sense"};
    return std::nullopt;
}

}  // namespace

std::vector<Field> Trigger::fields() {
    constexpr Range counts{1, Items::most_of_each};
    const auto of_items = [](Field field) { return with_keys(NameOf::item, std::move(field), Items::most); };
    const auto of_variables = [](Field field) { return with_keys(NameOf::variable, std::move(field)); };
    return {
        flag<&Trigger::use>("use", "Whether a player must press `use`."),
        of_items(number<&Trigger::has>("has", "", counts, "Items that the player must carry.")),
        of_variables(number<&Trigger::when>("when", "", Variables::values, "Least value of each variable.")),
        of_variables(number<&Trigger::unless>("unless", "", Variables::values, "Value that each must be under.")),
        of_items(number<&Trigger::take>("take", "", counts, "Items that the player must carry, and spends.")),
        of_items(number<&Trigger::give>("give", "", counts, "Items that the player gets.")),
        of_variables(number<&Trigger::set>("set", "", Variables::values, "New value of each variable.")),
        of_variables(number<&Trigger::add>("add", "", Variables::values, "What is added to each variable.")),
        name_field<&Trigger::start>("start", NameOf::anything, "Spawners and moving platforms that it starts."),
        name_field<&Trigger::stop>("stop", NameOf::anything, "Spawners and moving platforms that it stops."),
        text_field<&Trigger::say>("say", "A message for the player."),
        name_field<&Trigger::next>("next", NameOf::anything, "The scene that it leads on to."),
        text_field<&Trigger::prompt>("prompt", "What `use` does here."),
        text_field<&Trigger::otherwise>("otherwise", "The message for a player who lacks something."),
        number<&Trigger::delay>("delay", "s", {0, 3600}, "How long its conditions must have held."),
        flag<&Trigger::shot>("shot", "Whether a player's shot must strike in its box, in place of a touch."),
    };
}

std::optional<Error> Triggers::prepare(const Rules& rules, Executor* /*executor*/) {
    if (triggers.size() > most_triggers) {
        return Error{"there are more than the limit of " + std::to_string(most_triggers), "trigger"};
    }
    use_button = rules.find_button("use").value_or(Button::use);
    std::set<std::string> variables;
    if (const auto* system = rules.systems().find<Variables>()) {
        for (const Keyed<double>& variable : system->start) variables.insert(lowercase(variable.key.text()));
    }
    const std::vector<Field> fields = Trigger::fields();
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        std::optional<Error> error = check_trigger(triggers[index], rules);
        for (auto field = fields.begin(); field != fields.end() && !error; ++field) {
            const Setting value = field->get(&triggers[index]);
            error = field->refusal(value);
            for (const std::string& variable : field->names_in(value, NameOf::variable)) {
                if (!variables.contains(lowercase(variable)))
                    error = Error{"there is no variable " + in_quotes(variable), std::string(field->name)};
            }
        }
        if (error)
            return Error{error->cause,
                         "trigger[" + std::to_string(index) + (error->key.empty() ? "]" : "].") + error->key};
    }
    return std::nullopt;
}

void Triggers::run(Tick& tick) const {
    if (triggers.empty()) return;
    while (tick.rows(*this).size() < triggers.size()) tick.add_row(*this, {});
    TriggerRun(*this, tick).run();
}

}  // namespace lunge
