#include "lunge/ai/brain.hpp"

namespace lunge {

std::vector<Field> Brain::fields() {
    return {
        choice<&Brain::idle>("idle", {"wander", "stand", "roam"},
                             "What it does with nothing to hunt. To roam is to run and jump blindly, off edges too."),
        number<&Brain::wander_interval>("wander_interval", "s", above_zero, "From one new direction to the next."),
        number<&Brain::wander_radius>("wander_radius", "m", zero_or_more,
                                      "How far from its spawn it wanders before it walks back. 0 is no limit."),
        number<&Brain::repath_interval>("repath_interval", "s", zero_or_more, "The oldest that a path gets."),
        number<&Brain::attack_range>("attack_range", "m", zero_or_more,
                                     "It stops to attack at 95% of this, and chases again past 110%. With only "
                                     "`melee`, it is no more than that reaches."),
        number<&Brain::slow_range>("slow_range", "m", zero_or_more, "Inside this it chases at half speed."),
        number<&Brain::facing>("facing", "degrees", {0, 180}, "How nearly it must face its target to attack."),
    };
}

void Brain::spawn(Self& self) const {
    self.kept(*this).home = self.position();
}

}  // namespace lunge
