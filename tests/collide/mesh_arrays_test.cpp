#include "lunge/collide/mesh_arrays.hpp"

#include <gtest/gtest.h>

#include "support/play.hpp"

namespace lunge::test {
namespace {

// Each vertex has two more floats after its position, except the last.
const std::vector<float> strided{0, 0, 0, 9, 9, 1, 0, 0, 9, 9, 0, 0, 1, 9, 9, 1, 0, 1};

std::string refusal_of(const std::vector<float>& vertices, const std::vector<std::uint32_t>& indices,
                       std::size_t stride) {
    return triangles_from(vertices, indices, {stride}).error().message();
}

TEST(MeshArrays, ReadsInterleavedVerticesWithEitherSizeOfIndex) {
    const std::vector<Triangle> triangles =
        value_of(triangles_from(strided, std::vector<std::uint16_t>{0, 1, 2, 1, 3, 2}, {5, 7}));
    ASSERT_EQ(triangles.size(), 2U);
    EXPECT_EQ(triangles[1].b, (Vec3{1, 0, 1}));
    EXPECT_EQ(TriangleMesh(triangles).raycast({0.8F, 1, 0.8F}, {0.8F, -1, 0.8F})->surface, 7U);
    EXPECT_EQ(value_of(triangles_from(strided, std::vector<std::uint32_t>{3, 1, 2}, {5})).at(0).a, (Vec3{1, 0, 1}));
}

TEST(MeshArrays, SaysWhatIsWrongAndWhere) {
    EXPECT_EQ(refusal_of(strided, {0, 1, 4}, 5), "indices[2]: it is 4, but there are 4 vertices");
    EXPECT_EQ(refusal_of({}, {0, 0, 0}, 3), "indices[0]: it is 0, but there are 0 vertices");
    EXPECT_EQ(refusal_of(strided, {0, 1}, 5), "indices: there are 2, which is not a multiple of 3");
    EXPECT_EQ(refusal_of(strided, {0, 1, 2}, 0), "stride: a vertex needs at least 3 floats");
    EXPECT_EQ(refusal_of({0, 0, 0, 1, Bounds::infinity, 0}, {0, 1, 0}, 3), "vertex 1: it is not finite");
}

}  // namespace
}  // namespace lunge::test
