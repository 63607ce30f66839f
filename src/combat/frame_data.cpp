#include "lunge/combat/frame_data.hpp"

namespace lunge {
namespace {

// It adds ticks up as a state does, so a moment that is halfway between two falls on the same one.
class Stopwatch {
public:
    explicit Stopwatch(int tick_rate) : tick_(1 / static_cast<float>(tick_rate)) {}

    /// Returns the ticks that it ran for: `least`, and more while `goes_on` holds of its seconds.
    template <class Test>
    int run(int least, Test goes_on) {
        int ticks = 0;
        for (; ticks < least || (goes_on(seconds_) && seconds_ + tick_ > seconds_); ++ticks) seconds_ += tick_;
        return ticks;
    }

    /// To the tick that is nearest to a moment.
    int run_to(float moment, int least = 0) {
        return run(least, [&](float seconds) { return seconds + tick_ / 2 < moment; });
    }

    [[nodiscard]] float tick() const { return tick_; }

private:
    float tick_;
    float seconds_ = 0;
};

}  // namespace

AttackTicks ticks_of(const Attack& attack, int tick_rate) {
    Stopwatch watch(tick_rate);
    return {watch.run_to(attack.windup), watch.run_to(attack.windup + attack.active, 1), watch.run_to(attack.length())};
}

int parry_ticks(const Guard& guard, int tick_rate) {
    return Stopwatch(tick_rate).run(0, [&guard](float seconds) {
        return guard.parries({seconds, Guard::long_ago, {}});
    });
}

DodgeTicks ticks_of(const Dodge& dodge, int tick_rate) {
    const int total = Stopwatch(tick_rate).run_to(dodge.duration, 1);
    Stopwatch watch(tick_rate);
    // Hits come after the tick's move.
    const int evading = watch.run(0, [&](float seconds) { return dodge.evades({{}, seconds + watch.tick(), {}}); });
    return {std::min(evading, total), total};
}

}  // namespace lunge
