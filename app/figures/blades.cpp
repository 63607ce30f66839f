#include "figures/blades.hpp"

#include "hud/palette.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 polished{0.72F, 0.78F, 0.86F};
constexpr Vec3 lacquer{0.16F, 0.03F, 0.02F};
constexpr Vec3 brass{0.85F, 0.55F, 0.12F};

// Lengths along the weapon, from the main hand.
struct Blade {
    float butt;
    float guard;
    float tip;
    float width;
};

Blade blade_of(const Sculptor& figure, bool two_handed) {
    if (figure.model == Model::grunt) return {two_handed ? -0.7F : -0.4F, 0.72F, 1.3F, 0.10F};
    return two_handed ? Blade{-0.3F, 0.09F, 1.2F, 0.085F} : Blade{-0.12F, 0.07F, 0.72F, 0.05F};
}

// It points along y, and its edge leads along -z.
Joint grip_of(const Sculptor& figure, const Skeleton& bones, bool two_handed) {
    const Joint held = bones.shoulders.yawed(figure.posture.blade_yaw).pitched(figure.posture.blade_pitch - 90);
    const Vec3 hand = bones.arms[1].end;
    if (!two_handed) return {hand, held.x, held.y, held.z};
    // The turn that takes the blade of an upright weapon there, laid over how the main hand holds it.
    const auto in_hand = [&held](Vec3 world) {
        return Vec3{dot(world, held.x), dot(world, held.y), dot(world, held.z)};
    };
    const Rotation turn = two_handed_grip({}, {}, in_hand(bones.arms[0].end - hand));
    const auto axis = [&](Vec3 own) { return held.point(turn * own) - held.origin; };
    return {hand, axis({1, 0, 0}), axis(up()), axis({0, 0, 1})};
}

}  // namespace

void add_blade(const Sculptor& figure, const Skeleton& bones) {
    const Animator* animator = figure.kind.parts.find<Animator>();
    const bool two_handed = animator != nullptr && animator->two_handed;
    const Blade blade = blade_of(figure, two_handed);
    const Joint grip = grip_of(figure, bones, two_handed && figure.actor.alive);
    figure.add(grip, up((blade.butt + blade.guard) / 2), {0.04F, blade.guard - blade.butt, 0.045F}, lacquer);
    figure.add(grip, up(blade.guard), {0.09F, 0.025F, blade.width + 0.05F}, brass);
    figure.add(grip, up(blade.butt), {0.05F, 0.05F, 0.055F}, brass);

    const float phase = figure.animation.clip == Animation::Clip::attack ? figure.animation.phase : 0;
    const float heat = smooth(phase / 0.35F) * (1 - smooth((phase - 0.52F) / 0.12F));
    const Vec3 color = mix(polished, Vec3{1.2F, 0.015F, 0.005F}, heat);
    const float third = (blade.tip - blade.guard) / 3;
    Joint steel = grip.at(up(blade.guard));
    Picture& picture = figure.picture;
    for (const float taper : {0.95F, 0.9F, 0.15F}) {
        const Vec3 size{0.022F, third * 1.02F, blade.width * (0.85F + 0.15F * taper)};
        picture.figures.push_back(steel.block(up(third / 2), size, color, 0.15F + 0.85F * heat, taper));
        if (heat > 0) picture.sparks.push_back({steel.point(up(third / 2)), 0.26F * heat, Vec3{0.5F, 0.002F, 0}});
        steel = steel.at(up(third)).pitched(5);
    }
    // A glint says that the blow is now on its way.
    const float glint = swell((phase - 0.26F) / 0.2F);
    if (glint > 0.01F) picture.sparks.push_back({steel.origin, 0.22F * glint, {3, 2.2F, 1.4F}});
}

}  // namespace lunge::app
