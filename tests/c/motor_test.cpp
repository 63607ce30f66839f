#include "lunge/collide/shapes.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "support/c_game.hpp"

namespace lunge::test {
namespace {

class CMotor : public testing::TestWithParam<std::uint32_t> {
protected:
    CMotor() {
        for (const Triangle& step : stairs_triangles({{1, 0.13F, -3}, {4, 1.43F, 3}}, Rise::positive_x, 5))
            triangles.push_back(step);
        for (const Triangle& wall : box_triangles({{4, 0, -3}, {5, 9, 3}})) triangles.push_back(wall);
        const std::vector<Vec3> corners = corners_in(triangles);
        const LungeMesh mesh = c_mesh(corners);
        c_ok(lunge_motor_create(&mesh, sizeof mesh, GetParam(), &motor));
    }
    ~CMotor() override { lunge_motor_destroy(motor); }

    std::vector<Triangle> triangles = box_triangles({{-9, -1, -9}, {9, 0.13F, 9}});
    LungeMotor motor{};
};
INSTANTIATE_TEST_SUITE_P(Dimensions, CMotor, testing::Values(2U, 3U));

TEST_P(CMotor, MovesEachBodyAsTheMotorOfCppDoes) {
    const TriangleMesh level(triangles);
    CapsuleMotor capsule;
    BoxMotor box;
    Motor& own = GetParam() == 2 ? static_cast<Motor&>(box) : capsule;
    MotorState state;
    own.place(level, {}, state, {-2, 1, 0});
    std::array<LungeBody, 2> bodies{c_defaults(lunge_body_defaults), c_defaults(lunge_body_defaults)};
    LungeBool fits = 0;
    for (LungeBody& body : bodies) c_ok(lunge_motor_place(motor, &body, sizeof body, {-2, 1, 0}, &fits));
    EXPECT_TRUE(fits);
    bodies[0].step_height = 0.1F;
    int landings = 0;
    for (int tick = 0; tick < 150; ++tick) {
        const float dt = 1.0F / 47;
        state.velocity = {3, state.velocity.y - 20 * dt, 0};
        own.move(level, {}, state, {state.velocity * dt, dt});
        for (LungeBody& body : bodies) body.velocity = {3, body.velocity.y - 20 * dt, 0};
        c_ok(lunge_motor_move(motor, bodies.data(), sizeof(LungeBody), bodies.size(), dt));
        ASSERT_EQ(bodies[1].position.x, state.position.x);
        ASSERT_EQ(bodies[1].position.y, state.position.y);
        landings += static_cast<int>(bodies[1].landed);
    }
    EXPECT_EQ(landings, 1);
    EXPECT_NEAR(bodies[1].position.y, 1.43, 1e-3);
    EXPECT_NEAR(bodies[1].wall_normal.x, -1, 1e-3);
    EXPECT_LT(bodies[0].position.x, 1);
}

TEST_P(CMotor, OneBadBodyMovesNone) {
    std::array<LungeBody, 2> bodies{c_defaults(lunge_body_defaults), c_defaults(lunge_body_defaults)};
    bodies[0].velocity.x = 1;
    bodies[1].height = 0.2F;
    EXPECT_TRUE(
        c_misuse(lunge_motor_move(motor, bodies.data(), sizeof(LungeBody), 2, 0.1F), "bodies[1]: 'height' is 0.2"));
    EXPECT_EQ(bodies[0].position.x, 0);
}

TEST_P(CMotor, CastsRaysAndShapes) {
    LungeQuery query = c_defaults(lunge_query_defaults);
    query.from = {0, 5, 0};
    query.to = {10, 5, 0};
    LungeHit hit{};
    for (const float radius : {0.0F, 0.7F}) {
        query.radius = radius;
        c_ok(lunge_motor_cast(motor, &query, sizeof query, &hit, sizeof hit));
        EXPECT_NEAR(hit.fraction, (4 - radius) / 10, 1e-3);
    }
}

}  // namespace
}  // namespace lunge::test
