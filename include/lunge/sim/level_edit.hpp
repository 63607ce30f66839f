#pragma once

#include <optional>
#include <span>

#include "lunge/sim/collider.hpp"

namespace lunge {

/// What has become of the level since a save was made. Data hears of it in `follow_edit`.
class LevelEdit {
public:
    /// For each platform of the save, its place in `Level::platforms` now.
    explicit LevelEdit(std::span<const std::optional<std::uint32_t>> platforms) : platforms_(platforms) {}

    /// Changes an id to the one that its collider has now. If that is gone, it gives `fixed_collider` and false.
    bool renumber(ColliderId& collider) const {
        if (collider == fixed_collider || collider >= Collider::first_added) return true;
        const bool is_kept = collider <= platforms_.size() && platforms_[collider - 1];
        collider = is_kept ? *platforms_[collider - 1] + 1 : fixed_collider;
        return is_kept;
    }

private:
    std::span<const std::optional<std::uint32_t>> platforms_;
};

}  // namespace lunge
