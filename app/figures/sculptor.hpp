#pragma once

#include "figures/joint.hpp"
#include "figures/models.hpp"
#include "figures/posture.hpp"
#include "lunge/combat/animation.hpp"

namespace lunge::app {

/// One actor as it is to be drawn, and the means of adding its blocks. They flash when it is hit.
class Sculptor {
public:
    Sculptor(Picture& target, const World& in, const Actor& subject, const Posture& held);

    void add(const Joint& joint, Vec3 center, Vec3 size, Vec3 color, float taper = 1) const;
    void add_bar(Vec3 from, Vec3 to, Vec3 side, Vec2 thickness, Vec3 color, float taper = 1) const;

    /// An eight-sided plate, about the joint's y.
    void add_disc(const Joint& joint, float radius, float thickness, Vec3 color, float glow = 0) const;

    /// It goes out as the actor dies.
    void add_lamp(const Joint& joint, Vec3 center, Vec3 size, Vec3 color, float taper = 1) const;

    /// Red when it hunts, amber when it searches, and otherwise `calm`.
    [[nodiscard]] Vec3 mood(Vec3 calm) const;

    Picture& picture;
    const World& world;
    const Actor& actor;
    const Kind& kind;
    const Posture& posture;
    const Animation animation;
    const Model model;
    const std::string_view brain;
    const float power;  ///< 1 in life, and down to 0 as it dies.

private:
    [[nodiscard]] Block tinted(Block block) const;
};

}  // namespace lunge::app
