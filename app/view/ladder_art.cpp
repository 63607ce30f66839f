#include "view/ladder_art.hpp"

namespace lunge::app {
namespace {

void paint_rungs(Picture& picture, const Joint& middle, Vec2 size, Vec3 rail, float rung_thickness) {
    constexpr float spacing = 0.33F;
    const Vec3 wood = picture.palette.ladder;
    for (const float side : {-0.5F, 0.5F})
        picture.props.push_back(middle.block({side * size.x, 0, 0}, {rail.x, size.y, rail.z}, wood));
    for (int rung = 0; spacing * static_cast<float>(rung) < std::min(size.y, 300.0F); ++rung) {
        picture.props.push_back(middle.block(up(size.y / 2 - spacing * static_cast<float>(rung) - rung_thickness / 2),
                                             {size.x, rung_thickness, rung_thickness}, wood));
    }
}

// From the middle of a box to its farthest point in a direction.
float extent_along(Vec3 size, Vec3 way) {
    return (size.x * std::abs(way.x) + size.z * std::abs(way.z)) / 2;
}

// The length of the line through its middle.
float chord_along(Vec3 size, Vec3 way) {
    return std::min(size.x / std::max(std::abs(way.x), 1e-3F), size.z / std::max(std::abs(way.z), 1e-3F));
}

}  // namespace

LadderStand ladder_stand(const World& world, const Zone& zone) {
    constexpr int bearings = 8;
    constexpr float reach = 0.8F;          // metres past the zone
    constexpr float stand_off = 0.07F;     // metres from the wall
    constexpr float way_off_bonus = 0.3F;  // metres, for a wall that ends where the ladder does
    const Vec3 middle = zone.center_at(world.time());
    const Vec3 size = zone.bounds.size();
    LadderStand best{{}, size.x < size.z ? 90.0F : 0, std::max(size.x, size.z)};
    float least = Bounds::infinity;
    for (int ray = 0; ray < 3 * bearings; ++ray) {
        const int storey = ray / bearings - 1;
        const Vec3 way = direction_of(360.0F * static_cast<float>(ray) / bearings);
        const Vec3 center = middle + up(0.3F * size.y * static_cast<float>(storey));
        // It starts at the zone's far side, since the middle may be inside the wall.
        const Vec3 from = center - way * (0.45F * chord_along(size, way));
        const Vec3 to = center + way * (extent_along(size, way) + reach);
        const std::optional<RayHit> wall = world.collision().raycast(from, to);
        if (!wall || std::abs(wall->normal.y) > 0.5F) continue;
        const Vec3 out = normalized(flat(wall->normal));
        const float gap = dot(center - wall->point, out);
        // From within a wall, it is the back of a face that is met.
        const Vec3 behind = wall->point - out * stand_off;
        const Vec3 over{behind.x, middle.y + size.y / 2 + 1, behind.z};
        const bool can_walk_off = !world.collision().blocks(over + out * reach, over);
        const float cost =
            std::abs(gap) + extent_along(size, out) - (can_walk_off ? way_off_bonus : 0) + (gap < 0 ? stand_off : 0);
        if (cost >= least) continue;
        least = cost;
        best = {out * (stand_off - gap), yaw_of(-out), chord_along(size, cross(out, up()))};
    }
    return best;
}

void paint_ladder(Picture& picture, const Joint& middle, float height, const LadderStand& stand) {
    constexpr float widest = 0.75F;
    constexpr float room_for_one = 1.1F;
    const int count = static_cast<int>(std::clamp(stand.width / room_for_one, 1.0F, 16.0F));
    const float lane = stand.width / static_cast<float>(count);
    for (int index = 0; index < count; ++index) {
        const Joint one = middle.at(stand.offset)
                              .yawed(stand.yaw)
                              .at({lane * (static_cast<float>(index) + 0.5F) - stand.width / 2, 0, 0});
        paint_rungs(picture, one, {std::clamp(0.8F * lane, 0.4F, widest), height}, {0.07F, 0, 0.13F}, 0.055F);
    }
}

void paint_side_ladder(Picture& picture, const Joint& middle, Vec3 size) {
    paint_rungs(picture, middle.at({0, 0, -0.5F}), {0.7F * size.x, size.y}, {0.09F, 0, 0.09F}, 0.08F);
}

}  // namespace lunge::app
