#include "lunge/combat/arsenal.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Footwork);

const std::string thruster =
    hero("dummy") + "team = 'players'\n" +
    "attacks.thrust = { button = 'attack', reach = 1.5, radius = 0.4, lunge = 5, buffer_time = 0.4 }\n";

TEST_P(Footwork, ALungeStopsWithAFoeAtItsReach) {
    for (const float aside : {0.0F, 0.3F, 0.6F}) {
        Play play(rate + ground + thruster + actor("foe", "dummy", {aside, 0, -3}));
        play.tap(Button::attack);
        play.run(1);
        EXPECT_NEAR(distance(play.at(), play.at("foe")), 1.5, 0.02) << aside;
        EXPECT_NEAR(play.at().x, 0, 0.001) << aside;
        EXPECT_EQ(play.happened(events::damaged, "foe").size(), 1U) << aside;
    }
}

TEST_P(Footwork, ALungeGoesItsWholeWayPastThoseBesideAndBehindIt) {
    Play play(rate + ground + thruster + actor("beside", "dummy", {1.2F, 0, -3}) + actor("behind", "dummy", {0, 0, 1}));
    play.tap(Button::attack);
    play.run(1);
    EXPECT_NEAR(play.at().z, -5, 0.02);
}

TEST_P(Footwork, ABufferedPressBeginsNoAttackDuringAStun) {
    Play play(rate + ground + thruster);
    play.tap(Button::attack);
    play.run(0.1);
    play.tap(Button::attack);
    play.give({play.get().id, Stun{1}});
    play.run(0.9, [&] { EXPECT_FALSE(running_attack(play.world, play.get())); });
    EXPECT_EQ(play.happened(events::swung).size(), 1U);
}

TEST_P(Footwork, APressLateInAStunWaitsForItsEnd) {
    for (const double early : {0.2, 0.6}) {
        Play play(rate + ground + thruster + "dodge = {}\n");
        play.give({play.get().id, Stun{1}});
        play.run(1 - early);
        play.tap(Button::dodge);
        play.run(early - 0.1);
        EXPECT_EQ(play.state(), "stunned");
        play.run(1);
        EXPECT_EQ(play.happened(events::dodged).size(), early < 0.4 ? 1U : 0U);
    }
}

TEST_P(Footwork, ALaunchOutlastsItsHitStop) {
    Play play(rate + ground + thruster + "attacks.lift = { button = 'heavy', launch = 8, hit_stop = 0.1 }\n" +
              actor("foe", "dummy", {0, 0, -1.5F}));
    play.tap(Button::heavy);
    float highest = 0;
    play.run(1.5, [&] { highest = std::max(highest, play.at("foe").y); });
    EXPECT_NEAR(highest, 1.6, 0.05);
}

}  // namespace
}  // namespace lunge::test
