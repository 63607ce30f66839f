#include "figures/skeleton.hpp"

#include "view/easing.hpp"

namespace lunge::app {

Skeleton::Limb solve_limb(Vec3 start, Vec3 target, float bone, Vec3 bend) {
    const Vec3 reach = limited(target - start, 2 * bone);
    const Vec3 along = normalized(reach, up(-1));
    const float out = std::sqrt(std::max(0.0F, bone * bone - length_squared(reach) / 4));
    return {start, start + reach / 2 + normalized(bend - along * dot(bend, along)) * out, start + reach};
}

Skeleton::Skeleton(Pose pose, const Posture& posture, float size)
    : scale(size),
      root(
          Joint{pose.position}.yawed(pose.yaw).rolled(posture.bank).pitched(posture.topple).scaled({size, size, size})),
      hips(root.at(posture.hips).pitched(posture.spine / 3)),
      chest(hips.at({0, 0.10F, 0}).pitched(posture.spine * 2 / 3).yawed(posture.twist)),
      shoulders(chest.at({0, 0.40F, 0})),
      neck(chest.at({0, 0.50F, -0.02F}).yawed(posture.glance).pitched(posture.nod)) {
    for (const std::size_t side : {0U, 1U}) {
        const float sign = side == 0 ? -1 : 1;
        const Vec3 foot = posture.feet[side];
        legs[side] = solve_limb(hips.point({0.1F * sign, -0.04F, 0}), root.point(foot + up(0.07F)), 0.415F * size,
                                root.x * foot.x - root.z);
        const Vec3 hand = mix(shoulders.point(posture.hands[side]), root.point(posture.holds[side]), posture.holding);
        arms[side] = solve_limb(shoulders.point({0.24F * sign, 0, 0}), hand, 0.29F * size,
                                shoulders.x * (0.7F * sign) + shoulders.z * 0.6F - shoulders.y * 0.5F);
    }
}

}  // namespace lunge::app
