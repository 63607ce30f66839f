#include "lunge/combat/animation.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"

namespace lunge {
namespace {

constexpr float on_the_ground = -1;

void fidget(const Animator& animator, Self& self, Animator::Kept& kept, bool idle) {
    if (!idle || animator.idle_interval == 0) {
        kept.idle = {};
        kept.fidget = 0;
        return;
    }
    Random& random = self.actor().random;
    if (kept.idle.advance(self.dt) && kept.fidget == 0) {
        kept.fidget = 1 + random.below(static_cast<std::uint32_t>(animator.idle_clips));
        kept.idle = {animator.idle_time};
        self.emit(events::fidgeted, static_cast<float>(kept.fidget));
    } else if (!kept.idle.running()) {
        kept.fidget = 0;
        kept.idle = {animator.idle_interval * random.between(0.5F, 1.5F)};
    }
}

}  // namespace

std::vector<Field> Animator::fields() {
    return {
        file_field<&Animator::model>("model",
                                     "The [figure](figures.md) that a host draws: a built-in name, a `.figure.toml` "
                                     "file or a glTF file. It does not affect gameplay."),
        text_field<&Animator::clips>(
            "clips", "Maps roles and states to the clips of a glTF model, as in \"run = Sprint, attack = Slash\"."),
        text_field<&Animator::upper_body>("upper_body", "Name of the model's joint at which the upper body begins."),
        flag<&Animator::two_handed>("two_handed", "Whether the actor holds its melee weapon in both hands."),
        number<&Animator::idle_interval>(
            "idle_interval", "s", zero_or_more,
            "Average time that the actor stands still before an idle clip plays. At 0 no idle clips play."),
        number<&Animator::idle_time>("idle_time", "s", above_zero, "Length of an idle clip."),
        number<&Animator::idle_clips>("idle_clips", "", {1, 1000}, "Number of idle clips to choose from at random."),
        flag<&Animator::damage_numbers>("damage_numbers",
                                        "Whether a host shows the damage of each hit that the actor takes, and the "
                                        "combo's total, as for a training dummy. It does not affect gameplay."),
    };
}

void Animator::spawn(Self& self) const {
    self.kept(*this) = {Move::long_ago, 0, on_the_ground, {}, 0};
}

void Animator::tick(Self& self) const {
    constexpr float still = 0.05F;  // metres a second
    Kept& kept = self.kept(*this);
    const MotorState& motor = self.actor().motor;
    kept.since_landing = std::min(kept.since_landing + self.dt, Move::long_ago);
    if (motor.grounded && kept.fall_speed >= 0) {
        kept.since_landing = 0;
        kept.landing_speed = kept.fall_speed;
    }
    kept.fall_speed = motor.grounded ? on_the_ground : std::max(0.0F, -motor.velocity.y);
    const bool busy = self.busy(Machine::action) || self.actor().stun.running() || self.actor().shortened > 0 ||
                      is_in_deep_water(self);
    fidget(*this, self, kept, motor.grounded && !busy && length(motor.velocity) < still);
}

}  // namespace lunge
