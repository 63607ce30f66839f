#include "figures/costumes.hpp"

#include "hud/palette.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/move/dash.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 skin{0.85F, 0.52F, 0.34F};
constexpr Vec3 soot{0.01F, 0.01F, 0.02F};
constexpr Vec3 gilt{0.95F, 0.60F, 0.10F};

struct Costume {
    Vec3 body;
    Vec3 limbs;
    Vec3 hands;
    Vec3 boots;
    Vec3 trim;
    float bulk = 1;
};

Costume costume_of(const Sculptor& figure) {
    switch (figure.model) {
    case Model::traveller:
        return {{0.04F, 0.36F, 0.46F}, {0.07F, 0.10F, 0.22F}, skin, {0.26F, 0.11F, 0.05F}, {1.0F, 0.20F, 0.05F}};
    case Model::runner:
        return {{0.62F, 0.64F, 0.66F}, {0.07F, 0.10F, 0.16F}, skin, {0.12F, 0.12F, 0.14F}, {0.05F, 0.55F, 0.85F}};
    case Model::climber: {
        // The scarf says whether it has a dash left.
        const Dash::Kept* dash = figure.world.kept<Dash>(figure.actor);
        const bool spent = dash != nullptr && dash->used >= figure.kind.parts.find<Dash>()->air_dashes;
        return {{0.85F, 0.13F, 0.04F},
                {0.05F, 0.07F, 0.16F},
                skin,
                {0.30F, 0.17F, 0.08F},
                spent ? Vec3{0.1F, 0.5F, 1.0F} : Vec3{1.0F, 0.72F, 0.08F},
                1.4F};
    }
    case Model::archer:
        return {{0.36F, 0.10F, 0.52F}, {0.06F, 0.04F, 0.10F}, skin, {0.12F, 0.08F, 0.06F}, {0.75F, 0.75F, 0.8F}, 1.3F};
    case Model::shinobi:
        return {{0.62F, 0.66F, 0.72F}, {0.30F, 0.35F, 0.46F}, skin, {0.10F, 0.12F, 0.20F}, {0.36F, 0.10F, 0.70F}};
    case Model::ninja:
        return {{0.035F, 0.04F, 0.11F}, {0.025F, 0.03F, 0.07F}, skin,
                {0.13F, 0.13F, 0.19F},  {0.80F, 0.04F, 0.04F},  0.92F};
    case Model::grunt:
        return {{0.04F, 0.22F, 0.17F}, {0.20F, 0.15F, 0.09F}, skin, {0.55F, 0.50F, 0.40F}, {0.72F, 0.52F, 0.18F}, 1.1F};
    case Model::warrior:
        return {
            {0.50F, 0.03F, 0.02F}, {0.035F, 0.03F, 0.04F}, {0.05F, 0.04F, 0.05F}, {0.30F, 0.02F, 0.02F}, gilt, 1.3F};
    default: {
        const Vec3 metal = figure.kind.team == enemies ? palette::foe * 0.7F : Vec3{0.55F, 0.55F, 0.50F};
        return {metal, metal, metal, metal, metal};
    }
    }
}

class Tailor {
public:
    Tailor(const Sculptor& figure, const Skeleton& bones)
        : figure_(figure), bones_(bones), costume_(costume_of(figure)) {}

    void dress() const {
        add_body();
        switch (figure_.model) {
        case Model::traveller:
        case Model::runner:
        case Model::climber:
        case Model::archer:
            add_hood();
            break;
        case Model::shinobi:
        case Model::ninja:
            add_mask();
            break;
        case Model::grunt:
            add_straw_hat();
            break;
        case Model::warrior:
            add_armor();
            break;
        default:
            add_visor();
        }
    }

private:
    void add_bone(Vec3 from, Vec3 to, Vec3 side, float width, Vec3 color, float taper) const {
        width *= bones_.scale * costume_.bulk;
        figure_.add_bar(from, to, side, {width, 1.1F * width}, color, taper);
    }

