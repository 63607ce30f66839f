#include "view/marker_art.hpp"

#include "view/easing.hpp"
#include "view/wisps.hpp"

namespace lunge::app {
namespace {

// A colour for a wisp, which shows no more than 1 of any light.
Vec3 hue_of(Vec3 light) {
    return light / std::max({light.x, light.y, light.z, 1.0F});
}

float arc_width_at(const Picture& picture, Vec3 place) {
    return 0.003F + 0.0032F * distance(place, picture.camera.eye);
}

// A bright core in a soft sheath. Its pieces share their edges, so that it has no gaps where it bends.
void paint_ribbon(Picture& picture, std::span<const Vec3> points, Tint tint) {
    constexpr float fading_in = 0.5F;  // metres
    const Vec3 core = mix(tint.color, white_light, 0.45F);
    std::array<WispCorner, 5> last{};
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec3 place = points[index];
        const Vec3 along = points[std::min(index + 1, points.size() - 1)] - points[index > 0 ? index - 1 : 0];
        const Vec3 side = normalized(cross(along, picture.camera.eye - place)) * arc_width_at(picture, place);
        const float opacity = tint.opacity * smooth(distance(place, points.front()) / fading_in);
        const std::array<WispCorner, 5> row{{{place - side * 2.2F, tint.color},
                                             {place - side * 0.7F, tint.color, 0.75F * opacity},
                                             {place, core, opacity},
                                             {place + side * 0.7F, tint.color, 0.75F * opacity},
                                             {place + side * 2.2F, tint.color}}};
        if (index > 0) paint_band(picture, last, row);
        last = row;
    }
}

// They are counted from the far end, so that they do not slide as a marker in flight eats its path.
void paint_beads(Picture& picture, std::span<const Vec3> points, Vec3 color) {
    constexpr float spacing = 1.1F;  // metres
    constexpr float beats_a_second = 2;
    const float beats = picture.time * beats_a_second;
    float next = spacing * (1 - (beats - std::floor(beats)));
    for (std::size_t index = points.size() - 1; index > 0; --index) {
        const float piece = distance(points[index], points[index - 1]);
        for (; next < piece; next += spacing) {
            const Vec3 place = mix(points[index], points[index - 1], next / piece);
            const float shown = smooth(distance(place, points.front()));
            picture.sparks.push_back({place, 4 * arc_width_at(picture, place), color * (0.7F * shown)});
        }
        next -= piece;
    }
}

void paint_landing(Picture& picture, Vec3 feet, float radius, Vec3 color) {
    constexpr int sides = 24;
    constexpr float clear_of_the_floor = 0.03F;
    const Joint floor{feet + up(clear_of_the_floor)};
    const Vec3 bright = mix(color, white_light, 0.45F);
    const float beat = picture.time - std::floor(picture.time);
    paint_ring(picture, floor.pitched(90), radius, 0.35F * radius, {color, 0.6F});
    paint_ring(picture, floor.pitched(90), radius, 0.09F * radius, {bright, 1.4F});
    paint_ring(picture, floor.pitched(90), radius * (1 - beat), 0.08F * radius, {bright, 0.8F * swell(beat)});
    // A wall of light, since a far ring on the floor is seen edge on.
    const auto post = [&](int side) {
        const Vec3 foot = floor.point(direction_of(360.0F * static_cast<float>(side) / sides) * radius);
        return std::array<WispCorner, 3>{
            {{foot, bright, 0.6F}, {foot + up(0.3F * radius), color, 0.25F}, {foot + up(1.6F * radius), color}}};
    };
    for (int side = 0; side < sides; ++side) paint_band(picture, post(side), post(side + 1));
    picture.lights.push_back({feet + up(0.5F), 2.5F, color});
}

void paint_refusal(Picture& picture, Vec3 place, Vec3 color) {
    const float size = 0.06F + 0.018F * distance(place, picture.camera.eye);
    const Joint sign = facing_viewer(picture.camera, place, 2 * size);
    for (const float lean : {-size, size}) {
        paint_streak(picture, sign.point({-lean, -size, 0}), sign.point({lean, size, 0}), Vec2{size, size} * 0.3F,
                     color, {2, 2});
    }
}

}  // namespace

float thrown_scale(const Picture& picture, Vec3 place) {
    constexpr float arms_length = 0.8F;
    constexpr float growing = 4;  // metres
    return mix(0.5F, 1.0F, std::clamp((distance(place, picture.camera.eye) - arms_length) / growing, 0.0F, 1.0F));
}

void paint_marker(Picture& picture, Vec3 place, float scale, float brightness) {
    const Vec3 color = picture.palette.magic * brightness;
    paint_gem(picture, Joint{place}.yawed(picture.time * 700), 0.12F * scale, color, 1);
    picture.sparks.push_back({place, 0.6F * scale * std::sqrt(scale), color * 0.4F});
    picture.lights.push_back({place, 5 * scale, color * scale});
}

void paint_marker_path(Picture& picture, const MarkerPath& path, float body_radius) {
    const Vec3 color = hue_of(path.landing ? picture.palette.magic : picture.palette.alarm);
    if (path.landing) paint_landing(picture, *path.landing, 1.25F * body_radius, color);
    if (path.points.size() < 2) return;
    paint_ribbon(picture, path.points, {color, path.landing ? 1 : 0.45F});
    if (path.landing) return paint_beads(picture, path.points, mix(color, white_light, 0.3F));
    paint_refusal(picture, path.points.back(), color);
}

}  // namespace lunge::app
