#include "figures/sculptor.hpp"

#include "hud/palette.hpp"
#include "lunge/combat/health.hpp"
#include "view/easing.hpp"

namespace lunge::app {

Sculptor::Sculptor(Picture& target, const World& in, const Actor& subject, const Posture& held)
    : picture(target),
      world(in),
      actor(subject),
      kind(in.rules().kind_of(subject)),
      posture(held),
      animation(animation_of(in, subject)),
      model(model_of(kind)),
      brain(in.state_of(subject, Machine::brain)),
      power(subject.alive ? 1 : 1 - animation.phase) {}

Block Sculptor::tinted(Block block) const {
    const float flash = posture.flinch * posture.flinch * posture.flinch;
    block.glow = std::max({block.glow, model == Model::traveller ? 0.1F : 0.0F, 0.45F * flash});
    if (model != Model::sentinel) block.color = mix(block.color, Vec3{1.6F, 0.3F, 0.08F}, 0.6F * flash);
    return block;
}

void Sculptor::add(const Joint& joint, Vec3 center, Vec3 size, Vec3 color, float taper) const {
    picture.figures.push_back(tinted(joint.block(center, size, color, 0, taper)));
}

void Sculptor::add_bar(Vec3 from, Vec3 to, Vec3 side, Vec2 thickness, Vec3 color, float taper) const {
    picture.figures.push_back(tinted(bar_between(from, to, side, thickness, color, 0, taper)));
}

void Sculptor::add_disc(const Joint& joint, float radius, float thickness, Vec3 color, float glow) const {
    const float side = 2 * radius * tan_degrees(22.5F);
    // No two are quite as thick, or their faces would flicker through each other.
    for (const float turn : {0.0F, 45.0F, 90.0F, 135.0F}) {
        const Vec3 size{2 * radius, thickness + turn * 4e-5F, side};
        picture.figures.push_back(tinted(joint.yawed(turn).block({}, size, color, glow)));
    }
}

void Sculptor::add_lamp(const Joint& joint, Vec3 center, Vec3 size, Vec3 color, float taper) const {
    picture.figures.push_back(joint.block(center, size, color * mix(0.03F, 1.0F, power), power, taper));
}

Vec3 Sculptor::mood(Vec3 calm) const {
    return mix(brain == "search" ? palette::doubt : calm, palette::alarm, posture.menace);
}

}  // namespace lunge::app
