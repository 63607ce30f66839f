#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct WallRun {
    static constexpr Name name{"wall_run"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "In 3D, an actor in the air runs along a wall at its side while the move stick is forward. `jump` leaps off.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 350;

    float duration = 1.2F;
    float min_speed = 4;
    float reach = 0.3F;
    float drop = 0.8F;
    Vec2 jump_speed{5, 7};
    float jump_lock = 0.2F;

    /// The wall that it has run along since it was last on the ground.
    struct Kept {
        Vec3 normal;     ///< Level, and toward the body.
        float used = 0;  ///< Seconds of `duration`.

        [[nodiscard]] bool is_valid() const { return length(normal) < 2 && used >= 0; }
    };
    struct Active {
        float side = 0;  ///< 1 if the wall is on the runner's right, and -1 on its left.
        float done = 0;  ///< From 0 to 1.
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& run) const;
    void exit(Self& self, const Active& run) const;
    [[nodiscard]] float progress(const Active& run) const { return run.done; }
};

}  // namespace lunge
