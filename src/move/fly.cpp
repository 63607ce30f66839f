#include "lunge/move/fly.hpp"

#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"

namespace lunge {
namespace {

// Where it asks to fly, no longer than 1.
Vec3 wingbeat_of(const Fly& fly, const Self& self) {
    const Intent& intent = self.intent();
    Vec3 way = tilted_stick_direction(self);
    if (fly.follows_look && !self.is_2d() && intent.tilt == Vec2{} && intent.pitch != 0) {
        const Vec3 ahead = direction_of(intent.yaw);
        way += (direction_of(intent.yaw, intent.pitch) - ahead) * dot(way, ahead);
    }
    const float buttons = (intent.held.has(Button::jump) ? 1.0F : 0) - (intent.held.has(Button::crouch) ? 1.0F : 0);
    return limited(way + up(buttons), 1);
}

// Sprinting and creeping change a flight by as much as they would change a walk.
float gait_share(const Self& self, const Move& move) {
    if (move.speed <= 0) return 1;
    if (self.intent().held.has(Button::careful)) return std::min(1.0F, move.careful_speed / move.speed);
    return is_sprinting(self) ? sprint_share(move) : 1;
}

// A body that swims does so, until it makes for the air from the surface.
bool stays_in_water(const Fly& fly, const Self& self) {
    return is_in_deep_water(self) && (self.kept<Swim>()->submerged || wingbeat_of(fly, self).y <= 0);
}

}  // namespace

std::vector<Field> Fly::fields() {
    return {
        number<&Fly::speed>("speed", "m/s", {0, 1000}, "Flying speed, in any direction."),
        number<&Fly::acceleration>("acceleration", "m/s²", {0, 10000, true},
                                   "How quickly the actor speeds up, turns, stops and recovers from knockback."),
        number<&Fly::height>("height", "m", {0, 100},
                             "How high an enemy flies over a target that it shoots at, and over the ground that it "
                             "takes off from."),
        flag<&Fly::follows_look>("follows_look",
                                 "Whether forward is along the look. If not, only `jump` and `crouch` change height."),
        flag<&Fly::falls_when_stunned>("falls_when_stunned", "Whether a stun drops the actor out of the air."),
    };
}

void Fly::tick(Self& self) const {
    Hover::Kept* hover = self.kept<Hover>();
    if (hover == nullptr) return;
    hover->altitude = 0;
    self.explain(name, [] { return "it has both fly and hover, so it flies, and hover only lifts it as it spawns"; });
}

bool Fly::wants(const Self& self) const {
    return self.actor().alive && !(falls_when_stunned && self.actor().stun.running()) && !is_thrown_upward(self) &&
           !stays_in_water(*this, self);
}

bool Fly::update(Self& self) const {
    if (!wants(self)) return false;
    constexpr float under_the_top = 0.01F;  // metres
    constexpr Move plain;
    const Move& move = self.tuning<Move>() != nullptr ? *self.tuning<Move>() : plain;
    Actor& actor = self.actor();
    const Vec3 way = wingbeat_of(*this, self);
    if (way.y < 0 && actor.motor.grounded && self.collision().is_one_way(actor.motor.ground_surface))
        self.shift(up(-under_the_top));
    Vec3 wanted = way * (speed * gait_share(self, move));
    if (actor.motor.grounded) wanted.y = std::max(0.0F, wanted.y);
    actor.velocity_change += limited(wanted - actor.motor.velocity, acceleration * self.dt);
    // What is left of a stick that points straight up or down is only rounding.
    constexpr float least_turn = 1e-4F;
    move.turn(self, length(flat(way)) > least_turn ? flat(way) : Vec3{});
    return true;
}

std::string_view Fly::label(const Actor& actor) const {
    return actor.stun.running() ? Move{}.label(actor) : name.text();
}

float sprint_share(const Move& move) {
    return move.speed > 0 ? std::max(1.0F, move.sprint_speed / move.speed) : 1;
}

void set_flight_stick(Self& self, Vec3 direction) {
    // With no tilt at all, it would follow the pitch of the look.
    constexpr float least_tilt = 1e-30F;
    Intent& intent = self.actor().intent;
    if (self.is_2d()) {
        intent.move = {direction.x, direction.y};
        return;
    }
    set_stick_direction(intent, flat(direction));
    intent.tilt = {0, least_tilt};
    if (direction.y == 0) return;
    const float forward = intent.move.y < 0 ? -1.0F : 1.0F;
    intent.tilt.x = atan2_degrees(direction.y * forward, std::abs(intent.move.y));
    intent.move.y = forward * length({intent.move.y, direction.y, 0});
}

}  // namespace lunge
