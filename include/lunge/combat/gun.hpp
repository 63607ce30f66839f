#pragma once

#include "lunge/combat/attack_run.hpp"

namespace lunge {

struct Gun {
    static constexpr Name name{"gun"};
    static constexpr std::string_view meaning =
        "The short way to give one gun: it fires projectiles from the eye along the look direction, while `fire` is "
        "held.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 100;

    /// How long the state lasts after a shot, in seconds.
    static constexpr float recoil_time = 0.2F;

    float rate = 0.5F;
    float speed = 20;
    float lifetime = 2;
    float damage = 5;
    float gravity = 0;
    float charge = 0;
    int pellets = 1;
    float spread = 0;
    float knockback = 0;
    float noise = 0;
    std::string look{};
    std::string sound{};
    float lead = 0;

    Attack attack{};  ///< No setting: it is worked out from those.

    struct Kept {
        float wait = 0;  ///< Its cooldown.
    };
    struct Active : AttackRun {
        using Owner = Gun;
        static constexpr std::uint32_t version = 2;
        static std::optional<Active> upgrade(std::uint32_t from, std::span<const std::byte> stored, const Gun& gun);
    };

    static std::vector<Field> fields();

    /// Fills in the attack that it is short for.
    void describe(Attack& whole) const;
    void resolve(const Rules& /*rules*/) { describe(attack); }

    void tick(Self& self) const { cool(self.kept(*this).wait, self.dt); }
    [[nodiscard]] bool wants(const Self& self) const { return is_wanted(self, attack); }
    Active enter(Self& self) const { return {begin_attack(self, attack, Button::fire)}; }
    bool update(Self& self, Active& run) const { return run_attack(self, attack, run); }
    void exit(Self& self, const Active& /*run*/) const { end_attack(self, attack); }
    [[nodiscard]] bool holds(const Active& /*run*/) const { return attack.holds(); }
    [[nodiscard]] float progress(const Active& run) const { return progress_of(attack, run); }
};

}  // namespace lunge
