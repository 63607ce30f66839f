#include "stealth_scenes.hpp"

namespace lunge::test::stealth {
namespace {

// It has the player from the first tick, and stays where it is.
const std::string caller = kinds + wide_ground + scout + watcher("caller", {0, 0, -10}, 180, "alert = { range = 8 }");
const std::string blind = "sight = false";

TEST(Alert, ReachesTeamMatesInRangeAndGoesOneHop) {
    Play play(caller + watcher("plain", {-7.9F, 0, -10}, 0, blind) + watcher("next", {7.9F, 0, -10}, 0, "alert = {}") +
              watcher("beyond", {8.1F, 0, -12}, 0) + watcher("stranger", {-3.5F, 0, -17}, 0, "team = 'others'"));
    play.run(0.05);
    EXPECT_EQ(play.brain("plain"), "search");
    EXPECT_EQ(play.brain("next"), "search");
    EXPECT_EQ(play.brain("beyond"), "idle");
    EXPECT_EQ(play.brain("stranger"), "idle");
    EXPECT_EQ(search_of(play, "plain").goal, Vec3{});
    EXPECT_EQ(play.happened(events::alerted, "plain").at(0).event.by, play.get("caller").id);
    EXPECT_EQ(count_lines(play, "plain", DebugLine::Shows::alert), 1U);

    seconds_until(play, 5, [&] { return !play.happened(events::called, "next").empty(); });
    EXPECT_EQ(known_to(play, "next").level, Awareness::Level::has_target) << "it calls only once it sees for itself";
    play.step();
    EXPECT_EQ(play.brain("beyond"), "search");
}

TEST(Alert, NobodyStandsIdleThroughALongFight) {
    Play play(caller + watcher("mate", {4, 0, -10}, 0, blind) +
              watcher("late", {40, 0, -14}, 90, blind + "\nbrain = { idle = 'patrol', patrol_length = 60 }"));
    play.step();
    EXPECT_GE(seconds_until(play, 40, [&] { return !search_of(play, "mate").is_searching(); }), 40);
    EXPECT_LT(length(play.at("late")), 3);
    EXPECT_EQ(play.happened(events::called, "caller").size(), 1U);
    EXPECT_EQ(play.happened(events::alerted, "mate").size(), 1U);
}

TEST(Alert, AHitFromAnUnseenFoeIsCalledOutUnlessItKills) {
    for (const float damage : {1.0F, 5000.0F}) {
        Play play(kinds + wide_ground + scout + watcher("victim", {40, 0, 0}, 0, "alert = {}") +
                  watcher("mate", {45, 0, 0}, 0));
        play.step();
        play.give({Effect::Audience::target, play.get().id, play.get("victim").id, Damage{damage, {34, 0, 0}}});
        play.run(0.1);
        EXPECT_EQ(play.brain("mate"), damage == 1 ? "search" : "idle");
    }
}

TEST(Alert, ASearcherHasTimeForALongWayRound) {
    Play play(caller + box({-80, 0, -13}, {90, 3, -12.5F}) + watcher("mate", {0, 0, -15}, 0, blind));
    play.run(0.5);
    move_player(play, {85, 0, 15});
    EXPECT_THAT(seconds_until(play, 60, [&] { return length(play.at("mate")) < 2; }),
                testing::AllOf(testing::Gt(35), testing::Lt(60)));
}

TEST(Alert, TwoFightsDoNotMakeItDither) {
    Play play(caller + actor("ally", "scout", {14, 0, 0}) +
              watcher("other", {14, 0, -10}, 180, "alert = { range = 8 }") +
              watcher("mate", {7, 0, -10}, 0, blind + "\nmove.speed = 0.1"));
    play.run(5);
    EXPECT_EQ(search_of(play, "mate").serial, 1U);
}

}  // namespace
}  // namespace lunge::test::stealth
