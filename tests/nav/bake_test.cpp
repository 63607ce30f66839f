#include <gtest/gtest.h>

#include <map>

#include "lunge/collide/shapes.hpp"
#include "lunge/nav/bake_host.hpp"
#include "nav/nav_mesh.hpp"
#include "support/play.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

class Larder final : public Executor, public BakeHost {
public:
    [[nodiscard]] std::size_t width() const override { return 1; }
    void parallel_for(std::size_t count, Job job, void* context) override {
        while (count-- > 0) job(context, count);
    }
    BakeHost* bake_host() override { return this; }

    std::optional<std::vector<std::byte>> find(std::uint64_t key) override {
        return kept.contains(key) ? std::optional(kept[key]) : std::nullopt;
    }
    void keep(std::uint64_t key, std::span<const std::byte> bytes) override {
        kept[key].assign(bytes.begin(), bytes.end());
    }
    bool report(std::size_t /*done*/, std::size_t /*total*/) override { return ++reports < patience; }

    std::map<std::uint64_t, std::vector<std::byte>> kept;
    int reports = 0;
    int patience = 1000;
};

template <class Height>
std::vector<Triangle> terrain(int squares, float side, Height height) {
    const auto corner = [&](int column, int row) {
        const Vec3 place =
            Vec3{static_cast<float>(2 * column - squares), 0, static_cast<float>(2 * row - squares)} * (side / 2);
        return place + up(height(place));
    };
    std::vector<Triangle> triangles;
    for (int row = 0; row < squares; ++row) {
        for (int column = 0; column < squares; ++column) {
            triangles.push_back({corner(column, row), corner(column, row + 1), corner(column + 1, row + 1)});
            triangles.push_back({corner(column, row), corner(column + 1, row + 1), corner(column + 1, row)});
        }
    }
    return triangles;
}

TEST(Bake, IsKeptByItsContentAndCanBeGivenUp) {
    const TriangleMesh yard(box_triangles({{-20, -1, -9}, {20, 0, 9}}));
    Larder larder;
    const std::vector<std::byte> first = value_of(bake_navigation(yard, {}, &larder))->stored();
    EXPECT_EQ(std::exchange(larder.reports, 0), 2);
    EXPECT_EQ(value_of(bake_navigation(yard, {}, &larder))->stored(), first);
    EXPECT_EQ(larder.reports, 0);

    larder.kept.begin()->second.resize(40);
    EXPECT_EQ(value_of(bake_navigation(yard, {}, &larder))->stored(), first);
    value_of(bake_navigation(yard, {.radius = 0.3F}, &larder));
    value_of(bake_navigation(yard, {}, &larder, {.hazards = {{{0, 0, 0}, {1, 1, 1}}}}));
    value_of(bake_navigation(TriangleMesh(box_triangles({{-20, -1, -9}, {20, 0, 8}})), {}, &larder));
    EXPECT_EQ(larder.kept.size(), 4U);

    larder.patience = 0;
    EXPECT_FALSE(bake_navigation(yard, {.radius = 0.5F}, &larder));
    EXPECT_EQ(larder.kept.size(), 4U);
}

TEST(Bake, SmoothGroundNeedsNoVoxelsAndJoinsWhatDoes) {
    for (const float swell : {0.0F, 1.5F}) {
        const auto height = [swell](Vec3 place) {
            return 0.05F * place.x + swell * sin_degrees(place.z * 4) * cos_degrees(place.x * 3);
        };
        std::vector<Triangle> level = terrain(29, 4, height);
        std::ranges::copy(box_triangles({{-16, -9, -16}, {-12, 9, -12}}), std::back_inserter(level));
        const TriangleMesh geometry(level);
        const auto mesh = value_of(NavMesh::bake(geometry, grid_for(geometry, {}), nullptr));
        const dtMeshTile& open = *mesh->detour().getTileAt(2, 2, 0);
        EXPECT_EQ(open.header->detailVertCount, 0);
        EXPECT_EQ(open.header->polyCount == 1, swell == 0);

        const std::unique_ptr<Pathfinder> finder = mesh->make_pathfinder();
        const auto on_ground = [&](float x, float z) { return Vec3{x, height({x, 0, z}), z}; };
        for (const Vec3 goal : {on_ground(15, 15), on_ground(50, 20), on_ground(10, -10), on_ground(-50, 50)}) {
            std::array<Vec3, 12> corners;
            const Path path = finder->find_path(on_ground(-20, -20), goal, corners);
            ASSERT_TRUE(path.ends && !path.partial);
            EXPECT_LT(distance(corners[path.corners - 1], goal), 0.25F);
            EXPECT_LE(path.corners, 4U);
        }
    }
}

// Together they need more bits than Detour gives a reference by itself.
TEST(Bake, TakesManyTilesBesideAnIntricateOne) {
    std::vector<Triangle> level = terrain(1, 1500, [](Vec3 /*place*/) { return 0.0F; });
    const BakeGrid grid = grid_for(TriangleMesh(level), {});
    for (int row = 0; row < 18; ++row) {
        for (int column = 0; column < 18; ++column) {
            const Vec3 foot =
                grid.origin + Vec3{static_cast<float>(column + 21), 0, static_cast<float>(row + 21)} * 1.5F;
            std::ranges::copy(cylinder_triangles(foot, 0.15F, 2, 5), std::back_inserter(level));
        }
    }
    const TriangleMesh geometry(level);
    std::vector<TileData> tiles;
    tiles.reserve(std::size_t{46} * 46);
    for (int tile = 0; tile < 46 * 46; ++tile)
        tiles.push_back(value_of(bake_tile(geometry, {}, grid, 1 + tile % 46, 1 + tile / 46)));
    ASSERT_GT(tiles.front().polygons, 1024);
    std::array<Vec3, 12> corners;
    const auto mesh = value_of(NavMesh::assemble(grid, std::move(tiles)));
    const Path path = mesh->make_pathfinder()->find_path({-716.25F, 0, -716.25F}, {500, 0, 500}, corners);
    EXPECT_GT(path.corners, 0U);
    EXPECT_FALSE(path.partial);
}

TEST(TriangleTree, IsTheSameOnThreads) {
    const std::vector<Triangle> level = terrain(100, 1, [](Vec3 place) { return sin_degrees(place.x * place.z); });
    Threads threads(2);
    const TriangleMesh alone(level);
    const TriangleMesh shared(level, &threads);
    EXPECT_TRUE(std::ranges::equal(std::as_bytes(alone.faces()), std::as_bytes(shared.faces())));
    for (const Triangle& triangle : level) {
        const Vec3 middle = (triangle.a + triangle.b + triangle.c) / 3;
        ASSERT_TRUE(shared.raycast(middle + up(3), middle - up(3)));
    }
}

}  // namespace
}  // namespace lunge::test
