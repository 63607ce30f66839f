#pragma once

#include "figures/joint.hpp"
#include "figures/posture.hpp"

namespace lunge::app {

/// Where the joints of a two-legged figure are, in the world. Each pair is left, then right.
struct Skeleton {
    struct Limb {
        Vec3 start;
        Vec3 middle;
        Vec3 end;
    };

    /// `size` is 1 for a figure 1.8 m tall.
    Skeleton(Pose pose, const Posture& posture, float size);

    float scale;
    Joint root;
    Joint hips;
    Joint chest;
    Joint shoulders;
    Joint neck;
    std::array<Limb, 2> legs;
    std::array<Limb, 2> arms;
};

/// Two bones of one length, which reach for `target` and bend toward `bend`.
Skeleton::Limb solve_limb(Vec3 start, Vec3 target, float bone, Vec3 bend);

}  // namespace lunge::app
