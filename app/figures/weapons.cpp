#include "figures/weapons.hpp"

#include "figures/models.hpp"
#include "hud/palette.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/teleport.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 steel{0.42F, 0.44F, 0.50F};

// A tuning fork.
void add_fork(std::vector<Block>& blocks, const Joint& grip, float glow) {
    const Vec3 metal{0.30F, 0.62F, 0.78F};
    blocks.push_back(grip.block({0, 0.02F, 0}, {0.030F, 0.22F, 0.030F}, steel * 0.6F, glow, 0.8F));
    blocks.push_back(grip.block({0, 0.14F, 0}, {0.040F, 0.04F, 0.024F}, metal, glow, 1.3F));
    blocks.push_back(grip.block({0, 0.17F, 0}, {0.104F, 0.022F, 0.022F}, metal, glow));
    for (const float side : {-0.042F, 0.042F}) {
        blocks.push_back(grip.block({side, 0.32F, 0}, {0.020F, 0.28F, 0.022F}, metal, glow, 0.75F));
        blocks.push_back(grip.block({side, 0.468F, 0}, {0.015F, 0.016F, 0.017F}, palette::sound, 1.2F));
    }
}

// A sleeve and a fist, reaching along -z to the joint.
void add_forearm(std::vector<Block>& blocks, const Joint& hand, Vec3 sleeve, Vec3 glove) {
    constexpr float glow = 0.12F;
    const Joint arm = hand.pitched(-90);
    blocks.push_back(arm.block(up(-0.40F), {0.13F, 0.66F, 0.13F}, sleeve, glow, 0.62F));
    blocks.push_back(arm.block(up(-0.085F), {0.08F, 0.035F, 0.08F}, glove, glow));
    blocks.push_back(arm.block(up(-0.03F), {0.066F, 0.085F, 0.055F}, glove, glow, 1.2F));
}

void add_throwing_hands(Picture& picture, const World& world, const Actor& actor, const Joint& view, float thrown) {
    constexpr Vec3 sleeve{0.40F, 0.44F, 0.54F};
    constexpr Vec3 glove{0.05F, 0.05F, 0.11F};
    const float flick = smooth(thrown);
    const Joint right = view.at({0.44F - 0.22F * flick, -0.33F + 0.08F * flick, -0.74F - 0.2F * flick})
                            .yawed(16 - 10 * flick)
                            .pitched(30 - 22 * flick);
    add_forearm(picture.held, right, sleeve, glove);
    add_shuriken(picture.held, right.at({-0.012F, 0.03F, -0.045F}).pitched(38).rolled(14).yawed(25),
                 0.085F * (1 - flick), 0.2F);

    const Teleport::Kept* marker = world.kept<Teleport>(actor);
    if (marker == nullptr) return;
    const float cooldown = world.rules().kind_of(actor).parts.find<Teleport>()->cooldown;
    const float waiting = cooldown > 0 ? marker->cooldown.left / cooldown : 0;
    const Joint left = view.at({-0.42F, -0.35F - 0.12F * swell(waiting), -0.76F}).yawed(-18).pitched(26);
    add_forearm(picture.held, left, sleeve, glove);
    const Joint gem = left.at({0, 0.075F, -0.02F}).pitched(-26).yawed(picture.time * 120);
    const float width = 0.034F * (1 - smooth(waiting * 6));
    for (const Joint& half : {gem, gem.rolled(180)})
        picture.held.push_back(
            half.block(up(width * 0.6F), {width, width * 1.2F, width}, palette::magic * 0.6F, 0.8F, 0));
}

// Its two hooks show while they are at home.
void add_launcher(Picture& picture, const Joint& view, bool loaded) {
    constexpr Vec3 yellow{0.85F, 0.58F, 0.04F};
    const Joint hand = view.at({-0.44F, -0.40F, -0.86F}).yawed(-8).pitched(10);
    add_forearm(picture.held, hand, {0.30F, 0.32F, 0.36F}, {0.05F, 0.06F, 0.08F});
    picture.held.push_back(hand.block({0, 0.065F, 0.12F}, {0.10F, 0.05F, 0.22F}, yellow, 0.15F, 0.8F));
    for (const float side : {-0.028F, 0.028F}) {
        const Joint tube = hand.at({side, 0.065F, 0}).pitched(-90);
        picture.held.push_back(tube.block({}, {0.03F, 0.08F, 0.03F}, steel * 0.3F, 0.15F));
        if (loaded) picture.held.push_back(tube.block(up(0.075F), {0.04F, 0.07F, 0.04F}, steel * 1.5F, 0.3F, 0));
    }
}

}  // namespace

void add_shuriken(std::vector<Block>& blocks, const Joint& middle, float radius, float glow) {
    if (radius < 1e-3F) return;
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const Joint point = middle.yawed(turn).pitched(-90);
        blocks.push_back(point.block(up(radius * 0.6F), Vec3{0.52F, 0.8F, 0.1F} * radius, steel * 1.5F, glow, 0));
    }
    blocks.push_back(middle.block({}, Vec3{0.42F, 0.13F, 0.42F} * radius, steel * 0.2F, glow));
}

void add_arrow(std::vector<Block>& blocks, const Joint& tip) {
    const Joint shaft = tip.pitched(-90);
    blocks.push_back(shaft.block(up(-0.42F), {0.04F, 0.6F, 0.04F}, {0.9F, 0.75F, 0.5F}, 0.3F));
    blocks.push_back(shaft.block(up(-0.08F), {0.12F, 0.18F, 0.12F}, palette::gunfire, 0.8F, 0));
    blocks.push_back(shaft.block(up(-0.68F), {0.02F, 0.14F, 0.16F}, {1, 1, 1}, 0.3F, 0.3F));
}

