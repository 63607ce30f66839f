#pragma once

#include <array>
#include <optional>

#include "lunge/core/vector.hpp"

namespace lunge::inline motor {

/// The planes that a move has met. They only ever turn it sideways, which is why a wall gives no lift.
class Walls {
public:
    /// When full, it forgets the oldest.
    void add(Vec3 normal);
    void clear() { count_ = 0; }
    [[nodiscard]] bool empty() const { return count_ == 0; }

    /// The move nearest to `wish` that enters no wall, has the same y, and adds to it what following the plane
    /// `ground` takes. There is none when the walls hold the body up or down.
    [[nodiscard]] std::optional<Vec3> slide(Vec3 wish, Vec3 ground = up()) const;

    /// The normal of the floor that the walls make together, for a body that they hold up.
    [[nodiscard]] Vec3 floor_normal() const;

private:
    std::array<Vec3, 4> normals_;
    std::size_t count_ = 0;
};

}  // namespace lunge::inline motor
