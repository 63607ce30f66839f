#include "view/warnings.hpp"

#include "figures/joint.hpp"
#include "lunge/ai/debug.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/arsenal.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 white_hot{3.0F, 2.2F, 1.6F};

void paint_burn(Picture& picture, Vec3 from, Vec3 to) {
    constexpr float spacing = 0.3F;
    const float throb = 1 + 0.2F * sin_degrees(picture.time * 5000);
    picture.props.push_back(bar_between(from, to, up(), Vec2{0.11F, 0.11F} * throb, white_hot, 2));
    const int glows = static_cast<int>(std::min(distance(from, to) / spacing, 400.0F));
    for (int glow = 0; glow < glows; ++glow) {
        const Vec3 place = mix(from, to, static_cast<float>(glow) / static_cast<float>(glows));
        const float shown = std::min(1.0F, distance(place, picture.camera.eye) / 4);
        picture.sparks.push_back({place, 0.42F * throb, picture.palette.alarm * (0.12F * shown * shown)});
    }
    Random random{static_cast<std::uint64_t>(picture.time * 30)};
    for (int spark = 0; spark < 24 && distance(to, picture.camera.eye) > 2; ++spark) {
        const float yaw = random.between(0, 360);
        const Vec3 way = direction_of(yaw, random.between(0, 80));
        picture.sparks.push_back({to + way * random.between(0.1F, 1), 0.05F, picture.palette.gunfire});
    }
    picture.lights.push_back({to + up(0.6F), 9, picture.palette.alarm});
}

// Dashes crawl along it while it follows its target. It turns solid and white when the aim is fixed.
void paint_aim(Picture& picture, Vec3 from, Vec3 to, bool locked) {
    const float span = std::min(distance(from, to), 200.0F);
    const Vec3 way = normalized(to - from);
    if (locked) picture.props.push_back(bar_between(from, to, up(), {0.03F, 0.03F}, white_hot, 1));
    for (int dash = 0; !locked && static_cast<float>(dash) < span - 1; ++dash) {
        const float start = static_cast<float>(dash) + std::fmod(picture.time * 3, 1.0F);
        const Vec3 end = from + way * std::min(span, start + 0.65F);
        picture.props.push_back(bar_between(from + way * start, end, up(), {0.025F, 0.025F}, picture.palette.alarm, 1));
    }
    picture.lights.push_back({to + up(0.4F), 3, picture.palette.alarm * 0.6F});
}

// Chevrons as wide as the body, out to the first wall. They spread from it as the warning runs out.
void paint_lane(Picture& picture, const World& world, const Joint& feet, float radius, float longest, float share) {
    constexpr float spacing = 1.5F;
    const std::optional<RayHit> wall =
        world.collision().raycast(feet.point(up(radius)), feet.point({0, radius, -longest}));
    const float span = std::min((wall ? wall->fraction : 1) * longest, 100.0F) * smooth(2 * share) - radius;
    for (int chevron = 1; spacing * static_cast<float>(chevron) < span; ++chevron) {
        const Joint tip = feet.at({0, 0.03F, -radius - spacing * static_cast<float>(chevron)});
        const float wave = 0.65F + 0.35F * sin_degrees(picture.time * 900 - 50 * static_cast<float>(chevron));
        for (const float side : {-1.0F, 1.0F}) {
            // From the side, they stand up.
            const Joint flat_on = world.rules().is_2d() ? tip.at(up(0.55F)).rolled(90).scaled({0.8F, 1, 0.45F}) : tip;
            picture.props.push_back(bar_between(flat_on.origin, flat_on.point({radius * side, 0, 0.7F}), flat_on.y,
                                                {0.03F, 0.24F * length(flat_on.z)}, picture.palette.alarm * wave, 1));
        }
    }
}

// An actor that has not found its target scans the floor, which shows where not to walk.
void paint_cone(Picture& picture, const World& world, const Actor& actor) {
    constexpr float farthest = 40;
    const Sight* sight = world.tuning<Sight>(actor);
    const float shown = smooth((farthest - distance(actor.position(), picture.camera.eye)) / 10);
    if (sight == nullptr || sight->fov >= 360 || world.kept<Sight>(actor)->target || shown == 0) return;
    const Vec3 color =
        world.state_of(actor, Machine::brain) == "search" ? picture.palette.doubt : picture.palette.energy;
    std::vector<DebugLine> lines;
    add_debug_lines(world, actor, lines);
    for (const DebugLine& line : lines) {
        if (line.shows != DebugLine::Shows::sight) continue;
        const int dots = 1 + static_cast<int>(std::min(distance(line.from, line.to), farthest) * 3);
        for (int dot = 0; dot < dots; ++dot) {
            const Vec3 place = mix(line.from, line.to, static_cast<float>(dot) / static_cast<float>(dots));
            picture.sparks.push_back({place, 0.09F, color * (0.6F * shown)});
        }
    }
}

}  // namespace

void paint_warnings(Picture& picture, const World& world, const Actor& actor, Vec3 feet, bool shows_sight) {
    if (!actor.alive) return;
    const Body& body = world.rules().body_of(actor);
    if (shows_sight) paint_cone(picture, world, actor);
    if (const auto [attack, beam] = running_attack(world, actor); attack != nullptr && attack->beam) {
        const Vec3 eye = feet + body.eye(actor.shortened);
        if (beam->stage == AttackStage::active) {
            paint_burn(picture, eye, beam->end);
        } else if (!beam->has_struck()) {
            paint_aim(picture, eye, beam->end, attack->windup - beam->elapsed < attack->beam->lock_time);
        }
    }
    if (const Rush::Active* rush = world.active<Rush>(actor)) {
        const Rush& tuning = *world.tuning<Rush>(actor);
        const float share = rush->running || tuning.warning <= 0 ? 1 : 1 - rush->left.left / tuning.warning;
        paint_lane(picture, world, Joint{feet}.yawed(rush->yaw), body.radius, tuning.range.y, share);
    }
}

}  // namespace lunge::app
