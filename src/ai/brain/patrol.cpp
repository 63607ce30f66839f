#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// Of full speed.
constexpr float patrol_pace = 0.5F;

Vec3 end_of_beat(const Self& self, bool outward) {
    constexpr float longest_straight = 200;  // metres
    const float length = self.tuning<Brain>()->patrol_length;
    const Brain::Kept& post = *self.kept<Brain>();
    const Vec3 home = post.home - (self.position() - footing_of(self));
    const Vec3 ahead = direction_of(post.home_yaw);
    if (length > 0) return outward ? home + ahead * length : home;
    const Vec3 from = is_aboard(self) ? self.position() : home;
    return walk_end(self, from, from + ahead * (outward ? longest_straight : -longest_straight));
}

// The point of its route that it is making for, after moving on by so many; or none, if it has no route.
std::optional<Vec3> waypoint_after(Self& self, std::uint32_t steps) {
    const std::span<const Vec3> points = self.tuning<Brain>()->waypoints(self.rules().level());
    if (points.empty()) return std::nullopt;
    std::uint32_t& waypoint = self.kept<Brain>()->waypoint;
    waypoint = static_cast<std::uint32_t>((std::size_t{waypoint} + steps) % points.size());
    // An editor's points are often left in the air, or a little under the ground.
    constexpr float deepest = 4;
    const Vec3 point = points[waypoint];
    if (flies(self)) return point;
    const auto floor = self.collision().find_floor(point + up(self.body().height / 2), point - up(deepest));
    return floor ? floor->point : point;
}

// As in a corridor that is too narrow for two, or in 2D by those who wait for the lift that it is on.
bool is_being_driven_back(const Self& self) {
    constexpr float backward = -0.5F;  // of the stick
    if (self.is_2d()) return finds_the_landing_taken(self);
    const Steering::Kept& steering = *self.kept<Steering>();
    return steering.yield.left.running() && steering.route.count > 0 && steering.link == 0 &&
           dot(stick_direction(self), normalized(flat(steering.route.corners[0] - self.position()))) < backward &&
           meets_wall(self, cross(up(), stick_direction(self)) * (3 * self.body().radius)) &&
           meets_wall(self, cross(stick_direction(self), up()) * (3 * self.body().radius));
}

std::string account_of_patrol(const Self& self, const Patrol::Active& patrol) {
    const std::size_t count = self.tuning<Brain>()->waypoints(self.rules().level()).size();
    const std::string which =
        count == 0 ? "the end of its beat"
                   : "point " + std::to_string(self.kept<Brain>()->waypoint + 1) + " of " + std::to_string(count);
    return (patrol.pause.running() ? "waiting to go to " : "going to ") + which + ", at " +
           point_text(patrol.goal, self.is_2d());
}

}  // namespace

bool Patrol::wants(const Self& self) const {
    return self.tuning<Brain>()->idle == Brain::Idle::patrol;
}

Patrol::Active Patrol::enter(Self& self) const {
    if (const std::optional<Vec3> point = waypoint_after(self, 0)) return {*point, {}, true};
    // A link on the way home interrupts it, and it must not turn back there.
    const Brain::Kept& post = *self.kept<Brain>();
    const bool outward =
        self.kept<Steering>()->link == 0 || dot(direction_of(self.actor().yaw), flat(post.home - self.position())) <= 0;
    return {end_of_beat(self, outward), {}, outward};
}

bool Patrol::update(Self& self, Active& patrol) const {
    const Brain& brain = *self.tuning<Brain>();
    const bool has_route = !brain.route.empty() || !brain.route_name.empty();
    if (patrol.pause.running()) {
        patrol.pause.advance(self.dt);
        give_way(self);
    } else if (go_to(self, patrol.goal, patrol_pace) ? has_route && is_being_driven_back(self)
                                                     : !(has_route && awaits_its_landing(self))) {
        const std::optional<Vec3> point = waypoint_after(self, 1);
        patrol = {point ? *point : end_of_beat(self, !patrol.outward), {brain.patrol_pause}, !patrol.outward};
    }
    self.explain(name, [&] { return account_of_patrol(self, patrol); });
    if (!has_route) patrol.goal = carried_along(self, patrol.goal);
    return true;
}

}  // namespace lunge
