#pragma once

#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge {

/// A solid that goes to `travel` and back, without easing or pause, on the world's clock.
struct Platform {
    std::vector<Triangle> triangles;
    Vec3 travel;
    float speed = 0;  ///< Metres a second.

    /// From where its triangles are given to where they are at `time`.
    [[nodiscard]] Vec3 offset_at(double time) const;
};

/// A box that is not solid. A body enters it by touching it, at any speed.
struct Zone {
    enum class Type { goal, hazard };

    Type type = Type::goal;
    Bounds bounds;
};

struct Level {
    std::vector<Triangle> triangles{};
    std::vector<Platform> platforms{};  ///< Their collider ids count from 1.
    std::vector<Zone> zones{};
};

}  // namespace lunge
