#include "lunge/logic/triggers.hpp"

#include "lunge/combat/health.hpp"
#include "lunge/sim/stable_key.hpp"

namespace lunge {
namespace {

constexpr float never = Bounds::infinity;

bool is_in_place(const Presence& player, const Trigger& trigger) {
    return !trigger.place || player.bounds().swept(-player.moved).overlaps(*trigger.place);
}

bool fights_on(const Actor& actor, const Trigger& trigger, const Tick& tick) {
    if (!actor.alive) return false;
    const Health* health = tick.tuning<Health>(actor);
    const Health::Kept* kept = tick.kept<Health>(actor);
    return health == nullptr || kept->value > trigger.health * health->full(*kept);
}

// The actors that triggers ask about, found once for them all.
struct Witnesses {
    std::vector<const Presence*> players;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> slots_by_user;

    void find(const Tick& tick, bool with_users) {
        players.clear();
        slots_by_user.clear();
        for (const Actor& actor : tick.actors()) {
            if (!actor.alive) continue;
            if (const Presence* body = actor.player ? tick.find(actor.id) : nullptr) players.push_back(body);
            if (with_users) slots_by_user.emplace_back(actor.user, actor.id.slot);
        }
        std::ranges::sort(slots_by_user);
    }
};

bool holds(const Trigger& trigger, const Tick& tick, const Witnesses& witnesses) {
    const auto is_there = [&](const Presence* player) { return is_in_place(*player, trigger); };
    const auto user_fights_on = [&](std::uint64_t user) {
        auto entry = std::ranges::lower_bound(witnesses.slots_by_user, std::pair(user, 0U));
        for (; entry != witnesses.slots_by_user.end() && entry->first == user; ++entry) {
            if (fights_on(tick.actors()[entry->second], trigger, tick)) return true;
        }
        return false;
    };
    const auto member_fights_on = [&](std::uint32_t member) {
        const Actor* actor = tick.find_actor(tick.cast()[member]);
        return actor != nullptr && fights_on(*actor, trigger, tick);
    };
    return tick.time() + tick.dt / 2 >= trigger.time &&
           (!trigger.place || std::ranges::any_of(witnesses.players, is_there)) &&
           std::ranges::none_of(trigger.beaten, user_fights_on) &&
           std::ranges::none_of(trigger.beaten_cast, member_fights_on);
}

}  // namespace

std::optional<Error> Triggers::prepare(const Rules& rules, Executor* /*executor*/) const {
    if (triggers.size() > most_triggers) {
        return Error{"there are more than the limit of " + std::to_string(most_triggers), "trigger"};
    }
    const std::vector<Platform>& platforms = rules.level().platforms;
    const auto is_door = [&](const SetDoor& set) {
        return set.door != fixed_collider && set.door <= platforms.size() && platforms[set.door - 1].is_door;
    };
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        const Trigger& trigger = triggers[index];
        const std::string key = "trigger[" + std::to_string(index) + "]";
        if (!std::ranges::all_of(trigger.doors, is_door)) return Error{"there is no such door", key + ".doors"};
        if (std::ranges::any_of(trigger.beaten_cast,
                                [&](std::uint32_t member) { return member >= rules.cast().size(); }))
            return Error{"there is no such member of the cast", key + ".beaten_cast"};
        const bool sound = trigger.time >= 0 && trigger.health >= 0 && trigger.health <= 1 &&
                           trigger.outcome <= Outcome::lost && trigger.reset_after.value_or(0) >= 0;
        if (!sound) return Error{"its time, health, outcome or reset makes no sense", key};
    }
    return std::nullopt;
}

std::vector<std::byte> Triggers::baked() const {
    ByteWriter out;
    out.list(triggers, [&out](const Trigger& trigger) {
        out.put(trigger.time, Flag(trigger.place.has_value()), trigger.place.value_or(Bounds{}), trigger.health,
                trigger.outcome);
        out.array(trigger.beaten);
        out.array(trigger.doors);
        out.put(Flag(trigger.teleport.has_value()));
        out.growing(trigger.teleport.value_or(Relocate{}));
        out.put(trigger.reset_after.value_or(never));
        out.array(trigger.beaten_cast);
        write_key(out, trigger.key);
    });
    return out.take();
}

std::optional<Error> Triggers::adopt(std::span<const std::byte> bytes, std::uint32_t version) {
    std::string fault;
    triggers.clear();
    ByteReader(bytes, fault).list(most_triggers, [this, version](ByteReader& in) {
        Trigger& trigger = triggers.emplace_back();
        Flag has_place;
        Bounds place;
        in.get(trigger.time, has_place, place, trigger.health, trigger.outcome);
        if (has_place) trigger.place = place;
        in.array(trigger.beaten);
        in.array(trigger.doors);
        Flag teleports;
        Relocate teleport;
        float reset_after = never;
        in.get(teleports);
        // Version 1 gave it no size.
        version == 1 ? in.get(teleport.position, teleport.yaw, teleport.velocity) : in.growing(teleport);
        in.get(reset_after);
        in.array(trigger.beaten_cast);
        trigger.key = read_key(in);
        if (teleports) trigger.teleport = teleport;
        if (reset_after != never) trigger.reset_after = reset_after;
    });
    return fault.empty() ? std::nullopt : std::optional(Error{fault});
}

void Triggers::run(Tick& tick) const {
    if (triggers.empty()) return;
    Witnesses& witnesses = tick.scratch<Witnesses>();
    witnesses.find(tick, std::ranges::any_of(triggers, [](const Trigger& one) { return !one.beaten.empty(); }));
    while (tick.rows(*this).size() < triggers.size()) tick.add_row(*this, {});
    const std::span<Row> rows = tick.rows(*this);
    // Resets come first, so that a door that another trigger holds is sent back in the same tick.
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        const Trigger& trigger = triggers[index];
        Row& row = rows[index];
        if (!row.happened || !trigger.reset_after) continue;
        row.seconds_unheld = holds(trigger, tick, witnesses) ? 0 : row.seconds_unheld + tick.dt;
        if (row.seconds_unheld <= *trigger.reset_after) continue;
        row = {};
        for (const SetDoor& door : trigger.doors) tick.queue({{}, SetDoor{door.door, !door.open}});
    }
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        const Trigger& trigger = triggers[index];
        Row& row = rows[index];
        if ((row.happened && !trigger.reset_after) || !holds(trigger, tick, witnesses)) continue;
        if (!std::exchange(row.happened, true))
            tick.emit({.type = events::triggered, .amount = static_cast<float>(index + 1)});
        for (const SetDoor& door : trigger.doors) tick.queue({{}, door});
        for (const Presence* player : witnesses.players) {
            if (trigger.teleport && is_in_place(*player, trigger)) tick.queue({player->id, *trigger.teleport});
        }
        tick.end_game(trigger.outcome);
    }
}

}  // namespace lunge
