#include "io/editor/water_shape.hpp"

#include <utility>

#include "core/interpolate.hpp"

namespace lunge::inline io {
namespace {

constexpr float depth_over_nothing = 10;  // metres, where there is no floor
constexpr float ripple = 0.15F;           // metres of difference in a surface that is still one level

int cells_along(float width) {
    constexpr float cell = 0.5F;
    constexpr float most = 48;
    return static_cast<int>(std::clamp(std::ceil(width / cell), 1.0F, most));
}

// Joins a strip to the box that it lies along, or begins another.
void add_strip(const Bounds& strip, std::vector<Bounds>& boxes) {
    const auto beside = std::ranges::find_if(boxes, [&strip](const Bounds& box) {
        return box.max.z == strip.min.z && box.min.x == strip.min.x && box.max.x == strip.max.x &&
               std::abs(box.max.y - strip.max.y) < ripple;
    });
    if (beside == boxes.end()) return boxes.push_back(strip);
    beside->max.z = strip.max.z;
    beside->min.y = std::min(beside->min.y, strip.min.y);
}

}  // namespace

// Near the corners too, so that the water reaches the banks.
WaterShaper::Column WaterShaper::column_in(const Bounds& cell, const TriangleMesh& water) {
    constexpr float thinnest_volume = 0.2F;
    constexpr float farthest_floor = 1000;
    Column column;
    for (const Vec2 share : {Vec2{0.5F, 0.5F}, {0.1F, 0.11F}, {0.9F, 0.11F}, {0.1F, 0.89F}, {0.9F, 0.89F}}) {
        const Vec3 under{cell.min.x + cell.size().x * share.x, cell.min.y - 1, cell.min.z + cell.size().z * share.y};
        const Vec3 over{under.x, cell.max.y + 1, under.z};
        const std::optional<RayHit> top = water.raycast(over, under);
        if (!top) continue;
        float bottom = water.raycast(under, over).value_or(*top).point.y;
        if (top->point.y - bottom < thinnest_volume) {
            if (!floors_) floors_.emplace(solids_);
            const std::optional<RayHit> floor = floors_->raycast(top->point, top->point - up(farthest_floor));
            bottom = std::min(bottom, floor ? floor->point.y : top->point.y - depth_over_nothing);
        }
        column = {std::max(column.top, top->point.y), std::min(column.bottom, bottom)};
    }
    return column;
}

std::vector<Bounds> WaterShaper::boxes_of(std::span<const Triangle> water) {
    Bounds all;
    for (const Triangle& triangle : water) all.include(triangle.bounds());
    const TriangleMesh mesh(water);
    const int across = cells_along(all.size().x);
    const int along = cells_along(all.size().z);
    const auto corner = [&](int x, int z, float y) {
        return Vec3{interpolate(all.min.x, all.max.x, static_cast<float>(x) / static_cast<float>(across)), y,
                    interpolate(all.min.z, all.max.z, static_cast<float>(z) / static_cast<float>(along))};
    };
    std::vector<Bounds> boxes;
    for (int z = 0; z < along; ++z) {
        Bounds strip;
        for (int x = 0; x <= across; ++x) {
            const Column column =
                x < across ? column_in({corner(x, z, all.min.y), corner(x + 1, z + 1, all.max.y)}, mesh) : Column{};
            if (!strip.empty() && !(std::abs(column.top - strip.max.y) < ripple))
                add_strip(std::exchange(strip, {}), boxes);
            if (column.top < column.bottom) continue;
            // Rays leave a level surface a rounding away from where it was modelled.
            const float top = !strip.empty() ? strip.max.y : (all.max.y - column.top < ripple ? all.max.y : column.top);
            strip.include(Bounds{corner(x, z, std::min(column.bottom, top)), corner(x + 1, z + 1, top)});
        }
    }
    return boxes.empty() ? std::vector{all} : boxes;
}

std::vector<Bounds> WaterShaper::boxes_round(std::span<const Triangle> hazard, const Bounds& box) {
    constexpr float most_of_it = 0.6F;
    const auto area_of = [](const Bounds& one) { return one.size().x * one.size().z; };
    // Seen from above, as a slab, so that neither spikes nor the floor under them matter.
    std::vector<Triangle> slab;
    for (const Triangle& triangle : hazard) {
        for (const float height : {0.0F, 1.0F})
            slab.push_back(
                {flat(triangle.a) + up(height), flat(triangle.b) + up(height), flat(triangle.c) + up(height)});
    }
    std::vector<Bounds> strips = boxes_of(slab);
    float covered = 0;
    for (Bounds& strip : strips) {
        covered += area_of(strip);
        strip.min.y = box.min.y;
        strip.max.y = box.max.y;
    }
    return covered < most_of_it * area_of(box) ? strips : std::vector{box};
}

}  // namespace lunge::inline io
