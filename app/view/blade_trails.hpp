#pragma once

#include "figures/posture.hpp"
#include "figures/swing.hpp"

namespace lunge::app {

/// The crescents that swings leave along their hitboxes. Each fades on its actor's clock, so a hit stop holds it.
class BladeTrails {
public:
    /// After each tick. `seconds` is on the world's clock.
    void follow(const World& world, const Postures& postures, float seconds);

    /// As they were `earlier` seconds before the last tick, but for those of `hidden`.
    void paint(Picture& picture, float earlier, ActorId hidden = {}) const;

private:
    /// Where the hitbox was at the end of one tick.
    struct Sample {
        Vec3 origin;
        SwingPlane plane;
        float angle = 0;
        float time = 0;  ///< On the trail's clock.
    };

    struct Trail {
        ActorId actor{};
        std::uint32_t serial = 0;
        float reach = 0;
        bool is_thrust = false;
        Vec3 Style::Palette::*color = nullptr;
        std::vector<Sample> samples{};
        float time = 0;
        float clock_rate = 1;
        bool is_whole = false;
    };

    void follow_swing(const World& world, const Actor& actor, const RunningAttack& now, float seconds);
    static void paint_arc(Picture& picture, const Trail& trail, float time);
    static void paint_thrust(Picture& picture, const Trail& trail, float time);

    std::vector<Trail> trails_;
};

}  // namespace lunge::app
