#include "lunge/move/crouch.hpp"

#include "lunge/move/move.hpp"

namespace lunge {

std::vector<Field> Crouch::fields() {
    return {
        number<&Crouch::height>("height", "m", {0, 100, true},
                                "Of the crouching body, never under its width. A body that is no taller halves."),
        number<&Crouch::speed>("speed", "m/s", {0, 1000}, "The fastest that it walks."),
    };
}

float Crouch::shortening(const Body& body) const {
    return body.height - std::max(height < body.height ? height : body.height / 2, 2 * body.radius);
}

void Crouch::tick(Self& self) const {
    Actor& actor = self.actor();
    if (actor.motor.grounded && asks_to_go_down(self)) {
        actor.shortened = shortening(self.body());
    } else if (actor.shortened > 0 && !self.cast(self.carried_position(), up(actor.shortened))) {
        actor.shortened = 0;
    }
}

}  // namespace lunge
