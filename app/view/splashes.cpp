#include "view/splashes.hpp"

#include "view/easing.hpp"
#include "view/wisps.hpp"

namespace lunge::app {
namespace {

constexpr float drop_gravity = 14;
constexpr float bubble_rise = 1.1F;  // metres a second

Vec3 foam_color(const Picture& picture) {
    const Vec3 water = picture.palette.water;
    return mix(water / std::max({water.x, water.y, water.z, 0.01F}), {1, 1, 1}, 0.65F);
}

// From the side, it is two crests that run apart.
void paint_water_ring(Picture& picture, Vec3 middle, float radius, Tint tint) {
    if (picture.camera.half_height == 0)
        return paint_ring(picture, Joint{middle + up(0.02F)}.pitched(90), radius, 0.04F + 0.04F * radius, tint);
    for (const float side : {-1.0F, 1.0F}) {
        paint_streak(picture, middle + Vec3{side * radius * 0.5F, 0.06F, 0}, middle + Vec3{side * radius, 0.09F, 0},
                     {0.03F, 0.09F}, tint.color, {0, 1.5F * tint.opacity});
    }
}

}  // namespace

void Splashes::add(const Mark& mark) {
    constexpr std::size_t most = 500;
    if (marks_.size() < most) marks_.push_back(mark);
}

void Splashes::add_splash(Vec3 place, float force, bool is_2d) {
    for (const float share : {1.0F, 0.6F, 0.3F})
        add({Mark::Type::ring, place, {}, (1 + 1.6F * force) * share, 1.5F - 0.4F * share});
    for (int drop = static_cast<int>(8 + 50 * force); drop > 0; --drop) {
        Vec3 outward = direction_of(random_.between(0, 360));
        if (is_2d) outward.z = 0;
        const float spread = random_.unit();
        const float rise = (1.5F + 5 * force) * random_.between(0.4F, 1) * (1 - 0.4F * spread);
        add({Mark::Type::drop, place + outward * 0.35F, outward * (spread * (1 + 1.6F * force)) + up(rise),
             random_.between(0.025F, 0.06F), 2 * rise / drop_gravity});
    }
}

void Splashes::add_bubbles(Vec3 place, int count, float spread, const World& world, const Pools& pools) {
    constexpr float longest_life = 3;
    for (; count > 0; --count) {
        const Vec3 way = direction_of(random_.between(0, 360));
        Vec3 start = place + way * (spread * random_.unit());
        start.y += spread * random_.between(-1, 1);
        const std::optional<float> surface = pools.surface_at(start, world.time());
        if (!surface || *surface <= start.y) continue;
        const float rise = bubble_rise * random_.between(0.6F, 1.3F);
        add({Mark::Type::bubble, start, way * 0.08F + up(rise), random_.between(0.02F, 0.065F),
             std::min(longest_life, (*surface - start.y) / rise)});
    }
}

void Splashes::stir(const Actor& actor, const World& world, const Pools& pools, float seconds) {
    const Body& body = world.rules().body_of(actor);
    const Vec3 feet = actor.position();
    const Vec3 mouth = feet + body.eye(actor.shortened);
    const std::optional<float> surface = pools.surface_at(mouth, world.time(), mouth.y - feet.y);
    if (!surface) return;
    const float hurry = std::min(1.0F, length(actor.motor.velocity) / 3);
    const auto happens = [&](float times_a_second) {
        return random_.unit() < times_a_second * seconds * actor.clock_rate;
    };
    if (*surface < feet.y + body.height + 0.1F) {
        const Vec3 waterline{feet.x, *surface, feet.z};
        if (happens(1.6F + 6 * hurry)) add({Mark::Type::ring, waterline, {}, body.radius + 0.9F, 1.3F});
    } else if (happens(3 + 9 * hurry)) {
        add_bubbles(mouth - up(0.2F) + direction_of(actor.yaw) * body.radius, 1, 0.2F, world, pools);
    }
}

void Splashes::follow(const World& world, const Pools& pools, float seconds) {
    constexpr float hardest_plunge = 10;  // metres a second
    constexpr float reach = 2;            // metres from the place of an event to the water that it concerns
    if (pools.count() == 0) return marks_.clear();
    for (const Event& event : world.events()) {
        if (event.type != events::splashed && event.type != events::surfaced) continue;
        const std::optional<float> surface = pools.surface_at(event.position + up(0.1F), world.time(), reach);
        if (!surface) continue;
        const Vec3 place{event.position.x, *surface, event.position.z};
        const float force = event.type == events::splashed ? std::min(1.0F, event.amount / hardest_plunge) : 0;
        add_splash(place, force, world.rules().is_2d());
        add_bubbles(place - up(0.4F + force), static_cast<int>(30 * force), 0.4F + 0.4F * force, world, pools);
    }
    for (const Actor& actor : world.actors()) {
        if (actor.alive) stir(actor, world, pools, seconds);
    }
    for (Mark& mark : marks_) mark.age += seconds;
    std::erase_if(marks_, [](const Mark& mark) { return mark.age >= mark.lifetime; });
}

void Splashes::paint(Picture& picture, float earlier) const {
    constexpr float blur = 0.035F;  // seconds
    const Vec3 foam = foam_color(picture);
    for (const Mark& mark : marks_) {
        const float age = std::max(0.0F, mark.age - earlier);
        const float left = 1 - age / mark.lifetime;
        const auto flown = [&](float time) { return mark.position + mark.velocity * time; };
        // What is right at the eye would fill the view.
        const float clear = smooth(2 * distance(flown(age), picture.camera.eye) - 0.5F);
        if (mark.type == Mark::Type::ring) {
            const float radius = mark.size * mix(1.0F, 0.25F, left * left);
            paint_water_ring(picture, mark.position, radius, {foam, 0.55F * left * smooth(age * 12)});
        } else if (mark.type == Mark::Type::drop) {
            const auto place = [&](float time) { return flown(time) - up(drop_gravity / 2 * time * time); };
            paint_streak(picture, place(std::max(0.0F, age - blur)), place(age + blur / 2), {mark.size / 2, mark.size},
                         foam, {0.3F * clear, 1.3F * clear});
        } else {
            const Vec3 wobble = direction_of(age * 400 + mark.size * 9000) * 0.03F;
            paint_bubble(picture, flown(age) + wobble, mark.size, {foam, 0.7F * clear * smooth(left * 6)});
        }
    }
}

void paint_silt(Picture& picture, const Pools& pools, double time) {
    constexpr float span = 9;  // metres, after which the specks repeat
    constexpr int specks = 130;
    const Vec3 eye = picture.camera.eye;
    if (picture.camera.half_height > 0 || !pools.surface_at(eye, time)) return;
    Random random;
    const Vec3 color = foam_color(picture);
    for (int speck = 0; speck < specks; ++speck) {
        const auto beside = [&](float viewer) {
            const float start = span * random.unit();
            return std::remainder(start + picture.time * random.between(-0.05F, 0.05F) - viewer, span);
        };
        const Vec3 offset{beside(eye.x), beside(eye.y), beside(eye.z)};
        const float shown = smooth(1 - 2 * length(offset) / span) * smooth(length(offset) - 0.3F);
        if (shown > 0 && pools.surface_at(eye + offset, time))
            picture.sparks.push_back({eye + offset, 0.022F, color * (0.5F * shown)});
    }
}

}  // namespace lunge::app
