#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// A wall is a face within 30 degrees of upright, level with the middle of the body.
struct Wall {
    static constexpr Name name{"wall"};
    static constexpr std::string_view meaning =
        "Wall slide, wall jump and wall climb. Pushing into a wall slides down it, and `jump` jumps off. Holding "
        "`grab` clings to the wall, and the move stick then climbs.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 300;

    float slide_speed = 2;
    float climb_speed = 3;
    Vec2 jump_speed{6, 11};
    float jump_lock = 0.2F;
    float coyote_time = 0.1F;
    float jump_reach = 0;

    /// The wall that it last pushed into or held.
    struct Kept {
        Vec3 normal;  ///< Level, and toward the body.
        float gap = 0;
        float lean = 0;  ///< Metres that it recedes for each metre up.
        ColliderId collider = fixed_collider;
        Flag touching;  ///< In this tick.
        Timer coyote;

        [[nodiscard]] bool is_valid() const { return length(normal) + std::abs(gap) + std::abs(lean) < 3; }
        bool follow_edit(const LevelEdit& edit) { return edit.renumber(collider); }
    };
    struct Active {
        Flag clinging;
        Flag climbing;
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& wall) const;
    void exit(Self& self, const Active& wall) const;

    /// "wall_slide", "wall_grab" or "wall_climb".
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& wall) const;
};

/// One wall jump, with the actor's `Wall` tuning, or the defaults if it has none.
void jump_off_wall(Self& self, Vec3 normal);

}  // namespace lunge
