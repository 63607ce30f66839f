#pragma once

#include "motor/step_probe.hpp"
#include "motor/walls.hpp"

namespace lunge::inline motor {

/// What a body's `max_slope` comes to.
struct Slope {
    explicit Slope(float max_slope);

    float degrees;
    float walkable_y;
    float steepest_rise;  ///< Per metre walked.
};

/// One body's own move in one tick. It changes the state's velocity and ground; the position stays in `feet`.
class Travel {
public:
    Travel(Surroundings& surroundings, const CapsuleShape& shape, const Slope& slope, MotorState& state,
           MoveResult& result, Vec3 feet, float seconds);

    /// Moves through the air. Returns the level part of the move that is left after a landing.
    Vec3 fly(Vec3 wish) { return fly(wish, Surroundings::Blockers::faces_and_bodies); }

    /// Moves along the ground, and may walk off it.
    void walk(Vec3 wish);

    [[nodiscard]] Vec3 feet() const { return feet_; }

private:
    // More faces than this in one move is a crevice, and the body stops in it.
    static constexpr int most_slides = 12;

    // In metres: more than a sweep can be out by, and far less than `contact_slack`.
    static constexpr float rounding = 5e-5F;

    // A normal with less y than this, up or down, belongs to the side of something.
    static constexpr float sheer_y = 0.05F;

    // A short piece of a walk, after which the ground is found again.
    struct Stride {
        Vec3 start;
        float length = 0;
        Vec3 ground;  // the normal at the start
        bool lifted = false;
    };

    Vec3 fly(Vec3 wish, Surroundings::Blockers blockers);
    bool lands_on(const Hit& hit);
    std::optional<Vec3> slide_in_air(Vec3& wish, const Walls& walls) const;

    void take_stride(Vec3 wish);
    void glide(Vec3 wish, Walls walls, Stride& stride);
    [[nodiscard]] bool is_walked_onto(const Hit& hit) const;
    bool lift_over(const Hit& hit);
    std::optional<Vec3> find_ground(const Stride& stride);
    static bool has_mounted(const Stride& stride, Vec3 glided, Vec3 perch, Vec3 normal);
    [[nodiscard]] float rise_of_support(const Stride& stride) const;
    [[nodiscard]] bool is_within_a_step(const Stride& stride) const;
    void keep_level_on_a_brink(float level);

    std::optional<Hit> advance(Vec3 move, Surroundings::Blockers blockers);
    void stand_on(const Hit& hit, Vec3 normal);
    [[nodiscard]] Vec3 velocity_of(const Hit& hit) const;
    void lose_speed_to(const Hit& hit, const Walls& walls, Vec3 ground, Vec3 velocity);
    [[nodiscard]] bool is_walkable(Vec3 normal) const { return normal.y >= walkable_y_; }

    Surroundings& surroundings_;
    const CapsuleShape& shape_;
    MotorState& state_;
    MoveResult& result_;
    Vec3 feet_;
    float seconds_;
    float walkable_y_;
    float steepest_rise_;  ///< Per metre walked.
    StepProbe steps_;
    Contact support_;
};

}  // namespace lunge::inline motor
