#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

struct Pulse {
    static constexpr Name name{"pulse"};
    static constexpr std::string_view meaning =
        "Echolocation, with the `pulse` button: a growing sphere that reveals what it passes. Enemies can hear it.";

    float range = 25;
    float speed = 20;
    float fade = 2;
    float cooldown = 1;
    float focus = 0.6F;

    struct Kept {
        Timer cooldown;
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
};

/// A pulse on its way.
struct Wave {
    static constexpr Name name{"wave"};

    Vec3 origin;
    float range = 0;
    float speed = 0;
    float fade = 0;
    float age = 0;
    /// The way that a hand aimed it. Its length is the share of `range` that is lost to the sides and behind.
    Vec3 focus{};

    /// How far it reaches along a unit vector.
    [[nodiscard]] float range_along(Vec3 way) const {
        return range * (1 - length(focus) + (std::max)(0.0F, dot(focus, way)));
    }

    [[nodiscard]] float radius() const { return (std::min)(range, speed * age); }

    /// Whether all that it lit has faded.
    [[nodiscard]] bool spent() const { return age >= range / speed + fade; }

    /// How brightly it shows a point: 1 as the front passes, fading to 0.
    [[nodiscard]] float light_at(Vec3 point) const;
};

struct Waves {
    static constexpr Name name{"waves"};
    static constexpr Phase phase = Phase::hits;
    using Row = Wave;

    [[nodiscard]] std::size_t expected_rows() const;
    void run(Tick& tick) const;
};

}  // namespace lunge
