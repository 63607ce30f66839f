#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// The tuning that the built-in brain states share. They come with it, and docs/enemies.md lists them by priority.
struct Brain {
    static constexpr Name name{"brain"};
    static constexpr std::string_view meaning =
        "The enemy AI. It writes the actor's intent to attack, chase, search or idle.";

    static constexpr Phase phase = Phase::motors;

    enum class Idle { wander, stand, roam, patrol };

    Idle idle = Idle::wander;
    float wander_interval = 3;
    float wander_radius = 0;
    float patrol_length = 0;
    float patrol_pause = 1;
    float repath_interval = 1;
    float attack_range = 10;
    float slow_range = 0;
    float facing = 30;
    bool circle = false;
    float circle_range = 0;
    bool advance = false;
    float ram_range = 5;
    bool links = true;
    float max_drop = 5;
    Vec2 attack_pause{};
    float defend = 0;
    float parry = 0;
    float reaction_time = 0.25F;
    float wary_time = 0;
    float keep_distance = 0;
    std::vector<Vec3> route{};
    Symbol route_name{};  ///< One of `Level::routes`, for a brain with no `route` of its own.
    bool search_area = false;
    int search_places = 3;
    float search_range = 10;
    float search_pause = 2.5F;

    struct Kept {
        Vec3 home;
        float home_yaw = 0;
        std::uint32_t waypoint = 0;  ///< The place in its route of the point that it is making for.
    };

    static std::vector<Field> fields();

    /// `attack_range`, or more if it would otherwise stop to shoot where it must back off.
    [[nodiscard]] float shooting_range() const { return (std::max)(attack_range, 1.3F * keep_distance); }

    /// The points that it patrols, if it has a route.
    [[nodiscard]] std::span<const Vec3> waypoints(const Level& level) const;

    void spawn(Self& self) const;
    /// The places that it remembers on a platform go with that, while it rides.
    void tick(Self& self) const;
};

}  // namespace lunge
