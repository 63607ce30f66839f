#include "lunge/sim/level.hpp"

#include "lunge/core/text.hpp"

namespace lunge {

ColliderPose Motion::pose_at(double time) const {
    ColliderPose pose{origin, {}};
    time += head_start;
    if (const double path = length(travel); path > 0) {
        pose.position += travel * static_cast<float>(1 - std::abs(std::fmod(time * speed / path, 2.0) - 1));
    }
    if (const float rate = length(spin); rate > 0) {
        pose.rotation = Rotation::about(spin / rate, static_cast<float>(std::fmod(time * rate, 360.0)));
    }
    return pose;
}

ColliderPose Platform::door_pose(float opened) const {
    constexpr float past_any_fall = 100'000;
    if (vanishes()) return {motion.origin - up(opened > 0 ? past_any_fall : 0), {}};
    const float degrees = length(motion.swing);
    if (degrees * opened == 0) return {door_position(opened), {}};
    return {door_position(opened), Rotation::about(motion.swing / degrees, degrees * opened)};
}

bool Zone::matches(std::string_view name_or_tag) const {
    const auto is_it = [name_or_tag](std::string_view word) { return equals_ignoring_case(word, name_or_tag); };
    return !name_or_tag.empty() && (is_it(key.name) || is_it(type_name()) || std::ranges::any_of(tags, is_it));
}

Vec3 Zone::center_at(double time) const {
    const ColliderPose pose = motion.pose_at(time);
    return pose.position + pose.rotation * bounds.center();
}

bool Zone::contains(Vec3 point, double time) const {
    const ColliderPose pose = motion.pose_at(time);
    return bounds.contains(pose.rotation.inverse() * (point - pose.position));
}

std::span<const std::string> Level::tags_of(SurfaceId surface) const {
    if (surface >= surfaces.size()) return {};
    return surfaces[surface].tags;
}

const Zone* Level::find_zone(std::string_view name_or_tag) const {
    const auto found =
        std::ranges::find_if(zones, [name_or_tag](const Zone& zone) { return zone.matches(name_or_tag); });
    return found != zones.end() ? &*found : nullptr;
}

bool Level::has_tag(SurfaceId surface, std::string_view tag) const {
    return std::ranges::count(tags_of(surface), tag) > 0;
}

}  // namespace lunge
