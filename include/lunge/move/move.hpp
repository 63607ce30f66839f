#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// Walking and falling: the movement state that runs when no other does.
struct Move {
    static constexpr Name name{"move"};
    static constexpr std::string_view meaning =
        "Walking, sprinting, turning and falling. The move stick is relative to the look direction's yaw.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 0;
    static constexpr bool after_death = true;

    static constexpr float long_ago = 60;

    enum class Face { travel, look };

    float speed = 3;
    float sprint_speed = 6;
    float careful_speed = 1.5F;
    float acceleration = 40;
    float braking = 40;
    float air_control = 0.3F;
    float gravity = 20;
    float max_fall_speed = 50;
    float fall_drag = 0;
    float turn_speed = 720;
    Face face = Face::travel;
    float aim_offset = 0;
    float air_braking = 0;

    /// Other abilities set these timers.
    struct Kept {
        Timer weightless;  ///< While it runs, gravity is suspended.
        Timer stick_lock;  ///< While it runs, the stick does not steer.
        /// Seconds since a jump of any kind; it stops counting at `long_ago`.
        float since_jump = long_ago;
        /// What a launch pad set the velocity to, until the actor lands or another ability takes over.
        Vec3 thrown{};

        [[nodiscard]] bool is_valid() const { return length(thrown) < 1e12F; }
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    /// "idle", "move", "air", "crouch", "stunned" or "dead".
    [[nodiscard]] std::string_view label(const Actor& actor) const;

    /// One tick of following the stick, falling and turning, for any state that leaves the actor in control.
    void steer(Self& self, float gravity_scale = 1) const;

    /// The same as if it were on the ground, and without the fall.
    void drive(Self& self) const;

    /// The part of `steer` that is falling.
    void fall(Self& self, float gravity_scale = 1) const;

    /// What it can count on to slow or turn it on the ground, in metres a second squared.
    [[nodiscard]] constexpr float grip() const {
        return braking > 0 ? (std::min)(acceleration, braking) : acceleration;
    }

    /// From rest, with its drag and its limit. `gravity` and `depth` must be above 0.
    [[nodiscard]] float seconds_to_fall(float depth) const;

    /// One tick of turning the body toward a level direction.
    void turn_to(Self& self, Vec3 direction) const;

    /// The part of `steer` that is turning: toward the look if it aims or has `face = "look"`, or else toward `travel`.
    void turn(Self& self, Vec3 travel) const;
};

/// The stick as a level direction in the world, no longer than 1.
Vec3 stick_direction(const Self& self);

/// The same in the frame that `Intent::tilt` gives, so it may point up or down. In 2D it is the whole stick.
Vec3 tilted_stick_direction(const Self& self);

/// Sets the stick so that it points along a level direction in the world, whatever the look.
void set_stick_direction(Self& self, Vec3 direction);

/// The same, for a host in 3D.
void set_stick_direction(Intent& intent, Vec3 direction);

/// Scales how far the stick is pushed, for the rest of this tick's abilities.
void scale_stick(Self& self, float share);

/// Whether it holds `crouch`, or in 2D pushes the stick down.
bool asks_to_go_down(const Self& self);

/// Whether it holds `sprint`, pushes the stick, and is neither exhausted nor crouching.
bool is_sprinting(const Self& self);

/// Whether it is still rising from a launch pad.
bool is_thrown_upward(const Self& self);

}  // namespace lunge
