#include "lunge/vr/hand_history.hpp"

#include <algorithm>

#include "curve_fit.hpp"
#include "lunge/core/angle.hpp"

namespace lunge {
namespace {

// In seconds.
constexpr double longest_gap = 0.5;
constexpr double shortest_gap = 0.003;  // closer poses replace each other, so that the history is long enough
constexpr double follow_through = 0.025;
constexpr double steady_span = 0.015;  // over less, a difference of two poses is mostly jitter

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

std::pair<Vec3, double> HandHistory::reading(std::size_t steps, bool is_reported) const {
    const Sample& sample = ago(steps);
    if (is_reported || steps + 1 == count_)
        return {sample.motion.velocity + cross(sample.motion.spin, sample.grip.rotation * held_at), sample.time};
    const Sample& before = ago(steps + 1);
    return {(sample.grip * held_at - before.grip * held_at) / static_cast<float>(sample.time - before.time),
            (sample.time + before.time) / 2};
}

std::size_t HandHistory::fastest_before(double released) const {
    const auto speed_of = [this](std::size_t steps) { return length(reading(steps, true).first); };
    std::size_t fastest = 0;
    while (fastest + 1 < count_ && ago(fastest).time > released) ++fastest;
    for (std::size_t steps = fastest + 1; steps < count_ && released - ago(steps).time <= look_back; ++steps) {
        if (speed_of(steps) > speed_of(fastest)) fastest = steps;
    }
    return fastest;
}

bool HandHistory::has_settled(double released) const {
    return count_ == 0 || ago(0).time - ago(fastest_before(released)).time >= follow_through;
}

// A hand's speed rises and falls as a bell, whose fourth root is near to a parabola. That has few enough terms to be
// found in spite of jitter.
double HandHistory::peak_near(double guess, double released, bool is_reported) const {
    constexpr double span = 0.1;
    constexpr double taper_beyond = 0.012;
    double peak = guess;
    for (int pass = 0; pass < 2; ++pass) {
        const double middle = std::min(peak, ago(0).time - span / 2);
        CurveFit fit(middle, span / 2);
        for (std::size_t steps = 0; steps < count_; ++steps) {
            const auto [velocity, time] = reading(steps, is_reported);
            const double off = (time - middle) / (span / 2 + taper_beyond);
            if (std::abs(off) < 1) fit.add(time, {std::sqrt(std::sqrt(length(velocity))), 0, 0}, 1 - off * off);
        }
        if (const std::optional<Curve> speed = fit.solve(2))
            peak =
                speed->highest(std::max(guess - span / 2, released - look_back), std::min(guess + span / 2, released));
    }
    return peak;
}

// A hand swings through 3 degrees in about 4 ms, so no one pose will do, however good. The throw is taken from a smooth
// curve through the poses, at the moment of the peak.
Vec3 HandHistory::throw_velocity(double released) const {
    constexpr double span = 0.14;
    constexpr float most_error = 0.15F;  // more, and the motion is not smooth enough for a curve
    if (count_ == 0) return {};
    const std::size_t fastest = fastest_before(released);
    const bool is_reported = ago(fastest).is_reported;
    const auto [plain, guess] = reading(fastest, is_reported);
    const double peak = peak_near(guess, released, is_reported);
    const double middle = std::min(peak, ago(0).time - span / 2);
    CurveFit fit(middle, span / 2);
    for (std::size_t steps = 0; steps < count_; ++steps) {
        const Sample& sample = ago(steps);
        if (std::abs(sample.time - middle) <= span / 2)
            fit.add(sample.time,
                    is_reported ? reading(steps, true).first : sample.grip * held_at - ago(0).grip.position);
    }
    const std::optional<Curve> curve = fit.solve(is_reported ? 4 : 5);
    const Vec3 smooth = curve ? (is_reported ? *curve : curve->rate()).at(peak) : plain;
    return std::abs(length(smooth) - length(plain)) <= most_error * length(plain) ? smooth : plain;
}

}  // namespace lunge
