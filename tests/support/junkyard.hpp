#pragma once

#include "lunge/core/random.hpp"
#include "support/walker.hpp"

namespace lunge::test {

/// A closed room full of shapes and loose triangles at any angle.
inline Triangles junkyard(Random& random) {
    Triangles level = block({-6, 0, -6}, {6, 8, 6});
    const auto point = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
    };
    for (int i = 0; i < 22; ++i) {
        const Bounds box{
            {}, {random.between(0.1F, 3), random.between(0.05F, i % 2 == 0 ? 0.6F : 2.5F), random.between(0.1F, 3)}};
        const std::array<Triangles, 5> shapes{
            box_triangles(box), ramp_triangles(box, Rise::negative_x), stairs_triangles(box, Rise::positive_z, 5),
            cylinder_triangles({}, box.max.x / 3, box.max.y, 7), Triangles{{point(2.5F), point(2.5F), point(2.5F)}}};
        const Vec3 place = flat(point(5.5F)) + up(i % 7 == 0 ? 2 : 0);
        const float yaw = random.between(0, 360);
        for (const Triangle& triangle : shapes[random.below(5)]) {
            level.push_back(
                Triangle{turned(triangle.a, yaw), turned(triangle.b, yaw), turned(triangle.c, yaw)}.moved(place));
        }
    }
    return level;
}

}  // namespace lunge::test
