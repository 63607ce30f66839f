#pragma once

#include "lunge/sim/world.hpp"

namespace lunge::inline replay {

/// A copy of one tick's inputs. Filling it again allocates nothing once it is large enough.
struct HeldInputs {
    std::vector<Control> controls;
    std::vector<Spawn> spawns;
    std::vector<ActorId> removals;
    std::vector<ColliderChange> colliders;
    std::vector<std::uint64_t> collider_removals;
    std::vector<Effect> effects;

    [[nodiscard]] Inputs view() const { return {controls, spawns, removals, colliders, collider_removals, effects}; }

    /// Any of `inputs` may be this one's own view.
    void assign(const Inputs& inputs) {
        const auto& [a, b, c, d, e, f] = inputs;  // stops compiling when `Inputs` gains a member
        assign(controls, a);
        assign(spawns, b);
        assign(removals, c);
        assign(colliders, d);
        assign(collider_removals, e);
        assign(effects, f);
    }

private:
    template <class T>
    static void assign(std::vector<T>& held, std::span<const T> given) {
        if (given.data() != held.data() || given.size() != held.size()) held.assign(given.begin(), given.end());
    }
};

}  // namespace lunge::inline replay
