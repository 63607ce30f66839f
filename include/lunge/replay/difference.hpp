#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

/// Where two runs that should be the same first are not.
struct Difference {
    std::uint64_t tick = 0;
    /// The first that differs. It is null when no actor does, or when that one is missing from this run.
    ActorId actor{};
    std::uint64_t user = no_user;
    std::size_t other_actors = 0;  ///< How many more differ.
    /// Names of parts and systems, and of what the world keeps itself: "motor", "intent", "random" and "actor" for
    /// an actor, and "colliders", "world" and "events". With several actors, a part may differ in any of them.
    std::vector<std::string> parts{};

    /// Such as "tick 31: actor 'guard' differs in sight, motor". With no name, it gives the actor's user id or its
    /// slot.
    [[nodiscard]] std::string message(std::string_view actor_name = {}) const;
};

/// For your tests: steps the world, and a copy of it with no past, and says where they differ. They only can if
/// something keeps state outside `Kept`, `Active` and `Row`, such as a static, a mutable member or scratch memory,
/// or reads a clock or a generator of its own. Any of those would break rewinding, saves and replays.
std::optional<Difference> step_twice(World& world, const Inputs& inputs = {}, Executor* executor = nullptr);

}  // namespace lunge
