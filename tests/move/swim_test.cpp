#include "lunge/move/swim.hpp"

#include "lunge/combat/animation.hpp"
#include "lunge/combat/health.hpp"
#include "support/side_on.hpp"
#include "support/slow_rates.hpp"

namespace lunge::test {
namespace {

SUITE_FROM_20_HZ(Swimming);

// The surface is at 0, and a body of the default size floats with its feet here.
constexpr float afloat = -1.45F;

const std::string pool_floor = box({-20, -7, -30}, {20, -6, 20});
const std::string deep_pool = pool_floor + zone("water", {-20, -6, -8}, {20, 0, 20});

std::string swimmer(Vec3 at, const std::string& keys = "") {
    return hero("scout", at) + "swim = {" + keys + "}\n";
}

std::string bank(float height) {
    return box({-20, -6, -30}, {20, height, -8});
}

TEST_P(Swimming, FloatsStillWithItsEyesJustOut) {
    for (const float start : {3.0F, -5.9F, -1.25F}) {
        Play play(rate + deep_pool + swimmer({0, start, 0}));
        play.run(6);
        const Vec3 rest = play.at();
        EXPECT_NEAR(rest.y, afloat, 0.003) << start;
        play.run(1, [&] { ASSERT_EQ(play.at(), rest) << start; });
        EXPECT_EQ(play.state(), "swim");
        EXPECT_EQ(play.happened(events::splashed).size(), start > 0 ? 1U : 0U);
        EXPECT_EQ(play.happened(events::surfaced).size(), start == -1.25F ? 0U : 1U);
    }
}

TEST_P(Swimming, WaterBreaksAFallAtTheSameDepth) {
    Play play(rate + deep_pool + swimmer({0, 40, 0}));
    float lowest = 0;
    play.run(4, [&] { lowest = std::min(lowest, play.at().y); });
    EXPECT_NEAR(lowest, -2.97, 0.02);
    EXPECT_TRUE(play.happened(events::landed).empty());
    ASSERT_EQ(play.happened(events::splashed).size(), 1U);
    EXPECT_NEAR(play.happened(events::splashed)[0].event.amount, 40, 5);
    EXPECT_EQ(play.happened(events::splashed)[0].event.position.y, 0);
}

TEST_P(Swimming, GoesWhereItLooksAndCrossesUnderAFollowingCamera) {
    Play play(rate + deep_pool + swimmer({0, 1, 18}));
    play.intent = {.move = {0, 1}, .pitch = -20};
    play.run(4);
    EXPECT_NEAR(play.at().y, afloat, 0.003);
    EXPECT_NEAR(play.velocity().z, -3, 0.01);
    play.intent.pitch = -40;
    play.run(1.5);
    EXPECT_NEAR(distance(play.velocity(), direction_of(0, -40) * 3), 0, 0.02);
    play.intent.pitch = 0;
    play.run(1.5);
    const float depth = play.at().y;
    play.run(1);
    EXPECT_NEAR(play.at().y, depth, 0.01) << "a diver keeps its depth";
    EXPECT_TRUE(animation_of(play.world, play.get()).locomotion.submerged);
}

TEST_P(Swimming, CrouchSinksAndJumpRisesAndThenLeapsOut) {
    Play play(rate + deep_pool + swimmer({0, afloat, 0}));
    play.intent.held.set(Button::crouch);
    play.run(1.2);
    EXPECT_NEAR(play.velocity().y, -3, 0.05);
    play.intent.held = {};
    play.intent.held.set(Button::jump);
    EXPECT_NEAR(highest_in(play, 4), afloat, 0.003) << "holding the button is no leap";
    play.intent.held = {};
    play.step();
    play.intent.held.set(Button::jump);
    EXPECT_NEAR(highest_in(play, 1), afloat + 1.2, 0.02);
}

TEST_P(Swimming, ClimbsOutAtALowBankAndSaysWhyNotAtAHighOne) {
    for (const float height : {-0.9F, 0.0F, 0.37F, 0.5F, 0.56F}) {
        for (const float yaw : {0.0F, 40.0F}) {
            Play play(rate + deep_pool + bank(height) + hero("explorer", {0, 1, -4}));
            play.world.watch(play.get().id);
            play.intent = {.move = {0, 1}, .yaw = yaw};
            play.run(4, [&] { ASSERT_LT(length(flat(play.get().moved)), 5.1F * tick); });
            EXPECT_NEAR(play.at().y, height <= 0.5F ? height : afloat, 0.003) << height << " " << yaw;
            if (height <= 0.5F) continue;
            ASSERT_FALSE(play.world.reasons().empty());
            EXPECT_TRUE(play.world.reasons()[0].text.starts_with("no climb out"));
        }
    }
}

TEST_P(Swimming, ClimbsOntoAPierASlopeOrARaftAndOutOfShallows) {
    for (const std::string& shore : {box({-9, 0.4F, -30}, {9, 0.45F, -3}),
                                     box({-9, -0.3F, -30}, {9, 0.45F, -3}) + "travel = [0, 0, -9]\nspeed = 1\n",
                                     bank(0.45F) + "[[ramp]]\nmin = [-9, -6, -8]\nmax = [9, 0.45, -4]\nup = '-z'\n",
                                     bank(0.45F) + box({-9, -6, -8}, {9, -0.9F, -2})}) {
        Play play(rate + deep_pool + shore + swimmer({0, afloat, 0}));
        play.intent.move = {0, 1};
        play.run(5);
        EXPECT_NEAR(play.at().y, 0.45, 0.001) << shore;
    }
}

TEST_P(Swimming, WadesUpABeachWithNoFlicker) {
    Play play(rate + deep_pool + "[[ramp]]\nmin = [-20, -6, -12]\nmax = [20, 1, 8]\nup = '-z'\n" +
              swimmer({0, afloat, 3}));
    play.step();
    play.intent.move = {0, 1};
    std::vector<std::string_view> states{play.state()};
    play.run(4.8, [&] {
        if (play.state() != states.back()) states.push_back(play.state());
    });
    EXPECT_EQ(states, (std::vector<std::string_view>{"swim", "move"}));
    EXPECT_GT(play.at().y, 0);
}

TEST_P(Swimming, ZonesThatTouchAreOneBodyOfWater) {
    std::string tiles;
    for (int layer = 0; layer < 6; ++layer) {
        for (int row = -4; row < 4; ++row) {
            const Vec3 corner{-1, static_cast<float>(layer - 6), static_cast<float>(row) * 2};
            tiles += zone("water", corner, corner + Vec3{2, layer == 5 ? 1 : 0.999F, 1.999F});
        }
    }
    Play many(rate + pool_floor + tiles + swimmer({0, 2, 7}));
    Play one(rate + deep_pool + swimmer({0, 2, 7}));
    for (const float pitch : {-50.0F, 0.0F, 70.0F}) {
        many.intent = one.intent = {.move = {0, 1}, .pitch = pitch};
        many.run(1.5, [&] {
            one.step();
            ASSERT_EQ(many.at(), one.at());
        });
    }
    EXPECT_EQ(many.happened(events::splashed).size(), 1U);
    EXPECT_EQ(one.happened(events::entered_zone).size(), 1U);
}

TEST_P(Swimming, RidesATideAndLeavesWithIt) {
    Play play(rate + deep_pool + "travel = [6, 8, 0]\nspeed = 1\n" + swimmer({0, afloat, 0}));
    play.run(5);
    EXPECT_NEAR(play.at().y, afloat + 4, 0.01);
    EXPECT_NEAR(play.velocity().x, 0.6, 0.01);

    Play drained(rate + deep_pool + "travel = [0, -20, 0]\nspeed = 2\n" + swimmer({0, afloat, 0}));
    drained.run(4);
    EXPECT_EQ(drained.state(), "idle");
    EXPECT_EQ(drained.happened(events::left_zone).size(), 1U);
}

TEST_P(Swimming, RunsOutOfBreathOnItsOwnClockAndGetsItBack) {
    Play play(rate + deep_pool + swimmer({0, -4, 0}, "breath = 2") + "time_scale = 0.5\n");
    const auto gauge = [&] {
        return play.world.tuning<Swim>(play.get())->breath_left(*play.world.kept<Swim>(play.get()));
    };
    const float health = play.world.kept<Health>(play.get())->value;
    play.intent.held.set(Button::crouch);
    play.run(1);
    EXPECT_NEAR(gauge(), 0.75, 0.001);
    play.run(6);
    const auto hurts = play.happened(events::damaged);
    ASSERT_EQ(hurts.size(), 2U);
    EXPECT_NEAR(hurts[0].time, 4, 1.01 * tick);
    EXPECT_NEAR(hurts[1].time, 6, 1.01 * tick);
    EXPECT_EQ(play.world.kept<Health>(play.get())->value, health - 20);
    play.intent.held = {};
    play.run(13);
    EXPECT_EQ(gauge(), 1);
}

TEST_P(Swimming, In2DTheStickIsTheDirection) {
    Play play(rate + side_on + slab({-20, -9}, {20, -8}) + slab({6, -8}, {20, 0.45F}) +
              slab({-20, -8}, {6, 0}, "zone") + "type = 'water'\n" + climber({0, -1.15F}) + "swim = {}\n");
    play.intent.move = {-1, -1};
    play.run(1.5);
    EXPECT_NEAR(distance(play.velocity(), normalized(Vec3{-1, -1, 0}) * 3), 0, 0.02);
    play.intent.move = {0, 1};
    play.run(2.5);
    EXPECT_NEAR(play.at().y, -1.15, 0.003);
    play.intent.move = {1, 0};
    play.run(4.5);
    EXPECT_NEAR(play.at().y, 0.45, 0.001);
}

TEST(Water, ABodyWithNoSwimWalksOnTheBottomAndACorpseSinksSlowly) {
    Play play(deep_pool + hero("scout", {0, 1, 0}) + actor("e", "dummy", {3, afloat, 0}) + "swim = {}\n");
    play.give({play.get("e").id, Kill{}});
    play.run(2);
    EXPECT_EQ(play.at().y, -6);
    EXPECT_EQ(play.happened(events::splashed).size(), 1U);
    EXPECT_EQ(play.world.state_of(play.get("e"), Machine::movement), "dead");
    EXPECT_NEAR(play.get("e").motor.velocity.y, -0.5, 0.01);
}

TEST_P(Swimming, AnEnemySwimsAfterItsTargetAndClimbsOut) {
    Play play(rate + deep_pool + bank(0.4F) + hero("scout", {2, 0.4F, -14}) + actor("e", "grunt", {0, 1, 0}) +
              "swim = {}\n");
    play.run(8);
    EXPECT_NEAR(play.at("e").y, 0.4, 0.001);
    EXPECT_FALSE(play.happened(events::swung, "e").empty());
}

TEST(Water, AnEnemySwimsRoundAWall) {
    Play play(deep_pool + box({-20, -6, 2}, {4, 3, 3}) + swimmer({0, afloat, 8}) +
              actor("e", "grunt", {0, afloat, -3}) + "swim = {}\n");
    play.run(9);
    EXPECT_LT(distance(play.at("e"), play.at()), 4);
}

struct OwnSwim {
    static constexpr Name name{"swim"};
};

TEST(Water, AGamesOwnSwimIsNotGivenToTheBuiltInKinds) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(OwnSwim{});
    const Play play(ground + hero("explorer"), catalog);
    EXPECT_EQ(play.world.rules().kind_of(play.get()).parts.find(OwnSwim::name), nullptr);
}

}  // namespace
}  // namespace lunge::test
