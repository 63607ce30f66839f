#pragma once

#include "host/game.hpp"

namespace lunge::app {

/// What the HUD remembers of the last few seconds of a fight. Ages are in real seconds.
class CombatFeed {
public:
    /// An enemy that the player's attack has lately met.
    struct Struck {
        static constexpr float lifetime = 3;
        ActorId actor;
        float age = 0;
    };

    /// One hit on an actor with `animation.damage_numbers`. The pellets of one shot are one hit.
    struct Number {
        enum class Sort { hit, over_time, blocked, parried, dodged };
        static constexpr float lifetime = 1.1F;
        ActorId actor;
        Vec3 position;
        Sort sort = Sort::hit;
        float damage = 0;
        std::uint32_t serial = 0;
        float age = 0;
    };

    /// The hits on such an actor that came with no pause as long as `lifetime`.
    struct Combo {
        static constexpr float lifetime = 1.6F;
        ActorId actor;
        int hits = 0;
        float damage = 0;
        float age = 0;  ///< Since the last.
    };

    struct Gain {
        static constexpr float lifetime = 2.5F;
        NameId item;
        int count = 0;
        float age = 0;
    };

    /// After each tick.
    void follow(const World& world, ActorId player);

    /// Each is oldest first.
    [[nodiscard]] std::span<const Struck> struck() const { return struck_; }
    [[nodiscard]] std::span<const Number> numbers() const { return numbers_; }
    [[nodiscard]] std::span<const Combo> combos() const { return combos_; }
    [[nodiscard]] std::span<const Gain> gains() const { return gains_; }

    /// From 1 as the player pulls a trigger with nothing to fire, down to 0.
    [[nodiscard]] float dry_fire() const { return dry_fire_; }

private:
    void count(const World& world, const Event& event);

    std::vector<Struck> struck_;
    std::vector<Number> numbers_;
    std::vector<Combo> combos_;
    std::vector<Gain> gains_;
    std::uint32_t serial_ = 0;
    float dry_fire_ = 0;
};

}  // namespace lunge::app
