#include "figures/figure.hpp"

#include "figures/blades.hpp"
#include "figures/costumes.hpp"
#include "figures/fight_pose.hpp"
#include "figures/robots.hpp"
#include "figures/weapons.hpp"
#include "hud/palette.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// `back` has x outward. The feathers hang from two bones, and fan out as those unfold.
void add_wing(Picture& picture, const Posture& posture, const Joint& back, float scale) {
    constexpr Vec3 down{0.95F, 0.86F, 0.74F};
    constexpr Vec3 tips{1.0F, 0.55F, 0.16F};
    constexpr int feathers = 5;
    const float spread = std::min(1.0F, posture.wing_spread);
    const float beat = posture.wing_beat;
    Joint bone = back.at({0.08F, 0.34F, 0.13F}).yawed(-38 + 28 * spread).rolled(beat).pitched(-8 - 34 * spread);
    Joint plane = bone;
    for (const bool outer : {false, true}) {
        const float span = (outer ? 0.12F : 0.24F) + (outer ? 0.46F : 0.28F) * spread;
        bone = plane.rolled(outer ? -35 + 38 * spread : 48 - 30 * spread);
        picture.figures.push_back(bar_between(bone.origin, bone.point({span, 0, 0}), bone.y,
                                              {0.13F * scale, 0.05F * scale}, down, 0.2F, 0.75F));
        for (int feather = 0; feather < feathers; ++feather) {
            const float along = static_cast<float>(feather + 1) / feathers;
            const float out = (along + (outer ? 1.0F : 0.0F)) / 2;
            const float size = 0.42F + 0.30F * out + 0.28F * (1 - spread) * out;
            const Joint quill =
                Joint{bone.point({span * along, 0, 0.012F * (1 - along)}), plane.x, plane.y, plane.z}.rolled(
                    180 + out * (6 + 72 * out * spread));
            picture.figures.push_back(
                quill.block({0, size * 0.36F, 0}, {0.13F, size * 0.72F, 0.016F}, down, 0.2F, 1.15F));
            picture.figures.push_back(
                quill.block({0, size * 0.86F, 0}, {0.15F, size * 0.28F, 0.016F}, mix(down, tips, out), 0.25F, 0.3F));
        }
        // The outer half trails the stroke.
        plane = Joint{bone.point({span, 0, 0}), plane.x, plane.y, plane.z}.rolled(-0.25F * beat);
    }
}

void add_held_gun(const Sculptor& figure, const Skeleton& bones, const Gun& gun) {
    const Vec3 hand = bones.arms[1].end;
    const Animation& animation = figure.animation;
    Vec3 muzzle = hand;
    const bool charging = animation.clip == Animation::Clip::attack && animation.phase < 0.5F;
    if (figure.model == Model::archer) {
        const Vec3 line = bones.arms[0].end - hand;
        const Joint grip = Joint{bones.arms[0].end}.yawed(yaw_of(-bones.root.z)).pitched(pitch_of(line));
        muzzle = add_bow(figure.picture.figures, grip.scaled(Vec3{1, 1, 1} * bones.scale),
                         charging ? 2 * animation.phase : 0);
    } else if (!throws_shuriken(figure.model)) {
        const Vec3 barrel = bones.arms[0].end - hand + bones.root.x * 0.06F - bones.root.y * 0.04F;
        const Joint grip =
            Joint{hand}.yawed(yaw_of(barrel)).pitched(pitch_of(barrel)).scaled(Vec3{1, 1, 1} * bones.scale);
        muzzle = add_gun(figure.picture.figures, grip.at({0, 0.04F, -0.04F}), gun, 0);
    } else if (recoil_of(animation) == 0) {
        const Joint& body = bones.shoulders;
        add_shuriken(figure.picture.figures, Joint{hand, body.x, body.y, body.z}.at(up(0.1F)).pitched(90), 0.13F, 0.2F);
    }
    // A gun that is about to fire glows at the muzzle.
    const float heat = charging ? animation.phase * 0.5F : recoil_of(animation) * 0.6F;
    if (heat > 0) figure.picture.sparks.push_back({muzzle, heat, palette::gunfire});
}

}  // namespace

