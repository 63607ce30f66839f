#include "lunge/move/hover.hpp"

#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// With no ground within this many metres, it keeps its height.
constexpr float farthest_ground = 50;

// The body's own cast, so that it finds a brink or a step that is not under its very middle.
std::optional<float> altitude_of(const Self& self, float usual) {
    const Vec3 feet = self.carried_position();
    const float near = 2 * usual;
    if (const std::optional<CastHit> ground = self.cast(feet, up(-near))) return ground->fraction * near;
    const std::optional<RayHit> ground = self.collision().raycast(feet, feet - up(farthest_ground));
    return ground ? std::optional(feet.y - ground->point.y) : std::nullopt;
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

}  // namespace

std::vector<Field> Hover::fields() {
    return {number<&Hover::height>("height", "m", {0, 20, true}, "Of its feet over the ground.")};
}

void Hover::spawn(Self& self) const {
    const float altitude = altitude_of(self, height).value_or(height);
    const float rise = std::max(0.0F, altitude_with_room(self, height, altitude, {}) - altitude);
    if (rise > 0) {
        MotorState& motor = self.actor().motor;
        const Vec3 feet = motor.position + up(rise);
        motor = {};
        motor.position = feet;
    }
    self.kept(*this).altitude = altitude + rise;
}

bool Hover::wants(const Self& self) const {
    return self.tuning<Move>() != nullptr;
}

bool Hover::update(Self& self) const {
    constexpr float stiffness = 7;        // per second
    constexpr float near_enough = 0.01F;  // metres
    if (!wants(self)) return false;
    const Move& move = *self.tuning<Move>();
    const std::optional<float> altitude = altitude_of(self, height);
    self.kept(*this).altitude = altitude.value_or(0);
    float climb = 0;
    if (altitude) {
        const float off = altitude_with_room(self, height, *altitude, stick_direction(self)) - *altitude;
        const float fastest = std::min(move.speed, std::abs(off) / self.dt);
        if (std::abs(off) > near_enough) climb = std::clamp(off * stiffness, -fastest, fastest);
    }
    if (self.intent().held.has(Button::grab)) climb = std::max(climb, 0.0F);
    if (self.intent().held.has(Button::jump)) climb = move.speed;
    self.actor().motor.velocity.y = climb;
    move.drive(self);
    return true;
}

std::string_view Hover::label(const Actor& actor) const {
    return Move{}.label(actor);
}

}  // namespace lunge