Vec3 add_bow(std::vector<Block>& blocks, const Joint& grip, float drawn) {
    constexpr Vec3 yew{0.55F, 0.30F, 0.08F};
    const Vec3 nock = grip.point({0, 0, 0.2F + 0.35F * drawn});
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 bend = grip.point({0, 0.34F * side, 0.03F});
        const Vec3 end = grip.point({0, (0.66F - 0.06F * drawn) * side, 0.2F + 0.08F * drawn});
        blocks.push_back(bar_between(grip.origin, bend, grip.x, {0.06F, 0.07F}, yew));
        blocks.push_back(bar_between(bend, end, grip.x, {0.06F, 0.07F}, yew, 0, 0.5F));
        blocks.push_back(bar_between(end, nock, grip.x, {0.02F, 0.02F}, {0.9F, 0.9F, 0.9F}, 0.3F));
    }
    const Joint tip = grip.at({0, 0, 0.35F * drawn - 0.55F});
    if (drawn > 0) add_arrow(blocks, tip);
    return tip.origin;
}

std::array<Vec3, 2> held_rope_ends(const Camera& camera) {
    const Vec3 launcher = camera.eye + camera.forward() * 0.88F - camera.above() * 0.33F - camera.right() * 0.43F;
    return {launcher - camera.right() * 0.03F, launcher + camera.right() * 0.03F};
}

float recoil_of(const Animation& animation) {
    return animation.clip == Animation::Clip::attack && animation.phase >= 0.5F ? 2 * (1 - animation.phase) : 0;
}

Vec3 add_gun(std::vector<Block>& blocks, const Joint& grip, const Gun& gun, float glow) {
    const bool scatters = gun.pellets > 1;
    const bool rapid = gun.rate >= 3;
    const Vec3 metal = steel * 0.3F;
    const float barrel = scatters ? 0.34F : std::clamp(gun.speed / 55, 0.28F, rapid ? 0.4F : 0.95F);
    blocks.push_back(grip.block({0, 0.04F, -0.08F}, {0.08F, 0.12F, 0.38F}, steel * 0.6F, glow));
    blocks.push_back(grip.block({0, -0.07F, 0.03F}, {0.05F, 0.14F, 0.07F}, metal, glow));
    blocks.push_back(grip.block({0, 0.085F, -0.12F}, {0.09F, 0.015F, 0.2F}, palette::sound * 0.5F, 8 * glow));
    if (rapid) blocks.push_back(grip.at({0, -0.09F, -0.17F}).rolled(45).block({}, {0.17F, 0.17F, 0.09F}, metal, glow));
    for (const float side : scatters ? std::vector{-0.04F, 0.04F} : std::vector{0.0F}) {
        const float bore = scatters ? 0.07F : 0.04F;
        blocks.push_back(grip.block({side, 0.06F, -0.27F - barrel / 2}, {bore, bore, barrel}, metal, glow));
    }
    return grip.point({0, 0.06F, -0.27F - barrel});
}

void paint_held_weapon(Picture& picture, const World& world, const Actor& actor, float stride) {
    constexpr float seen_in_the_dark = 0.22F;
    if (!actor.alive) return;
    const Camera& camera = picture.camera;
    const Parts& parts = world.rules().kind_of(actor).parts;
    const Animation animation = animation_of(world, actor);
    const float pace = actor.motor.grounded ? std::min(1.0F, length(actor.motor.velocity) / 4) : 0;
    const Vec3 sway = Vec3{sin_degrees(stride), -std::abs(cos_degrees(stride)), 0} * (0.014F * pace);
    const Joint view = Joint{camera.eye, camera.right(), camera.above(), -camera.forward()}.at(sway);

    const bool swinging = world.active<Melee>(actor) != nullptr;
    const Gun* gun = parts.find<Gun>();
    const float recoil = recoil_of(animation);
    if (parts.find<Grapple>() != nullptr) add_launcher(picture, view, world.active<Grapple>(actor) == nullptr);
    if (gun != nullptr && !swinging && throws_shuriken(model_of(world.rules().kind_of(actor)))) {
        add_throwing_hands(picture, world, actor, view, recoil);
    } else if (gun != nullptr && !swinging) {
        const Joint grip =
            view.at({0.27F, -0.27F, -0.5F + 0.04F * recoil}).yawed(3).pitched(3 * recoil).scaled({0.6F, 0.6F, 0.6F});
        const Vec3 muzzle = add_gun(picture.held, grip, *gun, 0.1F);
        if (recoil > 0.6F) picture.sparks.push_back({muzzle, 0.16F * recoil, palette::sound});
    } else if (parts.find<Melee>() != nullptr) {
        // Drawn back, then across the view as it lands, then home.
        const float phase = swinging ? animation.phase : 0;
        const float back = swell(std::min(1.0F, phase / 0.5F));
        const float across =
            phase < 0.55F ? smooth(std::max(0.0F, (phase - 0.3F) / 0.25F)) : 1 - smooth((phase - 0.55F) / 0.45F);
        const Joint hand =
            view.at({0.46F + 0.10F * back - 0.50F * across, -0.56F + 0.18F * back + 0.24F * across, -0.78F});
        add_fork(picture.held,
                 hand.rolled(6 - 30 * back + 62 * across).pitched(-14 + 20 * back - 36 * across).yawed(-12),
                 seen_in_the_dark + 0.25F * across);
    }
}

}  // namespace lunge::app
