#include "view/warnings.hpp"

#include "figures/swing.hpp"
#include "host/sides.hpp"
#include "lunge/ai/awareness.hpp"
#include "lunge/ai/debug.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/arsenal.hpp"
#include "view/easing.hpp"
#include "view/wisps.hpp"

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
    const bool is_calm = awareness_of(world, actor).level == Awareness::Level::calm;
    const Vec3 color = is_calm ? picture.palette.energy : picture.palette.doubt;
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

// An exclamation mark in a diamond, which does not shrink with distance as much as its owner does.
void paint_peril(Picture& picture, Vec3 place, float seconds) {
    constexpr Vec3 red{1.2F, 0.004F, 0.004F};
    constexpr float popping_time = 0.15F;
    const float pop = 1 - smooth(seconds / popping_time);
    const float size =
        0.3F * (1 + 0.7F * pop) * std::sqrt(std::clamp(distance(place, picture.camera.eye) / 5, 0.3F, 9.0F));
    const Joint sign = facing_viewer(picture.camera, place + up(size), 0.5F).scaled({size, size, size});
    const auto patch = [&](Vec3 color, std::array<Vec2, 4> corners) {
        const auto corner = [&](std::size_t index) {
            return WispCorner{sign.point({corners[index].x, corners[index].y, 0}), color, 1};
        };
        paint_band(picture, std::array{corner(0), corner(1)}, std::array{corner(3), corner(2)});
    };
    const float wave = 3 * seconds - std::floor(3 * seconds);
    paint_ring(picture, sign, 1 + wave, 0.16F, {red, 1 - wave});
    patch(white_light, {{{0, 1.14F}, {1.14F, 0}, {0, -1.14F}, {-1.14F, 0}}});
    patch(red, {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}});
    patch(white_light, {{{-0.16F, 0.58F}, {0.16F, 0.58F}, {0.08F, -0.2F}, {-0.08F, -0.2F}}});
    patch(white_light, {{{-0.11F, -0.34F}, {0.11F, -0.34F}, {0.11F, -0.56F}, {-0.11F, -0.56F}}});
    picture.lights.push_back({place, 5, picture.palette.alarm * 0.7F});
}

}  // namespace

void paint_telegraph(Picture& picture, const World& world, const Actor& actor, Vec3 feet, Vec3 weapon, float earlier) {
    // In seconds before the blow. One who reacts to it in a quarter of a second is within a parry's usual window.
    constexpr float glint_begins = 0.34F;
    constexpr float glint_time = 0.24F;
    const auto [attack, run] =
        actor.alive && !is_friendly(world, actor) ? running_attack(world, actor) : RunningAttack{};
    if (attack == nullptr || attack->form != Attack::Form::named || run->stage == AttackStage::recovery) return;
    const bool charges = run->stage == AttackStage::charge;
    const float elapsed = run->elapsed - (charges ? 0 : earlier * actor.clock_rate);
    if (attack->unblockable)
        return paint_peril(picture, feet + up(world.rules().body_of(actor).height + 0.35F), elapsed + run->charged);
    const float begins = std::max(0.0F, attack->windup - glint_begins);
    const float share = (elapsed - begins) / glint_time;
    if (!is_swing(*attack) || charges || run->has_struck() || share <= 0 || share >= 1) return;
    const float bright = std::min(6 * share, 1.2F * (1 - share));
    paint_star(picture, facing_viewer(picture.camera, weapon, 0.8F).rolled(50 * share), 0.75F * std::sqrt(bright),
               {{1.3F, 1.15F, 0.7F}, 1});
    picture.sparks.push_back({weapon, 0.55F, white_light * (0.5F * bright)});
}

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
