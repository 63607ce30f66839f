#pragma once

#include "lunge/collide/triangle_mesh.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/sim/level.hpp"

namespace lunge::inline io {

/// Finds where a body can stand in a 3D level, about places that its author only roughly marked.
class StandingRoom {
public:
    /// `solids_are_closed` says that the level's faces tell for sure what is inside a solid.
    StandingRoom(const Level& level, bool solids_are_closed) : level_(level), closed_(solids_are_closed) {}

    /// The nearest place outside, if these feet are inside a solid or just under a floor.
    std::optional<Vec3> way_out(Vec3 feet, const CapsuleShape& body);

    /// The first surface below; or else, with `or_above`, the first over it that has room.
    std::optional<Vec3> floor_at(Vec3 feet, const CapsuleShape& body, bool or_above = false);

private:
    struct Crossing {
        float height = 0;
        bool faces_up = false;
    };

    void look_near(Vec3 point);
    [[nodiscard]] std::vector<Crossing> crossings_at(Vec3 point) const;
    [[nodiscard]] bool is_buried(Vec3 feet, const CapsuleShape& body) const;
    std::optional<Vec3> room_at(Vec3 feet, const CapsuleShape& body);
    std::optional<Vec3> first_room_above(Vec3 feet, const CapsuleShape& body);

    const Level& level_;
    bool closed_;
    TriangleMesh near_;
    int looks_ = 0;
    CapsuleMotor motor_;
};

}  // namespace lunge::inline io
