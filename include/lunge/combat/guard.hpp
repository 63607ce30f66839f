#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// Takes stamina from an actor with a `block` table, and breaks its guard if that runs out.
struct GuardStrain {
    static constexpr Name name{"lunge.guard_strain"};
    float stamina = 0;
};

struct Guard {
    static constexpr Name name{"block"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Block and parry: while `block` is held the actor faces its look, and is spared hits from the front. A hit "
        "just after the press is parried.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 25;
    static constexpr int hit_order = 200;
    static constexpr std::array buttons{Button::block};

    float arc = 140;
    float share = 1;
    float stamina = 0;
    float break_stun = 1.5F;
    float break_refill = 0;
    float move = 0.5F;
    float knockback = 0.5F;
    float parry_time = 0.15F;
    float parry_cooldown = 0.5F;
    float parry_stun = 1;
    float parry_strain = 0;
    float parry_hit_stop = 0;
    bool deflect = false;

    static constexpr float long_ago = 3600;

    struct Kept {
        float since_press = long_ago;
        float between_presses = long_ago;  ///< The last two.
        Flag raised;                       ///< It is up only if no attack is running too.
    };

    static std::vector<Field> fields();

    /// Whether the last press of `block` still parries.
    [[nodiscard]] bool parries(const Kept& kept) const;

    // What `intercept` does with a hit that the guard covers, for a defence that has its own way of meeting one.
    void parry(Self& self, IncomingHit& hit, Vec3 where) const;
    /// Returns the damage that it spared.
    float block(Self& self, IncomingHit& hit, Vec3 where) const;
    [[nodiscard]] bool is_too_tired(const Self& self) const;

    void spawn(Self& self) const;
    void adjust_intent(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    void intercept(Self& self, IncomingHit& hit) const;
    void receive(Self& self, const Effect& effect) const;
    [[nodiscard]] Defence defence(const Self& self) const;
};

/// Whether a hit from the front would now be blocked.
bool is_guarding(const World& world, const Actor& actor);
/// Whether it would be parried.
bool is_parrying(const World& world, const Actor& actor);

}  // namespace lunge
