#include "figures/root_motion.hpp"

#include <algorithm>

namespace lunge::app {

RootMotion::RootMotion(const Rig& rig) : rig_(&rig) {
    std::vector<std::size_t> carried(rig.joints.size());
    for (const std::vector<Rig::Grip>& grips : rig.grips) {
        for (const Rig::Grip& grip : grips) {
            const auto heaviest =
                static_cast<std::size_t>(std::ranges::max_element(grip.weights) - grip.weights.begin());
            ++carried[rig.bones[grip.bones[heaviest]].joint];
        }
    }
    std::size_t corners = 0;
    for (std::size_t joint = carried.size(); joint-- > 0;) {
        const std::optional<std::uint32_t> parent = rig.joints[joint].parent;
        (parent ? carried[*parent] : corners) += carried[joint];
    }
    trunk_ = static_cast<std::uint32_t>(std::ranges::max_element(carried) - carried.begin());
    for (std::uint32_t joint = trunk_; joint < carried.size(); ++joint) {
        if (2 * carried[joint] > corners) trunk_ = joint;
    }
    std::vector<Rig::Transform> stance(rig.joints.size());
    for (const Rig::Clip& clip : rig.clips) {
        std::ranges::transform(rig.joints, stance.begin(), &Rig::Joint::rest);
        clip.apply(0, stance);
        const Vec3 first = shift_in(stance);
        clip.apply(clip.seconds, stance);
        ends_.push_back({first, shift_in(stance)});
    }
}

// How far the joints' positions, as opposed to their turns, have moved the trunk.
Vec3 RootMotion::shift_in(std::span<const Rig::Transform> stance) const {
    Vec3 shift;
    for (std::optional<std::uint32_t> joint = trunk_; joint; joint = rig_->joints[*joint].parent) {
        const auto& [position, rotation, scale] = stance[*joint];
        shift = rotation * Vec3{shift.x * scale.x, shift.y * scale.y, shift.z * scale.z} + position -
                rig_->joints[*joint].rest.position;
    }
    return shift;
}

void RootMotion::take_out(std::span<Rig::Transform> stance, const Rig::Clip& clip, float phase, float height,
                          Leash leash) const {
    constexpr float least_travel = 0.03F;
    constexpr float lying = -0.6F;  // hips sink no farther than to the floor
    const auto [first, last] = ends_[static_cast<std::size_t>(&clip - rig_->clips.data())];
    const Vec3 shift = shift_in(stance);
    Vec3 aside = flat(shift);
    if (const Vec3 travel = flat(last - first); !leash.may_travel && length(travel) > least_travel * height)
        aside -= normalized(travel) * dot(aside, normalized(travel));
    // To stand up or to lie down is no travel, but to climb or to drop is.
    const float climb = last.y < lying * height ? last.y - first.y : std::max(0.0F, last.y - std::max(first.y, 0.0F));
    const float lift = std::clamp(shift.y - climb * phase, lying * height, leash.rise * height);
    const Vec3 excess = shift - limited(aside, leash.reach * height) - up(lift);
    for (std::size_t joint = 0; joint < stance.size(); ++joint) {
        if (!rig_->joints[joint].parent) stance[joint].position -= excess;
    }
}

}  // namespace lunge::app
