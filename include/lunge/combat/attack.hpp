#pragma once

#include "lunge/sim/rules.hpp"

// The one description of an attack. `attacks`, `melee`, `gun` and `laser` all come down to it, and it is all that
// brains, animation, a HUD and the level check know of a weapon.

namespace lunge {

/// The projectiles that an attack fires.
struct Shot {
    float speed = 20;
    float lifetime = 2;
    float gravity = 0;
    int pellets = 1;
    float spread = 0;
    float noise = 0;
    bool hitscan = false;
    float range = 1000;
    float bounce = 0;
    float fuse = 0;
    int pierce = 0;
    float splash = 0;
    float lead = 1;
    std::string look{};
    std::string sound{};

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    /// Seconds until it is gone.
    [[nodiscard]] float flight_time() const { return fuse > 0 ? fuse : lifetime; }
};

/// A ray that keeps hurting while its attack is active.
struct Beam {
    float range = 40;
    float interval = 0.15F;
    float lock_time = 0.35F;
    float sweep_speed = 12;

    static std::vector<Field> fields();
};

struct Attack {
    enum class When { any, ground, air };
    /// The table that it comes from.
    enum class Form { named, melee, gun, laser };

    Symbol button{};
    When when = When::any;
    Symbol weapon{};

    float windup = 0.25F;
    float active = 0.1F;
    float recovery = 0.35F;
    float cooldown = 0;
    float rate = 0;
    bool on_hold = false;
    float charge = 0;
    float charge_damage = 2;
    bool charge_waits = false;
    bool per_phase = false;
    float overheat = 0;

    float damage = 10;
    Symbol type{};
    Symbol inflicts{};
    std::optional<float> poise{};
    float knockback = 0;
    float launch = 0;
    float hit_stop = 0;
    bool unblockable = false;

    float reach = 1;
    float radius = 1;
    float min_reach = 0;
    float arc = 0;
    float tilt = 0;
    std::optional<Shot> shot{};
    std::optional<Beam> beam{};
    Symbol uses{};

    bool commits = true;
    std::optional<float> move{};
    float steer = 0;
    float lunge = 0;
    bool lunge_stops = true;
    float leap = 0;
    std::vector<Keyed<Symbol>> next{};
    std::vector<Symbol> cancel{};
    float buffer_time = 0.2F;

    float stamina = 0;
    Symbol ammo{};
    int ammo_cost = 1;
    int magazine = 0;
    float reload_time = 1;

    std::optional<Vec2> range{};
    float weight = 1;
    int from_phase = 1;
    Symbol clip{};

    // These are no settings. They are worked out as the rules are built.
    Symbol name{};
    Form form = Form::named;
    std::optional<Button> trigger{};  ///< What `button` names.
    Buttons cancels{};                ///< What `cancel` names.

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    /// Whether it strikes from close by: with a hitbox, or by a part that it `uses`.
    [[nodiscard]] bool is_close() const { return !shot && !beam; }
    [[nodiscard]] float length() const { return windup + active + recovery; }
    /// The share of its walking speed that the actor keeps.
    [[nodiscard]] float move_share() const { return move.value_or(commits ? 0.0F : 1.0F); }
    /// Whether another attack must wait for it. One that only keeps firing can be put up at any time.
    [[nodiscard]] bool holds() const { return commits || rate == 0; }
    /// Whether holding its button is as good as pressing it.
    [[nodiscard]] bool starts_on_hold() const { return on_hold || rate > 0; }
    [[nodiscard]] HitTraits traits() const;
};

/// A capsule.
struct Hitbox {
    Vec3 from;
    Vec3 to;
    float radius = 0;
};

/// Where a swing starts from, and the look that it goes along.
struct SwingAim {
    Vec3 origin;
    float yaw = 0;
    float pitch = 0;
};

/// The unit vector that is so many degrees along a tilted arc from a look direction.
Vec3 arc_direction(float yaw, float pitch, float tilt, float angle);

/// At a share of the active time, from 0 to 1. In 2D a hitbox has no arc.
Hitbox hitbox_at(const Attack& attack, const SwingAim& aim, float share, bool is_2d);

/// Copies of all of a kind's attacks: the named ones in their order, and then those of `melee`, `laser` and `gun`. The
/// kind need not be in any rules yet, but only then does a named attack have its `trigger`.
std::vector<Attack> attacks_of(const Kind& kind);

}  // namespace lunge
