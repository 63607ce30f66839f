#include "lunge/collide/shapes.hpp"

#include <array>

#include "lunge/core/angle.hpp"
#include "lunge/core/random.hpp"

namespace lunge {
namespace {

// Builds a shape in a unit cube that rises toward -Z, and places it in a box.
class ShapeWriter {
public:
    ShapeWriter(const Bounds& box, Rise rise) : box_(box), rise_(rise) {}

    void add(Vec3 a, Vec3 b, Vec3 c) { triangles_.push_back({placed(a), placed(b), placed(c)}); }

    void add(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        add(a, b, c);
        add(a, c, d);
    }

    // A face across the whole width, between two points of the side view.
    void add_strip(float y0, float z0, float y1, float z1) { add({0, y0, z0}, {1, y0, z0}, {1, y1, z1}, {0, y1, z1}); }

    std::vector<Triangle> finish_with_back_and_bottom() {
        add_strip(1, 0, 0, 0);
        add_strip(0, 0, 0, 1);
        return std::move(triangles_);
    }

private:
    [[nodiscard]] Vec3 placed(Vec3 unit) const {
        const std::array<Vec3, 4> turns{
            {unit, {1 - unit.x, unit.y, 1 - unit.z}, {unit.z, unit.y, 1 - unit.x}, {1 - unit.z, unit.y, unit.x}}};
        const Vec3 share = turns[static_cast<std::size_t>(rise_)];
        // The far end is taken as it is, so that shapes which share a coordinate meet exactly.
        const auto along = [](float low, float high, float t) { return t == 1 ? high : low + (high - low) * t; };
        return {along(box_.min.x, box_.max.x, share.x), along(box_.min.y, box_.max.y, share.y),
                along(box_.min.z, box_.max.z, share.z)};
    }

    Bounds box_;
    Rise rise_;
    std::vector<Triangle> triangles_;
};

Vec3 spoke(int index, int sides) {
    return direction_of(360.0F * static_cast<float>(index) / static_cast<float>(sides));
}

}  // namespace

std::vector<Triangle> box_triangles(const Bounds& box) {
    return stairs_triangles(box, Rise::negative_z, 1);
}

std::vector<Triangle> ramp_triangles(const Bounds& box, Rise rise) {
    ShapeWriter shape(box, rise);
    shape.add_strip(0, 1, 1, 0);
    shape.add({0, 0, 0}, {0, 0, 1}, {0, 1, 0});
    shape.add({1, 0, 1}, {1, 0, 0}, {1, 1, 0});
    return shape.finish_with_back_and_bottom();
}

std::vector<Triangle> stairs_triangles(const Bounds& box, Rise rise, int steps) {
    ShapeWriter shape(box, rise);
    for (int step = 0; step < steps; ++step) {
        const float below = static_cast<float>(step) / static_cast<float>(steps);
        const float top = static_cast<float>(step + 1) / static_cast<float>(steps);
        const float front = 1 - below;
        const float back = 1 - top;
        shape.add_strip(below, front, top, front);
        shape.add_strip(top, front, top, back);
        shape.add({0, 0, back}, {0, 0, front}, {0, top, front}, {0, top, back});
        shape.add({1, 0, front}, {1, 0, back}, {1, top, back}, {1, top, front});
    }
    return shape.finish_with_back_and_bottom();
}

std::vector<Triangle> cylinder_triangles(Vec3 base, float radius, float height, int sides, float taper) {
    const Vec3 top = base + up(height);
    std::vector<Triangle> triangles;
    for (int side = 0; side < sides; ++side) {
        const Vec3 a = spoke(side, sides) * radius;
        const Vec3 b = spoke(side + 1, sides) * radius;
        triangles.push_back({base + a, base + b, top + b * taper});
        if (taper > 0) {
            triangles.insert(triangles.end(),
                             {{base + a, top + b * taper, top + a * taper}, {top, top + a * taper, top + b * taper}});
        }
        triangles.push_back({base, base + b, base + a});
    }
    return triangles;
}

std::vector<Triangle> island_triangles(Vec3 top, float radius, float depth, int sides) {
    struct Ring {
        float width;
        float drop;
        float roughness;
    };
    const float rim = std::min(0.45F, depth / 4);
    const std::array<Ring, 7> rings{{{0, 0, 0},
                                     {1, 0, 0},
                                     {1, rim, 0},
                                     {0.9F, rim + (depth - rim) * 0.22F, 0.07F},
                                     {0.64F, depth * 0.55F, 0.13F},
                                     {0.32F, depth * 0.8F, 0.1F},
                                     {0, depth, 0}}};
    const auto corner = [&](std::size_t level, int side) {
        // The same size gives the same crags, wherever it is.
        Random random{scramble(static_cast<std::uint64_t>(radius * 100 + depth * 1e4F) * 4096 + level * 256 +
                               static_cast<std::uint64_t>(side % sides))};
        const Ring& ring = rings[level];
        const float width = ring.width + ring.roughness * random.between(-1, 1);
        return top + spoke(side % sides, sides) * (radius * width) -
               up(ring.drop + depth * ring.roughness * random.between(-0.6F, 0.6F));
    };
    std::vector<Triangle> triangles;
    for (std::size_t level = 0; level + 1 < rings.size(); ++level) {
        for (int side = 0; side < sides; ++side) {
            if (rings[level].width > 0)
                triangles.push_back({corner(level, side), corner(level + 1, side + 1), corner(level, side + 1)});
            if (rings[level + 1].width > 0)
                triangles.push_back({corner(level, side), corner(level + 1, side), corner(level + 1, side + 1)});
        }
    }
    return triangles;
}

std::vector<Triangle> line_triangles(std::span<const Vec2> points) {
    constexpr Vec3 depth{0, 0, half_depth_in_2d};
    std::vector<Triangle> triangles;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec3 from{points[index - 1].x, points[index - 1].y, 0};
        const Vec3 to{points[index].x, points[index].y, 0};
        if (from == to) continue;
        triangles.push_back({from + depth, from - depth, to - depth});
        triangles.push_back({from + depth, to - depth, to + depth});
    }
    return triangles;
}

}  // namespace lunge
