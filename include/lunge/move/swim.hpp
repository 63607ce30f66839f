#pragma once

#include "lunge/move/mantle.hpp"

namespace lunge {

/// A body with no `swim` takes no notice of water: it walks along the bottom, and needs no breath.
struct Swim {
    static constexpr Name name{"swim"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "In a water zone up to the chest, the actor swims where it looks, floats when left alone, and climbs out at a "
        "low bank. `jump` swims up, and `crouch` down.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 150;
    static constexpr bool after_death = true;

    /// The `type` of the damage, for `health.resist`.
    static constexpr Name drowning{"drowning"};

    float speed = 3;
    float breath = 0;
    float drown_damage = 10;
    float refill_time = 2;
    float float_speed = 1.5F;
    float dive_angle = 30;
    float bank_height = 0.5F;
    bool jump_out = true;

    struct Kept {
        float breath_used = 0;  ///< In seconds, up to `breath`.
        Timer next_hurt;
        Flag submerged;  ///< Its eyes are under water.
        Flag is_deep;    ///< It is in water up to the chest, or falls that far in during this tick.
    };
    struct Active {
        Flag diving{};    ///< It went under by choice, so it keeps its depth while it swims.
        Mantle mantle{};  ///< Onto a bank.

        [[nodiscard]] bool is_valid() const { return mantle.is_valid(); }
    };

    static std::vector<Field> fields();
    void spawn(Self& self) const;
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& swim) const;
    void exit(Self& self, const Active& swim) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& swim) const;

    /// The gauge for a HUD: from 1 with full lungs to 0 as it drowns. With no limit on `breath` it is always 1.
    [[nodiscard]] constexpr float breath_left(const Kept& kept) const {
        return breath > 0 ? std::clamp(1 - kept.breath_used / breath, 0.0F, 1.0F) : 1;
    }
};

/// How far under the surface a swimmer's feet are at rest, with its eyes just out.
float floating_depth(const Body& body);

/// Whether it has `swim`, and is deep enough for that.
bool is_in_deep_water(const Self& self);

}  // namespace lunge
