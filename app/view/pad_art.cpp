#include "view/pad_art.hpp"

#include "view/easing.hpp"
#include "view/wisps.hpp"

namespace lunge::app {
namespace {

void paint_plate(Picture& picture, const Joint& floor, Vec3 size, Vec3 velocity) {
    constexpr Vec3 metal{0.05F, 0.06F, 0.08F};
    constexpr float rim = 0.08F;
    const Vec3 color = picture.palette.launch;
    picture.props.push_back(floor.block(up(size.y / 2), size, metal));
    for (const float side : {-0.5F, 0.5F}) {
        picture.props.push_back(
            floor.block({side * (size.x - rim), size.y, 0}, {rim, 0.05F, size.z + 0.01F}, color * 0.5F, 0.9F));
        picture.props.push_back(
            floor.block({0, size.y, side * (size.z - rim)}, {size.x + 0.01F, 0.05F, rim}, color * 0.5F, 0.9F));
    }
    if (picture.camera.half_height > 0) return;
    // Two arrowheads point its way over the ground, or with none, four point to its middle.
    const float span = 0.25F * std::min({size.x, size.z, 3.0F});
    const bool is_upright = length(flat(velocity)) < 0.1F * length(velocity);
    for (int arrow = 0; arrow < (is_upright ? 4 : 2); ++arrow) {
        const auto place = static_cast<float>(arrow);
        const Joint tip = is_upright ? floor.yawed(90 * place).at({0, size.y, 0.6F * span})
                                     : Joint{floor.origin}.yawed(yaw_of(velocity)).at({0, size.y, (place - 1) * span});
        const float arm = (is_upright ? 0.8F : 1.4F) * span;
        for (const float turn : {-45.0F, 45.0F})
            picture.props.push_back(
                tip.yawed(turn).block({0, 0, arm / 2 - 0.11F * span}, {0.22F * span, 0.03F, arm}, color * 0.5F, 0.9F));
    }
}

void paint_arrowhead(Picture& picture, Vec3 tip, Vec3 way, float size, Tint tint) {
    const Vec3 side = normalized(cross(way, facing_viewer(picture.camera, tip).z), picture.camera.right()) * size;
    const auto row = [&](float back) {
        return std::array<WispCorner, 3>{{{tip - side - way * (size * (0.8F + back)), tint.color, tint.opacity},
                                          {tip - way * (size * back), tint.color, tint.opacity},
                                          {tip + side - way * (size * (0.8F + back)), tint.color, tint.opacity}}};
    };
    paint_band(picture, row(0), row(0.42F));
}

}  // namespace

void paint_pad(Picture& picture, const World& world, const Joint& middle, const Zone& zone) {
    constexpr int arrowheads = 3;
    const bool is_2d = world.rules().is_2d();
    const Vec3 size = zone.bounds.size();
    const Vec3 bottom = middle.point(up(-size.y / 2));
    // A zone may be sunk into its floor.
    const std::optional<RayHit> ground = world.collision().find_floor(middle.point(up(size.y / 2)), bottom);
    const Joint floor{ground ? ground->point : bottom, middle.x, middle.y, middle.z};
    paint_plate(picture, floor, {size.x, is_2d ? 0.14F : 0.05F, is_2d ? 0.6F : size.z}, zone.velocity);

    const Vec3 color = picture.palette.launch;
    const Vec3 way = normalized(zone.velocity, up());
    const float reach = std::clamp(0.2F * length(zone.velocity), 1.6F, 3.5F);
    const float width = std::clamp(0.25F * size.x, 0.3F, 0.55F);
    for (int arrow = 0; arrow < arrowheads; ++arrow) {
        const float share = std::fmod(picture.time * 0.7F + static_cast<float>(arrow) / arrowheads, 1.0F);
        const Vec3 tip = floor.origin + up(0.3F) + way * (reach * share);
        const float clear = smooth(distance(tip, picture.camera.eye) - 0.6F);
        paint_arrowhead(picture, tip, way, width, {color * 0.7F, std::min(0.85F, 1.3F * swell(share)) * clear});
    }
    picture.sparks.push_back({floor.origin + up(0.2F), 2.5F * width, color * 0.05F});
}

}  // namespace lunge::app
