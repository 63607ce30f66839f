#include "ai/brain_states.hpp"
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

}  // namespace

bool Search::wants(const Self& self) const {
    return clue(self).has_value();
}

Search::Active Search::enter(Self& /*self*/) const {
    return {};
}

bool Search::update(Self& self, Active& search) const {
    const std::optional<Vec3> place = clue(self);
    if (!place) return false;
    if (*place != search.place) search = {*place, {}};
    // Several may come to one noise, and only one can stand on it.
    const bool near_enough = distance(*place, self.position()) < 3 * self.body().radius;
    if (near_enough || !go_to(self, search.route, *place)) {
        constexpr float look_round_speed = 110;  // degrees a second
        Intent& intent = self.actor().intent;
        intent.yaw = wrap_degrees(self.actor().yaw + look_round_speed * self.dt);
        intent.pitch = 0;
        intent.aiming = true;
    }
    return true;
}

}  // namespace lunge
