#pragma once

#include "lunge/combat/attack_run.hpp"

namespace lunge {

struct Laser {
    static constexpr Name name{"laser"};
    static constexpr std::string_view meaning =
        "The short way to give one beam attack, on the `fire` button. It warns and then burns, once for each of the "
        "`phases` that the "
        "actor has reached. The actor stands still to fire, and cover blocks the beam.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 150;

    float range = 40;
    float warning = 1.2F;
    float lock_time = 0.35F;
    float burn_time = 0.9F;
    float sweep_speed = 12;
    float damage = 6;
    float interval = 0.15F;
    float knockback = 0;
    float overheat = 0;
    float cooldown = 2;

    Attack attack{};  ///< No setting: it is worked out from those.

    struct Kept {
        float wait = 0;  ///< Its cooldown.
    };
    struct Active : AttackRun {
        using Owner = Laser;
        static constexpr std::uint32_t version = 2;
        static std::optional<Active> upgrade(std::uint32_t from, std::span<const std::byte> stored, const Laser& laser);
    };

    static std::vector<Field> fields();

    /// Fills in the attack that it is short for.
    void describe(Attack& whole) const;
    void resolve(const Rules& /*rules*/) { describe(attack); }

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const { return is_wanted(self, attack); }
    Active enter(Self& self) const { return {begin_attack(self, attack, Button::fire)}; }
    bool update(Self& self, Active& run) const { return run_attack(self, attack, run); }
    void exit(Self& self, const Active& /*run*/) const { end_attack(self, attack); }
    [[nodiscard]] bool holds(const Active& /*run*/) const { return attack.holds(); }
    [[nodiscard]] float progress(const Active& run) const { return progress_of(attack, run); }
};

}  // namespace lunge
