#include "figures/robots.hpp"

#include "figures/skeleton.hpp"
#include "figures/weapons.hpp"
#include "hud/palette.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/phases.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 iron{0.07F, 0.075F, 0.09F};
constexpr Vec3 chrome{0.62F, 0.66F, 0.72F};
constexpr Vec3 enamel{0.80F, 0.74F, 0.60F};
constexpr Vec3 orange{0.85F, 0.24F, 0.03F};
constexpr Vec3 crimson{0.46F, 0.035F, 0.03F};
constexpr Vec3 calm{0.10F, 1.1F, 1.5F};

class Robot {
public:
    Robot(const Sculptor& figure, Pose pose)
        : figure_(figure),
          posture_(figure.posture),
          body_(figure.world.rules().body_of(figure.actor)),
          feet_(Joint{pose.position}.yawed(pose.yaw)),
          attack_(figure.animation.clip == Animation::Clip::attack ? figure.animation.phase : 0),
          dead_(smooth(1 - figure.power)) {}

    // One wheel, and a saw in both arms that it lowers when it hunts.
    void add_sawbot() const {
        const Joint root = sized(feet_, body_.height / 1.8F).at(up(0.3F * dead_)).rolled(posture_.bank + 86 * dead_);
        const Joint axle = root.at(up(0.34F));
        add_wheel(axle, 0.34F, 0.2F);
        const Joint frame = axle.pitched(0.6F * posture_.spine - 14 * posture_.slump);
        for (const float side : {-0.16F, 0.16F})
            figure_.add(frame, {side, 0.22F, 0}, {0.06F, 0.56F, 0.14F}, chrome, 0.8F);
        figure_.add(frame, {0, 0.48F, 0}, {0.40F, 0.12F, 0.30F}, iron);
        figure_.add(frame, {0, 0.78F, 0}, {0.40F, 0.50F, 0.30F}, orange, 1.5F);
        figure_.add(frame, {0, 0.80F, 0.27F}, {0.32F, 0.40F, 0.18F}, iron, 0.8F);
        figure_.add_lamp(frame, {0, 0.80F, 0.355F}, {0.16F, 0.05F, 0.03F}, figure_.mood(calm));
        const Joint head = frame.at({0, 1.22F, -0.04F}).yawed(posture_.glance).pitched(posture_.nod / 2);
        figure_.add(head, {0, -0.15F, 0}, {0.10F, 0.14F, 0.10F}, iron);
        add_head(head, 0.19F, 0);

        const float thrust = attack_ > 0 ? 0.16F * swell(2 * attack_ - 1) : 0;
        const float ready = posture_.menace * (1 - posture_.slump);
        const Joint saw = frame.at(mix(Vec3{0, 0.42F, -0.46F}, {0, 0.80F, -0.56F - thrust}, ready))
                              .pitched(mix(-48.0F, 4.0F, ready))
                              .rolled(18 * ready);
        for (const float side : {-1.0F, 1.0F})
            add_arm(frame.at({0.35F * side, 0.94F, 0}), saw.point(up(-0.06F)), 0.42F, side);
        add_saw(saw, 0.36F);
    }

    // An eye between two rotors, with a gun slung under it.
    void add_drone() const {
        const float size = body_.radius / 0.4F;
        const float hang = body_.eye().y;
        const float bob = 0.04F * sin_degrees(posture_.seconds * 170);
        const Joint hull = sized(feet_.at(up(mix(hang + bob, 0.3F * size, dead_))), size)
                               .rolled(1.5F * posture_.bank + 38 * dead_)
                               .pitched(posture_.spine + 14 * recoil_of(figure_.animation) - 25 * dead_);
        const Joint head = hull.pitched(posture_.menace * (figure_.actor.intent.pitch - posture_.spine));
        const float charge = attack_ < 0.5F ? 2 * attack_ : 0;
        add_head(head, 0.3F, charge);
        for (const float side : {-1.0F, 1.0F}) {
            const Joint pod = hull.at({0.56F * side, 0.2F, 0.05F}).rolled(side * (8 - 50 * dead_));
            figure_.add_bar(hull.point({0.2F * side, 0.05F, 0.05F}), pod.origin, hull.z, Vec2{0.14F, 0.06F} * size,
                            orange);
            figure_.add_disc(pod, 0.10F, 0.18F, iron);
            figure_.add_lamp(pod, up(-0.1F), {0.06F, 0.04F, 0.06F}, figure_.mood(calm), 1.8F);
            for (const float blade : {0.0F, 60.0F, 120.0F})
                figure_.add(pod.yawed(side * posture_.seconds * 1500 + blade), up(0.11F), {0.62F, 0.012F, 0.06F},
                            chrome);
        }
        const Joint gun = head.at({0, -0.32F, 0.1F * recoil_of(figure_.animation)});
        figure_.add(gun, {0, 0, -0.02F}, {0.16F, 0.14F, 0.34F}, orange);
        for (const float side : {-0.045F, 0.045F}) figure_.add(gun, {side, 0, -0.32F}, {0.05F, 0.05F, 0.32F}, iron);
        const float heat = 0.45F * charge + 0.6F * recoil_of(figure_.animation);
        if (heat > 0) figure_.picture.sparks.push_back({gun.point({0, 0, -0.5F}), heat * size, palette::gunfire});
        // A tail reaches down to the bottom of its body, so that all that can be hit can be seen.
        Joint tail = hull.at({0, -0.2F, 0.2F}).pitched(180 - 75 * dead_);
        const float link = std::max(0.0F, hang / size - 0.2F) / 3;
        for (const float width : {0.2F, 0.14F, 0.09F}) {
            figure_.add(tail, up(link / 2), {width, link, width}, width == 0.14F ? enamel : iron, 0.6F);
            tail = tail.at(up(link)).pitched(7 * sin_degrees(posture_.seconds * 130) + posture_.spine / 2);
        }
    }

