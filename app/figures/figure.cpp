#include "figures/figure.hpp"

#include "lunge/move/ladder.hpp"
#include "view/easing.hpp"

namespace lunge::app {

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

void paint_far_figure(Picture& picture, const World& world, const Actor& actor, Pose pose, const Figure& figure) {
    constexpr float too_far_for_limbs = 30;
    const auto& [coats, hat] = figure.distant;
    const Body& body = world.rules().body_of(actor);
    const float size = body.height / CapsuleShape{}.height;
    const float beat = picture.time * 520 + static_cast<float>(actor.id.generation % 97) * 37;
    const float swing = sin_degrees(beat) * std::min(1.0F, length(actor.motor.velocity) / 2);
    const Joint root = Joint{pose.position}.yawed(pose.yaw).pitched(actor.alive ? 0 : 88).scaled({size, size, size});
    const Vec3 coat = coats[actor.id.generation % coats.size()];
    const float bob = 0.05F * std::abs(swing);
    picture.figures.push_back(hat ? root.block(up(1.62F + bob), {0.62F, 0.3F, 0.62F}, *hat, 0, 0.1F)
                                  : root.block(up(1.64F + bob), {0.24F, 0.28F, 0.24F}, coat));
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

std::array<Vec3, 2> held_rope_ends(const Camera& camera) {
    const Vec3 launcher = camera.eye + camera.forward() * 0.88F - camera.above() * 0.33F - camera.right() * 0.43F;
    return {launcher - camera.right() * 0.03F, launcher + camera.right() * 0.03F};
}

void FigurePainter::add(const Actor& actor, Postures::Layer layer, const Figure& figure, const Joint& root,
                        Skeleton::Finish finish) {
    const bool is_in_view = layer == Postures::Layer::hands || layer == Postures::Layer::held_in_hands;
    postures_.channels_of(actor, layer, blend_, channels_);
    skeleton_.place(figure, channels_, root);
    skeleton_.add_shapes(picture_, is_in_view ? picture_.held : picture_.figures, finish);
}

std::array<Vec3, 2> FigurePainter::paint(const Actor& actor, Pose pose) {
    const Costume& costume = postures_.costume_of(actor);
    const Posture posture = postures_.of(actor, blend_);
    pose = shown_pose(world_, actor, pose, posture);
    const Joint root = Joint{pose.position}.yawed(pose.yaw).scaled(Vec3{1, 1, 1} * costume.scale);
    add(actor, Postures::Layer::body, costume.figure(), root, {.flash = posture.flash()});

    const Joint eye{pose.position + world_.rules().body_of(actor).eye()};
    const std::array hands{skeleton_.find(costume.fists[0]).value_or(eye).origin,
                           skeleton_.find(costume.fists[1]).value_or(eye).origin};
    const std::optional<Joint> tip = skeleton_.find(costume.blade_tip);
    weapon_point_ = tip ? std::optional(tip->origin) : std::nullopt;
    const Poser* gun = postures_.held_by(actor);
    if (const std::optional<Joint> weapon = skeleton_.find(costume.body.weapon); weapon && gun != nullptr)
        add(actor, Postures::Layer::held, gun->figure(), *weapon, {});
    return hands;
}

void FigurePainter::paint_hands(const Actor& player) {
    if (!player.alive || !player.player || !postures_.has(player)) return;
    const Costume& costume = postures_.costume_of(player);
    const Camera& camera = picture_.camera;
    const Joint view{camera.eye, camera.right(), camera.above(), -camera.forward()};
    add(player, Postures::Layer::hands, costume.hands.poser.figure(), view, Skeleton::seen_in_the_dark);
    const Poser* gun = postures_.held_by(player);
    if (const std::optional<Joint> weapon = skeleton_.find(costume.hands.weapon); weapon && gun != nullptr)
        add(player, Postures::Layer::held_in_hands, gun->figure(), *weapon, Skeleton::seen_in_the_dark);
}

}  // namespace lunge::app
