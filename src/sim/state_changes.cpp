#include "sim/state_changes.hpp"

namespace lunge::inline sim {
namespace {

std::string_view or_none(std::string_view label) {
    return label.empty() ? "none" : label;
}

}  // namespace

StateChanges::StateChanges(World::Data& world) : world_(world) {
    world.reasons.clear();
    const Actor* actor = world.find(world.watched);
    if (actor == nullptr) return;
    world.causes = {};
    was_alive_ = actor->alive;
    for (std::size_t machine = 0; machine < machine_count; ++machine)
        before_[machine] = world.label_of(*actor, static_cast<Machine>(machine));
}

void StateChanges::explain() {
    const Actor* actor = world_.find(world_.watched);
    for (std::size_t machine = 0; actor != nullptr && machine < machine_count; ++machine) {
        const std::string_view after = world_.label_of(*actor, static_cast<Machine>(machine));
        if (after == before_[machine]) continue;
        std::string_view cause = world_.causes[machine];
        if (after.empty() && actor->stun.running()) cause = "stunned";
        if (was_alive_ && !actor->alive) cause = "died";
        std::string text = std::string(or_none(before_[machine])) + " to " + std::string(or_none(after));
        if (!cause.empty()) text.append(": ").append(cause);
        world_.reasons.push_back({Name(machine_names[machine]), std::move(text)});
    }
}

}  // namespace lunge::inline sim
