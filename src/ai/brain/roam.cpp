#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"

namespace lunge {

bool Roam::wants(const Self& self) const {
    return self.tuning<Brain>()->idle == Brain::Idle::roam;
}

Roam::Active Roam::enter(Self& /*self*/) const {
    return {};
}

bool Roam::update(Self& self, Active& roam) const {
    constexpr float jumps_per_second = 0.75F;  // on the ground; with the time in the air, one in two seconds
    Intent& intent = self.actor().intent;
    Random& random = self.actor().random;
    roam.turn.advance(self.dt);
    if (!roam.turn.running()) {
        roam.turn = {self.tuning<Brain>()->wander_interval};
        intent.yaw = random.between(-180, 180);
    }
    intent.move = {0, 1};
    if (self.is_2d()) intent.move = {direction_of(side_of(intent.yaw)).x, 0};
    if (flies(self)) return true;
    // Held while it rises, for a jump of full height.
    intent.held.set(Button::jump, !self.actor().motor.grounded && self.actor().motor.velocity.y > 0);
    if (self.actor().motor.grounded && random.unit() < jumps_per_second * self.dt) intent.held.set(Button::jump);
    return true;
}

std::string_view Roam::label(const Actor& /*actor*/, const Active& /*roam*/) const {
    return Wander::name.text();
}

}  // namespace lunge
