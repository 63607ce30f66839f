#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// A pickup that is made in play, such as loot. A part or a system posts it, and a host sends it to no actor. The first
/// player to touch it gets its `Gift`, with a `collected` event whose `by_user` is its `user`.
struct Pickup {
    static constexpr Name name{"lunge.pickup"};

    Vec3 position{};  ///< Of its centre.
    Vec3 velocity{};
    float health = 0;
    float energy = 0;
    float radius = 0.4F;  ///< It is taken from this near, and rests this far over the floor.
    float gravity = 20;   ///< At 0 it hangs where it is put.
    float delay = 0;      ///< Seconds before it can be taken.
    float lifetime = Bounds::infinity;
    std::uint64_t user = no_user;
    GiveItem give{};          ///< Unless it names no item.
    ChangeVariable change{};  ///< Unless it names no variable.

    [[nodiscard]] bool is_valid() const;
};

/// Takes away every pickup that was made in play with this `user`. Send it as a `Pickup` is sent.
struct RemovePickup {
    static constexpr Name name{"lunge.remove_pickup"};
    std::uint64_t user = no_user;
};

/// The system that holds them. They fall, stop at walls and ride platforms.
struct Pickups {
    static constexpr Name name{"pickups"};
    static constexpr Phase phase = Phase::spawns;
    /// One more gives an `effect_refused` event.
    static constexpr std::size_t most_pickups = 65536;

    struct Row {
        Vec3 moved{};  ///< In the last tick, for drawing between ticks.
        ColliderId ground = fixed_collider;
        Pickup pickup{};

        [[nodiscard]] bool is_valid() const { return pickup.is_valid() && is_finite(moved); }
        bool follow_edit(const LevelEdit& edit) {
            edit.renumber(ground);
            return true;
        }
    };

    [[nodiscard]] std::size_t expected_rows() const { return 64; }
    void run(Tick& tick) const;
};

}  // namespace lunge
