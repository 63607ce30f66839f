#include "lunge/move/move.hpp"

#include "lunge/move/stamina.hpp"

namespace lunge {
namespace {

// Slower than this, in metres a second, is standing.
constexpr float idle_speed = 0.05F;

float top_speed(const Move& move, const Self& self) {
    if (self.intent().held.has(Button::careful)) return std::min(move.careful_speed, move.speed);
    return is_sprinting(self) && move.speed > 0 ? std::max(move.sprint_speed, move.speed) : move.speed;
}

Vec3 level_change(const Move& move, const Self& self, Vec3 stick) {
    const MotorState& motor = self.actor().motor;
    const Vec3 velocity = flat(motor.velocity);
    const float acceleration = move.acceleration * (self.intent().held.has(Button::careful) ? 0.5F : 1.0F);
    Vec3 wanted = stick * top_speed(move, self);
    // In the tick of a jump it is already in the air.
    if (motor.grounded && motor.velocity.y <= 0) {
        const bool slowing = length_squared(wanted) < dot(wanted, velocity) || wanted == Vec3{};
        return limited(wanted - velocity, (slowing ? move.braking : acceleration) * self.dt);
    }
    if (wanted == Vec3{}) return {};
    // In the air, the stick never takes away speed that already goes its way.
    const Vec3 heading = normalized(wanted);
    wanted = heading * std::max(length(wanted), dot(velocity, heading));
    return limited(wanted - velocity, acceleration * move.air_control * self.dt);
}

void fall(const Move& move, Self& self) {
    const float to_limit = -move.max_fall_speed - self.actor().motor.velocity.y;
    self.actor().velocity_change.y += std::max(-move.gravity * self.dt, to_limit);
}

void turn(const Move& move, Self& self, Vec3 stick) {
    const bool to_look = self.intent().aiming || self.busy(Machine::action);
    if (!to_look && stick == Vec3{}) return;
    Actor& actor = self.actor();
    actor.yaw = turn_toward(actor.yaw, to_look ? actor.intent.yaw : yaw_of(stick), move.turn_speed * self.dt);
}

}  // namespace

std::vector<Field> Move::fields() {
    constexpr Range speeds{0, 1000};
    return {
        number<&Move::speed>("speed", "m/s", speeds, "With the stick fully over. At 0 it never moves."),
        number<&Move::sprint_speed>("sprint_speed", "m/s", speeds, "While `sprint` is held; never under `speed`."),
        number<&Move::careful_speed>("careful_speed", "m/s", speeds,
                                     "While `careful` is held, which also halves `acceleration`."),
        number<&Move::acceleration>("acceleration", "m/s²", above_zero, "How quickly it speeds up and turns."),
        number<&Move::braking>("braking", "m/s²", zero_or_more, "How quickly it slows on the ground."),
        number<&Move::air_control>("air_control", "", zero_to_one,
                                   "The share of `acceleration` that it has in the air."),
        number<&Move::gravity>("gravity", "m/s²", {0, 10000}, "Its own pull downward."),
        number<&Move::max_fall_speed>("max_fall_speed", "m/s", {0, 1000, true}, "The fastest that it falls."),
        number<&Move::turn_speed>("turn_speed", "degrees/s", zero_or_more,
                                  "How quickly the body turns to its travel or aim. At 0 it never turns."),
    };
}

bool Move::wants(const Self& /*self*/) const {
    return true;
}

bool Move::update(Self& self) const {
    if (self.actor().alive) {
        steer(self);
    } else {
        fall(*this, self);
    }
    return true;
}

std::string_view Move::label(const Actor& actor) const {
    if (!actor.alive) return "dead";
    if (!actor.motor.grounded) return "air";
    return length(actor.motor.velocity) > idle_speed ? "move" : "idle";
}

void Move::steer(Self& self) const {
    const Vec3 stick = stick_direction(self.intent());
    self.actor().velocity_change += level_change(*this, self, stick);
    fall(*this, self);
    turn(*this, self, stick);
}

Vec3 stick_direction(const Intent& intent) {
    if (intent.move == Vec2{}) return {};
    return turned(limited({intent.move.x, 0, -intent.move.y}, 1), intent.yaw);
}

void set_stick_direction(Intent& intent, Vec3 direction) {
    const Vec3 local = turned(direction, -intent.yaw);
    intent.move = {local.x, -local.z};
}

bool is_sprinting(const Self& self) {
    const Intent& intent = self.intent();
    if (!intent.held.has(Button::sprint) || intent.held.has(Button::careful) || intent.move == Vec2{}) return false;
    const Stamina::Kept* stamina = self.kept<Stamina>();
    return stamina == nullptr || !stamina->exhausted;
}

}  // namespace lunge
