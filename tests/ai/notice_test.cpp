#include "stealth_scenes.hpp"

namespace lunge::test::stealth {
namespace {

// It faces the player from so far off.
std::string noticer(float away, const std::string& sight = "") {
    return kinds + ground + scout + watcher("g", {0, 0, -away}, 180, "sight = { notice_time = 2" + sight + " }");
}

double seconds_to_spot(Play& play) {
    return seconds_until(play, 9, [&] { return known_to(play, "g").level == Awareness::Level::has_target; });
}

constexpr Vec3 behind_it{0, 0, -19};

TEST(Notice, TakesItsTimeExactlyAtAnyRateAndInterval) {
    for (const int rate : {20, 60, 240}) {
        for (const std::string interval : {"0", "0.9"}) {
            for (const auto& [away, seconds] : {std::pair(12.0F, 2.0), std::pair(1.5F, 0.6)}) {
                Play play(at_rate(rate) + noticer(away, ", interval = " + interval));
                EXPECT_LT(seconds_until_brain(play, "g", "notice", 2), 1);
                EXPECT_NEAR(seconds_to_spot(play) + 1.0 / rate, seconds, 0.5 / rate) << rate << " " << interval;
                EXPECT_EQ(play.happened(events::noticed, "g").size(), 1U);
                EXPECT_EQ(play.happened(events::spotted, "g").at(0).event.by, play.get().id);
            }
        }
    }
}

TEST(Notice, StopsAPatrolAndTurnsItToTheFoe) {
    Play play(kinds + ground + scout + watcher("g", {-6, 0, -14}, 180, "sight.notice_time = 3\nbrain.idle = 'patrol'"));
    seconds_until_brain(play, "g", "notice", 9);
    play.run(1);
    EXPECT_EQ(play.brain("g"), "notice");
    EXPECT_EQ(play.get("g").moved, Vec3{});
    EXPECT_NEAR(wrap_degrees(play.get("g").yaw - yaw_of(play.at() - play.at("g"))), 0, 1);
    EXPECT_EQ(count_lines(play, "g", DebugLine::Shows::notice), 1U);
    EXPECT_THAT(next_reasons(play, "g"), testing::HasSubstr("noticing: 3"));
}

TEST(Notice, DrainsUnseenAndAFaintGlimpseIsForgotten) {
    Play play(noticer(12, ", forget_time = 8"));
    play.run(0.8);
    move_player(play, behind_it);
    play.run(2);
    EXPECT_NEAR(known_to(play, "g").meter, 0.4 - 0.25, 0.02);
    play.run(2);
    EXPECT_EQ(known_to(play, "g").meter, 0);
    EXPECT_EQ(play.brain("g"), "idle");
    EXPECT_EQ(play.at("g"), (Vec3{0, 0, -12}));
}

TEST(Notice, AGlimpseOverHalfTheMeterIsLookedInto) {
    Play play(noticer(12));
    play.run(1.2);
    move_player(play, behind_it);
    EXPECT_NEAR(seconds_until_brain(play, "g", "search", 5), 1.5, 0.1);
    EXPECT_LT(seconds_until(play, 9, [&] { return length(play.at("g")) < 1.5F; }), 9);
}

TEST(Notice, ATargetThatDucksOutOfSightIsRegainedAtOnce) {
    Play play(noticer(11));
    seconds_to_spot(play);
    move_player(play, behind_it);
    play.run(0.5);
    EXPECT_EQ(play.brain("g"), "search");
    move_player(play, {});
    EXPECT_LT(seconds_to_spot(play), 0.05);
    EXPECT_EQ(play.happened(events::spotted, "g").size(), 1U);
}

TEST(Notice, AHitFromBehindTurnsItAndFillsTheMeterButAFriendsDoesNot) {
    Play play(kinds + ground + scout + watcher("g", {0, 0, -8}, 0, "sight.notice_time = 5") +
              watcher("h", {9, 0, -9}, 0));
    play.give({Effect::Audience::target, play.get("h").id, play.get("g").id, Damage{1, play.at("h")}});
    play.run(1);
    EXPECT_EQ(play.brain("g"), "idle");
    play.give({Effect::Audience::target, play.get().id, play.get("g").id, Damage{1, play.at()}});
    EXPECT_LT(seconds_to_spot(play), 1);
    EXPECT_TRUE(play.happened(events::noticed, "g").empty());
}

TEST(Notice, AHudGetsTheFullestMeterAboutAPlayer) {
    Play play(noticer(12) + watcher("h", {6, 0, 0}, 90, "sight.notice_time = 2"));
    play.run(0.6);
    const Awareness highest = highest_awareness_of(play.world, play.get().id);
    EXPECT_EQ(highest.guard, play.get("h").id);
    EXPECT_EQ(highest.level, Awareness::Level::noticing);
    EXPECT_NEAR(highest.meter, 0.5, 0.01);
    EXPECT_FALSE(highest_awareness_of(play.world, play.get("g").id).guard);
}

TEST(Notice, AKindThatUsesNoneOfThisHasNoneOfItsParts) {
    const Play play(kinds + ground + watcher("g", {}, 0, "alert = {}\nteam = 'others'") +
                    watcher("plain", {9, 0, 0}, 0));
    EXPECT_EQ(play.world.kept<Suspicion>(play.get("g")), nullptr);
    EXPECT_NE(play.world.kept<Investigation>(play.get("g")), nullptr);
    EXPECT_EQ(play.world.kept<Investigation>(play.get("plain")), nullptr);
}

TEST(Notice, SettingsThatCanDoNothingAreWarnedOf) {
    for (const auto& [keys, words] :
         {std::pair("alert = {}\nsight = false", "no 'sight'"), std::pair("alert = {}\nteam = 'none'", "on no team"),
          std::pair("sight.forget_time = 1", "no meter to drain"),
          std::pair("brain.search_places = 5", "brain.search_area")}) {
        const Scene scene = value_of(scene_from(kinds + ground + watcher("g", {}, 0, keys)));
        ASSERT_EQ(scene.warnings.size(), 1U) << keys;
        EXPECT_THAT(scene.warnings[0].cause, testing::HasSubstr(words));
    }
}

}  // namespace
}  // namespace lunge::test::stealth
