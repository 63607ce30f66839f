#include "view/bursts.hpp"

#include "lunge/core/random.hpp"
#include "view/easing.hpp"
#include "view/wisps.hpp"

namespace lunge::app {
namespace {

Vec3 any_direction(Random& random) {
    const float yaw = random.between(0, 360);
    return direction_of(yaw, random.between(-60, 75));
}

// From 0 to 1, quickest at its start.
float rushed(float share) {
    const float left = 1 - std::clamp(share, 0.0F, 1.0F);
    return 1 - left * left * left;
}

float waning(float age, float seconds) {
    return std::clamp(1 - age / seconds, 0.0F, 1.0F);
}

// One that is close to the eye, as in first person, is drawn smaller.
float nearness_scale(const Picture& picture, const Burst& burst) {
    return std::clamp(distance(burst.position, picture.camera.eye) / 3, 0.25F, 1.0F);
}

// They fly up to `range`, slowed by the air, and fall.
void paint_spray(Picture& picture, const Burst& burst, float age, int count, float range, float width) {
    constexpr float blur = 0.035F;  // seconds
    Random random{burst.seed};
    for (int spark = 0; spark < count; ++spark) {
        const Vec3 way = normalized(any_direction(random) + burst.way * 0.6F);
        const Vec3 flight = way * (range * nearness_scale(picture, burst) * random.between(0.3F, 1));
        const float lifetime = burst.seconds * random.between(0.4F, 1);
        if (age >= lifetime) continue;
        const auto place = [&](float time) {
            return burst.position + flight * rushed(time / lifetime) - up(3 * time * time);
        };
        const float left = waning(age, lifetime);
        const Vec3 head = place(age + blur / 2);
        const float thickness = width * std::min(1.0F, distance(head, picture.camera.eye) / 3);
        paint_streak(picture, place(std::max(0.0F, age - blur)), head, {thickness / 3, thickness},
                     mix(burst.color, white_light, 0.7F * left * left * left), {left, 3 * left});
    }
}

Joint middle_of(const Picture& picture, const Burst& burst) {
    const float size = burst.size * nearness_scale(picture, burst);
    return facing_viewer(picture.camera, burst.position, 0.7F).scaled({size, size, size});
}

void paint_cut(Picture& picture, const Burst& burst, float age) {
    const float flash = waning(age, 0.16F);
    const Joint gash = middle_of(picture, burst).rolled(Random{burst.seed}.between(-55, 55));
    paint_spray(picture, burst, age, 14, 1.5F * burst.size, 0.03F);
    if (flash > 0) paint_star(picture, gash.scaled({1, 0.4F, 1}), 1.15F - 0.4F * flash, {burst.color, flash});
}

void paint_block(Picture& picture, const Burst& burst, float age) {
    const float flash = waning(age, 0.18F);
    paint_spray(picture, burst, age, 18, 1.5F, 0.026F);
    if (flash > 0) paint_ring(picture, middle_of(picture, burst), 0.6F - 0.3F * flash, 0.1F, {burst.color, flash});
}

void paint_parry(Picture& picture, const Burst& burst, float age) {
    const Joint middle = middle_of(picture, burst);
    const float flash = waning(age, 0.22F);
    paint_spray(picture, burst, age, 44, 2.8F, 0.03F);
    picture.sparks.push_back({burst.position, 1.2F * length(middle.x), burst.color * (0.5F * flash)});
    paint_ring(picture, middle, 0.3F + 0.9F * rushed(age / 0.3F), 0.05F,
               {mix(burst.color, white_light, 0.5F), waning(age, 0.3F)});
    paint_star(picture, middle.rolled(20), 1.5F - 0.4F * flash, {burst.color, flash});
    paint_star(picture, middle.rolled(65), 0.7F, {burst.color, flash});
}

void paint_guard_break(Picture& picture, const Burst& burst, float age) {
    constexpr int shards = 14;
    const Joint middle = middle_of(picture, burst);
    const float left = waning(age, burst.seconds);
    const float spread = rushed(1 - left);
    paint_ring(picture, Joint{burst.position}.pitched(90), 0.5F + 3 * spread, 0.25F, {burst.color, left * left});
    // The ring of a block, in pieces.
    Random random{burst.seed};
    for (int shard = 0; shard < shards; ++shard) {
        const Joint out = middle.rolled(360.0F * static_cast<float>(shard) / shards)
                              .at({0.45F + random.between(0.8F, 1.5F) * spread, 0, 0});
        const Joint piece = out.rolled(random.between(-300, 300) * age);
        picture.wisps.insert(picture.wisps.end(), {{piece.point({0.3F, 0, 0}), white_light, 2 * left},
                                                   {piece.point({-0.08F, 0.1F, 0}), burst.color, 2 * left},
                                                   {piece.point({-0.08F, -0.1F, 0}), burst.color, left}});
    }
    paint_star(picture, middle.rolled(45), 1.5F, {burst.color, waning(age, 0.25F)});
}

void paint_full_charge(Picture& picture, const Burst& burst, float age) {
    const float left = waning(age, burst.seconds);
    paint_ring(picture, middle_of(picture, burst), 0.5F + 0.8F * rushed(1 - left), 0.06F, {burst.color, left});
}

void paint_explosion(Picture& picture, const Burst& burst, float age) {
    constexpr int puffs = 18;
    constexpr Vec3 smoke{0.03F, 0.028F, 0.028F};
    constexpr Vec3 embers{0.9F, 0.07F, 0.01F};
    constexpr Vec3 blaze{1.3F, 1.1F, 0.4F};
    const float radius = burst.size;
    const float left = waning(age, burst.seconds);
    const float wave = rushed(age / 0.4F);
    // The ring ends at the edge of the splash.
    const Joint level =
        picture.camera.half_height > 0 ? Joint{burst.position} : Joint{burst.position + up(0.1F)}.pitched(90);
    paint_ring(picture, level, radius * wave, 0.06F * radius, {mix(burst.color, white_light, 0.5F), waning(age, 0.4F)});
    Random random{burst.seed};
    for (int puff = 0; puff < puffs; ++puff) {
        // The outer ones come first, and cool first.
        const float inner = static_cast<float>(puff) / puffs;
        const Vec3 place = burst.position +
                           any_direction(random) * (radius * (0.62F - 0.5F * inner) * (0.2F + 0.8F * wave)) +
                           up(radius * (0.08F + 0.25F * age));
        const float heat = 3 * waning(age, 0.3F + 0.4F * inner) * (random.between(0.5F, 0.8F) + 0.3F * inner);
        const Vec3 color =
            mix(mix(mix(smoke, embers, smooth(heat)), burst.color * 0.55F, smooth(heat - 1)), blaze, smooth(heat - 2));
        const float size = radius * random.between(0.2F, 0.3F) * (0.45F + 0.55F * wave + 0.3F * age);
        const float clear = smooth(distance(place, picture.camera.eye) / size - 0.7F);
        paint_puff(picture, place, size, {color, clear * left * std::min(1.0F, 0.55F * left + heat)});
    }
    paint_spray(picture, burst, age, 36, 1.1F * radius, 0.05F);
    picture.sparks.push_back(
        {burst.position + up(0.15F * radius), 0.7F * radius, burst.color * (0.6F * waning(age, 0.2F))});
}

void paint_tracer(Picture& picture, const Burst& burst, float age) {
    constexpr float thinnest = 0.0016F;  // for each metre from the eye, so that a far end still shows
    const float left = waning(age, burst.seconds);
    const Vec3 end = burst.position + burst.way;
    const auto width_at = [&](Vec3 place) {
        const float away = distance(place, picture.camera.eye);
        return std::max(burst.size * left * std::min(1.0F, away / 3), thinnest * away);
    };
    const Vec3 near = burst.position + limited(burst.way / 2, 3);
    for (const auto& [from, to] : {std::pair(burst.position, near), std::pair(near, end)}) {
        const Vec2 widths{width_at(from), width_at(to)};
        paint_streak(picture, from, to, widths * 2.5F, burst.color, {0.8F * left, 0.8F * left});
        paint_streak(picture, from, to, widths, mix(burst.color, white_light, left), {2 * left, 2 * left});
    }
}

}  // namespace

void paint_burst(Picture& picture, const Burst& burst, float age) {
    // In the order of `Burst::Type`.
    constexpr std::array painters{paint_cut,         paint_block,     paint_parry, paint_guard_break,
                                  paint_full_charge, paint_explosion, paint_tracer};
    painters[static_cast<std::size_t>(burst.type)](picture, burst, std::max(0.0F, age));
}

}  // namespace lunge::app
