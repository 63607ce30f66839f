#pragma once

#include "lunge/combat/attack_run.hpp"

namespace lunge {

struct Melee {
    static constexpr Name name{"melee"};
    static constexpr std::string_view meaning =
        "The short way to give one melee attack: a spherical hitbox on the `attack` button, which hits at one moment "
        "and leaves the actor free to move.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 200;

    float damage = 10;
    float windup = 0.25F;
    float recovery = 0.35F;
    float reach = 1;
    float radius = 1;
    float cooldown = 0;
    float knockback = 0;
    float lunge = 0;

    Attack attack{};  ///< No setting: it is worked out from those.

    struct Kept {
        float wait = 0;  ///< Its cooldown.
    };
    using Active = AttackRun;

    static std::vector<Field> fields();

    /// Fills in the attack that it is short for.
    void describe(Attack& whole) const;
    void resolve(const Rules& /*rules*/) { describe(attack); }

    void tick(Self& self) const { cool(self.kept(*this).wait, self.dt); }
    [[nodiscard]] bool wants(const Self& self) const { return is_wanted(self, attack); }
    Active enter(Self& self) const { return {begin_attack(self, attack, Button::attack)}; }
    bool update(Self& self, Active& run) const { return run_attack(self, attack, run); }
    void exit(Self& self, const Active& /*run*/) const { end_attack(self, attack); }
    [[nodiscard]] bool holds(const Active& /*run*/) const { return attack.holds(); }
    [[nodiscard]] float progress(const Active& run) const { return progress_of(attack, run); }
};

}  // namespace lunge
