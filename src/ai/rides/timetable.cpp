#include "lunge/ai/gangway.hpp"

namespace lunge {

std::optional<float> cycle_of(const Platform& platform) {
    constexpr float longest_cycle = 3600;  // seconds
    const Motion& motion = platform.motion;
    const bool travels = motion.speed > 0 && motion.travel != Vec3{};
    const bool spins = motion.spin != Vec3{};
    if (platform.is_door || travels == spins || flat(motion.spin) != Vec3{}) return std::nullopt;
    const float cycle = travels ? 2 * length(motion.travel) / motion.speed : 360 / length(motion.spin);
    return cycle > 0 && cycle <= longest_cycle ? std::optional(cycle) : std::nullopt;
}

Timetable::Timetable(const Context& context, ColliderId platform)
    : motion_(context.rules().level().platforms[platform - 1].motion),
      collider_(context.colliders()[platform - 1]),
      time_(context.time() - collider_.halted_for),
      cycle_(cycle_of(context.rules().level().platforms[platform - 1]).value_or(1)) {}

Vec3 Timetable::place_in(float seconds, Vec3 own) const {
    const ColliderPose pose = motion_.pose_at(is_halted() ? time_ : time_ + seconds);
    return pose.position + pose.rotation * own;
}

// A cycle that was rounded to a float would drift from the platform within hours.
float Timetable::seconds_until(float phase) const {
    const double rate = motion_.spin != Vec3{} ? length(motion_.spin) / 360.0
                                               : motion_.speed / (2 * static_cast<double>(length(motion_.travel)));
    const double cycles = (phase - time_ - motion_.head_start) * rate;
    return static_cast<float>((cycles - std::floor(cycles)) * cycle_);
}

float Timetable::seconds_until_open(const Gangway& gangway, float soonest) const {
    const float until_shut = seconds_until(gangway.opens + gangway.open_for - soonest);
    return soonest + std::max(0.0F, until_shut - gangway.open_for);
}

}  // namespace lunge
