#pragma once

#include <lunge/sim/progress.hpp>
#include <lunge/sim/self.hpp>

// One attack of a combo. A struct with `fields()` can be a table in tuning.
struct Strike {
    lunge::Symbol pose{"combo"};
    float windup = 0.15F;
    float recovery = 0.3F;
    float damage = 8;
    float knockback = 2;

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {name_field<&Strike::pose>("pose", NameOf::anything, "The strike's name in the trace and in a figure."),
                number<&Strike::windup>("windup", "s", zero_or_more, "Time from the start of the strike to its hit."),
                number<&Strike::recovery>("recovery", "s", zero_or_more, "Time from the hit to the end of the strike."),
                number<&Strike::damage>("damage", "", zero_or_more, "Damage to each actor in the hitbox."),
                number<&Strike::knockback>("knockback", "m/s", {0, 100}, "Speed given to each actor that is hit.")};
    }
};

// An ability with a list in its tuning. The player and enemies use the same one.
struct Combo {
    static constexpr lunge::Name name{"combo"};
    static constexpr std::string_view meaning = "A chain of melee strikes. Each press of `attack` adds the next one.";
    static constexpr lunge::Machine machine = lunge::Machine::action;
    static constexpr int priority = 200;
    static constexpr std::array buttons{lunge::Button::attack};  // so that the program gives it a key

    std::vector<Strike> strikes{{}};
    float reach = 0.9F;
    float radius = 0.7F;

    struct Active {
        std::uint32_t strike = 0;
        float elapsed = 0;
        lunge::Flag landed{};
        lunge::Flag goes_on{};
    };

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {table_field<&Combo::strikes>("strikes", "The strikes, in order."),
                number<&Combo::reach>("reach", "m", {0, 10}, "Distance from the chest to the centre of the hitbox."),
                number<&Combo::radius>("radius", "m", {0, 10}, "Radius of the hitbox.")};
    }

    [[nodiscard]] std::optional<lunge::Error> check() const {
        if (strikes.empty()) return lunge::Error{"a combo needs at least one", "strikes"};
        return std::nullopt;
    }

    [[nodiscard]] bool wants(const lunge::Self& self) const { return self.intent().pressed.has(lunge::Button::attack); }

    Active enter(lunge::Self& self) const {
        self.actor().intent.pressed.set(lunge::Button::attack, false);
        self.emit(lunge::events::swung);
        return {};
    }

    bool update(lunge::Self& self, Active& combo) const {
        const Strike& strike = strike_of(combo);
        if (wants(self)) combo.goes_on = true;
        if (combo.elapsed >= strike.windup + strike.recovery && combo.landed) {
            if (!combo.goes_on || combo.strike + 1 >= strikes.size()) return false;
            combo = {combo.strike + 1};
            self.emit(lunge::events::swung);
        } else if (combo.elapsed >= strike.windup && !combo.landed) {
            combo.landed = true;
            hit(self, strike);
        }
        combo.elapsed += self.dt;
        return true;
    }

    // These two are what the trace, the animation state and other actors see of it.
    [[nodiscard]] std::string_view label(const lunge::Actor& /*actor*/, const Active& combo) const {
        return strike_of(combo).pose.text();
    }
    [[nodiscard]] float progress(const Active& combo) const {
        const Strike& strike = strike_of(combo);
        return combo.landed ? lunge::after_the_hit(combo.elapsed - strike.windup, strike.recovery)
                            : lunge::before_the_hit(combo.elapsed, strike.windup);
    }

private:
    // A save or a hot reload may come from a longer list.
    [[nodiscard]] const Strike& strike_of(const Active& combo) const {
        return combo.strike < strikes.size() ? strikes[combo.strike] : strikes.back();
    }

    void hit(lunge::Self& self, const Strike& strike) const {
        const lunge::Vec3 chest = self.position() + lunge::up(self.shape().height * 2 / 3);
        const lunge::Vec3 forward = lunge::direction_of(self.actor().yaw);
        self.emit({lunge::events::swing_landed, self.actor().id, chest + forward * reach});
        for (const lunge::Presence* victim :
             self.overlap(chest + forward * reach, radius, {self.actor().id, self.team()})) {
            if (!self.collision().blocks(chest, victim->chest()))
                self.send(victim->id, lunge::Damage{strike.damage, self.position(), forward * strike.knockback});
        }
    }
};
