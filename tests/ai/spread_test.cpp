#include "lunge/ai/spread.hpp"

#include <map>

#include "support/tactics.hpp"

namespace lunge::test {
namespace {

const std::array<std::string, 3> flankers{"a", "b", "c"};

std::string file_of(const std::string& kind, const std::string& keys) {
    std::string scene = scout + unkillable;
    float z = -14;
    for (const std::string& name : flankers) scene += actor(name, kind, {0.2F, 0, z -= 1.2F}) + keys;
    return scene;
}

// Where each is when it first comes so near to the player, with nothing between them.
std::vector<Vec3> arrivals_within(Play& play, float metres, double seconds) {
    std::map<std::string, Vec3> first;
    play.run(seconds, [&] {
        for (const std::string& name : flankers) {
            if (length(play.at(name)) < metres && !is_out_of_view(play, name)) first.emplace(name, play.at(name));
        }
    });
    std::vector<Vec3> places;
    places.reserve(first.size());
    for (const auto& entry : first) places.push_back(entry.second);
    return places;
}

float narrowest_angle(std::span<const Vec3> places) {
    float least = 180;
    for (std::size_t one = 0; one < places.size(); ++one) {
        for (const Vec3 other : places.first(one))
            least = std::min(least, std::abs(wrap_degrees(yaw_of(places[one]) - yaw_of(other))));
    }
    return least;
}

using Spreading = AtEachRate;
INSTANTIATE_TEST_SUITE_P(Rate, Spreading, testing::Values(20, 60, 240));

TEST_P(Spreading, FightersComeFromDifferentSidesOnlyIfTheyAreAskedTo) {
    Play play(rate + ground + file_of("grunt", plain_sight + "spread = {}\nbrain.idle = 'stand'\n"));
    const std::vector<Vec3> places = arrivals_within(play, 4, 12);
    ASSERT_EQ(places.size(), 3U);
    EXPECT_GT(narrowest_angle(places), 40);
    Play plain(rate + ground + file_of("grunt", plain_sight + "brain.idle = 'stand'\n"));
    EXPECT_LT(narrowest_angle(arrivals_within(plain, 4, 8)), 15);
}

TEST_P(Spreading, GunnersTakeDifferentBearingsAndStayThere) {
    Play play(rate + ground + file_of("gunner", plain_sight + "spread = {}\nbrain.idle = 'stand'\n"));
    play.run(10);
    const std::array places{play.at("a"), play.at("b"), play.at("c")};
    EXPECT_GT(narrowest_angle(places), 40);
    play.run(4);
    for (std::size_t index = 0; index < places.size(); ++index) {
        EXPECT_LT(distance(play.at(flankers[index]), places[index]), 0.1F);
        EXPECT_GE(hits_by(play, flankers[index]), 3);
    }
}

TEST_P(Spreading, TheyUseBothDoorsOfARoomThoughTheyLoseSightOnTheWay) {
    std::string room = box({-5.3F, 0, -5.3F}, {-5, 3, 5.3F}) + box({5, 0, -5.3F}, {5.3F, 3, 5.3F});
    for (const float z : {-5.3F, 5.0F})
        room += box({-5, 0, z}, {-0.8F, 3, z + 0.3F}) + box({0.8F, 0, z}, {5, 3, z + 0.3F});
    Play play(rate + ground + room + file_of("grunt", plain_sight + "spread = {}\nbrain.idle = 'stand'\n"));
    const std::vector<Vec3> places = arrivals_within(play, 4.5F, 18);
    ASSERT_EQ(places.size(), 3U);
    EXPECT_THAT(std::ranges::count_if(places, [](Vec3 place) { return place.z > 0; }), testing::AnyOf(1, 2));
}

TEST_P(Spreading, TheyPassBothSidesOfABlock) {
    Play play(rate + ground + box({-7, 0, -10}, {3, 3, -4}) +
              file_of("grunt", "sight = { through_walls = true, range = 40, lose_range = 40 }\nspread = {}\n"));
    const std::vector<Vec3> places = arrivals_within(play, 4, 14);
    ASSERT_EQ(places.size(), 3U);
    EXPECT_THAT(std::ranges::count_if(places, [](Vec3 place) { return place.x > 0; }), testing::AnyOf(1, 2));
}

TEST(Spread, FlyersFanOutToo) {
    Play play(ground + file_of("gunner", plain_sight + "spread = {}\nfly = {}\nbrain.idle = 'stand'\n"));
    play.run(8);
    EXPECT_GT(narrowest_angle(std::array{play.at("a"), play.at("b"), play.at("c")}), 40);
}

TEST(Spread, OneAloneOrInACorridorComesStraightOnAndSaysWhy) {
    Play play(box({-1, -1, -20}, {1, 0, 20}) + file_of("grunt", plain_sight + "spread = {}\nbrain.idle = 'stand'\n"));
    EXPECT_THAT(reasons_given(play, "c", 1), testing::HasSubstr("comes straight on"));
    EXPECT_EQ(play.world.kept<Spread>(play.get("c"))->step, Spread::Step::settled);
}

}  // namespace
}  // namespace lunge::test
