#include "collide/capsule.hpp"
#include "support/draw.hpp"
#include "support/oracle.hpp"
#include "support/walker.hpp"

namespace lunge::test {
namespace {

Triangles draw_soup() {
    Triangles soup(static_cast<std::size_t>(draw_int(0, 60)));
    for (Triangle& triangle : soup) triangle = draw_triangle(draw_int(0, 5) == 0 ? 8 : 1).moved(draw_point(6));
    return soup;
}

struct Pairing {
    CapsuleShape shape;
    Triangle triangle;
    Vec3 feet;

    [[nodiscard]] Capsule capsule() const { return {shape.radius, shape.height}; }
    [[nodiscard]] LocalFace face() const { return {{triangle, triangle.normal()}, {}}; }
    [[nodiscard]] double gap_at(Vec3 place) const { return oracle::gap(triangle, shape, place); }
};

Pairing draw_pairing() {
    Pairing pairing{{draw_float(0.1F, 1)}, draw_triangle(2), draw_point(2) - up()};
    pairing.shape.height = pairing.shape.radius * (draw_int(0, 4) == 0 ? 2 : draw_float(2, 6));
    RC_PRE(pairing.triangle.normal() != Vec3{});
    return pairing;
}

TEST(TriangleMesh, GathersWhatBruteForceFinds) {
    EXPECT_PROPERTY([] {
        const Triangles soup = draw_soup();
        const Bounds region = Bounds{}.include(draw_point(6)).include(draw_point(6));
        std::vector<Face> faces;
        TriangleMesh(soup).gather(region, faces);
        const auto wanted = [&](const Triangle& triangle) {
            return triangle.normal() != Vec3{} && triangle.bounds().overlaps(region);
        };
        RC_ASSERT(std::ssize(faces) == std::ranges::count_if(soup, wanted));
        RC_ASSERT(std::ranges::all_of(faces, wanted, &Face::triangle));
    });
}

TEST(TriangleMesh, RaysStopWhereBruteForceSays) {
    EXPECT_PROPERTY([] {
        const Triangles soup = draw_soup();
        // Off the grid, where a ray that only touches an edge could fairly go either way.
        const Vec3 from = draw_point(8) + Vec3{0.0137F, 0.0291F, 0.0173F};
        const Vec3 to = draw_point(8) + Vec3{0.0311F, 0.0119F, 0.0233F};
        double nearest = 2;
        for (const Triangle& triangle : soup)
            nearest = std::min(nearest, oracle::crossing(triangle, from, to).value_or(2));
        const std::optional<RayHit> hit = TriangleMesh(soup).raycast(from, to);
        RC_ASSERT(std::abs((hit ? hit->fraction : 2) - nearest) < 1e-4);
        if (hit) RC_ASSERT(dot(hit->normal, to - from) <= 0);
    });
}

TEST(TriangleMesh, NoRaySlipsOutThroughASeam) {
    EXPECT_PROPERTY([] {
        const Vec3 base = draw_point(4000);
        const Triangles can = cylinder_triangles(base, 3, 2, draw_int(3, 40));
        const Triangle& aimed_at = can[static_cast<std::size_t>(draw_int(0, static_cast<int>(can.size()) - 1))];
        const Vec3 seam = aimed_at.a + (aimed_at.b - aimed_at.a) * (static_cast<float>(draw_int(0, 4)) / 4);
        const Vec3 inside = base + up() + draw_point(0.5F);
        RC_ASSERT(TriangleMesh(can).raycast(inside, inside + (seam - inside) * 2).has_value());
    });
}

TEST(TriangleMesh, CopesWithManyTrianglesInOnePlaceAndWithWildSizes) {
    Triangles level(5000, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}});
    float size = 1;
    for (int i = 0; i < 110; ++i, size *= 2) level.push_back({{size, 1, 0}, {size, 1, 1}, {size, 2, 0}});
    std::vector<Face> faces;
    const TriangleMesh mesh(level);
    mesh.gather(mesh.bounds(), faces);
    EXPECT_EQ(faces.size(), level.size());
}

TEST(Capsule, TheClosestContactIsTheOneThatBruteForceFinds) {
    EXPECT_PROPERTY([] {
        const Pairing pairing = draw_pairing();
        const Contact contact = closest_contact(pairing.capsule(), pairing.feet, pairing.face());
        const double gap = pairing.gap_at(pairing.feet);
        RC_ASSERT(std::abs(std::max(contact.gap, -pairing.shape.radius) - gap) < 1e-4);
        RC_ASSERT(oracle::distance_to(pairing.triangle, contact.point) < 1e-4);
        RC_ASSERT(plane_gap(pairing.capsule(), pairing.feet, pairing.face()) < gap + 1e-4);
        if (gap > -0.9 * pairing.shape.radius) {
            RC_ASSERT(std::abs(pairing.gap_at(pairing.feet + contact.normal * 0.5F) - gap - 0.5) < 1e-3);
        }
    });
}

TEST(Capsule, ASweepStopsAtTheFirstTouchAndNoSooner) {
    EXPECT_PROPERTY([] {
        const Pairing pairing = draw_pairing();
        RC_PRE(pairing.gap_at(pairing.feet) > 0);
        const Vec3 move = (pairing.triangle.a + draw_point(2) - pairing.feet) * draw_float(0.1F, 4);
        Fence fence;
        const std::optional<Impact> impact = sweep(pairing.capsule(), pairing.feet, move, pairing.face(), 1, fence);
        const Vec3 free = move * (impact ? impact->fraction : 1);
        for (int step = 0; step <= 100; ++step) {
            const Vec3 place = pairing.feet + free * (static_cast<float>(step) / 100);
            RC_ASSERT(pairing.gap_at(place) > -contact_slack - 1e-4);
            RC_ASSERT(pairing.gap_at(place) > fence.gap(place) - contact_slack);
        }
        RC_ASSERT(!impact || pairing.gap_at(pairing.feet + free) < 0);
    });
}

// The sum is the volume only if the surface is closed and faces outward.
double volume_of(const Triangles& solid) {
    double volume = 0;
    for (const Triangle& face : solid) volume += dot(face.a, cross(face.b, face.c)) / 6;
    return volume;
}

TEST(Shapes, AreClosedAndFaceOutward) {
    const Bounds box{{1, 2, 3}, {3, 5, 7}};
    EXPECT_NEAR(volume_of(box_triangles(box)), 24, 1e-3);
    EXPECT_NEAR(volume_of(cylinder_triangles({1, 2, 3}, 2, 3, 4)), 24, 1e-3);
    for (const Rise rise : {Rise::negative_z, Rise::positive_z, Rise::negative_x, Rise::positive_x}) {
        EXPECT_NEAR(volume_of(ramp_triangles(box, rise)), 12, 1e-3);
        EXPECT_NEAR(volume_of(stairs_triangles(box, rise, 4)), 15, 1e-3);
    }
}

TEST(Shapes, RiseTheWayThatTheyAreTold) {
    for (const auto& [rise, yaw] : {std::pair{Rise::negative_z, 0.0F},
                                    {Rise::positive_z, 180.0F},
                                    {Rise::negative_x, 90.0F},
                                    {Rise::positive_x, -90.0F}}) {
        const Vec3 high_end = direction_of(yaw) * 0.8F;
        const auto hit =
            TriangleMesh(ramp_triangles({{-1, 0, -1}, {1, 1, 1}}, rise)).raycast(high_end + up(2), high_end);
        EXPECT_NEAR(hit.value().point.y, 0.9F, 1e-5F);
    }
}

}  // namespace
}  // namespace lunge::test
