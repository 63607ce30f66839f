#include "play/figure.hpp"

#include "lunge/ai/senses.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/melee.hpp"
#include "play/joint.hpp"
#include "play/palette.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 steel{0.42F, 0.44F, 0.50F};

float smooth(float share) {
    return share * share * (3 - 2 * share);
}

// From 0 up to 1 and back, as `phase` goes from 0 to 1.
float swell(float phase) {
    return sin_degrees(phase * 180);
}

// How hard a gun is kicking.
float recoil_of(const Animation& animation) {
    return animation.clip == Animation::Clip::attack && animation.phase >= 0.5F ? 2 * (1 - animation.phase) : 0;
}

// A gun's shape tells what it does. Returns its muzzle.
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

class Figure {
public:
    Figure(Picture& picture, const World& world, const Actor& actor)
        : picture_(picture),
          actor_(actor),
          kind_(world.rules().kind_of(actor)),
          animation_(animation_of(world, actor)),
          brain_(world.state_of(actor, Machine::brain)) {
        paint_ = kind_.team == enemies ? palette::foe * 0.7F : Vec3{0.55F, 0.55F, 0.50F};
        if (kind_.team == players) paint_ = palette::sound * 0.6F;
        if (animation_.clip == Animation::Clip::impact) glow_ = 0.45F * (1 - animation_.phase);
    }

    void paint(Pose pose, float walked) {
        const Body& body = *kind_.parts.find<Body>();
        const float scale = body.height / CapsuleShape{}.height;
        const float pace = std::min(1.0F, length(flat(actor_.motor.velocity)) / (2.5F * scale));
        const float cycle = walked / scale * 200;  // degrees
        const float fallen = animation_.clip == Animation::Clip::death ? smooth(animation_.phase) : 0;
        const float flinch = animation_.clip == Animation::Clip::impact ? swell(animation_.phase) : 0;

        const Joint root = Joint{pose.position + up(0.16F * scale * fallen)}.yawed(pose.yaw).pitched(88 * fallen);
        const float bounce = 0.035F * pace * std::abs(sin_degrees(cycle));
        const Joint hips = root.scaled({scale, scale, scale}).at({0, 0.93F - bounce, 0});
        add(hips, {0, 0.02F, 0}, {0.32F, 0.16F, 0.20F}, 0.75F);
        for (const float side : {-1.0F, 1.0F})
            add_leg(hips.at({0.11F * side, -0.04F, 0}), cycle + 90 * (1 + side), pace);

        const Joint chest =
            hips.at({0, 0.10F, 0}).pitched(22 * flinch - 5 - 7 * pace).yawed(6 * pace * sin_degrees(cycle));
        add(chest, {0, 0.23F, 0}, {0.25F, 0.46F, 0.16F}, 1.85F);
        add_head(chest.at({0, 0.50F, -0.02F}).pitched(5 + 7 * pace));
        add_arms(chest.at({0, 0.40F, 0}), pace * sin_degrees(cycle));
    }

private:
    void add(const Joint& joint, Vec3 center, Vec3 size, float taper = 1) {
        picture_.figures.push_back(joint.block(center, size, paint_, glow_, taper));
    }

    void add_leg(const Joint& hip, float cycle, float pace) {
        const bool tucked = !actor_.motor.grounded && actor_.alive;
        const Joint thigh = hip.pitched(tucked ? 28 + 16 * sin_degrees(cycle) : 6 + 32 * pace * sin_degrees(cycle));
        const Joint shin =
            thigh.at({0, -0.43F, 0}).pitched(tucked ? -60 : -12 - 50 * pace * std::max(0.0F, cos_degrees(cycle)));
        add(thigh, {0, -0.21F, 0}, {0.10F, 0.42F, 0.12F}, 1.5F);
        add(shin, {0, -0.20F, 0}, {0.07F, 0.40F, 0.08F}, 1.6F);
        add(shin.at({0, -0.43F, 0}).pitched(6), {0, 0, -0.05F}, {0.12F, 0.07F, 0.26F}, 0.7F);
    }

