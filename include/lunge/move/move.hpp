#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// Walking and falling: the movement state that runs when no other does.
struct Move {
    static constexpr Name name{"move"};
    static constexpr std::string_view meaning = "Walking and falling. The stick is relative to the look's yaw.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 0;
    static constexpr bool after_death = true;

    float speed = 3;
    float sprint_speed = 6;
    float careful_speed = 1.5F;
    float acceleration = 40;
    float braking = 40;
    float air_control = 0.3F;
    float gravity = 20;
    float max_fall_speed = 50;
    float turn_speed = 720;

    static std::vector<Field> fields();

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    /// "idle", "move", "air" or "dead".
    [[nodiscard]] std::string_view label(const Actor& actor) const;

    /// One tick of following the stick, falling and turning, for any state that leaves the actor in control.
    void steer(Self& self) const;
};

/// The stick as a level direction in the world, no longer than 1.
Vec3 stick_direction(const Intent& intent);

/// Sets the stick so that it points along a level direction in the world, whatever the look.
void set_stick_direction(Intent& intent, Vec3 direction);

/// Whether it holds `sprint`, pushes the stick, and is not exhausted.
bool is_sprinting(const Self& self);

}  // namespace lunge
