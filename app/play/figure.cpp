#include "play/figure.hpp"

#include "lunge/ai/senses.hpp"
#include "lunge/move/jump.hpp"
#include "play/easing.hpp"
#include "play/palette.hpp"
#include "play/weapons.hpp"

namespace lunge::app {
namespace {

struct Costume {
    Vec3 body;
    Vec3 limbs;
    Vec3 ends;  ///< Hands and face.
    Vec3 boots;
};

constexpr Costume traveller{{0.04F, 0.36F, 0.46F}, {0.07F, 0.10F, 0.22F}, {0.85F, 0.52F, 0.34F}, {0.26F, 0.11F, 0.05F}};
constexpr Vec3 scarf{1.0F, 0.20F, 0.05F};

class Figure {
public:
    Figure(Picture& picture, const World& world, const Actor& actor, const Posture& posture)
        : picture_(picture),
          kind_(world.rules().kind_of(actor)),
          posture_(posture),
          animation_(animation_of(world, actor)),
          brain_(world.state_of(actor, Machine::brain)),
          scale_(world.rules().body_of(actor).height / CapsuleShape{}.height),
          is_hero_(kind_.team == players) {
        const Vec3 metal = kind_.team == enemies ? palette::foe * 0.7F : Vec3{0.55F, 0.55F, 0.50F};
        costume_ = is_hero_ ? traveller : Costume{metal, metal, metal, metal};
        if (is_hero_) glow_ = 0.1F;
        if (animation_.clip == Animation::Clip::impact) glow_ = 0.45F * (1 - animation_.phase);
    }

    std::array<Vec3, 2> paint(Pose pose) {
        const Joint root = Joint{pose.position}
                               .yawed(pose.yaw)
                               .rolled(posture_.bank)
                               .pitched(posture_.topple)
                               .scaled({scale_, scale_, scale_});
        const Joint hips = root.at(posture_.hips).pitched(posture_.spine / 3);
        const Joint chest = hips.at({0, 0.10F, 0}).pitched(posture_.spine * 2 / 3).yawed(posture_.twist);
        add(hips, {0, is_hero_ ? -0.03F : 0.02F, 0}, is_hero_ ? Vec3{0.40F, 0.26F, 0.27F} : Vec3{0.32F, 0.16F, 0.20F},
            costume_.body, 0.7F);
        add(chest, {0, 0.23F, 0}, {0.25F, 0.46F, 0.16F}, costume_.body, is_hero_ ? 1.6F : 1.85F);
        const Joint neck = chest.at({0, 0.50F, -0.02F}).yawed(posture_.glance).pitched(posture_.nod);
        is_hero_ ? add_face(neck, chest) : add_visor(neck);

        const Joint shoulders = chest.at({0, 0.40F, 0});
        std::array<Vec3, 2> hands;
        for (const std::size_t side : {0U, 1U}) {
            const float sign = side == 0 ? -1 : 1;
            add_leg(root, hips.point({0.1F * sign, -0.04F, 0}), posture_.feet[side]);
            const Vec3 wanted =
                mix(shoulders.point(posture_.hands[side]), root.point(posture_.holds[side]), posture_.holding);
            hands[side] = add_arm(shoulders, sign, wanted);
            if (const Jump* jump = kind_.parts.find<Jump>(); jump != nullptr && jump->air_jumps > 0)
                add_wing(chest.scaled({sign, 1, 1}));
        }
        if (const Gun* gun = kind_.parts.find<Gun>(); gun != nullptr && posture_.holding < 0.5F)
            add_weapon(*gun, root, hands);
        return hands;
    }

private:
    void add(const Joint& joint, Vec3 center, Vec3 size, Vec3 color, float taper = 1) {
        picture_.figures.push_back(joint.block(center, size, color, glow_, taper));
    }

    void add_bone(Vec3 from, Vec3 to, Vec3 side, float width, Vec3 color, float taper) {
        picture_.figures.push_back(
            bar_between(from, to, side, {width * scale_, 1.1F * width * scale_}, color, glow_, taper));
    }

