#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/investigation.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {
namespace {

// Where the freshest clue points, if the actor remembers any.
std::optional<Vec3> clue(const Self& self) {
    const Sight::Kept* sight = self.kept<Sight>();
    const Hearing::Kept* hearing = self.kept<Hearing>();
    const bool saw = sight != nullptr && sight->remembered.running();
    const bool heard = hearing != nullptr && hearing->remembered.running();
    if (!heard) return saw ? std::optional(sight->last_seen) : std::nullopt;
    const bool saw_later = saw && self.tuning<Sight>()->memory - sight->remembered.left <
                                      self.tuning<Hearing>()->search_time - hearing->remembered.left;
    return saw_later ? sight->last_seen : hearing->last_heard;
}

// One that gave up on a lift would ride it for ever.
void keep_the_clue_warm(Self& self) {
    constexpr float time_to_get_off = 4;  // seconds
    const auto prolong = [&](Timer& memory) {
        memory.left = memory.running() ? std::max(memory.left, time_to_get_off) : 0;
    };
    if (Sight::Kept* sight = self.kept<Sight>()) prolong(sight->remembered);
    if (Hearing::Kept* hearing = self.kept<Hearing>()) prolong(hearing->remembered);
}

}  // namespace

bool Search::comes_when(const Parts& own, const Parts& team) {
    return !Investigation::comes_when(own, team);
}

bool Search::wants(const Self& self) const {
    if (!clue(self)) return false;
    self.because("it has a clue");
    return true;
}

bool Search::update(Self& self) const {
    const std::optional<Vec3> place = clue(self);
    if (!place) {
        self.because("the clue has gone cold");
        return false;
    }
    const bool near_enough = distance(*place, footing_of(self)) < 3 * self.body().radius;
    if (!near_enough && go_to(self, station_over(self, *place))) {
        if (is_queueing_to_ride(self)) keep_the_clue_warm(self);
        return true;
    }
    if (near_enough) give_way(self);
    constexpr float look_round_speed = 110;  // degrees a second
    const float swept = static_cast<float>(std::fmod(self.time() * look_round_speed, 360.0));
    aim_at(self,
           self.eye() + direction_of(self.is_2d() ? side_of(swept) : self.actor().yaw + look_round_speed * self.dt));
    return true;
}

}  // namespace lunge