    // The wheels and saws of the one, and the eye of the other. Its chest opens while it is weak.
    void add_boss() const {
        const Joint root = sized(feet_, body_.height / 3.5F);
        for (const float side : {-1.0F, 1.0F}) {
            add_wheel(root.at({(0.92F + 0.2F * dead_) * side, 0.66F, 0}).rolled(22 * dead_ * side), 0.66F, 0.42F);
            figure_.add(root, {0.92F * side, 1.40F, 0}, {0.54F, 0.12F, 1.1F}, crimson, 0.7F);
        }
        figure_.add(root, {0, 0.78F, 0}, {1.36F, 0.7F, 1.2F}, iron, 0.75F);
        figure_.add(root, {0, 0.42F, -0.78F}, {1.3F, 0.6F, 0.6F}, orange, 0.35F);

        const float lean = 0.3F * posture_.spine - 14 * posture_.slump - 42 * dead_ - 10 * posture_.grind;
        const Joint chest = root.at(up(1.15F - 0.2F * dead_)).pitched(lean).rolled(posture_.bank / 4 + 10 * dead_);
        figure_.add(chest, up(0.15F), {0.7F, 0.4F, 0.6F}, chrome);
        figure_.add(chest, up(0.82F), {1.1F, 1.05F, 0.8F}, crimson, 1.6F);
        add_core(chest.at({0, 0.82F, -0.54F}).pitched(-13));
        add_stacks(chest);

        const Laser::Active* beam = figure_.world.active<Laser>(figure_.actor);
        const float pitch = beam != nullptr ? beam->pitch - lean : posture_.nod - 20 * dead_;
        const float turn = beam != nullptr ? wrap_degrees(beam->yaw - figure_.actor.yaw) : 0;
        add_head(chest.at({0, 1.76F, 0}).yawed(turn).pitched(pitch), 0.5F,
                 beam != nullptr ? std::min(1.0F, 2 * attack_) : 0);

        const float cuts = posture_.grind;
        const float limp = std::max(posture_.slump, dead_);
        for (const float side : {-1.0F, 1.0F}) {
            const Joint shoulder = chest.at({1.08F * side, 1.18F, 0});
            figure_.add(shoulder.rolled(-18 * side), up(0.1F), {0.72F, 0.46F, 0.86F}, enamel, 0.6F);
            const float jab = 0.15F * sin_degrees(posture_.seconds * 500) * side;
            const Vec3 held = mix(Vec3{1.65F * side, 1.75F, -0.9F}, {0.62F * side, 1.05F, -1.1F + jab}, cuts);
            const Joint saw = root.at(mix(held, Vec3{1.8F * side, 0.42F, -1.1F}, limp))
                                  .rolled(side * mix(55.0F, 15.0F, std::max(cuts, limp / 2)))
                                  .pitched(25 * (cuts - 1));
            add_arm(shoulder.scaled({2.2F, 2.2F, 2.2F}), saw.origin, 0.44F, side);
            add_saw(saw, 0.62F);
        }
    }

private:
    static Joint sized(const Joint& joint, float size) { return joint.scaled({size, size, size}); }

    void add_wheel(const Joint& axle, float radius, float width) const {
        const float rolled = posture_.travelled / (radius * length(axle.x)) * 57.3F;
        const Joint wheel = axle.pitched(-rolled).rolled(90);
        figure_.add_disc(wheel, radius, width, iron * 0.5F);
        figure_.add_disc(wheel, radius * 0.55F, width + 0.03F, enamel);
        figure_.add(wheel, {}, {radius * 0.9F, width + 0.07F, radius * 0.2F}, orange);
    }

    void add_arm(const Joint& shoulder, Vec3 hand, float bone, float side) const {
        const float size = length(shoulder.x);
        const Skeleton::Limb arm =
            solve_limb(shoulder.origin, hand, bone * size, shoulder.x * side - shoulder.y * 0.8F);
        figure_.add(shoulder, {}, {0.16F, 0.18F, 0.2F}, iron);
        figure_.add_bar(arm.start, arm.middle, shoulder.y, Vec2{0.08F, 0.08F} * size, chrome);
        figure_.add_bar(arm.middle, arm.end, shoulder.y, Vec2{0.14F, 0.13F} * size, iron, 0.55F);
    }

