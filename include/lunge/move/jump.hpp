#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// The state lasts while the jump rises, or floats at its top.
struct Jump {
    static constexpr Name name{"jump"};
    static constexpr std::string_view meaning = "Jumping, with the `jump` button.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 100;

    float height = 1.2F;
    float coyote_time = 0.1F;
    float buffer_time = 0.1F;
    float release_cut = 0.5F;
    float apex_gravity = 1;
    int air_jumps = 0;
    float air_power = 0.8333F;
    float flap_fall_speed = 0;
    float hang_time = 0;
    float corner_nudge = 0.15F;
    bool drop_through = true;
    float boost = 1;
    float boost_time = 0;

    struct Kept {
        Timer coyote;
        Timer buffer;
        int air_jumps_used = 0;
        Vec3 lift;  ///< The velocity of the platform that it is on, or has left and not yet landed from.
        Timer lift_left;

        [[nodiscard]] bool is_valid() const { return air_jumps_used >= 0 && length(lift) < 1e12F; }
    };
    struct Active {
        Flag launched{};
        Flag cut{};
        Flag in_air{};
        Timer hang{};
        Vec3 run{};  ///< The level velocity, set aside while it hangs.

        [[nodiscard]] bool is_valid() const { return length(run) < 1e12F; }
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& jump) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& jump) const;
};

// For abilities that jump in a way of their own.

/// Whether `jump` was pressed in this tick, or within the buffer time.
bool asks_to_jump(const Self& self);

/// Uses up that press and any coyote time, so that it gives no second jump, and emits `jumped`.
void spend_jump(Self& self);

/// Gives back its air jumps and air dashes, as landing does.
void refill_air_moves(Self& self);

/// Lets it jump as from the ground, in this tick and for its coyote time.
void allow_ground_jump(Self& self);

/// What to add to the velocity of a shot or a throw: that of the platform that the actor is on. In the air after
/// leaving one, it is as much of that platform's level velocity as the actor still has.
Vec3 inherited_velocity(const Self& self);

}  // namespace lunge
