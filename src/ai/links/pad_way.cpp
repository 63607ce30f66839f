// Steps: `run` onto the pad, `air` from the first throw, and `land`. It leaves the stick alone until the last throw.

#include "lunge/ai/ground.hpp"
#include "lunge/move/swim.hpp"
#include "ways.hpp"

namespace lunge::inline ai {

Crossing pad_crossing(const Link& link) {
    constexpr float patience = 5;
    return {link.to,
            yaw_of(link.to - link.take_off),
            length(flat(link.to - link.take_off)),
            static_cast<float>(link.throws),
            {patience},
            Crossing::Step::run,
            static_cast<std::uint8_t>(link.type)};
}

bool was_just_thrown(const Actor& actor, const Move::Kept& move) {
    return move.thrown != Vec3{} && actor.motor.velocity == move.thrown;
}

bool steer_from_a_pad(Self& self, const Move& move, Crossing& crossing) {
    using Step = Crossing::Step;
    constexpr float longest_throw = 20;  // seconds
    const MotorState& motor = self.actor().motor;
    float& throws_left = crossing.leap;
    if (was_just_thrown(self.actor(), *self.kept<Move>())) {
        throws_left -= 1;
        begin_step(crossing, Step::air, longest_throw);
    }
    if (crossing.step == Step::run) {
        const Vec3 pad = crossing.to - crossing.heading() * crossing.run;
        self.actor().intent.yaw = yaw_of(pad - self.position());
        set_stick_direction(self, stick_to_stop_at(self, move, pad));
        return true;
    }
    const bool is_down = motor.grounded || self.active<Swim>() != nullptr;
    if (is_down) crossing.step = Step::land;
    if (is_down && length(flat(motor.velocity)) <= move.speed / 2) return false;
    self.actor().intent.yaw = crossing.yaw;
    if (!is_down && throws_left <= 0) steer_to_land(self, move, crossing.to);
    // Having come to the end, it does not slide off the far side.
    if (is_down && throws_left <= 0 && distance(crossing.to, self.position()) < 2) self.keep_footing();
    return true;
}

}  // namespace lunge::inline ai
