#include "lunge/combat/statuses.hpp"

#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

struct NewAfflictions {
    std::vector<Affliction> all;
};

void emit_about(Tick& tick, Name type, const Actor& victim, const Affliction& affliction) {
    tick.emit({.type = type,
               .actor = victim.id,
               .position = victim.position(),
               .by = affliction.by,
               .about = affliction.status});
}

void change_speed(Tick& tick, const Actor& victim, NameId name, float scale, float seconds) {
    if (scale != 1 && tick.tuning<Fly>(victim) != nullptr)
        tick.send(victim.id, Modifier{name, "fly.speed", scale, 0, seconds});
    if (scale == 1 || tick.tuning<Move>(victim) == nullptr) return;
    for (const NameId number : {"move.speed", "move.sprint_speed", "move.careful_speed"})
        tick.send(victim.id, Modifier{name, number, scale, 0, seconds});
}

// Returns whether it goes on.
bool suffer(Tick& tick, const Statuses& statuses, Affliction& affliction) {
    constexpr float rounding = 0.02F;  // of one tick
    const Actor* victim = tick.find_actor(affliction.victim);
    const Keyed<Status>* entry = find_entry(statuses.list, affliction.status);
    if (victim == nullptr || !victim->alive || victim->deaths != affliction.deaths || entry == nullptr) return false;
    const Status& status = entry->value;
    const float dt = tick.dt * victim->clock_rate;
    if (dt == 0) return true;
    const bool ends = affliction.seconds_left <= dt * (1 + rounding);
    affliction.unpaid += ends ? affliction.seconds_left : dt;
    affliction.seconds_left -= dt;
    if (ends || affliction.unpaid + dt / 2 >= status.interval) {
        const Damage damage{.amount = status.damage * std::exchange(affliction.unpaid, 0.0F),
                            .from = victim->position(),
                            .sort = Damage::Sort::status,
                            .traits = {.attack = affliction.status, .type = status.type.id(), .unblockable = true},
                            .flinches = false};
        if (damage.amount > 0) tick.queue({Effect::Audience::target, affliction.by, victim->id, damage});
    }
    if (ends) emit_about(tick, events::status_ended, *victim, affliction);
    return !ends;
}

void gather_new(Tick& tick, const Statuses& statuses, std::vector<Affliction>& fresh) {
    for (const Effect& effect : tick.effects()) {
        const std::optional<Inflict> asked = effect.as<Inflict>();
        const Actor* victim = asked ? tick.find_actor(asked->victim) : nullptr;
        if (victim == nullptr || !victim->alive) continue;
        if (const Keyed<Status>* entry = find_entry(statuses.list, asked->status)) {
            fresh.push_back({victim->id, asked->by, asked->status, entry->value.duration, 0, victim->deaths});
        } else {
            emit_about(tick, events::effect_refused, *victim, {victim->id, asked->by, asked->status});
        }
    }
    std::ranges::sort(fresh, {}, [](const Affliction& one) { return std::pair(one.order(), one.by.generation); });
    const auto is_same = [](const Affliction& one, const Affliction& other) { return one.order() == other.order(); };
    fresh.erase(std::unique(fresh.begin(), fresh.end(), is_same), fresh.end());
}

}  // namespace

std::vector<Field> Status::fields() {
    return {
        number<&Status::duration>("duration", "s", {0, 1e6, true}, "How long it lasts, on its victim's clock."),
        number<&Status::damage>("damage", "per second", zero_or_more,
                                "Damage over time. It cannot be blocked or dodged, and makes nobody flinch."),
        name_field<&Status::type>("type", NameOf::anything, "Type of that damage, for `health.resist`."),
        number<&Status::interval>("interval", "s", above_zero, "Time between the instalments of that damage."),
        number<&Status::speed>("speed", "", {0, 100},
                               "Multiplier on its victim's walking, sprinting and flying speeds."),
    };
}

std::vector<Field> Statuses::fields() {
    return {table_field<&Statuses::list>("", "A status effect.")};
}

void Statuses::run(Tick& tick) const {
    tick.update_rows(*this, [&](Affliction& affliction) { return suffer(tick, *this, affliction); });
    std::vector<Affliction>& fresh = tick.scratch<NewAfflictions>().all;
    fresh.clear();
    gather_new(tick, *this, fresh);
    const std::size_t before = tick.rows(*this).size();
    for (const Affliction& affliction : fresh) {
        const Actor& victim = *tick.find_actor(affliction.victim);
        const Keyed<Status>& entry = *find_entry(list, affliction.status);
        change_speed(tick, victim, affliction.status, entry.value.speed, entry.value.duration);
        const std::span<Affliction> old = tick.rows(*this).first(before);
        const auto found = std::ranges::lower_bound(old, affliction.order(), {}, &Affliction::order);
        const bool is_new = found == old.end() || found->order() != affliction.order();
        tick.explain(victim.id, name, [&] {
            return std::string(entry.key.text()) + (is_new ? " for " : " again for ") + rough(entry.value.duration) +
                   " s";
        });
        if (is_new) {
            emit_about(tick, events::status_began, victim, affliction);
            tick.add_row(*this, affliction);
        } else {
            found->by = affliction.by;
            found->seconds_left = affliction.seconds_left;
        }
    }
    if (!fresh.empty()) std::ranges::sort(tick.rows(*this), {}, &Affliction::order);
}

std::span<const Affliction> afflictions_of(std::span<const Affliction> all, ActorId victim) {
    const auto first = std::ranges::lower_bound(all, std::pair(victim.generation, 0U), {}, &Affliction::order);
    return {first, std::find_if(first, all.end(), [victim](const Affliction& one) { return one.victim != victim; })};
}

}  // namespace lunge
