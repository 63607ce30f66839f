#include "play/painter.hpp"

#include <algorithm>

#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/pulse.hpp"
#include "play/figure.hpp"
#include "play/joint.hpp"
#include "play/palette.hpp"

namespace lunge::app {
namespace {

void paint_actors(Picture& picture, const Stage& stage, float blend) {
    const World& world = stage.session().world();
    for (const Actor& actor : world.actors()) {
        if (!actor.id || &actor == stage.session().player()) continue;
        const Pose pose = pose_between_ticks(actor, blend);
        const float behind = -dot(pose.position - picture.camera.eye, picture.camera.forward());
        if (behind < 3 * world.rules().body_of(actor).height) {
            paint_figure(picture, world, actor, pose, stage.walked(actor, blend));
        }
    }
}

void paint_projectiles(Picture& picture, const World& world, float earlier) {
    for (const Projectile& projectile : world.rows<Projectiles>()) {
        const Vec3 place = projectile.position - projectile.velocity * earlier;
        const float streak = std::clamp(length(projectile.velocity) / 40, 0.2F, 1.5F);
        if (distance(place, picture.camera.eye) < 2 * streak) continue;
        const Joint joint = Joint{place}.yawed(yaw_of(projectile.velocity)).pitched(pitch_of(projectile.velocity));
        picture.props.push_back(joint.block({}, {0.035F, 0.035F, streak}, palette::gunfire, 2));
        picture.sparks.push_back({place, 0.22F, palette::gunfire * 0.5F});
    }
}

// Motes rise through a zone, which is how a box that is not solid can be seen.
void paint_zone(Picture& picture, const Zone& zone, float time) {
    const bool goal = zone.type == Zone::Type::goal;
    const Vec3 color = goal ? palette::exit : palette::alarm;
    const Vec3 size = zone.bounds.size();
    const float rise = goal ? size.y * 2 : size.y + 0.5F;
    const int motes = static_cast<int>(std::clamp(size.x * size.z * 4, 160.0F, 1200.0F));
    Random random;
    for (int mote = 0; mote < motes; ++mote) {
        const Vec3 foot = zone.bounds.min + Vec3{size.x * random.unit(), 0, size.z * random.unit()};
        const float head_start = random.unit();
        const float share = std::fmod(head_start + time * random.between(0.08F, 0.25F), 1.0F);
        picture.sparks.push_back({foot + up(rise * share * share), 0.06F, color * (1 - share)});
    }
    if (!goal) return;
    const Vec3 middle = zone.bounds.center();
    picture.sparks.push_back({middle, std::min(4.0F, length(size) * 0.7F), color * 0.18F});
    picture.lights.push_back({middle + up(), 15, color * 1.2F});
}

void paint_lamp(Picture& picture, const Appearance::Lamp& lamp, float time) {
    const Vec3 color = light_of(lamp.color);
    const Joint crystal = Joint{lamp.position + up(0.04F * sin_degrees(time * 90))}.yawed(time * 40);
    for (const Joint& half : {crystal, crystal.rolled(180)}) {
        picture.props.push_back(half.block({0, 0.075F, 0}, {0.11F, 0.15F, 0.11F}, color, 1.5F, 0));
    }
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

// The renderer takes only the first few, so those that fill most of the view go first.
void sort_by_weight(Picture& picture) {
    constexpr float least_weight = 0.04F;
    const Camera& camera = picture.camera;
    const auto weight = [&camera](Vec3 position, float range) {
        const Vec3 offset = position - camera.eye;
        return dot(offset, camera.forward()) < -range ? 0 : range / std::max(length(offset), 1.0F);
    };
    const auto ripple_weight = [&](const Ripple& ripple) {
        return ripple.has_particles ? Bounds::infinity : weight(ripple.origin, ripple.range);
    };
    const auto light_weight = [&](const Light& light) { return weight(light.position, light.range); };
    std::erase_if(picture.ripples, [&](const Ripple& ripple) { return ripple_weight(ripple) < 2 * least_weight; });
    std::erase_if(picture.lights, [&](const Light& light) { return light_weight(light) < least_weight; });
    std::ranges::stable_sort(picture.ripples, std::greater{}, ripple_weight);
    std::ranges::stable_sort(picture.lights, std::greater{}, light_weight);
}

}  // namespace

void Painter::draw(const Stage& stage, const Camera& camera, float blend, Size size, bool with_hands) {
    const World& world = stage.session().world();
    const Appearance& appearance = stage.session().game().scene.appearance;
    const float earlier = stage.tick_seconds() * (1 - blend);
    const double time = std::max(0.0, world.time() - earlier);

    Picture picture;
    picture.camera = camera;
    for (const Collider& collider : world.colliders())
        picture.solids.push_back({collider, pose_between_ticks(collider, blend)});
    for (const Wave& wave : world.rows<Waves>()) {
        const float travelled = (wave.age - earlier) * wave.speed;
        picture.ripples.push_back({wave.origin, travelled, palette::sound, wave.range, wave.fade * wave.speed, true});
    }
    for (const Zone& zone : world.rules().level().zones) paint_zone(picture, zone, static_cast<float>(time));
    for (const Appearance::Lamp& lamp : appearance.lamps) paint_lamp(picture, lamp, static_cast<float>(time));
    paint_actors(picture, stage, blend);
    paint_projectiles(picture, world, earlier);
    stage.effects().paint(picture, earlier, appearance.style == Appearance::Style::echo);
    if (const Actor* player = stage.session().player(); player != nullptr && with_hands) {
        paint_held_weapon(picture, world, *player, stage.walked(*player, blend));
    }
    drop_hidden(picture.lights, &Light::position, camera.eye, world.collision());
    drop_hidden(picture.ripples, &Ripple::origin, camera.eye, world.collision());
    sort_by_weight(picture);
    if (!rules_ || &rules_->level() != &world.rules().level()) {
        rules_ = world.rules();
        renderer_.emplace(rules_->level(), appearance);
    }
    renderer_->draw(picture, size);
}

}  // namespace lunge::app
