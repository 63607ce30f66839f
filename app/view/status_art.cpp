#include "view/status_art.hpp"

#include "lunge/combat/statuses.hpp"
#include "lunge/core/text.hpp"
#include "view/easing.hpp"
#include "view/wisps.hpp"

namespace lunge::app {
namespace {

struct StatusLook {
    enum class Shape { puff, tongue, star };

    std::array<std::string_view, 5> words{};
    Vec3 young;  // the colours that a mote goes through
    Vec3 old;
    float rise = 0;  // metres in its life
    float rate = 1;  // lives a second
    float size = 0;  // metres
    Shape shape = Shape::puff;
};

constexpr StatusLook burning_look{{"burn", "fire", "flame", "ignit", "heat"},
                                  {1.3F, 0.8F, 0.1F},
                                  {1.1F, 0.04F, 0},
                                  0.5F,
                                  2.2F,
                                  0.13F,
                                  StatusLook::Shape::tongue};
constexpr StatusLook frozen_look{{"frost", "froz", "freez", "chill", "cold"},
                                 white_light,
                                 {0.1F, 0.55F, 1.3F},
                                 -0.3F,
                                 0.7F,
                                 0.2F,
                                 StatusLook::Shape::star};
constexpr StatusLook other_look{{}, {1.2F, 0.7F, 1.3F}, {0.5F, 0.08F, 1.2F}, 0.5F, 0.9F, 0.1F};
constexpr std::array status_looks{
    burning_look,
    StatusLook{
        {"poison", "tox", "acid", "venom", "corro"}, {0.5F, 1.2F, 0.05F}, {0.04F, 0.4F, 0.03F}, 0.45F, 0.7F, 0.12F},
    StatusLook{{"bleed", "blood", "wound"}, {0.8F, 0.01F, 0.01F}, {0.25F, 0, 0}, -0.7F, 1.4F, 0.07F},
    StatusLook{{"shock", "electr", "lightning", "spark", "stun"},
               white_light,
               {1.3F, 1.1F, 0.1F},
               0,
               5,
               0.26F,
               StatusLook::Shape::star},
    frozen_look};

const StatusLook& look_of(const Keyed<Status>& status) {
    const std::string words = lowercase(std::string(status.key.text()) + ' ' + std::string(status.value.type.text()));
    for (const StatusLook& look : status_looks) {
        if (std::ranges::any_of(look.words, [&](std::string_view word) {
                return !word.empty() && words.find(word) != std::string::npos;
            }))
            return look;
    }
    return status.value.speed < 1 && status.value.damage == 0 ? frozen_look : other_look;
}

void paint_status(Picture& picture, const StatusLook& look, const Joint& feet, const Body& body, Random random,
                  float strength) {
    constexpr int motes = 26;
    const float scale = std::sqrt(body.height / CapsuleShape{}.height);
    for (int mote = 0; mote < motes; ++mote) {
        const float lives = random.unit() + picture.time * look.rate;
        const float age = lives - std::floor(lives);
        Random life{scramble(random.state + static_cast<std::uint64_t>(lives))};
        const Vec3 side = direction_of(life.between(0, 360)) * (body.radius * (1 - 0.3F * age));
        const Vec3 place = feet.point(side + up(body.height * life.between(0.15F, 0.85F) + look.rise * scale * age));
        // A first-person player sees its own only at the edge of the view.
        const float size = look.size * scale * std::min(1.0F, distance(place, picture.camera.eye) / 2);
        const Tint tint{mix(look.young, look.old, age), strength * swell(age)};
        if (look.shape == StatusLook::Shape::tongue) {
            paint_puff(picture, place, 0.7F * size, tint);
            paint_streak(picture, place, place + up(3.5F * size) - side * 0.3F, {size, 0}, tint.color,
                         Vec2{1.2F, 0.8F} * tint.opacity);
        } else if (look.shape == StatusLook::Shape::star) {
            paint_star(picture, facing_viewer(picture.camera, place).rolled(life.between(0, 90)), size * swell(age),
                       tint);
        } else {
            paint_puff(picture, place, size * (1 - 0.6F * age), tint);
        }
    }
    picture.lights.push_back({feet.point(up(body.height)), 2 * body.height, look.old * (0.5F * strength)});
}

}  // namespace

void paint_statuses(Picture& picture, const World& world, const Actor& actor, Vec3 feet) {
    constexpr float fading_time = 0.25F;
    if (!actor.alive) return;
    for (const Affliction& affliction : afflictions_of(world.rows<Statuses>(), actor.id)) {
        if (const Keyed<Status>* status = find_entry(world.rules().systems().find<Statuses>()->list, affliction.status))
            paint_status(picture, look_of(*status), {feet}, world.rules().body_of(actor),
                         {scramble(actor.id.generation) + affliction.status.id},
                         std::min(1.0F, affliction.seconds_left / fading_time));
    }
}

}  // namespace lunge::app
