#include "lunge/move/hover.hpp"

#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// With no ground within this many metres, it keeps its height.
constexpr float farthest_ground = 50;

struct Underfoot {
    float below = 0;
    ColliderId carrier = fixed_collider;  ///< If it is near enough to be one.
};

// The body's own cast, so that it finds a brink or a step that is not under its very middle.
std::optional<Underfoot> ground_under(const Self& self, float usual) {
    const Vec3 feet = self.carried_position();
    const float near = 2 * usual;
    if (const std::optional<CastHit> ground = self.cast(feet, up(-near)))
        return Underfoot{ground->fraction * near, ground->collider};
    const std::optional<RayHit> ground = self.collision().raycast(feet, feet - up(farthest_ground));
    return ground ? std::optional(Underfoot{feet.y - ground->point.y}) : std::nullopt;
}

// The altitude that there is room for, here and along the stick.
float altitude_with_room(const Self& self, float usual, float altitude, Vec3 stick) {
    constexpr float clearance = 0.05F;
    constexpr float foresight = 0.4F;  // seconds
    const Vec3 floor = self.carried_position() - up(altitude);
    const std::optional<CastHit> ceiling = self.cast(floor, up(usual + clearance));
    const float high = ceiling ? std::max(0.0F, ceiling->fraction * (usual + clearance) - clearance) : usual;
    if (stick == Vec3{}) return high;
    const Vec3 ahead = normalized(stick) * (self.body().radius + length(self.actor().motor.velocity) * foresight);
    const std::optional<CastHit> lintel = self.cast(floor + up(high), ahead);
    if (!lintel) return high;
    const std::optional<CastHit> wall = self.cast(floor + up(clearance), ahead);
    return wall && wall->fraction < lintel->fraction + 0.1F ? high : 0;
}

// It rides what it floats over, at the speed that it had.
void ride(Self& self, ColliderId below) {
    MotorState& motor = self.actor().motor;
    if (motor.grip == below) return;
    motor.let_go();
    motor.grip = below;
    if (!motor.grounded) motor.velocity -= flat(self.velocity_of(below));
}

}  // namespace

std::vector<Field> Hover::fields() {
    return {number<&Hover::height>("height", "m", {0, 20, true}, "Height of the actor's feet above the ground.")};
}

void Hover::spawn(Self& self) const {
    const float altitude = ground_under(self, height).value_or(Underfoot{height}).below;
    const float rise = std::max(0.0F, altitude_with_room(self, height, altitude, {}) - altitude);
    if (rise > 0) {
        MotorState& motor = self.actor().motor;
        const Vec3 feet = motor.position + up(rise);
        motor = {};
        motor.position = feet;
    }
    self.kept(*this).altitude = altitude + rise;
}

void Hover::tick(Self& self) const {
    if (!self.actor().alive) ride(self, fixed_collider);
}

bool Hover::wants(const Self& self) const {
    return self.actor().alive && self.tuning<Move>() != nullptr && self.tuning<Fly>() == nullptr &&
           !is_thrown_upward(self);
}

bool Hover::update(Self& self) const {
    constexpr float stiffness = 7;        // per second
    constexpr float near_enough = 0.01F;  // metres
    if (!wants(self)) return false;
    const Move& move = *self.tuning<Move>();
    const std::optional<Underfoot> ground = ground_under(self, height);
    const std::optional<float> altitude = ground ? std::optional(ground->below) : std::nullopt;
    self.kept(*this).altitude = altitude.value_or(0);
    float climb = 0;
    if (altitude) {
        const float off = altitude_with_room(self, height, *altitude, stick_direction(self)) - *altitude;
        const float fastest = std::min(move.speed, std::abs(off) / self.dt);
        if (std::abs(off) > near_enough) climb = std::clamp(off * stiffness, -fastest, fastest);
    }
    if (self.intent().held.has(Button::grab)) climb = std::max(climb, 0.0F);
    if (self.intent().held.has(Button::jump)) climb = move.speed;
    ride(self, ground ? ground->carrier : fixed_collider);
    self.actor().motor.velocity.y = climb;
    move.drive(self);
    return true;
}

std::string_view Hover::label(const Actor& actor) const {
    return Move{}.label(actor);
}

}  // namespace lunge
