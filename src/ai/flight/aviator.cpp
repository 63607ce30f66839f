#include "lunge/ai/aviator.hpp"

#include "flock.hpp"
#include "lunge/ai/airways.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// Two that fly must not climb over each other for ever.
bool keeps_over(const Self& self, const Presence& target) {
    return !self.is_in<Fly>(target) && can_shoot(self) && self.tuning<ContactDamage>() == nullptr;
}

// How high over a target's feet its own should be.
float rise_over(const Self& self, const Presence& target) {
    constexpr float steepest = 0.4F;  // of the range that it attacks from
    const float most = steepest * attack_band(self, target).stop_at;
    const float level = (target.height - self.shape().height) * 2 / 3;
    return std::clamp(keeps_over(self, target) ? self.tuning<Fly>()->height : level,
                      self.is_in<Fly>(target) ? -most : 0, most);
}

// The upward speed that brings it to a height, if there is room that way.
float climb_to(const Self& self, float height, float slack) {
    constexpr float eagerness = 3;  // per second
    constexpr float feeler = 0.3F;  // metres
    const float off = height - self.position().y;
    if (std::abs(off) <= slack) return 0;
    const float speed = std::min((std::abs(off) - slack / 2) * eagerness, self.tuning<Fly>()->speed / 2);
    const Vec3 step = up(std::copysign(std::min(std::abs(off), feeler), off));
    AirPathfinder* pathfinder = air_pathfinder_of(self);
    const bool has_room = pathfinder == nullptr || pathfinder->is_clear(self.position(), self.position() + step, 0);
    return has_room ? std::copysign(speed, off) : 0;
}

// In a fight it keeps its height over the target, unless that would take the target out of sight.
std::optional<float> climb_in_a_fight(const Self& self) {
    constexpr float slack = 0.2F;  // metres
    const Presence* target = target_of(self);
    if (target == nullptr) return std::nullopt;
    // One that shoots keeps the height that it has, unless it looks down too steeply from there.
    constexpr float steepest_look = 0.6F;
    const float lowest = target->position.y + rise_over(self, *target);
    const float highest = target->position.y + steepest_look * length(flat(target->position - self.position()));
    const float height = std::max(lowest, keeps_over(self, *target) ? std::min(self.position().y, highest) : lowest);
    const float climb = climb_to(self, height, slack);
    if (climb == 0) return 0;
    const Vec3 eye = self.eye() + up(std::copysign(2 * slack, climb));
    return has_clear_line(self, *target) && !self.collision().blocks(eye, target->chest()) ? climb : 0;
}

float climb_of_its_own(Self& self, Aviator::Kept& aviator) {
    constexpr float slack = 0.05F;  // metres
    constexpr float lift_off = 2;   // metres a second
    if (const std::optional<float> climb = climb_in_a_fight(self)) return *climb;
    if (aviator.taking_off) {
        const float climb = climb_to(self, self.kept<Brain>()->home.y, slack);
        aviator.taking_off = climb > slack;
        return climb;
    }
    return self.actor().motor.grounded && self.intent().move != Vec2{} ? lift_off : 0;
}

}  // namespace

bool Aviator::comes_when(const Parts& own, const Parts& /*team*/) {
    return own.find<Fly>() != nullptr;
}

// One that starts on the ground takes off, and its post is in the air.
void Aviator::spawn(Self& self) const {
    self.kept(*this) = {};
    if (!self.actor().motor.grounded) return;
    const Vec3 rise = up(self.tuning<Fly>()->height + self.body().radius);
    const float room = self.cast(self.position(), rise).value_or(CastHit{1, {}, {}}).fraction * rise.y;
    self.kept<Brain>()->home.y += std::max(0.0F, room - self.body().radius);
    self.kept(*this).taking_off = true;
}

void Aviator::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    if (!std::exchange(kept.routed, false)) kept.stalled = 0;
    kept.climb = 0;
    kept.glance.advance(self.dt);
    kept.rest.advance(self.dt);
    kept.squeeze.advance(self.dt);
    if (kept.swerving.advance(self.dt)) kept.swerve = {};
    self.actor().intent.tilt = {};
}

void Aviator::adjust_intent(Self& self) const {
    Kept& kept = self.kept(*this);
    const Fly& fly = *self.tuning<Fly>();
    Intent& intent = self.actor().intent;
    if (fly.speed <= 0 || self.actor().stun.running()) return;
    const bool is_tilted = intent.tilt != Vec2{} || (self.is_2d() && intent.move.y != 0);
    const bool chooses_height = is_tilted || intent.held.has(Button::jump) || intent.held.has(Button::crouch);
    Vec3 wanted = (is_tilted ? tilted_stick_direction(self) : stick_direction(self)) * fly.speed;
    if (!chooses_height) wanted.y = kept.routed ? kept.climb * fly.speed : climb_of_its_own(self, kept);
    // One that is only nudged, or only climbs, goes on facing the way that it did.
    if (!intent.aiming && intent.move == Vec2{}) {
        intent.aiming = true;
        intent.yaw = self.actor().yaw - (self.tuning<Move>() != nullptr ? self.tuning<Move>()->aim_offset : 0);
    }
    set_flight_stick(self, limited(clear_of_obstacles(self, among_the_flock(self, wanted)) / fly.speed, 1));
}

void Aviator::present(const Kept& kept, Presence& presence) const {
    if (kept.squeeze.running()) presence.admits = Presence::Admits::everyone;
}

Vec3 station_over(const Self& self, const Presence& target, Vec3 place) {
    if (!flies(self)) return place;
    // From the middle of the target, since a body that is wider than that may not fit at its feet.
    const float rise = rise_over(self, target);
    const float headroom = rise + self.shape().height + self.body().radius;
    const Vec3 waist = place + up(target.height / 2);
    const auto roof = headroom > target.height ? self.collision().raycast(waist, place + up(headroom)) : std::nullopt;
    return place + up(roof ? std::max(0.0F, rise - (place.y + headroom - roof->point.y)) : rise);
}

Vec3 station_over(const Self& self, Vec3 place) {
    if (!flies(self)) return place;
    const float height = self.tuning<Fly>()->height;
    const Vec3 knees = place + up(self.body().radius);
    const std::optional<RayHit> floor = self.collision().find_floor(knees, place - up(height));
    if (!floor) return place;
    const float headroom = height + self.shape().height + self.body().radius;
    const std::optional<RayHit> roof = self.collision().raycast(knees, floor->point + up(headroom));
    const float over = floor->point.y + height - (roof ? floor->point.y + headroom - roof->point.y : 0);
    return flat(place) + up(std::max(place.y, over));
}

}  // namespace lunge
