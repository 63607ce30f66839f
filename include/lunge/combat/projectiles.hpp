#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// A point that flies until it strikes something. Post one from a hook to fire it.
struct Projectile {
    static constexpr Name name{"projectile"};

    Vec3 position{};
    Vec3 velocity{};
    float gravity = 0;
    float damage = 0;
    float seconds_left = 0;
    ActorId owner{};
    Team team{};  ///< It passes through those that this team cannot hurt.
    float knockback = 0;
    HitTraits traits{};
    float bounce = 0;
    float splash = 0;
    int pierce = 0;  ///< How many more bodies it passes through.
    Flag fused{};    ///< No surface ends it, and it explodes when its time is up.
    Flag hitscan{};  ///< It flies all of its `seconds_left` in one tick.
    ActorId last{};  ///< The last body that it passed through.
    float age = 0;   ///< Seconds since its attack began.
};

struct Projectiles {
    static constexpr Name name{"projectiles"};
    static constexpr std::string_view meaning =
        "The projectiles that attacks have fired. They are swept, so they never tunnel through a target at any speed.";
    static constexpr Phase phase = Phase::hits;
    using Row = Projectile;

    int pool = 256;

    static std::vector<Field> fields();

    [[nodiscard]] std::size_t expected_rows() const;
    void run(Tick& tick) const;
};

}  // namespace lunge
