#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

struct Health {
    static constexpr Name name{"health"};
    static constexpr std::string_view meaning =
        "Hit points. The actor takes damage, and dies when its health reaches zero.";

    float max = 100;
    float invulnerable_time = 0;
    float impact_time = 0.3F;
    float regen = 0;
    float regen_delay = 5;
    float stun_time = 0;
    float hit_stop = 0;
    float knockback = 1;
    float armor = 0;
    float stunned_damage = 1;
    std::vector<Keyed<float>> resist{};
    float poise = 0;
    float poise_delay = 2;
    float stagger_time = 0.6F;

    struct Kept {
        float value = 0;
        Timer invulnerable;
        Timer impact;
        Timer regen_wait;
        float peak = 0;  ///< The most that it has had. An older save has 0.
        float poise_lost = 0;
        Timer poise_wait;
    };

    static std::vector<Field> fields();

    /// What a share of its health is a share of. That is `max`, unless an edit has raised `max` since it was filled.
    [[nodiscard]] constexpr float full(const Kept& kept) const {
        return kept.peak > 0 ? (std::min)(max, (std::max)(kept.peak, kept.value)) : max;
    }

    void spawn(Self& self) const;
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
    void present(const Kept& kept, Presence& presence) const {
        presence.health = kept.value;
        presence.max_health = max;
    }
};

}  // namespace lunge
