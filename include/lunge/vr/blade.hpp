#pragma once

#include "lunge/combat/swept_hitbox.hpp"
#include "lunge/vr/vr_body.hpp"

namespace lunge {

struct Blade {
    static constexpr Name name{"blade"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "A sword in a tracked hand. Its hitbox is its own swept path, it hurts by its speed, and it blocks, parries "
        "and "
        "deflects what it meets. It does nothing on a flat screen.";
    static constexpr Phase phase = Phase::hits;
    static constexpr int hit_order = 150;

    /// Of bodies that it has hit within one `interval`. It passes harmlessly through any more.
    static constexpr std::size_t most_victims = 32;

    enum class Holder { main, off };

    Holder hand = Holder::main;
    float length = 0.9F;
    float radius = 0.04F;
    float damage = 20;
    float min_speed = 2;
    float full_speed = 7;
    float min_swing = 0.25F;
    float wide_swing = 2;
    float wide_damage = 1;
    float interval = 0.35F;
    float knockback = 3;
    float hit_stop = 0;
    Symbol type{};
    Symbol inflicts{};
    float parry_reach = 0.3F;
    float deflect_radius = 0.2F;
    std::string look = "sword";

    struct Victim {
        std::uint32_t generation = 0;
        Timer wait{};
    };

    struct Kept {
        SweptHitbox sweep{};  ///< Of the last tick, in the world.
        Hitbox last{};        ///< From the player's spot.
        Flag is_drawn{};
        Flag is_in_a_wall{};
        Vec3 tip_velocity{};
        float swing = 0;  ///< Metres that the tip has gone in this swing.
        float swing_time = 0;
        std::uint32_t serial = 0;
        std::array<Victim, most_victims> victims{};

        [[nodiscard]] bool is_valid() const;
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    [[nodiscard]] Hand holder(Hand main_hand) const { return hand == Holder::main ? main_hand : other_hand(main_hand); }
    /// In the space that the grip is in.
    [[nodiscard]] Hitbox hitbox_in(const TrackedPose& grip) const {
        return {grip.position, grip * Vec3{0, 0, -length}, radius};
    }
    /// Whether it has moved fast enough, for far enough, to hurt and to parry.
    [[nodiscard]] bool is_swinging(const Kept& kept) const { return kept.swing > 0 && kept.swing >= min_swing; }

    void spawn(Self& self) const;
    bool take_input(Self& self, const Effect& input) const;
    void tick(Self& self) const;
    void intercept(Self& self, IncomingHit& hit) const;
};

}  // namespace lunge
