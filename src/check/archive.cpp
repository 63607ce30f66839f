#include "check/archive.hpp"

#include "lunge/combat/health.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/swim.hpp"

namespace lunge::inline check {

Vec3 Archive::resolution(const Rules& rules) {
    return rules.is_2d() ? Vec3{1, 0.5F, 1} : Vec3{1.5F, 1, 1.5F};
}

std::optional<std::uint64_t> Archive::spot_key_of(const World& world, Footing footing) {
    const Actor& player = world.actors().front();
    const MotorState& motor = player.motor;
    const bool is_2d = world.rules().is_2d();
    std::uint64_t key = 0;
    const auto mix = [&key](std::int64_t value) { key = scramble(key + static_cast<std::uint64_t>(value) + 1); };
    const auto mix_place = [&](Vec3 point, Vec3 size) {
        // Floors lie at round heights, so the cells' own edges do not.
        for (const float steps : {point.x / size.x, (point.y + 0.13F) / size.y, point.z / size.z})
            mix(static_cast<std::int64_t>(std::floor(steps)));
    };
    const Vec3 size = resolution(world.rules());
    if (footing == Footing::water || footing == Footing::pad) {
        const bool is_under = footing == Footing::water && world.kept<Swim>(player)->submerged;
        mix(Collider::first_added - 1 - 2 * static_cast<std::int64_t>(footing) - (is_under ? 1 : 0));
        mix_place(motor.position, is_2d ? Vec3{1, 1, 1} : Vec3{2, 1.5F, 2});
    } else if (footing == Footing::flight) {
        // The sky has no end, and a flight to a target needs no stops in it.
        constexpr float sky = 4;  // metres
        if (!world.rules().fixed_geometry().bounds().grown(sky).contains(motor.position)) return std::nullopt;
        mix(Collider::first_added - 1 - 2 * static_cast<std::int64_t>(footing));
        mix_place(motor.position, Vec3{2, 2, 2} * (is_2d ? sky / 2 : sky));
    } else if (const Collider* carrier = motor.grounded ? world.find_collider(motor.ground) : nullptr) {
        mix(carrier->id);
        mix_place(carrier->rotation.inverse() * (motor.position - carrier->position), size * 2);
        mix_place(motor.position, Vec3{3, 2, 3});
    } else if (motor.grounded) {
        mix_place(motor.position, size);
    } else {
        // An attempt can fly a whole jump, but not a chain of walls, ropes and dashes.
        const bool only_falls = world.state_of(player, Machine::movement) == "air";
        if ((only_falls && !is_2d) || world.active<Dash>(player) != nullptr) return std::nullopt;
        mix(only_falls ? -1 : -2 - std::int64_t{player.states[static_cast<std::size_t>(Machine::movement)]});
        mix_place(motor.position, is_2d ? Vec3{2, 2, 2} : Vec3{3, 3, 3});
        const Dash::Kept* dash = world.kept<Dash>(player);
        mix(static_cast<std::int64_t>(dash != nullptr && dash->used > 0));
        if (only_falls && motor.velocity.y < -5) return std::nullopt;
    }
    return key;
}

float Archive::strain_of(const World& world) {
    float seconds = 0;
    // Until a trigger has happened, those seconds are of its delay, and the more the better.
    for (const Triggers::Row& row : world.rows<Triggers>())
        seconds += row.happened ? row.seconds_unheld : -row.seconds_unheld;
    const Actor& player = world.actors().front();
    const Swim* swim = world.tuning<Swim>(player);
    if (swim == nullptr || swim->breath == 0) return seconds;
    seconds += world.kept<Swim>(player)->breath_used;
    if (const Health* health = world.tuning<Health>(player); health != nullptr && swim->drown_damage > 0) {
        const Health::Kept& kept = *world.kept<Health>(player);
        seconds += (health->full(kept) - kept.value) / swim->drown_damage;
    }
    return seconds;
}

Archive::Id Archive::find_cell(std::uint64_t key) const {
    const auto found = cells_by_key_.find(key);
    return found != cells_by_key_.end() ? found->second : none;
}

Archive::Id Archive::add_cell(std::uint64_t key) {
    cells.emplace_back();
    return cells_by_key_[key] = static_cast<Id>(cells.size() - 1);
}

Archive::Id Archive::find_stage(const Stage& stage) const {
    const auto found = stages_by_key_.find(stage.key);
    return found != stages_by_key_.end() ? found->second : none;
}

Archive::Id Archive::add_stage(const Stage& stage, Id parent, Vec3 position) {
    const auto id = static_cast<Id>(stages.size());
    const bool is_overtaken =
        std::ranges::any_of(leading_stages_, [&](Id other) { return stages[other].stage.includes(stage); });
    stages.push_back({stage, parent, position, is_overtaken});
    if (!is_overtaken) {
        std::erase_if(leading_stages_,
                      [&](Id other) { return stages[other].overtaken = stage.includes(stages[other].stage); });
        leading_stages_.push_back(id);
    }
    return stages_by_key_[stage.key] = id;
}

Archive::Id Archive::find_state(Id cell, const Stage& stage) const {
    const std::vector<Id>& held = cells[cell].states;
    const auto found = std::ranges::find(held, stage.key, [this](Id state) { return stage_of(state).key; });
    return found != held.end() ? *found : none;
}

bool Archive::has_use_for(Id cell, const Stage& stage, bool on_an_errand) const {
    const bool is_wanted = on_an_errand || find_stage(stage) == none;
    return std::ranges::none_of(cells[cell].states, [&](Id state) {
        const Stage& other = stage_of(state);
        if (other.doors != stage.doors || other.choices != stage.choices) return false;
        return other.includes(stage) || (!is_wanted && other.score >= stage.score);
    });
}

// One whose doors differ stays, in case a door that opens is in the way of something.
Archive::Id Archive::add_state(Id cell, Id stage) {
    const Stage& added = stages[stage].stage;
    held_ -= std::erase_if(cells[cell].states, [&](Id id) {
        if (added.doors != stage_of(id).doors || !added.includes(stage_of(id))) return false;
        states[id].snapshot = {};
        std::erase(stages[states[id].stage].states, id);
        return true;
    });
    const auto id = static_cast<Id>(states.size());
    states.push_back({{}, cell, stage});
    cells[cell].states.push_back(id);
    stages[stage].states.push_back(id);
    ++held_;
    return id;
}

Archive::Id Archive::add_leg(const Leg& leg) {
    legs_.push_back(leg);
    return static_cast<Id>(legs_.size() - 1);
}

Archive::Id Archive::add_attempt(const Attempt& attempt) {
    attempts_.push_back(attempt);
    return static_cast<Id>(attempts_.size() - 1);
}

std::vector<Intent> Archive::intents_to(Id leg, World world) const {
    std::vector<Leg> route;
    for (; leg != none; leg = legs_[leg].before) route.push_back(legs_[leg]);
    std::ranges::reverse(route);
    std::vector<Intent> intents;
    for (const Leg& next : route) {
        Performer performer(attempts_[next.attempt], world);
        for (std::uint32_t tick = 0; tick < next.ticks; ++tick)
            play_intent(world, intents.emplace_back(performer.next().value_or(Intent{})));
    }
    return intents;
}

std::vector<Archive::Id> Archive::dead_ends() const {
    std::vector<std::vector<Id>> before(cells.size());
    std::vector<std::uint8_t> has_way(cells.size());
    std::vector<Id> found;
    for (Id id = 0; id < cells.size(); ++id) {
        for (const Id next : cells[id].next) before[next].push_back(id);
        has_way[id] = cells[id].ends || id == 0 ? 1 : 0;
        if (has_way[id] != 0) found.push_back(id);
    }
    while (!found.empty()) {
        const Id id = found.back();
        found.pop_back();
        for (const Id earlier : before[id]) {
            if (std::exchange(has_way[earlier], std::uint8_t{1}) == 0) found.push_back(earlier);
        }
    }
    for (Id id = 0; id < cells.size(); ++id) {
        if (has_way[id] == 0 && (cells[id].steady || cells[id].footing == Footing::water)) found.push_back(id);
    }
    return found;
}

}  // namespace lunge::inline check
