#include "lunge/ai/brain.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {

std::vector<Field> Brain::fields() {
    return {
        choice<&Brain::idle>("idle", {"wander", "stand", "roam", "patrol"},
                             "What it does with nothing to hunt. To roam is to run and jump blindly, off edges too."),
        number<&Brain::wander_interval>("wander_interval", "s", above_zero, "From one new direction to the next."),
        number<&Brain::wander_radius>("wander_radius", "m", zero_or_more,
                                      "How far from its spawn it wanders before it walks back. 0 is no limit."),
        number<&Brain::patrol_length>("patrol_length", "m", {0, 10000},
                                      "A patrol finds its way to the point this far ahead of its spawn, and back. At 0 "
                                      "it goes straight, and turns at walls and drops."),
        number<&Brain::patrol_pause>("patrol_pause", "s", zero_or_more, "How long it waits at each end."),
        number<&Brain::repath_interval>("repath_interval", "s", zero_or_more, "The oldest that a path gets."),
        number<&Brain::attack_range>("attack_range", "m", zero_or_more,
                                     "It stops to attack at 95% of this, and chases again past 110%. With only "
                                     "`melee`, it is no more than that reaches."),
        number<&Brain::slow_range>("slow_range", "m", zero_or_more, "Inside this it chases at half speed."),
        number<&Brain::facing>("facing", "degrees", {0, 180}, "How nearly it must face its target to attack."),
        flag<&Brain::circle>("circle", "Whether it walks round its target while it waits to attack."),
        number<&Brain::circle_range>("circle_range", "m", {0, 1000},
                                     "How far off it does that, if farther than it attacks. A crowd stands wider."),
        flag<&Brain::advance>("advance", "Whether it goes on chasing while its weapon cools."),
        number<&Brain::ram_range>("ram_range", "m", {0, 1000},
                                  "With `contact`, it drives into a target that is this near."),
        flag<&Brain::links>("links", "Whether it drops, jumps, climbs and flies on its way, as far as it is able to."),
        number<&Brain::max_drop>("max_drop", "m", {0, 100}, "The farthest down that it goes in one of those."),
    };
}

void Brain::spawn(Self& self) const {
    self.kept(*this) = {self.position(), self.actor().yaw};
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
}

}  // namespace lunge
