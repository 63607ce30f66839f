#include "lunge/move/slide.hpp"

#include "lunge/move/crouch.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/reason_text.hpp"
#include "lunge/sim/surface.hpp"

namespace lunge {
namespace {

Crouch crouch_of(const Self& self) {
    const Crouch* crouch = self.tuning<Crouch>();
    return crouch != nullptr ? *crouch : Crouch{};
}

// The level part of gravity along the ground. The edge of a step is no slope, though a round foot leans on it.
Vec3 downhill_pull(const Self& self, const Move& move) {
    const Vec3 feet = self.carried_position();
    const Vec3 normal = self.actor().motor.ground_normal;
    if (flat(normal) == Vec3{}) return {};
    const float reach = self.body().radius + self.body().step_height;
    const std::optional<RayHit> ground = self.collision().find_floor(feet + up(self.body().radius), feet - up(reach));
    return ground ? flat(ground->normal) * (ground->normal.y * move.gravity) : Vec3{};
}

}  // namespace

std::vector<Field> Slide::fields() {
    return {
        number<&Slide::min_speed>("min_speed", "m/s", {0, 1000}, "Least speed at which a slide begins."),
        number<&Slide::friction>("friction", "m/s²", {0, 10000},
                                 "Deceleration on level ground. A shape's own `friction` multiplies it."),
        number<&Slide::turn_speed>("turn_speed", "degrees/s", zero_or_more,
                                   "How quickly the move stick turns a slide, in 3D."),
    };
}

void Slide::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    if (!kept.lowered) return;
    if (self.tuning<Crouch>() == nullptr) stand_if_there_is_room(self);
    kept.lowered = self.actor().shortened > 0;
}

bool Slide::wants(const Self& self) const {
    const MotorState& motor = self.actor().motor;
    if (!motor.grounded || motor.velocity.y > 0 || !asks_to_go_down(self) || self.tuning<Move>() == nullptr)
        return false;
    constexpr float rounding = 0.999F;  // so that a run at exactly `min_speed` is enough
    const float speed = length(flat(motor.velocity));
    if (speed >= min_speed * rounding && speed > crouch_of(self).speed) return true;
    if (self.intent().pressed.has(Button::crouch))
        self.explain(name, [&] { return "no slide: " + rough(speed) + " m/s, " + rough(min_speed) + " needed"; });
    return false;
}

bool Slide::update(Self& self) const {
    Actor& actor = self.actor();
    const Move* move = self.tuning<Move>();
    const Crouch crouch = crouch_of(self);
    const Vec3 velocity = flat(actor.motor.velocity);
    const float speed = length(velocity);
    // Under something too low to stand in, it slides on with the button up.
    const bool stays_down = asks_to_go_down(self) || actor.shortened > 0;
    if (move == nullptr || !actor.motor.grounded || actor.motor.velocity.y > 0 || !stays_down || speed <= crouch.speed)
        return false;
    if (actor.movement_time == 0) self.emit(events::slid, speed);
    actor.shortened = std::max(actor.shortened, crouch.shortening(self.body()));
    self.kept(*this).lowered = true;

    Vec3 heading = velocity / speed;
    if (const Vec3 stick = stick_direction(self); !self.is_2d() && dot(stick, heading) > 0)
        heading = direction_of(turn_toward(yaw_of(heading), yaw_of(stick), turn_speed * length(stick) * self.dt));
    const float slowing = friction * friction_of(self, actor.motor.ground_surface) * self.dt;
    const Vec3 next = heading * std::max(0.0F, speed - slowing) + downhill_pull(self, *move) * self.dt;
    actor.velocity_change += limited(next, std::max(speed, move->max_fall_speed)) - velocity;
    move->fall(self);
    move->turn(self, heading);
    return true;
}

}  // namespace lunge
