#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// Of full speed.
constexpr float prowl = 0.4F;

float ring_round(const Self& self, const Band& band) {
    const Turn* turn = turn_of(self);
    return waiting_range(self, band, turn != nullptr ? turn->crowd : 1);
}

// One that is ready circles only while it turns to face, since from farther off it must close in.
const Presence* circled(const Self& self, bool already) {
    const Presence* target = self.tuning<Brain>()->circle ? target_at_hand(self) : nullptr;
    if (target == nullptr) return nullptr;
    const Band band = attack_band(self, *target);
    if (is_ready(self)) return target_within(self, band.stop_at);
    const float ring = ring_round(self, band);
    const float radius = self.body().radius;
    return target_within(self,
                         already ? std::max(band.most, ring + 2 * radius) : std::max(band.stop_at, ring + radius / 2));
}

}  // namespace

bool Encircle::wants(const Self& self) const {
    return circled(self, false) != nullptr;
}

Encircle::Active Encircle::enter(Self& self) const {
    self.because("target near, but it cannot strike yet");
    return {self.actor().random.below(2) == 0 ? 1.0F : -1.0F, {}};
}

bool Encircle::update(Self& self, Active& circle) const {
    constexpr float least_commitment = 0.7F;  // seconds
    constexpr float pull = 2;                 // toward the ring, for each metre off it
    const Presence* target = circled(self, true);
    if (target == nullptr) {
        self.because(target_of(self) == nullptr ? "target lost" : "it must close in");
        return false;
    }
    circle.committed.advance(self.dt);
    if (!give_way(self)) {
        const Vec3 line = flat(target->position - self.position());
        const Vec3 inward = normalized(line, direction_of(self.actor().yaw));
        const float off =
            is_ready(self) ? 0
                           : distance(target->position, self.position()) - ring_round(self, attack_band(self, *target));
        const bool on_the_ring = self.is_2d() && std::abs(off) <= self.body().radius;
        const Vec3 closing = on_the_ring ? Vec3{} : inward * std::clamp(off * pull, -1.5F, 1.5F);
        const Vec3 round = self.is_2d() ? Vec3{} : cross(up(), inward) * circle.side;
        std::optional<Vec3> way;
        for (const Vec3 choice : {round + closing, round, std::abs(off) > self.body().radius ? closing : Vec3{}}) {
            if (!way && choice != Vec3{} && has_room(self, normalized(choice))) way = normalized(choice);
        }
        if (way) {
            set_stick_direction(self, *way * prowl);
            brake_for_danger(self);
        } else if (!circle.committed.running()) {
            circle = {-circle.side, {least_commitment}};
        }
    }
    aim_at(self, target->chest());
    return true;
}

}  // namespace lunge
