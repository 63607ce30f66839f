#include "lunge/ai/steering.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/swimming.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "route.hpp"

namespace lunge {
namespace {

// How far a body may swing wide of a corner, in metres. The mesh keeps it a radius from any drop.
constexpr float widest_swing = 0.25F;

// The share of full speed from which the body can still take each corner, or stop at the end.
float safe_pace(const Self& self, const Route& route, Vec3 way) {
    const Move* move = self.tuning<Move>();
    if (move == nullptr || move->speed <= 0) return 1;
    float room = Bounds::infinity;
    float metres = length(way);
    for (std::size_t next = 1; next < route.count; ++next) {
        const Vec3 leg = flat(route.corners[next] - route.corners[next - 1]);
        const float straightness = dot(normalized(way), normalized(leg));
        const float turning = straightness > 0 ? 1 - straightness * straightness : 1;
        room = std::min(room, metres + widest_swing / std::max(turning, 1e-3F));
        metres += length(leg);
    }
    if (route.ends != 0) room = std::min(room, metres);
    if (self.active<Swim>() != nullptr) {
        constexpr float drag = 2.5F;  // per second
        return drag * room / std::max(self.tuning<Swim>()->speed, 0.01F);
    }
    return std::sqrt(2 * grip_underfoot(self, *move) * room) / move->speed;
}

// Straight over the edge, and slowly, so that it lands where it looked.
void step_off(Self& self, Vec3 way) {
    const float stroll = std::clamp(2 * length(way), 0.5F, 2.0F);  // metres a second
    const Move* move = self.tuning<Move>();
    self.actor().intent.yaw = yaw_of(way);
    if (move != nullptr && move->speed > 0)
        set_stick_direction(self, normalized(way) * std::min(1.0F, stroll / move->speed));
}

// Whether it goes straight along a leg of its path that is long enough to stop in, as most of a horde do.
bool is_on_course(const Self& self, const Route& route, Vec3 way) {
    constexpr float straight = 0.995F;  // a cosine
    const Move* move = self.tuning<Move>();
    const MotorState& motor = self.actor().motor;
    const float speed = length(flat(motor.velocity));
    if (move == nullptr || route.detour != 0 || motor.carrier() != fixed_collider || self.intent().aiming) return false;
    const float grip = grip_underfoot(self, *move);
    return dot(motor.velocity, way) > straight * speed * length(way) && speed * self.dt < self.body().radius / 2 &&
           speed * speed < grip * length(way) &&
           !self.meets_hazard(self.shape(), self.position(),
                              normalized(way) * (self.body().radius + speed * speed / grip));
}

bool follow(Self& self, Route& route, float pace) {
    const Vec3 way = flat(route.corners[0] - self.position());
    const std::uint32_t link = self.kept<Steering>()->link;
    if (link == own_drop && route.count == 1) {
        // From the very edge, another search would find no ground to begin on.
        const bool is_down = footing_of(self).y <= route.corners[0].y + self.body().step_height;
        if (is_down || self.actor().motor.velocity != Vec3{}) route.fresh = {is_down ? 0 : oldest_path_in_a_crowd};
        step_off(self, way);
        return true;
    }
    if (link != 0 && wait_in_queue(self)) return true;
    const bool to_a_link = link != 0;
    if (route.ends != 0 && route.count == 1 && length(way) < arrival_range) {
        if (to_a_link && !give_way(self)) {
            ask_for_the_lane(self);
            // One at rest gives way to anybody, and two who wait in each other's lanes would do so for ever.
            if (!self.is_2d()) self.actor().intent.move = {0, leaning};
        }
        return to_a_link;
    }
    const std::optional<float> door_pace = pace_through_doors(self, route);
    if (!door_pace) return true;
    pace = std::min(pace, *door_pace);
    const std::optional<Vec3> end = route.ends != 0 ? std::optional(route.corners[route.count - 1U]) : std::nullopt;
    const bool falls_short = end && !to_a_link && distance(*end, route.goal) > self.body().height;
    const bool walks = steer(self, {normalized(way), std::min(pace, safe_pace(self, route, way)), end, falls_short});
    const bool is_safe = is_on_course(self, route, way);
    if (is_safe) keep_footing_unless_knocked(self);
    if ((walks && !is_safe && brake_for_danger(self)) || route.detour != 0 ||
        self.kept<Steering>()->yield.left.running()) {
        route.fresh.left = std::min(route.fresh.left, oldest_path_in_a_crowd);
    }
    return walks;
}

}  // namespace

void Steering::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    if (std::exchange(kept.route.in_use, std::uint8_t{0}) == 0) {
        kept.route = {.detour = kept.route.detour};
        kept.link = 0;
    }
    if (kept.yield.left.advance(self.dt)) kept.yield = {};
    // A stroke tilts the stick for one tick.
    if (self.kept<Swim>() != nullptr) self.actor().intent.tilt = {};
}

void Steering::receive(Self& self, const Effect& effect) const {
    if (const std::optional<MakeWay> request = effect.as<MakeWay>()) consider(self, effect.source, *request);
}

bool go_to(Self& self, Vec3 goal, float pace) {
    Steering::Kept* kept = self.kept<Steering>();
    if (kept == nullptr || !is_finite(goal)) return false;
    if (flies(self)) return fly_to(self, goal, pace);
    Route& route = kept->route;
    keep_route_fresh(self, route, goal);
    route.in_use = 1;
    if (swims_off_its_route(self, route, goal, pace)) return true;
    const bool walks = route.count > 0 && follow(self, route, pace);
    if (!walks) give_way(self);
    keep_depth(self, goal);
    if (self.actor().motor.carrier() != fixed_collider) {
        for (Vec3& corner : std::span(route.corners).first(route.count)) corner = carried_along(self, corner);
    }
    return walks;
}

void end_a_link(Self& self) {
    // With no corners its route is renewed, and until then its link shows that it has been on one.
    self.kept<Steering>()->route = {.in_use = 1};
    self.kept<Steering>()->link = UINT32_MAX;
}

bool awaits_its_landing(const Self& self) {
    return !self.actor().motor.grounded && !flies(self) && self.kept<Steering>()->route.count == 0 &&
           self.active<Swim>() == nullptr && footing_of(self) == self.position();
}

float full_speed(const Self& self) {
    if (const Fly* fly = self.tuning<Fly>()) return fly->speed;
    const Move* move = self.tuning<Move>();
    return move != nullptr ? move->speed : 0;
}

void head_along(Self& self, Vec3 direction, float pace) {
    steer(self, {direction, pace, std::nullopt, false});
    brake_for_danger(self);
}

void aim_at(Self& self, Vec3 point) {
    const Vec3 line = point - self.aim_origin();
    Intent& intent = self.actor().intent;
    const Vec3 stick = stick_direction(self);
    if (flat(line) != Vec3{}) intent.yaw = self.is_2d() ? side_of(yaw_of(line)) : yaw_of(line);
    intent.pitch = pitch_of(line);
    intent.aiming = true;
    set_stick_direction(self, stick);
}

Vec3 footing_of(const Self& self) {
    if (flies(self)) return self.position();
    if (self.active<Swim>() != nullptr) return footing_in_water(self);
    const Hover::Kept* hover = self.kept<Hover>();
    return self.position() - up(hover != nullptr ? hover->altitude : 0);
}

}  // namespace lunge
