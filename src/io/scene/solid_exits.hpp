#pragma once

#include "io/scene/standing_room.hpp"
#include "lunge/collide/box_tree.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Finds the ways out of a scene's solids, as they are when the game begins. It refers to the scene and the room.
class SolidExits {
public:
    SolidExits(const Scene& scene, StandingRoom& room);

    /// Moves feet that are inside a solid out by the shortest way, up or sideways.
    [[nodiscard]] Vec3 outside(Vec3 feet, const Body& body);

private:
    /// A block-out shape.
    struct Solid {
        std::span<const Triangle> triangles;
        ColliderPose pose;
    };

    const Scene& scene_;
    StandingRoom& room_;
    std::vector<Solid> solids_;
    BoxTree tree_;
};

}  // namespace lunge::inline io
