#include "lunge/ai/hop.hpp"

#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// As far back as a jump carries it, or as the ground goes. There is none if that is hardly a move.
std::optional<Vec3> landing_for(const Self& self, const Presence& target) {
    const Jump* jump = self.tuning<Jump>();
    const Move* move = self.tuning<Move>();
    if (jump == nullptr || move == nullptr || move->gravity <= 0) return std::nullopt;
    const Vec3 away = normalized(flat(self.position() - target.position), -direction_of(self.actor().yaw));
    const float seconds = 2 * std::sqrt(2 * jump->height / move->gravity);
    const Vec3 end = walk_end(self, self.position(), self.position() + away * (move->speed * seconds));
    if (length(flat(end - self.position())) <= 3 * self.body().radius) return std::nullopt;
    return end;
}

}  // namespace

std::vector<Field> Hop::fields() {
    return {
        number<&Hop::range>("range", "m", zero_or_more, "The actor hops back when its target is within this distance."),
        number<&Hop::cooldown>("cooldown", "s", zero_or_more, "Time from landing until the next hop is allowed.")};
}

void Hop::tick(Self& self) const {
    self.kept(*this).cooldown.advance(self.dt);
}

bool Hop::wants(const Self& self) const {
    if (self.kept(*this).cooldown.running() || !self.actor().motor.grounded || self.actor().stun.running())
        return false;
    const Presence* target = target_within(self, range);
    return target != nullptr && landing_for(self, *target);
}

Hop::Active Hop::enter(Self& self) const {
    constexpr float patience = 0.1F;
    return {landing_for(self, *target_of(self)).value_or(self.position()), {patience}};
}

bool Hop::update(Self& self, Active& hop) const {
    constexpr float foresight = 0.15F;  // seconds
    const MotorState& motor = self.actor().motor;
    if (motor.grounded && !hop.take_off.running()) return false;
    hop.take_off.advance(self.dt);
    self.actor().intent.held.set(Button::jump, motor.grounded || motor.velocity.y > 0);
    // The place goes with any platform that it is on, and in the air the body must keep up with that by itself.
    const Vec3 step = up(self.body().height / 2);
    const std::optional<RayHit> floor = self.collision().find_floor(hop.landing + step, hop.landing - step);
    const Vec3 carry = floor ? self.collision().motion(floor->collider, hop.landing) : Vec3{};
    const Vec3 drift = motor.grounded ? Vec3{} : carry / self.dt;
    const Vec3 closing = limited(flat(hop.landing - self.position() - (motor.velocity - drift) * foresight) * 4, 1);
    set_stick_direction(self, limited(closing + flat(drift) / self.tuning<Move>()->speed, 1));
    hop.landing += carry;
    if (const Presence* target = target_of(self)) aim_at(self, target->chest());
    return true;
}

void Hop::exit(Self& self, const Active& /*hop*/) const {
    self.kept(*this).cooldown = {std::max(cooldown, self.dt)};
}

std::string_view Hop::label(const Actor& /*actor*/, const Active& /*hop*/) const {
    return Engage::name.text();
}

}  // namespace lunge
