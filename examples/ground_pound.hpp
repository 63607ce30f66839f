#pragma once

#include <lunge/core/timer.hpp>
#include <lunge/sim/self.hpp>

/// In the air, Q hangs for a moment and then slams down, hurting whoever is near.
struct GroundPound {
    static constexpr lunge::Name name{"ground_pound"};
    static constexpr std::string_view meaning = "Slams down from the air, with the `pound` button.";
    static constexpr lunge::Machine machine = lunge::Machine::movement;
    static constexpr int priority = 200;  // over jumping, which is 100

    static constexpr lunge::OwnButton button{lunge::Name{"pound"}, "Q"};
    static constexpr lunge::Name pounded{"pounded"};  // an event

    // Tuning.
    float speed = 25;
    float radius = 3;
    float damage = 20;
    float cooldown = 1;

    // All that it remembers: for each actor that has it, and while it runs.
    struct Kept {
        lunge::Timer cooldown;
    };
    struct Active {
        lunge::Timer hang{0.15F};
    };

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {number<&GroundPound::speed>("speed", "m/s", {0, 1000, true}, "Downward speed of the dive."),
                number<&GroundPound::radius>("radius", "m", {0, 100}, "Radius of the shock wave."),
                number<&GroundPound::damage>("damage", "", zero_or_more, "Damage to each actor in the shock wave."),
                number<&GroundPound::cooldown>("cooldown", "s", zero_or_more, "Time from a landing to the next dive.")};
    }

    void tick(lunge::Self& self) const { self.kept(*this).cooldown.advance(self.dt); }

    [[nodiscard]] bool wants(const lunge::Self& self) const {
        return self.pressed(button) && !self.actor().motor.grounded && !self.kept(*this).cooldown.running();
    }

    Active enter(lunge::Self& /*self*/) const { return {}; }

    bool update(lunge::Self& self, Active& pound) const {
        if (!self.actor().motor.grounded) {
            pound.hang.advance(self.dt);
            self.actor().motor.velocity = lunge::up(pound.hang.running() ? 0 : -speed);
            return true;
        }
        for (const lunge::Presence* victim : self.find_victims(self.position(), radius)) {
            self.send(victim->id, lunge::Damage{damage, self.position()});
        }
        self.emit(pounded, radius);
        self.kept(*this).cooldown = {cooldown};
        return false;
    }
};
