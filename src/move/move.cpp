#include "lunge/move/move.hpp"

#include "lunge/core/rotation.hpp"
#include "lunge/move/crouch.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/sim/limits.hpp"
#include "lunge/sim/surface.hpp"

namespace lunge {
namespace {

// Slower than this, in metres a second, is standing.
constexpr float idle_speed = 0.05F;

float top_speed(const Move& move, const Self& self) {
    float speed = is_sprinting(self) && move.speed > 0 ? std::max(move.sprint_speed, move.speed) : move.speed;
    if (self.intent().held.has(Button::careful)) speed = std::min(speed, move.careful_speed);
    if (const Crouch* crouch = self.actor().shortened > 0 ? self.tuning<Crouch>() : nullptr) {
        speed = std::min(speed, crouch->speed);
    }
    return speed;
}

Vec3 air_change(Vec3 velocity, Vec3 wanted, float top, float most) {
    constexpr float going_with = 0.5F;  // the cosine of the widest angle between a stick and a flight that it turns
    const Vec3 heading = normalized(wanted);
    const float speed = length(velocity);
    const float along = dot(velocity, heading);
    // A stick that goes with a faster flight turns it, and takes nothing from it.
    if (along > length(wanted) && along >= going_with * speed) {
        return normalized(velocity + limited(heading * speed - velocity, most)) * speed - velocity;
    }
    if (speed <= top * 1.01F) return limited(wanted - velocity, most);
    // Across a flight that is faster than a run, as from a platform, it only pushes its own way.
    return limited(velocity + heading * std::clamp(length(wanted) - along, 0.0F, most), speed) - velocity;
}

// The stick steers across a launch pad's throw, and may hurry a slow one, but takes nothing from it.
Vec3 thrown_change(Vec3 velocity, Vec3 wanted, Vec3 way, float most) {
    const float along = dot(wanted - velocity, way);
    return limited(wanted - velocity - way * std::min(0.0F, along), most);
}

Vec3 level_change(const Move& move, const Self& self, Vec3 stick, bool has_grip) {
    const MotorState& motor = self.actor().motor;
    const Vec3 velocity = flat(motor.velocity);
    const float acceleration = move.acceleration * (self.intent().held.has(Button::careful) ? 0.5F : 1.0F);
    Vec3 wanted = stick * top_speed(move, self);
    if (has_grip) {
        const bool slowing = length_squared(wanted) < dot(wanted, velocity) || wanted == Vec3{};
        const float friction = motor.grounded ? friction_of(self, motor.ground_surface) : 1;
        return limited(wanted - velocity, (slowing ? move.braking : acceleration) * friction * self.dt);
    }
    const float control = acceleration * move.air_control * length(stick) * self.dt;
    // A wall that has stopped the throw ends it.
    if (const Vec3 thrown = flat(self.kept(move).thrown); dot(velocity, thrown) > length_squared(thrown) / 2)
        return thrown_change(velocity, wanted, normalized(thrown), control);
    const bool slows = wanted == Vec3{} || length_squared(wanted) < dot(wanted, velocity);
    if (slows && move.air_braking > 0 && !self.kept(move).stick_lock.running())
        return limited(wanted - velocity, move.air_braking * self.dt);
    if (wanted == Vec3{}) return {};
    return air_change(velocity, wanted, top_speed(move, self), control);
}

float fall_change(const Move& move, float upward, float gravity_scale, float seconds) {
    const float drag = move.fall_drag * seconds;
    // Near to 1 - exp(-drag), so that it is the same at any tick rate.
    const float closed = drag > 0 && upward < 0 ? std::min(1.0F, drag / (1 + drag / 2)) : 1;
    return std::max(-move.gravity * gravity_scale * seconds, (-move.max_fall_speed - upward) * closed);
}

// With gravity suspended, a tilted stick also climbs and dives. Returns the level part of the stick.
Vec3 swim(const Move& move, Self& self) {
    const Vec3 stick = tilted_stick_direction(self);
    const float most = move.acceleration * move.air_control * self.dt;
    self.actor().velocity_change.y +=
        std::clamp(stick.y * top_speed(move, self) - self.actor().motor.velocity.y, -most, most);
    return flat(stick);
}

}  // namespace

std::vector<Field> Move::fields() {
    constexpr Range speeds{0, 1000};
    return {
        number<&Move::speed>("speed", "m/s", speeds,
                             "Walking speed with the move stick at full tilt. At 0 the actor never moves."),
        number<&Move::sprint_speed>("sprint_speed", "m/s", speeds,
                                    "Speed while `sprint` is held. Sprinting is never slower than `speed`."),
        number<&Move::careful_speed>("careful_speed", "m/s", speeds,
                                     "Sneaking speed while `careful` is held. Sneaking also halves `acceleration`."),
        number<&Move::acceleration>("acceleration", "m/s²", above_zero,
                                    "How quickly the actor speeds up and changes direction."),
        number<&Move::braking>("braking", "m/s²", zero_or_more, "Deceleration (friction) on the ground."),
        number<&Move::air_control>("air_control", "", zero_to_one,
                                   "Fraction of `acceleration` that the actor has in the air."),
        number<&Move::air_braking>(
            "air_braking", "m/s²", zero_or_more,
            "Deceleration in the air, down to the speed that the move stick asks for. At 0 the actor keeps its speed."),
        number<&Move::gravity>("gravity", "m/s²", {0, 10000}, "Downward acceleration of this actor."),
        number<&Move::max_fall_speed>("max_fall_speed", "m/s", {0, 1000, true},
                                      "Fastest that the actor can fall (terminal velocity)."),
        number<&Move::fall_drag>(
            "fall_drag", "per second", zero_or_more,
            "Eases a fall toward `max_fall_speed`, closing the remaining difference at this rate. 0 turns it off."),
        number<&Move::turn_speed>(
            "turn_speed", "degrees/s", zero_or_more,
            "How quickly the body turns toward its travel or aim. In 2D it turns instantly. At 0 it never turns."),
        choice<&Move::face>("face", {"travel", "look"},
                            "Whether the body faces its direction of travel or the look direction. It always faces the "
                            "look direction to aim or attack."),
        number<&Move::aim_offset>(
            "aim_offset", "degrees", {-180, 180},
            "Angle that the body faces to the left of the look direction, whenever it follows that direction."),
    };
}

void Move::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    kept.weightless.advance(self.dt);
    kept.stick_lock.advance(self.dt);
    kept.since_jump = std::min(kept.since_jump + self.dt, long_ago);
    if (kept.thrown == Vec3{}) return;
    const Actor& actor = self.actor();
    const bool is_free = !self.busy(machine) || self.is_in<Move>({.kind = actor.kind, .states = actor.states});
    if (actor.motor.grounded || !is_free) kept.thrown = {};
}

