#include "view/painter.hpp"

#include <algorithm>

#include "figures/figure.hpp"
#include "figures/joint.hpp"
#include "host/sides.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/teleport.hpp"
#include "view/easing.hpp"
#include "view/marker_art.hpp"
#include "view/overlay.hpp"
#include "view/status_art.hpp"
#include "view/warnings.hpp"
#include "vr/tracked_hands.hpp"

namespace lunge::app {
namespace {

// Two, which fly out during the delay and then pull straight.
void paint_ropes(Picture& picture, const World& world, const Actor& actor, const std::array<Vec3, 2>& hands,
                 float blend) {
    constexpr int pieces = 14;
    const Grapple::Active* hook = world.active<Grapple>(actor);
    if (hook == nullptr) return;
    const float delay = world.rules().kind_of(actor).parts.find<Grapple>()->delay;
    const float slack = hook->taut || delay <= 0 ? 0 : std::clamp(hook->left.left / delay, 0.0F, 1.0F);
    const Vec3 point = hook->point - world.collision().motion(hook->collider, hook->point) * (1 - blend);
    for (const Vec3 hand : hands) {
        const Vec3 tip = mix(hand, point, std::min(1.0F, 1.5F * (1 - slack)));
        const Vec3 outward = normalized(hand - (hands[0] + hands[1]) / 2);
        const auto along = [&](int piece) {
            const float share = static_cast<float>(piece) / pieces;
            return mix(hand, tip, share) +
                   (outward * sin_degrees(share * 720) + up(sin_degrees(share * 540))) * (0.3F * slack * swell(share));
        };
        for (int piece = 0; piece < pieces; ++piece) {
            const float width = 0.008F + 0.0028F * distance(along(piece), picture.camera.eye);
            picture.props.push_back(
                bar_between(along(piece), along(piece + 1), up(), {width, width}, picture.palette.rope, 0.5F));
        }
        paint_gem(picture, {tip}, 0.12F, picture.palette.treasure, 0.6F);
    }
}

// On a flat screen it starts at the eye, and in a headset at the hand.
void paint_flying_marker(Picture& picture, const World& world, const Actor& actor, float earlier, bool is_from_a_hand) {
    const Teleport::Kept* kept = actor.alive ? world.kept<Teleport>(actor) : nullptr;
    if (kept == nullptr || !kept->flight.running()) return;
    const float flown = world.tuning<Teleport>(actor)->lifetime - kept->flight.left;
    const float back = earlier * actor.clock_rate;
    const Vec3 place = kept->marker - kept->velocity * (is_from_a_hand ? std::clamp(flown, 0.0F, back) : back);
    if (is_from_a_hand) return paint_marker(picture, place, tossed_marker_scale(picture, place));
    if (distance(place, picture.camera.eye) >= 1) paint_marker(picture, place);
}

void paint_shadow(Picture& picture, const World& world, const Actor& actor, Vec3 feet) {
    constexpr float longest_drop = 60;
    const Body& body = world.rules().body_of(actor);
    const std::optional<RayHit> ground = world.collision().raycast(feet + up(body.radius), feet - up(longest_drop));
    if (actor.motor.grounded || ground)
        picture.shadow = {actor.motor.grounded ? feet : ground->point, 1.5F * body.radius};
}

void paint_actors(Picture& picture, const Stage& stage, const Wardrobe& wardrobe, const Painter::Moment& moment,
                  const Actor* tracked) {
    const World& world = stage.session().world();
    const Camera& camera = picture.camera;
    const float blend = moment.blend;
    const Costumes& costumes = stage.session().game().costumes;
    FigurePainter figures(picture, world, stage.postures(), blend);
    for (const Actor& actor : world.actors()) {
        if (!actor.id || &actor == tracked) continue;
        const Pose pose = pose_between_ticks(actor, blend);
        const Body& body = world.rules().body_of(actor);
        if (!stage.postures().has(actor)) {
            paint_far_figure(picture, world, actor, pose, costumes.of(actor).figure());
            continue;
        }
        const bool is_viewer = &actor == stage.session().player();
        const bool hides_view = (is_viewer && !stage.third_person() && moment.viewer != Painter::Viewer::whole) ||
                                ((is_viewer || is_friendly(world, actor)) &&
                                 distance(pose.position + body.eye(actor.shortened), camera.eye) < 2.2F * body.radius);
        std::array<Vec3, 2> hands = held_rope_ends(camera);
        paint_warnings(picture, world, actor, pose.position, costumes.of(actor).figure().shows_sight);
        paint_flying_marker(picture, world, actor, stage.tick_seconds() * (1 - blend), false);
        Vec3 weapon = pose.position + up(body.height) + direction_of(pose.yaw - 45) * body.radius;
        if (!hides_view && wardrobe.paint(picture, world, actor, pose, stage.postures(), blend)) {
            hands.fill(pose.position + body.eye(actor.shortened) * 0.8F);
        } else if (!hides_view) {
            hands = figures.paint(actor, pose);
            weapon = figures.weapon_point().value_or(weapon);
        }
        paint_statuses(picture, world, actor, pose.position);
        paint_telegraph(picture, world, actor, pose.position, weapon, stage.tick_seconds() * (1 - blend));
        if (is_viewer && stage.third_person() && !world.rules().is_2d())
            paint_shadow(picture, world, actor, pose.position);
        paint_ropes(picture, world, actor, hands, blend);
    }
}

// Nothing of its body is drawn, since nothing of that is tracked.
void paint_wearer(Picture& picture, const Stage& stage, const Actor& player, const Wearer& wearer, float blend) {
    const World& world = stage.session().world();
    const Vec3 feet = pose_between_ticks(player, blend).position;
    clear_the_face(picture);
    paint_flying_marker(picture, world, player, stage.tick_seconds() * (1 - blend), true);
    paint_ropes(picture, world, player, paint_tracked_hands(picture, stage, player, wearer, blend), blend);
    if (!player.motor.grounded) paint_shadow(picture, world, player, feet);
}

void paint_lamp(Picture& picture, const Appearance::Lamp& lamp, float time) {
    const Vec3 color = light_of(lamp.color);
    const Joint crystal = Joint{lamp.position + up(0.04F * sin_degrees(time * 90))}.yawed(time * 40);
    paint_gem(picture, crystal, 0.11F, color, 1.5F);
    picture.sparks.push_back({crystal.origin, 0.5F, color * 0.3F});
    picture.lights.push_back({lamp.position, lamp.range, color});
}

// What glows behind a wall fades out with distance, so that the renderer need not spend a light on it.
template <class Glow>
void drop_hidden(std::vector<Glow>& glows, Vec3 Glow::*place, Vec3 eye, const Collision& walls) {
    for (Glow& glow : glows) {
        const float shown = 4 - distance(glow.*place, eye) / glow.range;
        if (shown < 1 && walls.raycast(eye, glow.*place + normalized(eye - glow.*place) + up(0.3F))) {
            glow.color *= std::max(0.0F, shown);
        }
    }
    std::erase_if(glows, [](const Glow& glow) { return glow.color == Vec3{}; });
}

}  // namespace

// Makes again what is on the graphics card, if the game or the quality has changed.
void Painter::follow(const Stage& stage, bool low_quality) {
    const Rules& rules = stage.session().world().rules();
    const Scene& scene = stage.session().game().scene;
    const bool is_new = !rules_ || &rules_->level() != &rules.level();
    const bool looks_new = std::exchange(game_, &stage.session().game()) != &stage.session().game();
    if (std::exchange(low_quality_, low_quality) != low_quality || is_new || looks_new)
        renderer_.emplace(rules.level(), scene.appearance, rules.is_2d(), low_quality_, stage.pools().count());
    if (!is_new) return;
    rules_ = rules;
    print_warnings(stage.session().game().costumes.warnings());
    print_warnings(renderer_->warnings());
    wardrobe_.emplace(*rules_, scene);
    zones_ = ZoneArt(stage.session().world());
}

Picture Painter::paint(const Stage& stage, const Moment& moment) {
    follow(stage, moment.low_quality);
    const Camera& camera = moment.camera;
    const float blend = moment.blend;
    const World& world = stage.session().world();
    const Appearance& appearance = stage.session().game().scene.appearance;
    const float earlier = stage.tick_seconds() * (1 - blend);
    const double time = std::max(0.0, world.time() - earlier);
    const bool has_art = renderer_->art() != nullptr && renderer_->art()->complete();

    Picture picture;
    picture.camera = camera;
    picture.palette = appearance.style.palette;
    picture.time = static_cast<float>(time);
    for (const Collider& collider : world.colliders())
        picture.solids.push_back({collider, pose_between_ticks(collider, blend)});
    for (const Wave& wave : world.rows<Waves>()) {
        const float travelled = (wave.age - earlier) * wave.speed;
        picture.ripples.push_back(
            {wave.origin, travelled, picture.palette.energy, wave.range, wave.fade * wave.speed, true, wave.focus});
    }
    const ItemModels& items = stage.session().game().costumes.items();
    const bool shows_own_art = has_art || !world.rules().is_2d();
    zones_.paint(picture, world, items, stage.session().player(), time,
                 {has_art ? appearance.art.zones : 0, shows_own_art ? &appearance.drawn_zones : nullptr});
    stage.pools().paint(picture, time, shows_own_art);
    stage.splashes().paint(picture, earlier);
    paint_silt(picture, stage.pools(), time);
    paint_loose_pickups(picture, world, items, blend);
    const Actor* player = stage.session().player();
    const bool is_first_person = moment.viewer == Viewer::hands && !stage.third_person();
    const std::optional<Wearer> recorded =
        moment.wearer == nullptr && is_first_person ? stage.tracking().wearer(blend) : std::nullopt;
    const Wearer* wearer = recorded ? &*recorded : moment.wearer;
    const Actor* tracked = wearer != nullptr && player != nullptr && stage.postures().has(*player) ? player : nullptr;
    stage.trails().paint(picture, earlier, tracked != nullptr ? tracked->id : ActorId{});
    for (const Appearance::Lamp& lamp : appearance.lamps) paint_lamp(picture, lamp, picture.time);
    paint_actors(picture, stage, *wardrobe_, moment, tracked);
    stage.shots().paint(picture, world, earlier, tracked);
    stage.effects().paint(picture, earlier, appearance.style.sonar.on);
    if (tracked != nullptr) {
        paint_wearer(picture, stage, *tracked, *wearer, blend);
    } else if (player != nullptr && is_first_person) {
        FigurePainter(picture, world, stage.postures(), blend).paint_hands(*player);
    }
    if (stage.shows_overlay()) paint_overlay(picture, world);
    drop_hidden(picture.lights, &Light::position, camera.eye, world.collision());
    drop_hidden(picture.ripples, &Ripple::origin, camera.eye, world.collision());
    picture.props.insert(picture.props.end(), moment.extras.begin(), moment.extras.end());
    return picture;
}

}  // namespace lunge::app