Pose shown_pose(const World& world, const Actor& actor, Pose pose, const Posture& posture) {
    constexpr float sinking_time = 0.8F;
    const Body& body = world.rules().body_of(actor);
    if (!actor.alive && !actor.player)
        pose.position.y -= 2 * body.radius * smooth((actor.seconds_dead - body.corpse_time) / sinking_time + 1);
    // Seen from the side, it turns a little to the camera, except to hold something. It climbs a ladder with its back
    // to it.
    if (world.rules().is_2d()) {
        constexpr float toward_the_camera = 30;
        const bool on_ladder = world.state_of(actor, Machine::movement) == Ladder::name.text();
        pose.yaw = on_ladder ? 0 : actor.yaw + std::copysign(toward_the_camera * (1 - posture.holding), actor.yaw);
    }
    return pose;
}

void paint_far_figure(Picture& picture, const World& world, const Actor& actor, Pose pose) {
    constexpr float too_far_for_limbs = 30;
    constexpr std::array<Vec3, 3> coats{{{0.36F, 0.05F, 0.04F}, {0.27F, 0.045F, 0.05F}, {0.44F, 0.09F, 0.04F}}};
    constexpr Vec3 straw{0.62F, 0.45F, 0.2F};
    const Body& body = world.rules().body_of(actor);
    const float size = body.height / CapsuleShape{}.height;
    const float beat = picture.time * 520 + static_cast<float>(actor.id.generation % 97) * 37;
    const float swing = sin_degrees(beat) * std::min(1.0F, length(actor.motor.velocity) / 2);
    const Joint root = Joint{pose.position}.yawed(pose.yaw).pitched(actor.alive ? 0 : 88).scaled({size, size, size});
    const Vec3 coat = coats[actor.id.generation % coats.size()];
    const float bob = 0.05F * std::abs(swing);
    picture.figures.push_back(root.block(up(1.62F + bob), {0.62F, 0.3F, 0.62F}, straw, 0, 0.1F));
    if (distance(pose.position, picture.camera.eye) > too_far_for_limbs) {
        picture.figures.push_back(root.block(up(0.75F + bob), {0.34F, 1.5F, 0.28F}, coat, 0, 1.5F));
        return;
    }
    picture.figures.push_back(root.block(up(1.12F + bob), {0.42F, 0.75F, 0.3F}, coat, 0, 1.3F));
    for (const float side : {-1.0F, 1.0F})
        picture.figures.push_back(root.at({0.12F * side, 0.82F, 0})
                                      .pitched(32 * swing * side)
                                      .block(up(-0.41F), {0.15F, 0.82F, 0.17F}, coat * 0.25F));
}

std::array<Vec3, 2> paint_figure(Picture& picture, const World& world, const Actor& actor, Pose pose,
                                 const Posture& posture) {
    const Sculptor figure(picture, world, actor, posture);
    const Body& body = world.rules().body_of(actor);
    pose = shown_pose(world, actor, pose, posture);
    if (is_robot(figure.model)) {
        add_robot(figure, pose);
        return {pose.position + body.eye(), pose.position + body.eye()};
    }

    const Skeleton bones(pose, posture, body.height / CapsuleShape{}.height);
    add_costume(figure, bones);
    const Parts& parts = figure.kind.parts;
    if (const Jump* jump = parts.find<Jump>(); jump != nullptr && jump->air_jumps > 0) {
        for (const float sign : {-1.0F, 1.0F})
            add_wing(picture, posture, bones.chest.scaled({sign, 1, 1}), bones.scale);
    }
    if (posture.holding < 0.5F && wields_blade(world, actor)) {
        add_blade(figure, bones);
    } else if (const Gun* gun = parts.find<Gun>(); gun != nullptr && posture.holding < 0.5F) {
        add_held_gun(figure, bones, *gun);
    }
    return {bones.arms[0].end, bones.arms[1].end};
}

}  // namespace lunge::app