void Move::receive(Self& self, const Effect& effect) const {
    const std::optional<Launched> launch = effect.as<Launched>();
    if (!launch || !is_within(launch->velocity)) return;
    self.kept(*this).thrown = launch->velocity;
    refill_air_moves(self);
    if (Jump::Kept* jump = self.kept<Jump>()) *jump = {};
}

bool Move::wants(const Self& /*self*/) const {
    return true;
}

bool Move::update(Self& self) const {
    if (self.actor().alive) {
        steer(self);
    } else {
        fall(self);
    }
    return true;
}

std::string_view Move::label(const Actor& actor) const {
    if (!actor.alive) return "dead";
    if (actor.stun.running()) return "stunned";
    if (!actor.motor.grounded) return "air";
    if (actor.shortened > 0) return "crouch";
    return length(actor.motor.velocity) > idle_speed ? "move" : "idle";
}

void Move::steer(Self& self, float gravity_scale) const {
    Actor& actor = self.actor();
    const Kept& kept = self.kept(*this);
    const bool locked = kept.stick_lock.running();
    Vec3 stick = locked ? Vec3{} : stick_direction(self);
    if (!locked && kept.weightless.running() && (actor.intent.tilt != Vec2{} || self.is_2d()))
        stick = swim(*this, self);
    // In the tick of a jump it is already in the air.
    actor.velocity_change += level_change(*this, self, stick, actor.motor.grounded && actor.motor.velocity.y <= 0);
    fall(self, gravity_scale);
    turn(self, locked ? flat(actor.motor.velocity) : stick);
}

