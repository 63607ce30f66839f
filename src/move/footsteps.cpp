#include "lunge/move/footsteps.hpp"

#include "lunge/move/move.hpp"

namespace lunge {

std::vector<Field> Footsteps::fields() {
    return {
        number<&Footsteps::stride>("stride", "m", above_zero, "Distance walked from one footstep to the next."),
        number<&Footsteps::walk_noise>(
            "walk_noise", "m", zero_or_more,
            "Distance at which a walking step can be heard. Steps are silent while `careful` is held."),
        number<&Footsteps::sprint_noise>("sprint_noise", "m", zero_or_more,
                                         "Distance at which a sprinting step can be heard."),
    };
}

void Footsteps::tick(Self& self) const {
    const MotorState& motor = self.actor().motor;
    if (!motor.grounded) return;
    float& walked = self.kept(*this).walked;
    walked += length(motor.velocity) * self.dt;
    if (walked < stride) return;
    walked = 0;
    float reach = is_sprinting(self) ? sprint_noise : walk_noise;
    if (self.intent().held.has(Button::careful)) reach = 0;
    self.emit(events::stepped, reach);
    if (reach > 0) self.broadcast(Noise{self.position(), reach, self.team()});
}

}  // namespace lunge
