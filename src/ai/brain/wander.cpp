#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// Of full speed.
constexpr float stroll = 0.5F;

// A goal this near, in metres, has been reached.
constexpr float near_enough = 0.25F;

// The end of a straight walk in a random direction: one that is clear for the whole interval, or the longest tried.
Vec3 choose_goal(Self& self, const Brain& brain) {
    constexpr int tries = 8;
    const Vec3 here = footing_of(self);
    if (self.tuning<Move>() == nullptr && !flies(self)) return here;
    constexpr float longest_walk = 200;
    const float wanted = std::min(longest_walk, full_speed(self) * stroll * brain.wander_interval + 2 * near_enough);
    const Vec3 home = self.kept<Brain>()->home;
    Vec3 best = here;
    for (int attempt = 0; attempt < tries && length(flat(best - here)) < wanted - near_enough; ++attempt) {
        Vec3 aim = here + direction_of(self.actor().random.between(0, 360)) * wanted;
        if (brain.wander_radius > 0) aim = home + limited(aim - home, brain.wander_radius);
        const Vec3 end = walk_end(self, here, aim);
        if (length_squared(flat(end - here)) > length_squared(flat(best - here))) best = end;
    }
    return best;
}

bool has_strayed(const Self& self, const Brain& brain, float share) {
    return brain.wander_radius > 0 &&
           distance(self.position(), self.kept<Brain>()->home) > brain.wander_radius * share + 4 * near_enough;
}

}  // namespace

bool Wander::wants(const Self& self) const {
    return self.tuning<Brain>()->idle == Brain::Idle::wander;
}

Wander::Active Wander::enter(Self& /*self*/) const {
    return {};
}

bool Wander::update(Self& self, Active& wander) const {
    const Brain& brain = *self.tuning<Brain>();
    wander.going_home = has_strayed(self, brain, wander.going_home ? 0.5F : 1.0F);
    if (wander.going_home) {
        wander.turn = {};
        go_to(self, self.kept<Brain>()->home, stroll);
        return true;
    }
    wander.turn.advance(self.dt);
    const auto way = [&] { return flat(wander.goal - self.position()); };
    if (!wander.turn.running()) wander = {choose_goal(self, brain), {brain.wander_interval}, false};
    if (length(way()) > near_enough) {
        head_along(self, normalized(way()), stroll);
    } else {
        // Soon, but not every tick: there may be nowhere to go.
        constexpr float pause = 0.1F;
        wander.turn.left = std::min(wander.turn.left, pause);
    }
    wander.goal = carried_along(self, wander.goal);
    return true;
}

}  // namespace lunge