void Move::drive(Self& self) const {
    const Vec3 stick = self.kept(*this).stick_lock.running() ? Vec3{} : stick_direction(self);
    self.actor().velocity_change += level_change(*this, self, stick, true);
    turn(self, stick);
}

void Move::fall(Self& self, float gravity_scale) const {
    if (self.kept(*this).weightless.running()) return;
    self.actor().velocity_change.y += fall_change(*this, self.actor().motor.velocity.y, gravity_scale, self.dt);
}

float Move::seconds_to_fall(float depth) const {
    constexpr float step = 1.0F / 120;
    constexpr float longest = 60;
    if (fall_drag == 0 && 2 * gravity * depth <= max_fall_speed * max_fall_speed) return std::sqrt(2 * depth / gravity);
    float upward = 0;
    for (int count = 0; count < static_cast<int>(longest / step); ++count) {
        const float change = fall_change(*this, upward, 1, step);
        const float fallen = -(upward + change / 2) * step;
        if (fallen >= depth) return (static_cast<float>(count) + depth / fallen) * step;
        depth -= fallen;
        upward += change;
    }
    return longest;
}

void Move::turn_to(Self& self, Vec3 direction) const {
    if (direction == Vec3{}) return;
    float& yaw = self.actor().yaw;
    if (!self.is_2d()) {
        yaw = turn_toward(yaw, yaw_of(direction), turn_speed * self.dt);
    } else if (turn_speed > 0 && direction.x != 0) {
        yaw = direction.x > 0 ? facing_right : facing_left;
    }
}

void Move::turn(Self& self, Vec3 travel) const {
    Actor& actor = self.actor();
    if (actor.stun.running()) return;
    const bool follows_look = face == Face::look || actor.intent.aiming || self.busy(Machine::action);
    if (follows_look && self.is_2d()) {
        turn_to(self, direction_of(actor.intent.yaw));
    } else if (follows_look) {
        actor.yaw = turn_toward(actor.yaw, actor.intent.yaw + aim_offset, turn_speed * self.dt);
    } else {
        turn_to(self, travel);
    }
}

Vec3 stick_direction(const Self& self) {
    const Intent& intent = self.intent();
    if (intent.move == Vec2{}) return {};
    if (self.is_2d()) return {std::clamp(intent.move.x, -1.0F, 1.0F), 0, 0};
    return turned(limited({intent.move.x, 0, -intent.move.y}, 1), intent.yaw);
}

Vec3 tilted_stick_direction(const Self& self) {
    const Intent& intent = self.intent();
    if (self.is_2d()) return limited({intent.move.x, intent.move.y, 0}, 1);
    const Vec3 stick = limited({intent.move.x, 0, -intent.move.y}, 1);
    return turned(Rotation::about({1, 0, 0}, intent.tilt.x) * (Rotation::about({0, 0, 1}, intent.tilt.y) * stick),
                  intent.yaw);
}

void set_stick_direction(Self& self, Vec3 direction) {
    if (self.is_2d()) {
        self.actor().intent.move = {direction.x, 0};
    } else {
        set_stick_direction(self.actor().intent, direction);
    }
}

void scale_stick(Self& self, float share) {
    Vec2& stick = self.actor().intent.move;
    const float size = self.is_2d() ? std::abs(stick.x) : length({stick.x, stick.y, 0});
    stick = stick * (share / std::max(1.0F, size));
}

bool asks_to_go_down(const Self& self) {
    constexpr float far_down = -0.6F;
    return self.intent().held.has(Button::crouch) || (self.is_2d() && self.intent().move.y < far_down);
}

void set_stick_direction(Intent& intent, Vec3 direction) {
    const Vec3 local = turned(direction, -intent.yaw);
    intent.move = {local.x, -local.z};
}

bool is_sprinting(const Self& self) {
    const Intent& intent = self.intent();
    if (!intent.held.has(Button::sprint) || intent.held.has(Button::careful) || stick_direction(self) == Vec3{})
        return false;
    const Stamina::Kept* stamina = self.kept<Stamina>();
    return self.actor().shortened == 0 && (stamina == nullptr || !stamina->exhausted);
}

bool is_thrown_upward(const Self& self) {
    const Move::Kept* kept = self.kept<Move>();
    return kept != nullptr && kept->thrown.y > 0 && self.actor().motor.velocity.y > 0;
}

}  // namespace lunge
