#pragma once

#include <map>

#include "replay/held_inputs.hpp"

namespace lunge::c {

/// A tick makes its removals before its changes, but a host means them in the order of its calls.
class ColliderRemovals {
public:
    /// Returns false if neither the world nor a change that waits has such a collider.
    bool add(std::uint64_t user, const World& world, HeldInputs& pending) {
        for (; noted_ < pending.colliders.size(); ++noted_) void_before_.emplace(pending.colliders[noted_].user, 0);
        if (!void_before_.contains(user)) {
            for (const Collider& collider : world.colliders()) {
                if (!collider.is_platform()) void_before_.emplace(collider.user, 0);
            }
        }
        const auto known = void_before_.find(user);
        if (known == void_before_.end()) return false;
        known->second = pending.colliders.size();
        pending.collider_removals.push_back(user);
        return true;
    }

    /// Before the step: drops each change that would bring back a collider that was removed after it.
    void settle(HeldInputs& pending) {
        std::size_t kept = 0;
        for (std::size_t place = 0; place < pending.colliders.size(); ++place) {
            const auto known = void_before_.find(pending.colliders[place].user);
            if (known == void_before_.end() || place >= known->second)
                pending.colliders[kept++] = pending.colliders[place];
        }
        pending.colliders.resize(kept);
        void_before_.clear();
        noted_ = 0;
    }

private:
    std::map<std::uint64_t, std::size_t> void_before_;  // by user: a place in the changes that wait
    std::size_t noted_ = 0;
};

}  // namespace lunge::c