    void add_saw(const Joint& hub, float radius) const {
        constexpr int teeth = 12;
        const bool hunts = posture_.menace > 0.5F && posture_.slump < 0.5F;
        const Joint disc = hub.yawed(posture_.seconds * (hunts ? 640.0F : 50.0F));
        figure_.add_disc(disc, radius * 0.8F, 0.025F, chrome, 0.08F * figure_.power);
        figure_.add_disc(disc, radius * 0.24F, 0.12F, orange);
        const float heat = posture_.menace * (1 - posture_.slump) * figure_.power;
        for (int tooth = 0; tooth < teeth; ++tooth) {
            const Joint root = disc.yawed(360.0F * static_cast<float>(tooth) / teeth).at({0, 0, -radius * 0.72F});
            figure_.picture.figures.push_back(
                root.yawed(30).pitched(-90).block(up(radius * 0.2F), {radius * 0.36F, radius * 0.4F, 0.02F},
                                                  mix(chrome, palette::gunfire, heat), heat * 0.8F, 0));
        }
    }

    // A drum with one eye, whose colour is the robot's mood. `charge` swells it.
    void add_head(const Joint& head, float radius, float charge) const {
        const Joint face = head.pitched(-90);
        const Vec3 color = mix(figure_.mood(calm) * (1 - 0.9F * posture_.slump), Vec3{3, 1.6F, 0.9F}, charge * charge) *
                           mix(0.02F, 1.0F, figure_.power);
        figure_.add_disc(face, radius, radius * 1.4F, enamel);
        figure_.add_disc(face, radius * 0.76F, radius * 1.7F, iron);
        figure_.add_disc(face.at(up(radius * 0.8F)), radius * (0.42F + 0.16F * charge), radius * 0.25F, color,
                         figure_.power);
        figure_.add(head.pitched(-14 * posture_.menace), {0, radius * 0.92F, -radius * 0.4F},
                    Vec3{1.5F, 0.24F, 1.6F} * radius, orange, 0.8F);
        Picture& picture = figure_.picture;
        picture.sparks.push_back(
            {face.point(up(radius * 1.1F)), length(head.x) * radius * (1.5F + 2 * charge), color * 0.12F});
        if (figure_.actor.alive)
            picture.lights.push_back({face.point(up(radius + 1.2F)), 2.5F + 6 * radius, color * 0.45F});
    }

    void add_core(const Joint& breast) const {
        const float open = std::max(posture_.slump, dead_);
        const Vec3 color = Vec3{0.5F, 2.4F, 2.8F} * (0.8F + 0.2F * sin_degrees(posture_.seconds * 1400));
        figure_.add_lamp(breast.rolled(45), {}, {0.46F, 0.46F, 0.1F}, color);
        for (const float side : {-1.0F, 1.0F}) {
            figure_.add(breast.at({0.44F * side, 0, -0.07F}).yawed(-125 * side * open), {-0.21F * side, 0, 0},
                        {0.41F, 0.74F, 0.08F}, iron);
        }
        const float shown = open * figure_.power;
        if (shown < 0.05F) return;
        figure_.picture.sparks.push_back(
            {breast.point({0, 0, -0.2F}), 1.1F * length(breast.x), color * (0.25F * shown)});
        figure_.picture.lights.push_back({breast.point({0, 0, -1.2F}), 8, color * (0.5F * shown)});
    }

    // Their flames grow with each phase.
    void add_stacks(const Joint& chest) const {
        constexpr int puffs = 8;
        const Phases::Kept* phases = figure_.world.kept<Phases>(figure_.actor);
        const float fury =
            (phases != nullptr ? std::min(3.0F, 1 + static_cast<float>(phases->passed)) : 1) * figure_.power;
        for (const float side : {-1.0F, 1.0F}) {
            const Joint stack = chest.at({0.62F * side, 1.45F, 0.62F}).pitched(12).rolled(-10 * side);
            figure_.add_disc(stack, 0.17F, 1.5F, iron);
            for (int puff = 0; puff < puffs; ++puff) {
                const float age = std::fmod(posture_.seconds * 2.3F + static_cast<float>(puff) / puffs, 1.0F);
                figure_.picture.sparks.push_back({stack.point(up(0.8F + 0.4F * fury * age)),
                                                  0.14F + 0.1F * fury * (1 - age),
                                                  palette::foe * (0.25F * fury * (1 - age))});
            }
        }
    }

    const Sculptor& figure_;
    const Posture& posture_;
    const Body& body_;
    Joint feet_;
    float attack_;
    float dead_;
};

}  // namespace

void add_robot(const Sculptor& figure, Pose pose) {
    const Robot robot(figure, pose);
    if (figure.model == Model::sawbot) robot.add_sawbot();
    if (figure.model == Model::drone) robot.add_drone();
    if (figure.model == Model::boss) robot.add_boss();
}

}  // namespace lunge::app
