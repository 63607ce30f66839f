#include "view/wisps.hpp"

namespace lunge::app {
namespace {

Vec3 toward_viewer(const Camera& camera, Vec3 place) {
    return camera.half_height > 0 ? -camera.forward() : normalized(camera.eye - place, -camera.forward());
}

// Turns a row of corners, whose x is their distance from the middle, once about the frame's z.
void paint_round(Picture& picture, const Joint& frame, int sides, const std::array<WispCorner, 3>& row) {
    const auto row_at = [&](int side) {
        const Joint turned = frame.rolled(360 * static_cast<float>(side) / static_cast<float>(sides));
        std::array corners = row;
        for (WispCorner& corner : corners) corner.position = turned.point(corner.position);
        return corners;
    };
    for (int side = 0; side < sides; ++side) paint_band(picture, row_at(side), row_at(side + 1));
}

}  // namespace

Joint facing_viewer(const Camera& camera, Vec3 place, float nearer) {
    const Vec3 toward = toward_viewer(camera, place);
    const Vec3 right = normalized(cross(camera.is_head ? up() : camera.above(), toward), camera.right());
    return {place + toward * std::min(nearer, distance(place, camera.eye) / 4), right, cross(toward, right), toward};
}

void paint_band(Picture& picture, std::span<const WispCorner> one, std::span<const WispCorner> other) {
    for (std::size_t next = 1; next < one.size(); ++next) {
        picture.wisps.insert(picture.wisps.end(),
                             {one[next - 1], one[next], other[next], one[next - 1], other[next], other[next - 1]});
    }
}

void paint_streak(Picture& picture, Vec3 from, Vec3 to, Vec2 widths, Vec3 color, Vec2 opacities) {
    const auto row = [&](Vec3 place, float width, float opacity) {
        const Vec3 side = normalized(cross(to - from, toward_viewer(picture.camera, place))) * width;
        return std::array<WispCorner, 3>{{{place - side, color}, {place, color, opacity}, {place + side, color}}};
    };
    paint_band(picture, row(from, widths.x, opacities.x), row(to, widths.y, opacities.y));
}

void paint_ring(Picture& picture, const Joint& frame, float radius, float width, Tint tint) {
    constexpr int sides = 32;
    paint_round(picture, frame, sides,
                {{{{std::max(0.0F, radius - width), 0, 0}, tint.color},
                  {{radius, 0, 0}, tint.color, tint.opacity},
                  {{radius + width, 0, 0}, tint.color}}});
}

void paint_puff(Picture& picture, Vec3 place, float radius, Tint tint) {
    constexpr int sides = 10;
    paint_round(picture, facing_viewer(picture.camera, place, radius / 2), sides,
                {{{{}, tint.color, tint.opacity},
                  {{0.55F * radius, 0, 0}, tint.color, 0.75F * tint.opacity},
                  {{radius, 0, 0}, tint.color}}});
}

void paint_bubble(Picture& picture, Vec3 place, float radius, Tint tint) {
    constexpr int sides = 10;
    paint_round(picture, facing_viewer(picture.camera, place), sides,
                {{{{0.45F * radius, 0, 0}, tint.color, 0.1F * tint.opacity},
                  {{0.85F * radius, 0, 0}, tint.color, tint.opacity},
                  {{radius, 0, 0}, tint.color}}});
}

void paint_star(Picture& picture, const Joint& frame, float radius, Tint tint) {
    constexpr float waist = 0.09F;
    const WispCorner middle{frame.origin, white_light, 2 * tint.opacity};
    for (const float x : {-radius, radius}) {
        for (const float y : {-radius, radius}) {
            const WispCorner notch{frame.point({waist * x, waist * y, 0}), tint.color, 0.7F * tint.opacity};
            picture.wisps.insert(picture.wisps.end(), {middle,
                                                       notch,
                                                       {frame.point({x, 0, 0}), tint.color, tint.opacity},
                                                       middle,
                                                       notch,
                                                       {frame.point({0, 0.65F * y, 0}), tint.color, tint.opacity}});
        }
    }
}

}  // namespace lunge::app
