#include "lunge/ai/brain.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/investigation.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {

std::vector<Field> Brain::fields() {
    return {
        choice<&Brain::idle>("idle", {"wander", "stand", "roam", "patrol"},
                             "Behaviour when there is no target. \"roam\" runs and jumps at random, even off edges."),
        number<&Brain::wander_interval>("wander_interval", "s", above_zero,
                                        "Time between changes of direction while wandering or roaming."),
        number<&Brain::wander_radius>(
            "wander_radius", "m", zero_or_more,
            "Distance from its spawn at which a wandering actor turns back. 0 means no limit."),
        number<&Brain::patrol_length>("patrol_length", "m", {0, 10000},
                                      "A patrol follows a path to the point this far ahead of the spawn, and back. At "
                                      "0 it walks straight, and turns at walls and drops."),
        number<&Brain::patrol_pause>("patrol_pause", "s", zero_or_more,
                                     "How long the actor waits at each end of its patrol, or each point of its route."),
        point_field<&Brain::route>("route", "m", "Points that a patrol walks in a loop, or the name of a route."),
        name_field<&Brain::route_name>("route_name", NameOf::route, "The same as giving `route` a name."),
        flag<&Brain::search_area>("search_area",
                                  "Whether it searches likely places around a clue, and then returns to its post. It "
                                  "always does with `sight.notice_time`, or on a team that has `alert`."),
        number<&Brain::search_places>("search_places", "", {0, 100},
                                      "How many places a search of an area looks in, after that of the clue."),
        number<&Brain::search_range>("search_range", "m", {0, 100}, "How far from the clue those places may be."),
        number<&Brain::search_pause>("search_pause", "s", {0, 3600}, "How long it looks around at each."),
        number<&Brain::repath_interval>("repath_interval", "s", zero_or_more,
                                        "Longest time before the actor's path is recalculated."),
        number<&Brain::attack_range>(
            "attack_range", "m", zero_or_more,
            "The actor stops to attack at 95% of this distance, and chases again beyond 110%. "
            "It is limited to what its attacks can reach, and an attack's own `range` overrides it."),
        number<&Brain::keep_distance>(
            "keep_distance", "m", {0, 1000},
            "An actor with a ranged attack backs off at full speed, still shooting, to stay this far from its target."),
        number<&Brain::slow_range>("slow_range", "m", zero_or_more,
                                   "Distance from the target within which the actor chases at half speed."),
        number<&Brain::facing>("facing", "degrees", {0, 180},
                               "Largest angle between the actor's facing and its target at which it attacks."),
        flag<&Brain::circle>("circle", "Whether the actor strafes around its target while it waits to attack."),
        number<&Brain::circle_range>(
            "circle_range", "m", {0, 1000},
            "Distance at which the actor circles, if that is farther than it attacks from. A crowd circles wider."),
        flag<&Brain::advance>("advance", "Whether the actor keeps chasing while its weapon is on cooldown."),
        number<&Brain::ram_range>("ram_range", "m", {0, 1000},
                                  "Distance within which an actor with `contact` rams its target."),
        flag<&Brain::links>(
            "links",
            "Whether the actor uses off-mesh links, to drop, jump, climb and fly as far as its abilities allow."),
        number<&Brain::max_drop>("max_drop", "m", {0, 100}, "Farthest that the actor goes down on an off-mesh link."),
        number_pair<&Brain::attack_pause>(
            "attack_pause", "s", {0, 3600},
            "Least and most time that the actor waits after one of its `attacks`, or a combo, "
            "before it starts another."),
        number<&Brain::defend>("defend", "", zero_to_one,
                               "Chance that the actor blocks or dodges an attack that it sees coming."),
        number<&Brain::parry>("parry", "", zero_to_one, "Chance that it times such a block to parry."),
        number<&Brain::reaction_time>("reaction_time", "s", {0, 60},
                                      "Time from the start of an attack until the actor can react to it."),
        number<&Brain::wary_time>(
            "wary_time", "s", {0, 3600},
            "How long it keeps its block up after an attack, unless it can strike back. This stops "
            "attacks that are too quick to react to."),
    };
}

std::span<const Vec3> Brain::waypoints(const Level& level) const {
    if (!route.empty() || route_name.empty()) return route;
    const auto found =
        std::ranges::find(level.routes, route_name.id(), [](const Level::Route& one) { return one.name.id(); });
    return found != level.routes.end() ? found->points : route;
}

void Brain::spawn(Self& self) const {
    const std::span<const Vec3> points = waypoints(self.rules().level());
    const auto nearest =
        std::ranges::min_element(points, {}, [&self](Vec3 point) { return distance(point, self.position()); });
    self.kept(*this) = {self.position(), self.actor().yaw, static_cast<std::uint32_t>(nearest - points.begin())};
}

void Brain::tick(Self& self) const {
    const ColliderId carrier = self.actor().motor.carrier();
    if (carrier == fixed_collider) return;
    Kept& kept = self.kept(*this);
    const Vec3 home = std::exchange(kept.home, carried_along(self, kept.home));
    if (home != kept.home && !self.is_2d())
        kept.home_yaw = wrap_degrees(kept.home_yaw + self.collision().turn(carrier, home));
    if (Sight::Kept* sight = self.kept<Sight>()) sight->last_seen = carried_along(self, sight->last_seen);
    if (Hearing::Kept* hearing = self.kept<Hearing>()) hearing->last_heard = carried_along(self, hearing->last_heard);
    if (Investigation::Kept* search = self.kept<Investigation>()) {
        search->clue.place = carried_along(self, search->clue.place);
        search->goal = carried_along(self, search->goal);
    }
}

}  // namespace lunge
