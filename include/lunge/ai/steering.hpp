#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/nav/navigation.hpp"
#include "lunge/sim/self.hpp"

// How a brain state gets somewhere. These only write the actor's intent; its own motor does the moving.

namespace lunge {

/// The next few corners of a path. Keep one in a state's `Active`. It never gains a field, so others may follow it.
struct Route {
    std::array<Vec3, 4> corners{};
    std::uint32_t count = 0;
    Flag ends;  ///< Whether the last corner is the end of the path.
    Timer fresh;

    [[nodiscard]] bool is_valid() const { return count <= corners.size(); }
};

/// Follows the navigation mesh toward `goal`, or the nearest place to it, at a share of full speed. The path is
/// renewed every `brain.repath_interval`. Returns false when there is nowhere nearer to go.
bool go_to(Self& self, Route& route, Vec3 goal, float pace = 1);

/// Walks along a level unit vector, stepping round solid actors that are in the way.
void head_along(Self& self, Vec3 direction, float pace = 1);

/// Turns the look, and with it the body, to a point.
void aim_at(Self& self, Vec3 point);

/// The pathfinder for this actor's body. Null for a kind with no brain, or one that only roams.
Pathfinder* pathfinder_of(const Self& self);

}  // namespace lunge