    void add_body() const {
        const bool bare = figure_.model == Model::sentinel;
        const Joint& root = bones_.root;
        const float bulk = costume_.bulk;
        figure_.add(bones_.hips, {0, bare ? 0.02F : -0.03F, 0},
                    bare ? Vec3{0.32F, 0.16F, 0.20F} : Vec3{0.40F * bulk, 0.26F, 0.27F * bulk}, costume_.body, 0.7F);
        figure_.add(bones_.chest, {0, 0.23F, 0}, {0.25F * bulk, 0.46F, 0.16F * bulk}, costume_.body,
                    bare ? 1.85F : 1.6F);
        for (const std::size_t side : {0U, 1U}) {
            const Skeleton::Limb& leg = bones_.legs[side];
            add_bone(leg.start, leg.middle, root.x, 0.15F, costume_.limbs, 0.72F);
            add_bone(leg.middle, leg.end, root.x, 0.12F, costume_.boots, 0.7F);
            const Joint sole =
                Joint{leg.end, root.x, root.y, root.z}.pitched(-std::min(60.0F, 170 * figure_.posture.feet[side].y));
            figure_.add(sole, {0, -0.03F, -0.05F}, {0.12F, 0.08F, 0.26F}, costume_.boots, 0.75F);

            const Skeleton::Limb& arm = bones_.arms[side];
            const Joint& shoulders = bones_.shoulders;
            add_bone(arm.start, arm.middle, shoulders.x, 0.12F, costume_.body, 0.72F);
            add_bone(arm.middle, arm.end, shoulders.x, 0.085F, costume_.limbs, 0.85F);
            figure_.add({arm.end, shoulders.x, shoulders.y, shoulders.z}, {}, {0.09F, 0.09F, 0.09F}, costume_.hands);
        }
    }

    void add_eyes(float height, float front) const {
        for (const float side : {-1.0F, 1.0F}) {
            const Joint eye = bones_.neck.at({0.05F * side, height, front}).rolled(18 * side);
            if (figure_.model == Model::warrior) {
                figure_.add_lamp(eye, {}, {0.055F, 0.022F, 0.015F}, palette::doubt);
            } else {
                figure_.add(eye, {}, {0.05F, 0.02F, 0.015F}, soot);
            }
        }
    }

    void add_ribbon(const Joint& knot, float width) const {
        const float flutter = figure_.posture.flutter;
        Joint tail = knot.pitched(-8 - 72 * flutter);
        for (int piece = 0; piece < 4; ++piece) {
            const float wave = sin_degrees(figure_.picture.time * 1100 - 80 * static_cast<float>(piece));
            tail = tail.pitched(wave * figure_.power * (1.5F + 18 * flutter));
            figure_.add(tail, {0, -0.08F, 0}, {width, 0.17F, 0.015F}, costume_.trim, 1.1F);
            tail = tail.at({0, -0.16F, 0});
        }
    }

    void add_belt(Vec3 color) const {
        figure_.add(bones_.chest, {0, 0.02F, 0}, {0.30F * costume_.bulk, 0.08F, 0.21F * costume_.bulk}, color);
    }

    void add_hood() const {
        const Joint& neck = bones_.neck;
        figure_.add(neck, {0, 0.13F, -0.02F}, {0.20F, 0.22F, 0.20F}, skin, 1.1F);
        figure_.add(neck, {0, 0.16F, 0.04F}, {0.28F, 0.28F, 0.22F}, costume_.body, 0.85F);
        figure_.add(neck.at({0, 0.25F, 0.06F}).pitched(62), {0, 0.12F, 0}, {0.2F, 0.26F, 0.15F}, costume_.body, 0.1F);
        for (const float side : {-0.05F, 0.05F})
            figure_.add(neck, {side, 0.15F, -0.125F}, {0.03F, 0.045F, 0.015F}, soot);
        figure_.add(bones_.chest, {0, 0.49F, 0}, {0.30F, 0.08F, 0.27F}, costume_.trim, 0.8F);
        add_belt(costume_.boots);
        add_ribbon(bones_.chest.at({0, 0.48F, 0.15F}), 0.09F);
    }

    void add_mask() const {
        const Joint& neck = bones_.neck;
        figure_.add(neck, {0, 0.13F, 0}, {0.19F, 0.27F, 0.21F}, costume_.body, 1.15F);
        figure_.add(neck, {0, 0.155F, -0.10F}, {0.18F, 0.055F, 0.04F}, skin);
        figure_.add(neck, {0, 0.215F, 0}, {0.23F, 0.045F, 0.25F}, costume_.trim);
        add_eyes(0.155F, -0.12F);
        add_belt(costume_.trim);
        figure_.add(bones_.chest.at({0, 0.26F, 0}).rolled(32), {}, {0.05F, 0.50F, 0.235F}, costume_.boots);
        for (const float side : {-18.0F, 14.0F}) add_ribbon(neck.at({0, 0.22F, 0.13F}).rolled(side), 0.045F);
    }

