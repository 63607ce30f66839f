#pragma once

#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/nav/navigation.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::inline ai {

/// One kind, with no brain. It holds the level's fixed hazards, but none of its geometry, so it costs nothing to build.
Setup setup_for_trials(const Rules& game, const Kind& kind);

/// Rules from that, in which the actor takes the links that it is told to.
Result<Rules> rules_for_trials(const Rules& game, const Kind& kind);

/// Tries links by simulating them.
class Trial {
public:
    /// `ground` must outlive it.
    Trial(const Rules& rules_for_trials, const Collision& ground);

    /// Whether the body comes safely to rest at the link's end, however it stands at the start.
    [[nodiscard]] bool proves(const Link& link);

    /// Where the body would stand, for a place on the mesh, which is only near the ground. There is no answer if
    /// it could not stand there.
    [[nodiscard]] std::optional<Vec3> on_the_ground(Vec3 place);

private:
    bool crosses(const Link& link, Vec3 offset, float speed, float sooner);

    World world_;
    Snapshot fresh_;
    CapsuleMotor capsule_motor_;
    BoxMotor box_motor_;
};

}  // namespace lunge::inline ai