    // The visor shows what its brain is doing, even in the dark. One that hears has great ears.
    void add_head(const Joint& neck) {
        add(neck, {0, 0.13F, 0}, {0.17F, 0.24F, 0.20F}, 1.25F);
        if (kind_.parts.find<Hearing>() != nullptr) {
            const bool listening = brain_ == "search";
            for (const float side : {-1.0F, 1.0F}) {
                const Joint ear = neck.at({0.10F * side, 0.16F, 0.03F}).rolled((listening ? -25.0F : -50.0F) * side);
                add(ear, {0, 0.14F, 0}, {0.15F, 0.28F, 0.04F}, 0.25F);
            }
        }
        const bool hunting = brain_ == "chase" || brain_ == "attack";
        const bool alert = hunting || brain_ == "search";
        const Vec3 color = hunting ? palette::alarm : palette::doubt;
        const Vec3 visor{0, 0.15F, -0.115F};
        picture_.figures.push_back(neck.block(visor, {0.17F, 0.045F, 0.03F}, color, alert ? 1.0F : 0.0F));
        if (!alert) return;
        picture_.sparks.push_back({neck.point(visor), 0.30F, color * 0.25F});
        picture_.lights.push_back({neck.point({0, 0, -0.7F}), 2.6F, color * 0.55F});
    }

    void add_arms(const Joint& shoulders, float swing) {
        const Gun* gun = kind_.parts.find<Gun>();
        const bool aims = actor_.alive && (brain_ == "attack" || animation_.clip == Animation::Clip::attack);
        const float recoil = recoil_of(animation_);
        const Joint hold = shoulders.pitched(gun == nullptr ? 0 : aims ? 5 + actor_.intent.pitch + 12 * recoil : -22);
        for (const float side : {-1.0F, 1.0F}) {
            float raise = gun != nullptr ? 52 - 14 * side : 30 * swing * side;
            if (gun == nullptr && aims && side > 0) raise = 150 * swell(std::min(1.0F, animation_.phase * 1.6F));
            const Joint upper = hold.at({0.27F * side, 0, 0}).yawed(gun != nullptr ? 29 * side - 12 : 0).pitched(raise);
            add(upper, {0, -0.12F, 0}, {0.08F, 0.32F, 0.09F}, 1.7F);
            add(upper.at({0, -0.28F, 0}).pitched(gun != nullptr ? 45 + 20 * side : 25), {0, -0.14F, 0},
                {0.07F, 0.30F, 0.07F}, 1.2F);
        }
        if (gun == nullptr) return;
        const Vec3 muzzle = add_gun(picture_.figures, hold.at({0.12F, -0.13F, -0.38F + 0.08F * recoil}), *gun, 0);
        // A gun that is about to fire glows at the muzzle.
        const bool charging = animation_.clip == Animation::Clip::attack && animation_.phase < 0.5F;
        const float heat = charging ? animation_.phase * 0.5F : recoil * 0.6F;
        if (heat > 0) picture_.sparks.push_back({muzzle, heat, palette::gunfire});
    }

    Picture& picture_;
    const Actor& actor_;
    const Kind& kind_;
    Animation animation_;
    std::string_view brain_;
    Vec3 paint_;
    float glow_ = 0;
};

}  // namespace

void paint_figure(Picture& picture, const World& world, const Actor& actor, Pose pose, float walked) {
    Figure(picture, world, actor).paint(pose, walked);
}

void paint_held_weapon(Picture& picture, const World& world, const Actor& actor, float walked) {
    constexpr float seen_in_the_dark = 0.22F;
    if (!actor.alive) return;
    const Camera& camera = picture.camera;
    const Parts& parts = world.rules().kind_of(actor).parts;
    const Animation animation = animation_of(world, actor);
    const float pace = actor.motor.grounded ? std::min(1.0F, length(actor.motor.velocity) / 4) : 0;
    const Vec3 sway = Vec3{sin_degrees(walked * 110), -std::abs(cos_degrees(walked * 110)), 0} * (0.014F * pace);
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