    void add_straw_hat() const {
        const Joint& neck = bones_.neck;
        figure_.add(neck, {0, 0.12F, -0.01F}, {0.19F, 0.23F, 0.20F}, skin, 1.08F);
        figure_.add(neck, {0, 0.05F, -0.01F}, {0.215F, 0.11F, 0.225F}, costume_.body);
        add_eyes(0.15F, -0.115F);
        for (const float turn : {0.0F, 45.0F})
            figure_.add(neck.at({0, 0.29F, 0}).pitched(6).yawed(turn), {}, {0.5F, 0.17F, 0.5F}, costume_.trim, 0.04F);
        for (const float row : {0.12F, 0.23F, 0.34F})
            figure_.add(bones_.chest, {0, row, 0}, {0.27F + 0.26F * row, 0.09F, 0.20F + 0.25F * row},
                        {0.07F, 0.05F, 0.04F});
        add_belt(costume_.trim);
    }

    // Three plates that overlap downward, from where they hang.
    void add_lames(const Joint& top, float width) const {
        for (const float row : {0.0F, 1.0F, 2.0F}) {
            figure_.add(top.at({0, -0.05F - 0.095F * row, 0}).pitched(10), {}, {width + 0.015F * row, 0.105F, 0.025F},
                        row == 1 ? costume_.limbs : costume_.body);
        }
        figure_.add(top, {0, -0.305F, -0.01F}, {width + 0.04F, 0.025F, 0.03F}, gilt);
    }

    void add_armor() const {
        const Joint& neck = bones_.neck;
        figure_.add(neck, {0, 0.11F, -0.01F}, {0.17F, 0.22F, 0.20F}, costume_.limbs, 1.2F);
        figure_.add(neck, {0, 0.055F, -0.115F}, {0.10F, 0.03F, 0.02F}, {0.8F, 0.78F, 0.7F}, 1.3F);
        add_eyes(0.14F, -0.125F);
        figure_.add(neck, {0, 0.25F, 0}, {0.29F, 0.14F, 0.31F}, costume_.body, 0.6F);
        figure_.add(neck, {0, 0.11F, 0.10F}, {0.44F, 0.17F, 0.26F}, costume_.body, 0.62F);
        for (const float side : {-1.0F, 1.0F}) {
            const Joint horn = neck.at({0.02F * side, 0.23F, -0.16F}).rolled(-52 * side);
            figure_.add(horn, {0, 0.08F, 0}, {0.05F, 0.17F, 0.015F}, gilt);
            figure_.add(horn.at({0, 0.15F, 0}).rolled(44 * side), {0, 0.10F, 0}, {0.055F, 0.2F, 0.015F}, gilt, 0.1F);
            add_lames(bones_.shoulders.at({0.27F * side, 0.12F, 0}).yawed(-90 * side).pitched(36), 0.24F);
        }
        for (const float turn : {0.0F, 62.0F, -62.0F, 130.0F, -130.0F})
            add_lames(bones_.hips.yawed(turn).at({0, 0.06F, -0.17F - 0.04F * std::abs(sin_degrees(turn))}).pitched(17),
                      0.2F);
        figure_.add(bones_.chest.at({0, 0.30F, -0.145F}).rolled(45), {}, {0.10F, 0.10F, 0.03F}, gilt);
        add_belt({0.75F, 0.72F, 0.62F});
    }

    // The visor shows what its brain is doing, even in the dark. One that hears has great ears.
    void add_visor() const {
        const Joint& neck = bones_.neck;
        const bool searches = figure_.brain == "search";
        figure_.add(neck, {0, 0.13F, 0}, {0.17F, 0.24F, 0.20F}, costume_.body, 1.25F);
        if (figure_.kind.parts.find<Hearing>() != nullptr) {
            for (const float side : {-1.0F, 1.0F}) {
                const Joint ear = neck.at({0.10F * side, 0.16F, 0.03F}).rolled((searches ? -25.0F : -50.0F) * side);
                figure_.add(ear, {0, 0.14F, 0}, {0.15F, 0.28F, 0.04F}, costume_.body, 0.25F);
            }
        }
        const bool alert = searches || figure_.posture.menace > 0.1F;
        const Vec3 color = figure_.mood(palette::doubt);
        const Vec3 visor{0, 0.15F, -0.115F};
        Picture& picture = figure_.picture;
        picture.figures.push_back(neck.block(visor, {0.17F, 0.045F, 0.03F}, color, alert ? 1.0F : 0.0F));
        if (!alert) return;
        picture.sparks.push_back({neck.point(visor), 0.30F, color * 0.25F});
        picture.lights.push_back({neck.point({0, 0, -0.7F}), 2.6F, color * 0.55F});
    }

    const Sculptor& figure_;
    const Skeleton& bones_;
    Costume costume_;
};

}  // namespace

void add_costume(const Sculptor& figure, const Skeleton& bones) {
    Tailor(figure, bones).dress();
}

}  // namespace lunge::app
