#include "play/weapons.hpp"

#include "lunge/combat/melee.hpp"
#include "play/easing.hpp"
#include "play/palette.hpp"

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

}  // namespace

float recoil_of(const Animation& animation) {
    return animation.clip == Animation::Clip::attack && animation.phase >= 0.5F ? 2 * (1 - animation.phase) : 0;
}

Vec3 add_gun(std::vector<Block>& blocks, const Joint& grip, const Gun& gun, float glow) {
    const bool scatters = gun.pellets > 1;
    const bool rapid = gun.rate >= 3;
    const float barrel = scatters ? 0.34F : std::clamp(gun.speed / 55, 0.28F, 0.95F);
    blocks.push_back(grip.block({0, 0.04F, -0.08F}, {0.08F, 0.12F, 0.38F}, steel, glow));
    blocks.push_back(grip.block({0, -0.07F, 0.03F}, {0.05F, 0.14F, 0.07F}, steel, glow));
    if (rapid) blocks.push_back(grip.at({0, -0.09F, -0.17F}).rolled(45).block({}, {0.17F, 0.17F, 0.09F}, steel, glow));
    for (const float side : scatters ? std::vector{-0.04F, 0.04F} : std::vector{0.0F}) {
        const float bore = scatters ? 0.07F : 0.04F;
        blocks.push_back(grip.block({side, 0.06F, -0.27F - barrel / 2}, {bore, bore, barrel}, steel, glow));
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
    if (gun != nullptr && !swinging) {
        add_gun(picture.held, view.at({0.24F, -0.27F, -0.42F + 0.05F * recoil_of(animation)}), *gun, seen_in_the_dark);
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
