#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// A point that flies until it strikes something. Post one from a hook to fire it.
struct Projectile {
    static constexpr Name name{"projectile"};

    Vec3 position;
    Vec3 velocity;
    float gravity = 0;
    float damage = 0;
    float seconds_left = 0;
    ActorId owner;
    Team team;  ///< It passes through those that this team cannot hurt.
    float knockback = 0;
};

struct Projectiles {
    static constexpr Name name{"projectiles"};
    static constexpr std::string_view meaning =
        "The projectiles that guns have fired. They are swept, so they never tunnel through a target at any speed.";
    static constexpr Phase phase = Phase::hits;
    using Row = Projectile;

    int pool = 256;

    static std::vector<Field> fields();

    [[nodiscard]] std::size_t expected_rows() const;
    void run(Tick& tick) const;
};

}  // namespace lunge
