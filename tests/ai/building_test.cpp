#include <gmock/gmock.h>

#include "support/building_runs.hpp"
#include "support/draw.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

// Sends enemies through random buildings that a player gets through, and returns what went wrong in each.
std::vector<std::string> faults_in_buildings(Fittings fittings, int count) {
    const std::uint64_t first = rc::detail::configuration().testParams.seed * 100'000;
    std::vector<std::string> faults;
    int walked = 0;
    for (std::uint64_t seed = first; walked < count; ++seed) {
        if (seed - first > 10 + 3 * static_cast<std::uint64_t>(count))
            throw std::runtime_error("too few can be walked");
        const BuildingRun run(seed, fittings);
        if (!run.can_be_walked()) continue;
        ++walked;
        const std::string fault = run.send_enemies([](const World& /*world*/) {});
        if (!fault.empty())
            faults.push_back(fault + " in building " + std::to_string(seed) + ": " + run.building().plan);
    }
    return faults;
}

// A building takes about 100 ms, so it builds an eighth as many as other properties have cases.
int building_count() {
    return rc::detail::configuration().testParams.maxSuccess / 8;
}

TEST(BuildingProperty, WhereverThePlayerCanWalkAnEnemyArrivesAndNoneFalls) {
    EXPECT_THAT(faults_in_buildings(Fittings::plain, building_count()), testing::IsEmpty());
}

TEST(BuildingProperty, ByLiftLadderPoolAndWindowNearlyAllArriveAndNoneIsKilled) {
    const std::vector<std::string> faults = faults_in_buildings(Fittings::varied, building_count());
    EXPECT_LE(std::ssize(faults), building_count() / 100) << testing::PrintToString(faults);
    EXPECT_THAT(faults, testing::Each(testing::StartsWith("one is stuck")));
}

TEST(BuildingProperty, NearlyEveryFlyerGetsFromOneCellToTheOther) {
    const std::vector<std::string> faults = faults_in_buildings(Fittings::for_flyers, building_count() / 2);
    EXPECT_LE(std::ssize(faults), building_count() / 200) << testing::PrintToString(faults);
    EXPECT_THAT(faults, testing::Each(testing::StartsWith("one is stuck")));
}

TEST(Buildings, ADoorwayIsTakenAtAnyAngleIfTheBodyFitsAndOtherwiseIsNoWay) {
    for (const float yaw : {0.0F, 17.0F, 45.0F, 71.0F}) {
        for (const float gap : {0.66F, 0.82F}) {
            const auto wall = [&](float side) {
                const Vec3 middle = turned({side * (gap / 2 + 15), 1.5F, 0}, yaw);
                return box(middle - Vec3{15, 1.5F, 0.05F}, middle + Vec3{15, 1.5F, 0.05F}) +
                       "yaw = " + std::to_string(yaw) + "\n";
            };
            Play play(box({-7, -1, -7}, {7, 0, 7}) + wall(1) + wall(-1) + hero("scout", turned({2, 0, 4}, yaw)) +
                      actor("e", "grunt", turned({3, 0, -4}, yaw)) + "brain = { links = false }\n");
            play.run(7);
            EXPECT_EQ(play.happened(events::damaged).empty(), gap < 0.7F) << gap << " m at " << yaw;
            if (gap < 0.7F) {
                EXPECT_EQ(play.get("e").intent.move, Vec2{}) << "it runs at the gap at " << yaw;
            }
        }
    }
}

TEST(Buildings, AGiantGoesRoundAWallAndNotUnderALowArch) {
    for (const float scale : {4.1F, 7.3F}) {
        const auto scaled = [scale](Vec3 min, Vec3 max) { return box(min * scale, max * scale); };
        const auto metres = [scale](float usual) { return std::to_string(usual * scale); };
        Play play(scaled({-6, -1, -6}, {6, 0, 6}) + scaled({-2, 1.6F, -0.2F}, {2, 3, 0.2F}) +
                  hero("scout", Vec3{0, 0, 3} * scale) + actor("e", "grunt", Vec3{0, 0, -3} * scale) +
                  "sight = { range = 999, lose_range = 999 }\nbody = { radius = " + metres(0.35F) + ", height = " +
                  metres(1.8F) + " }\nmove = { speed = " + metres(2) + ", acceleration = 400, braking = 400 }\n");
        float widest = 0;
        play.run(7, [&] { widest = std::max(widest, std::abs(play.at("e").x)); });
        EXPECT_GT(play.at("e").z, 2 * scale) << scale;
        EXPECT_GT(widest, 2 * scale);
    }
}

}  // namespace
}  // namespace lunge::test
