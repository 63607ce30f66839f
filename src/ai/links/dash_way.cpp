#include "lunge/move/dash.hpp"
#include "ways.hpp"

namespace lunge::inline ai {

bool is_ready_to_dash(const Self& self) {
    const Dash::Kept* kept = self.kept<Dash>();
    if (kept == nullptr || !kept->cooldown.running()) return true;
    self.explain(Dash::name, [] { return "no leap yet: it waits for its dash to cool down"; });
    return false;
}

// As late as will still get it across, since the higher it is as the dash ends, the farther it overshoots.
void dash_when_due(Self& self, const Move& move, const Crossing& crossing) {
    constexpr float skimming = 0.2F;  // metres over the far side
    constexpr float to_spare = 0.5F;  // metres
    const Dash* dash = self.tuning<Dash>();
    const Vec3 velocity = self.actor().motor.velocity;
    if (dash == nullptr || self.active<Dash>() != nullptr || self.kept<Dash>()->cooldown.running()) return;
    const auto range_from = [&](float height) {
        const float seconds = std::sqrt(2 * std::max(0.0F, height) / move.gravity);
        return dash->speed * dash->duration + std::max(dash->speed * dash->exit_share, move.speed / 2) * seconds;
    };
    const auto spare_from = [&](Vec3 feet) {
        return range_from(feet.y - crossing.to.y) - dot(crossing.to - feet, crossing.heading());
    };
    // A leap that would take it most of the way is held back.
    const Vec3 mark = crossing.to + up(skimming) - crossing.heading() * (range_from(skimming) - 4 * to_spare);
    if (self.kept<Dash>()->used == 0) steer_to_land(self, move, mark);
    if (velocity.y > 0) return;
    const Vec3 soon = self.position() + (velocity - up(move.gravity * self.dt / 2)) * self.dt;
    const bool is_last_chance = spare_from(soon) < std::min(to_spare, spare_from(self.position()));
    const Vec3 way = flat(crossing.to - self.position());
    if ((soon.y > crossing.to.y + skimming && !is_last_chance) || dot(way, crossing.heading()) < 1) return;
    set_stick_direction(self, normalized(way));
    self.actor().intent.pressed.set(Button::dash);
}

}  // namespace lunge::inline ai
