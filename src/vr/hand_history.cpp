#include "lunge/vr/hand_history.hpp"

#include <algorithm>

#include "curve_fit.hpp"
#include "lunge/core/angle.hpp"

namespace lunge {
namespace {

// In seconds.
constexpr double longest_gap = 0.5;
constexpr double shortest_gap = 0.003;  // closer poses replace each other, so that the history is long enough
constexpr double steady_span = 0.015;   // over less, a difference of two poses is mostly jitter

Vec3 spin_between(const Rotation& from, const Rotation& to, float seconds) {
    constexpr float radians_in_a_degree = 0.0174533F;
    const Rotation change = to * from.inverse();
    const Vec3 axis = Vec3{change.x, change.y, change.z} * (change.w < 0 ? -1.0F : 1.0F);
    return normalized(axis) * (2 * atan2_degrees(length(axis), std::abs(change.w)) * radians_in_a_degree / seconds);
}

}  // namespace

HandHistory::Motion HandHistory::measured(double time, const TrackedPose& grip) const {
    if (count_ == 0) return {};
    std::size_t steps = 0;
    while (steps + 1 < count_ && time - ago(steps).time < steady_span) ++steps;
    const Sample& earlier = ago(steps);
    const auto seconds = static_cast<float>(std::max(time - earlier.time, steady_span / 2));
    return {(grip.position - earlier.grip.position) / seconds,
            spin_between(earlier.grip.rotation, grip.rotation, seconds)};
}

void HandHistory::add(double time, const RoomHand& hand) {
    constexpr float fastest_hand = 50;  // metres a second; more is a jump in the tracking
    if (count_ > 0 && !(time >= ago(0).time && time - ago(0).time <= longest_gap)) clear();
    if (length(measured(time, hand.grip).velocity) > fastest_hand) clear();
    // Some runtimes that have no velocity report zero.
    const auto given = [](const std::optional<Vec3>& rate) { return rate && *rate != Vec3{}; };
    const Motion seen = measured(time, hand.grip);
    const Sample sample{
        time,
        hand.grip,
        {given(hand.velocity) ? *hand.velocity : seen.velocity, given(hand.spin) ? *hand.spin : seen.spin},
        given(hand.velocity)};
    const bool replaces =
        count_ > 0 && (time == ago(0).time || (count_ > 1 && ago(0).time - ago(1).time < shortest_gap));
    if (!replaces) {
        newest_ = (newest_ + 1) % samples_.size();
        count_ = std::min(count_ + 1, samples_.size());
    }
    samples_[newest_] = sample;
}

// A hand swings through 3 degrees in about 4 ms, so no one pose will do, however good. The throw is the fastest point
// of a smooth curve through the poses round the fastest one.
Vec3 HandHistory::throw_velocity() const {
    constexpr double each_side = 0.075;
    constexpr double fitted_span = 0.13;
    if (count_ == 0) return {};
    const auto velocity_at = [](const Sample& sample) {
        return sample.motion.velocity + cross(sample.motion.spin, sample.grip.rotation * held_at);
    };
    const double now = ago(0).time;
    const Sample* fastest = &ago(0);
    for (std::size_t steps = 1; steps < count_ && now - ago(steps).time <= look_back; ++steps) {
        if (length(velocity_at(ago(steps))) > length(velocity_at(*fastest))) fastest = &ago(steps);
    }
    const double peak = fastest->time - (fastest->is_reported ? 0 : steady_span / 2);
    const double last = std::min(now, peak + each_side);
    const double first = std::min(peak - each_side, last - fitted_span);
    CurveFit fit(first, last);
    for (std::size_t steps = 0; steps < count_ && ago(steps).time >= first; ++steps) {
        const Sample& sample = ago(steps);
        if (sample.time <= last)
            fit.add(sample.time, fastest->is_reported ? velocity_at(sample) : sample.grip * held_at);
    }
    const std::optional<Curve> curve = fit.solve(fastest->is_reported ? 4 : 5);
    if (!curve) return velocity_at(*fastest);
    const Vec3 best =
        (fastest->is_reported ? *curve : curve->rate())
            .longest(std::max(peak - each_side / 2, now - look_back), std::min(now, peak + each_side / 2));
    // A curve overshoots a motion that is not smooth.
    constexpr float most_overshoot = 1.03F;
    return limited(best, most_overshoot * length(velocity_at(*fastest)));
}

}  // namespace lunge
