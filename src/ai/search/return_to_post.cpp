#include "lunge/ai/investigation.hpp"
#include "lunge/ai/steering.hpp"

namespace lunge {

bool ReturnToPost::wants(const Self& self) const {
    if (!self.kept<Investigation>()->is_off_post || self.tuning<Brain>()->idle != Brain::Idle::stand) return false;
    self.because("it has left its post");
    return true;
}

ReturnToPost::Active ReturnToPost::enter(Self& /*self*/) const {
    return {};
}

bool ReturnToPost::update(Self& self, Active& way_back) const {
    constexpr float pace = 0.5F;
    constexpr float longest_turn = 10;  // seconds
    constexpr float squarely = 0.1F;    // degrees
    const Brain::Kept& post = *self.kept<Brain>();
    if (!way_back.turning.running()) {
        const Vec3 home = post.home - (self.position() - footing_of(self));
        // While its way is barred, it waits as near as it can get.
        if (full_speed(self) > 0 &&
            (go_to(self, home, pace) || length(flat(home - self.position())) > 3 * self.body().radius))
            return true;
        way_back.turning = {longest_turn};
    }
    if (way_back.turning.advance(self.dt) || std::abs(wrap_degrees(self.actor().yaw - post.home_yaw)) < squarely) {
        self.kept<Investigation>()->is_off_post = false;
        self.because("it is back at its post");
        return false;
    }
    aim_at(self, self.aim_origin() + direction_of(post.home_yaw));
    return true;
}

}  // namespace lunge