    // Two bones of one length, which bend toward `bend`. Returns the middle joint and the end.
    [[nodiscard]] std::pair<Vec3, Vec3> solve_limb(Vec3 start, Vec3 target, float bone, Vec3 bend) const {
        bone *= scale_;
        const Vec3 reach = limited(target - start, 2 * bone);
        const Vec3 along = normalized(reach, up(-1));
        const float out = std::sqrt(std::max(0.0F, bone * bone - length_squared(reach) / 4));
        return {start + reach / 2 + normalized(bend - along * dot(bend, along)) * out, start + reach};
    }

    void add_leg(const Joint& root, Vec3 hip, Vec3 foot) {
        const auto [knee, ankle] = solve_limb(hip, root.point(foot + up(0.07F)), 0.415F, root.x * foot.x - root.z);
        add_bone(hip, knee, root.x, 0.15F, costume_.limbs, 0.72F);
        add_bone(knee, ankle, root.x, 0.12F, costume_.boots, 0.7F);
        const Joint sole = Joint{ankle, root.x, root.y, root.z}.pitched(-std::min(60.0F, 170 * foot.y));
        add(sole, {0, -0.03F, -0.05F}, {0.12F, 0.08F, 0.26F}, costume_.boots, 0.75F);
    }

    Vec3 add_arm(const Joint& shoulders, float sign, Vec3 target) {
        const Vec3 shoulder = shoulders.point({0.24F * sign, 0, 0});
        const auto [elbow, hand] =
            solve_limb(shoulder, target, 0.29F, shoulders.x * (0.7F * sign) + shoulders.z * 0.6F - shoulders.y * 0.5F);
        add_bone(shoulder, elbow, shoulders.x, 0.12F, costume_.body, 0.72F);
        add_bone(elbow, hand, shoulders.x, 0.085F, costume_.limbs, 0.85F);
        add({hand, shoulders.x, shoulders.y, shoulders.z}, {}, {0.09F, 0.09F, 0.09F}, costume_.ends);
        return hand;
    }

    void add_face(const Joint& neck, const Joint& chest) {
        add(neck, {0, 0.13F, -0.02F}, {0.20F, 0.22F, 0.20F}, costume_.ends, 1.1F);
        add(neck, {0, 0.16F, 0.04F}, {0.28F, 0.28F, 0.22F}, costume_.body, 0.85F);
        add(neck.at({0, 0.25F, 0.06F}).pitched(62), {0, 0.12F, 0}, {0.2F, 0.26F, 0.15F}, costume_.body, 0.1F);
        for (const float side : {-0.05F, 0.05F})
            add(neck, {side, 0.15F, -0.125F}, {0.03F, 0.045F, 0.015F}, {0.01F, 0.01F, 0.02F});
        add(chest, {0, 0.49F, 0}, {0.30F, 0.08F, 0.27F}, scarf, 0.8F);
        add(chest, {0, 0.02F, 0}, {0.29F, 0.06F, 0.20F}, costume_.boots);
        Joint tail = chest.at({0, 0.48F, 0.15F}).pitched(-8 - 72 * posture_.flutter);
        for (int piece = 0; piece < 4; ++piece) {
            const float wave = sin_degrees(picture_.time * 1100 - 80 * static_cast<float>(piece));
            tail = tail.pitched(wave * (1.5F + 18 * posture_.flutter));
            add(tail, {0, -0.08F, 0}, {0.09F, 0.17F, 0.015F}, scarf, 1.1F);
            tail = tail.at({0, -0.16F, 0});
        }
    }

