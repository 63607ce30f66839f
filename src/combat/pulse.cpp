#include "lunge/combat/pulse.hpp"

namespace lunge {

std::vector<Field> Pulse::fields() {
    return {
        number<&Pulse::range>("range", "m", {0, 10000, true}, "Radius that the pulse grows to."),
        number<&Pulse::speed>("speed", "m/s", {0.01, 100000}, "How quickly the pulse's radius grows."),
        number<&Pulse::fade>("fade", "s", {0, 600}, "How long a surface stays lit after the pulse passes it."),
        number<&Pulse::cooldown>("cooldown", "s", zero_or_more, "Time from one pulse until the next is allowed."),
        number<&Pulse::focus>(
            "focus", "", {0, 0.95},
            "In a headset the pulse has its whole range only where the hand points. This is the share "
            "that it loses to the sides and behind."),
    };
}

void Pulse::tick(Self& self) const {
    Timer& wait = self.kept(*this).cooldown;
    wait.advance(self.dt);
    if (!self.intent().pressed.has(Button::pulse) || wait.running()) return;
    wait = {cooldown};
    const Aim aim = self.aim(Button::pulse);
    self.post(Wave{aim.origin, range, speed, fade, 0, aim.is_by_hand ? aim.direction() * focus : Vec3{}});
    self.broadcast(Noise{.position = self.position(), .team = self.team()});
    self.emit({events::pulsed, self.actor().id, aim.origin});
}

float Wave::light_at(Vec3 point) const {
    const float away = distance(point, origin);
    const float since_passing = age - away / speed;
    if (away > range_along(normalized(point - origin)) || since_passing < 0 || since_passing >= fade) return 0;
    return 1 - since_passing / fade;
}

std::size_t Waves::expected_rows() const {
    return 16;
}

void Waves::run(Tick& tick) const {
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<Wave> wave = effect.as<Wave>()) tick.add_row(*this, *wave);
    }
    tick.update_rows(*this, [&tick](Wave& wave) {
        wave.age += tick.dt;
        return !wave.spent();
    });
}

}  // namespace lunge
