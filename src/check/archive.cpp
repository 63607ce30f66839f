#include "check/archive.hpp"

#include "lunge/move/dash.hpp"

namespace lunge::inline check {

Vec3 Archive::resolution(const Rules& rules) {
    return rules.is_2d() ? Vec3{1, 0.5F, 1} : Vec3{1.5F, 1, 1.5F};
}

std::optional<std::uint64_t> Archive::key_of(const World& world) {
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
    if (const Collider* carrier = motor.grounded ? world.find_collider(motor.ground) : nullptr) {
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
        mix(dash != nullptr && dash->used > 0 ? 1 : 0);
        if (only_falls && motor.velocity.y < -5) return std::nullopt;
    }
    for (const Collider& collider : world.colliders()) {
        if (collider.open) mix(collider.id);
    }
    return key;
}

Archive::Id Archive::find(std::uint64_t key) const {
    const auto found = by_key_.find(key);
    return found != by_key_.end() ? found->second : none;
}

Archive::Id Archive::add(std::uint64_t key) {
    cells.emplace_back();
    return by_key_[key] = static_cast<Id>(cells.size() - 1);
}

Archive::Id Archive::add_leg(const Leg& leg) {
    legs_.push_back(leg);
    return static_cast<Id>(legs_.size() - 1);
}

Archive::Id Archive::add_attempt(const Attempt& attempt) {
    attempts_.push_back(attempt);
    return static_cast<Id>(attempts_.size() - 1);
}

std::vector<Intent> Archive::intents_to(Id leg, const Course& course) const {
    std::vector<Leg> route;
    for (; leg != none; leg = legs_[leg].before) route.push_back(legs_[leg]);
    std::ranges::reverse(route);
    std::vector<Intent> intents;
    World world = course.start();
    for (const Leg& next : route) {
        Performer performer(attempts_[next.attempt], world);
        for (std::uint32_t tick = 0; tick < next.ticks; ++tick) {
            const Control control{world.actors().front().id, intents.emplace_back(performer.next().value_or(Intent{}))};
            world.step({.controls = {&control, 1}});
        }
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
        if (has_way[id] == 0 && cells[id].steady) found.push_back(id);
    }
    return found;
}

}  // namespace lunge::inline check
