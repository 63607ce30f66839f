#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Dodge {
    static constexpr Name name{"dodge"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "A dodge roll with i-frames, along the move stick or else backward. It passes through bodies, and never ends "
        "inside one.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 450;
    static constexpr int hit_order = 100;
    static constexpr std::array buttons{Button::dodge};

    float distance = 4;
    float duration = 0.4F;
    float invulnerable_time = 0.3F;
    float cooldown = 0.3F;
    float stamina = 0;
    bool in_air = false;

    struct Kept {
        Timer cooldown;
        Flag rolling;
    };
    struct Active {
        Vec3 direction;
        float elapsed = 0;
        Flag turns;  ///< Whether the body turns to face its way.

        [[nodiscard]] bool is_valid() const { return length(direction) < 2 && elapsed >= 0; }
    };

    static std::vector<Field> fields();

    /// Whether a roll is still in its i-frames.
    [[nodiscard]] bool evades(const Active& roll) const;

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& roll) const;
    void exit(Self& self, const Active& roll) const;
    [[nodiscard]] bool holds(const Active& /*roll*/) const { return true; }
    [[nodiscard]] float progress(const Active& roll) const;
    void present(const Kept& kept, Presence& presence) const { presence.solid = presence.solid && !kept.rolling; }
    void intercept(Self& self, IncomingHit& hit) const;
    [[nodiscard]] Defence defence(const Self& self) const;
};

}  // namespace lunge
