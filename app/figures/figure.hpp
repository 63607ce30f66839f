#pragma once

#include "draw/picture.hpp"
#include "figures/posture.hpp"
#include "figures/skeleton.hpp"
#include "lunge/sim/fixed_step.hpp"

namespace lunge::app {

/// A corpse sinks away, and in 2D a figure turns a little to the camera.
Pose shown_pose(const World& world, const Actor& actor, Pose pose, const Posture& posture);

/// Adds an actor that is far off in a horde, as a block or two.
void paint_far_figure(Picture& picture, const World& world, const Actor& actor, Pose pose, const Figure& figure);

/// Where the ropes of a grapple leave the hands of the actor whose eyes are the camera.
std::array<Vec3, 2> held_rope_ends(const Camera& camera);

/// Adds the figures of actors that have postures to one picture.
class FigurePainter {
public:
    FigurePainter(Picture& picture, const World& world, const Postures& postures, float blend)
        : picture_(picture), world_(world), postures_(postures), blend_(blend) {}

    /// Returns where its hands are.
    std::array<Vec3, 2> paint(const Actor& actor, Pose pose);

    /// Of the actor that was painted last: the tip of its blade, if that shows.
    [[nodiscard]] std::optional<Vec3> weapon_point() const { return weapon_point_; }

    /// What the player whose eyes are the camera sees of itself.
    void paint_hands(const Actor& player);

private:
    void add(const Actor& actor, Postures::Layer layer, const Figure& figure, const Joint& root,
             Skeleton::Finish finish);

    Picture& picture_;
    const World& world_;
    const Postures& postures_;
    float blend_;
    Channels channels_;
    Skeleton skeleton_;
    std::optional<Vec3> weapon_point_;
};

}  // namespace lunge::app
