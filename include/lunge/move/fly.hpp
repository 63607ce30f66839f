#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// It takes the place of walking, jumping, climbing and hovering for as long as the actor lives.
struct Fly {
    static constexpr Name name{"fly"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "True flight: the actor needs no floor, flies where it looks, and hangs in the air when left alone. `jump` "
        "rises, and `crouch` sinks. With a `brain`, it finds its way through open space.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 375;

    float speed = 5;
    float acceleration = 20;
    float height = 2;
    bool follows_look = true;
    bool falls_when_stunned = false;

    static std::vector<Field> fields();

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    [[nodiscard]] std::string_view label(const Actor& actor) const;
};

struct Move;

/// How many times faster a flyer is while it sprints.
float sprint_share(const Move& move);

/// Sets the stick and its tilt so that they point along any direction in the world, whatever the look.
void set_flight_stick(Self& self, Vec3 direction);

}  // namespace lunge
