#include "replay/digest.hpp"

namespace lunge {

std::string Difference::message(std::string_view actor_name) const {
    std::string text = "tick " + std::to_string(tick) + ": ";
    if (!actor) {
        text += other_actors > 0 ? "an actor is missing, and the world differs" : "the world differs";
    } else {
        const std::string known_by =
            user != no_user ? "with user id " + std::to_string(user) : "in slot " + std::to_string(actor.slot);
        text += actor_name.empty() ? "the actor " + known_by : "actor '" + std::string(actor_name) + "'";
        text += other_actors == 0 ? " differs" : " and " + std::to_string(other_actors) + " more differ";
    }
    for (const std::string& part : parts) text += (&part == &parts.front() ? " in " : ", ") + part;
    return text;
}

std::optional<Difference> step_twice(World& world, const Inputs& inputs, Executor* executor) {
    World copy = world;
    const std::span<const Event> first = copy.step(inputs, executor);
    const std::span<const Event> second = world.step(inputs, executor);
    if (copy.hash() != world.hash()) {
        Digester digester(world.rules());
        const Digest expected = digester.digest(copy);
        return digester.compare(world, expected);
    }
    const auto [one, other] = std::ranges::mismatch(first, second);
    if (one == first.end() && other == second.end()) return std::nullopt;
    const Event& odd = one != first.end() ? *one : *other;
    return Difference{.tick = world.tick(), .actor = odd.actor, .user = odd.user, .parts = {"events"}};
}

}  // namespace lunge
