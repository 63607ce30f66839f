#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Grapple {
    static constexpr Name name{"grapple"};
    static constexpr std::string_view meaning =
        "A grappling hook, fired from the eye along the look direction with the `grapple` button.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 600;

    enum class Mode { arc, swing };

    float range = 25;
    float delay = 0.25F;
    float overshoot = 2;
    float hold_time = 1;
    float cooldown = 1;
    float cost = 25;
    float damage = 1;
    std::string tag{};
    Mode mode = Mode::arc;
    float max_speed = 100;
    float swing_drag = 0.1F;
    float reel_speed = 0;

    struct Kept {
        Timer cooldown;
    };

    /// Draw the ropes from the hands to `point`, for as long as the state lasts.
    struct Active {
        Vec3 point{};  ///< It follows what it struck.
        Vec3 normal{};
        ColliderId collider = fixed_collider;
        SurfaceId surface = 0;
        ActorId victim{};
        Flag catches{};   ///< Whether it struck a surface that holds it.
        Flag taut{};      ///< Whether `delay` is over.
        Timer left{};     ///< Of `delay`, and then of an arc.
        float rope = 0;   ///< The length of a swing.
        Vec3 expected{};  ///< The velocity of an arc that nothing has blocked.
        Flag follows{};   ///< From the tick after the cast.

        [[nodiscard]] bool is_valid() const;
        bool follow_edit(const LevelEdit& edit) { return edit.renumber(collider); }
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& hook) const;
    void exit(Self& self, const Active& hook) const;

    /// Whether the hook holds on such a surface, as for a crosshair.
    [[nodiscard]] bool catches(const Level& level, SurfaceId surface) const;
};

}  // namespace lunge