    // The visor shows what its brain is doing, even in the dark. One that hears has great ears.
    void add_visor(const Joint& neck) {
        add(neck, {0, 0.13F, 0}, {0.17F, 0.24F, 0.20F}, costume_.body, 1.25F);
        if (kind_.parts.find<Hearing>() != nullptr) {
            const bool listening = brain_ == "search";
            for (const float side : {-1.0F, 1.0F}) {
                const Joint ear = neck.at({0.10F * side, 0.16F, 0.03F}).rolled((listening ? -25.0F : -50.0F) * side);
                add(ear, {0, 0.14F, 0}, {0.15F, 0.28F, 0.04F}, costume_.body, 0.25F);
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

    // `back` has x outward. The feathers hang from two bones, and fan out as those unfold.
    void add_wing(const Joint& back) {
        constexpr Vec3 down{0.95F, 0.86F, 0.74F};
        constexpr Vec3 tips{1.0F, 0.55F, 0.16F};
        constexpr int feathers = 5;
        const float spread = std::min(1.0F, posture_.wing_spread);
        const float beat = posture_.wing_beat;
        Joint bone = back.at({0.08F, 0.34F, 0.13F}).yawed(-38 + 28 * spread).rolled(beat).pitched(-8 - 34 * spread);
        Joint plane = bone;
        for (const bool outer : {false, true}) {
            const float span = (outer ? 0.12F : 0.24F) + (outer ? 0.46F : 0.28F) * spread;
            bone = plane.rolled(outer ? -35 + 38 * spread : 48 - 30 * spread);
            picture_.figures.push_back(bar_between(bone.origin, bone.point({span, 0, 0}), bone.y,
                                                   {0.13F * scale_, 0.05F * scale_}, down, 0.2F, 0.75F));
            for (int feather = 0; feather < feathers; ++feather) {
                const float along = static_cast<float>(feather + 1) / feathers;
                const float out = (along + (outer ? 1.0F : 0.0F)) / 2;
                const float size = 0.42F + 0.30F * out + 0.28F * (1 - spread) * out;
                const Joint quill =
                    Joint{bone.point({span * along, 0, 0.012F * (1 - along)}), plane.x, plane.y, plane.z}.rolled(
                        180 + out * (6 + 72 * out * spread));
                picture_.figures.push_back(
                    quill.block({0, size * 0.36F, 0}, {0.13F, size * 0.72F, 0.016F}, down, 0.2F, 1.15F));
                picture_.figures.push_back(quill.block({0, size * 0.86F, 0}, {0.15F, size * 0.28F, 0.016F},
                                                       mix(down, tips, out), 0.25F, 0.3F));
            }
            // The outer half trails the stroke.
            plane = Joint{bone.point({span, 0, 0}), plane.x, plane.y, plane.z}.rolled(-0.25F * beat);
        }
    }

    void add_weapon(const Gun& gun, const Joint& root, const std::array<Vec3, 2>& hands) {
        const Vec3 barrel = hands[0] - hands[1] + root.x * 0.06F - root.y * 0.04F;
        const Joint grip =
            Joint{hands[1]}.yawed(yaw_of(barrel)).pitched(pitch_of(barrel)).scaled({scale_, scale_, scale_});
        const Vec3 muzzle = add_gun(picture_.figures, grip.at({0, 0.04F, -0.04F}), gun, 0);
        // A gun that is about to fire glows at the muzzle.
        const bool charging = animation_.clip == Animation::Clip::attack && animation_.phase < 0.5F;
        const float heat = charging ? animation_.phase * 0.5F : recoil_of(animation_) * 0.6F;
        if (heat > 0) picture_.sparks.push_back({muzzle, heat, palette::gunfire});
    }

    Picture& picture_;
    const Kind& kind_;
    const Posture& posture_;
    Animation animation_;
    std::string_view brain_;
    float scale_;
    bool is_hero_;
    Costume costume_;
    float glow_ = 0;
};

}  // namespace

std::array<Vec3, 2> paint_figure(Picture& picture, const World& world, const Actor& actor, Pose pose,
                                 const Posture& posture) {
    return Figure(picture, world, actor, posture).paint(pose);
}

}  // namespace lunge::app
