#pragma once

#include "lunge/ai/crossing.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/nav/navigation.hpp"
#include "lunge/sim/world.hpp"
#include "pools.hpp"

namespace lunge::inline ai {

/// Whether trials know of a zone.
bool matters_to_trials(const Zone& zone);

/// One kind, with no brain. It holds the level's fixed zones that move or kill a body, but none of its geometry, so it
/// costs nothing to build.
Setup setup_for_trials(const Rules& game, const Kind& kind);

/// Rules from that, in which the actor takes the links that it is told to.
Result<Rules> rules_for_trials(const Rules& game, const Kind& kind);

/// Tries links by simulating them.
class Trial {
public:
    static constexpr std::uint32_t most_throws = 8;

    /// How a body stands at the start of a link.
    struct Start {
        Vec3 offset{};
        float speed = 0;
        float sooner = 0;  ///< Metres by which it leaps early.
    };

    struct Outcome {
        bool arrived = false;  ///< It came to the end of its steering, unhurt, and is at rest somewhere.
        Crossing::Step step = Crossing::Step::run;
        Vec3 end{};
        float seconds = 0;
        std::uint32_t throws = 0;  ///< By pads.
    };

    /// All of these must outlive it. A link fails if it passes one of the `doors` that `doors_on` does not list.
    Trial(const Rules& rules_for_trials, const Collision& ground, const Pools* pools = nullptr,
          const BoxTree* doors = nullptr);

    [[nodiscard]] Outcome run(const Link& link, const Start& start);

    /// For a plain leap: whether the body comes safely to rest at the link's end, however it stands at the start.
    [[nodiscard]] bool proves(const Link& link);

    /// Where the body would stand, for a place on the mesh, which is only near the ground. There is no answer if
    /// it could not stand there.
    [[nodiscard]] std::optional<Vec3> on_the_ground(Vec3 place);

    [[nodiscard]] Motor& motor() { return world_.rules().is_2d() ? static_cast<Motor&>(box_motor_) : capsule_motor_; }
    [[nodiscard]] float tick_seconds() const { return 1 / static_cast<float>(world_.rules().tick_rate()); }

private:
    bool crosses(const Link& link, const Start& start);
    /// Returns false if the link has failed.
    bool step(const Link& link, Outcome& outcome);

    World world_;
    const Pools* pools_;
    const BoxTree* doors_;
    Snapshot fresh_;
    CapsuleMotor capsule_motor_;
    BoxMotor box_motor_;
};

}  // namespace lunge::inline ai
