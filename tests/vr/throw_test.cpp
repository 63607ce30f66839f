#include "lunge/combat/projectiles.hpp"
#include "lunge/move/teleport.hpp"
#include "support/room_play.hpp"

namespace lunge::test {
namespace {

SUITE_IN_A_HEADSET(Throwing);

std::string thrower(const std::string& vr = "assist = 0", const std::string& gravity = "0") {
    return hero("shinobi") + "gun = { gravity = " + gravity + " }\nvr = { " + vr + " }\n";
}

// The first shot's, as soon as there is one.
Vec3 shot_velocity(RoomPlay& play) {
    for (int frames = 0; frames < 60 && play.world.rows<Projectiles>().empty(); ++frames) play.frame();
    return play.world.rows<Projectiles>().empty() ? Vec3{} : play.world.rows<Projectiles>()[0].velocity;
}

struct Miss {
    float degrees = 0;
    float share = 0;
};

// One throw of any arm, from poses to the projectile. The trigger comes up from 20 ms before the peak to 90 ms after.
Miss throw_once(RoomPlay play, Random& random, bool has_velocity, float jitter) {
    const Arm arm = Arm::any(random);
    const double peak = arm.peak_time();
    const double released = peak + random.between(-0.02F, 0.09F);
    float yaw = random.between(-180, 180);
    play.vr.turn(yaw);
    const double steady = play.frame_seconds;
    double time = released - 25 * steady;
    for (int frame = -24; play.world.rows<Projectiles>().empty() && frame < 24; ++frame) {
        const double next = released + frame * steady + (frame != 0 ? random.between(-0.001F, 0.001F) : 0);
        play.frame_seconds = next - std::exchange(time, next);
        play.hands.right = arm.tracked_at(time, has_velocity, random, jitter);
        play.frame();
        if (frame == -3) {  // a snap turn in the middle of the throw
            play.vr.turn(45);
            yaw += 45;
        }
        if (frame == 0) play.vr.let_go(Hand::right, Button::fire);
    }
    const Vec3 truth = turned(arm.velocity_at(std::min(peak, released), HandHistory::held_at), yaw);
    const Vec3 thrown = shot_velocity(play);
    return {degrees_apart(thrown, truth), std::abs(length(thrown) / length(truth) - 1)};
}

class ThrowAccuracy : public testing::TestWithParam<std::tuple<int, bool>> {
public:
    // High up, so that no throw meets the ground in its first tick.
    const RoomPlay play{box({-0.1F, -1, -0.1F}, {0.1F, 0, 0.1F}) + thrower(), std::get<0>(GetParam())};
    const bool has_velocity = std::get<1>(GetParam());
};
INSTANTIATE_TEST_SUITE_P(PosesAndVelocity, ThrowAccuracy,
                         testing::Combine(testing::Values(72, 90, 120), testing::Bool()));

TEST_P(ThrowAccuracy, IsWithinThreeDegreesAndATenthOfTheTruePeakAfterAnyTurn) {
    Random random{2718};
    Miss worst;
    for (int count = 0; count < 500; ++count) {
        const Miss miss = throw_once(play, random, has_velocity, 0.5F);
        worst = {std::max(worst.degrees, miss.degrees), std::max(worst.share, miss.share)};
    }
    RecordProperty("worst", std::to_string(worst.degrees) + " degrees, " + std::to_string(100 * worst.share) + "%");
    EXPECT_LT(worst.degrees, 3);
    EXPECT_LT(worst.share, 0.1);
}

TEST_P(ThrowAccuracy, NearlyAlwaysIsWithTwiceTheJitter) {
    Random random{3141};
    int good = 0;
    for (int count = 0; count < 500; ++count) {
        const Miss miss = throw_once(play, random, has_velocity, 1);
        good += miss.degrees < 3 && miss.share < 0.1F ? 1 : 0;
    }
    RecordProperty("good", good);
    EXPECT_GE(good, 490);
}

// A hand that moves evenly for a third of a second, as a runtime with this velocity reports it.
Vec3 throw_evenly(RoomPlay& play, Vec3 velocity, std::optional<Vec3> reported = {}) {
    play.hands.right.reset();
    play.frame();
    const auto seconds =
        static_cast<float>(play.frame_seconds * static_cast<double>(std::lround(0.3 / play.frame_seconds)));
    const Vec3 in_the_room = play.room().rotation.inverse() * velocity;
    play.pass(seconds, [&](float share) {
        play.hands.right = RoomHand{{play.head.position + in_the_room * (seconds * (share - 1))}, {}, reported};
    });
    play.vr.let_go(Hand::right, Button::fire);
    return shot_velocity(play);
}

TEST_P(Throwing, AFlickOfTheWristAloneThrows) {
    RoomPlay play = start(ground + thrower());
    const Vec3 fist = play.head.position - up(0.3F);
    play.pass(0.2, [&](float share) {
        play.hands.right = RoomHand{{fist, Rotation::about({1, 0, 0}, 0.2F * 1500 * share)}};
    });
    play.vr.let_go(Hand::right, Button::fire);
    EXPECT_NEAR(length(shot_velocity(play)), length(HandHistory::held_at) * 1500 / 57.3F, 0.15);
}

TEST_P(Throwing, ARuntimeThatReportsZeroIsNotBelieved) {
    RoomPlay play = start(ground + thrower());
    EXPECT_LT(distance(throw_evenly(play, {1, 2, -5}, Vec3{}), {1, 2, -5}), 0.02);
}

TEST_P(Throwing, TheScaleMakesAThrowFasterButNeverAGentleDrop) {
    for (const auto& [speed, wanted] : {std::pair(0.0F, 0.0F), {0.4F, 0.4F}, {1.4F, 1.4F}, {7.0F, 21.0F}}) {
        RoomPlay play = start(ground + thrower("assist = 0, throw_scale = 3"));
        EXPECT_NEAR(length(throw_evenly(play, {speed, 0, 0})), wanted, 0.05);
        EXPECT_EQ(play.happened(events::fired).size(), 1U);
    }
}

TEST_P(Throwing, AHandThatStoppedLongAgoOnlyDrops) {
    RoomPlay play = start(ground + thrower());
    play.pass(0.2, [&](float share) { play.hands.right = RoomHand{{play.head.position + Vec3{1.2F * share, 0, 0}}}; });
    play.pass(0.2);
    play.vr.let_go(Hand::right, Button::fire);
    EXPECT_LT(length(shot_velocity(play)), 0.05);
}

TEST_P(Throwing, ALostControllerThrowsNothingAndLeavesNoSpeedBehind) {
    RoomPlay play = start(ground + thrower());
    play.pass(0.2, [&](float share) { play.hands.right = RoomHand{{play.head.position + Vec3{1.2F * share, 0, 0}}}; });
    play.hands.right.reset();
    play.frame();
    EXPECT_FALSE(play.vr.let_go(Hand::right, Button::fire));
    play.hands.right = RoomHand{{play.head.position - Vec3{0.3F, 0, 0}}};
    play.frame();
    EXPECT_EQ(play.vr.throw_velocity(Hand::right), Vec3{});
    play.pass(0.5);
    EXPECT_TRUE(play.happened(events::fired).empty());
}

TEST_P(Throwing, OneThatComesJustBeforeTheCooldownEndsIsKeptAndThrownOnce) {
    RoomPlay play = start(ground + hero("shinobi") + "gun = { gravity = 0, rate = 1.8 }\nvr = { assist = 0 }\n");
    throw_evenly(play, {0, 0, -6});
    throw_evenly(play, {4, 0, 0});
    ASSERT_EQ(play.happened(events::fired).size(), 1U);
    play.pass(1);
    ASSERT_EQ(play.happened(events::fired).size(), 2U);
    EXPECT_LT(distance(play.world.rows<Projectiles>().back().velocity, {4, 0, 0}), 0.02);
}

std::string grenadier(const std::string& attack) {
    return hero("explorer") + "vr = {}\nattacks.lob = { button = 'fire', shot = { lifetime = 9 }, " + attack + " }\n";
}

// A hand that has this velocity lets go, with no wait for a shot.
void toss(RoomPlay& play, Hand hand, Vec3 velocity) {
    play.hands[hand].reset();
    play.frame();
    play.hands[hand] = RoomHand{{play.head.position}, {}, play.room().rotation.inverse() * velocity};
    play.frame();
    play.vr.let_go(hand, Button::fire);
}

TEST_P(Throwing, EachThrowKeepsItsOwnVelocityThroughAnyWindupOrCharge) {
    for (const char* attack : {"windup = 0.6", "charge = 1", "charge = 1, charge_waits = true, windup = 0",
                               "rate = 10, windup = 0, active = 0", "rate = 4, windup = 0.2, active = 0"}) {
        RoomPlay play = start(ground + grenadier(attack));
        toss(play, Hand::right, {3, 2, -6});
        toss(play, Hand::left, {-4, 1, 0});
        play.pass(3);
        const std::span<const Projectile> shots = play.world.rows<Projectiles>();
        ASSERT_EQ(shots.size(), 2U) << attack;
        EXPECT_LT(std::min(distance(shots[0].velocity, {3, 2, -6}) + distance(shots[1].velocity, {-4, 1, 0}),
                           distance(shots[1].velocity, {3, 2, -6}) + distance(shots[0].velocity, {-4, 1, 0})),
                  0.01)
            << attack;
        EXPECT_LT(shots[0].damage, 11) << "an open hand charges nothing";
    }
}

TEST_P(Throwing, OneThatWaitsTooLongIsRefusedAloudAndFiresNothing) {
    RoomPlay play = start(ground + grenadier("windup = 0, recovery = 0, cooldown = 0.9, buffer_time = 2"));
    toss(play, Hand::right, {3, 2, -6});
    play.pass(0.2);
    toss(play, Hand::right, {0, 2, 6});
    play.pass(2);
    EXPECT_EQ(play.happened(events::fired).size(), 1U);
    EXPECT_EQ(play.happened(events::throw_refused).size(), 1U);
}

TEST_P(Throwing, OneWaitsForAReloadThatIsAboutToEnd) {
    RoomPlay play = start(ground + grenadier("windup = 0, active = 0, recovery = 0, magazine = 1, reload_time = 1"));
    toss(play, Hand::right, {3, 2, -6});
    play.pass(0.1);
    play.intent.pressed.set(Button::reload);
    play.pass(0.8);
    toss(play, Hand::right, {0, 2, 6});
    play.pass(1);
    ASSERT_EQ(play.world.rows<Projectiles>().size(), 2U);
    EXPECT_LT(distance(play.world.rows<Projectiles>()[1].velocity, {0, 2, 6}), 0.01);
}

TEST_P(Throwing, AThrowOnTheRunHasTheRunInIt) {
    RoomPlay play = start(ground + thrower());
    play.intent.move = {1, 0};
    play.pass(0.5);
    toss(play, Hand::right, {0, 1, -5});
    EXPECT_LT(distance(shot_velocity(play), {4, 1, -5}), 0.01);
}

TEST(VrTables, AThrowThatCannotHappenIsAWarning) {
    const auto warnings = [](const std::string& buttons) {
        return value_of(scene_from(ground + thrower("throws = [" + buttons + "]"))).warnings;
    };
    EXPECT_TRUE(warnings("'fire', 'teleport'").empty());
    EXPECT_EQ(warnings("'jump'").at(0).cause, "'shinobi' has 'jump' in vr.throws, but that button fires no shot");
    EXPECT_FALSE(scene_from(ground + thrower("brink_lean = 1.1")));
}

TEST_P(Throwing, AMarkerFliesAsItWasThrown) {
    RoomPlay play = start(ground + thrower("throw_scale = 1.5") + straw_man("near the line", {5, 0, 6.3F}));
    const Vec3 thrown = play.throw_along(direction_of(-135, 25), Button::teleport, Hand::left);
    play.pass(0.1);
    EXPECT_LT(distance(flat(play.world.kept<Teleport>(play.get())->velocity), flat(thrown * 1.5F)), 0.2);
    play.pass(2.5);
    EXPECT_EQ(play.happened(events::marker_thrown).size(), 1U);
    EXPECT_EQ(play.happened(events::teleported).size(), 1U);
}

TEST_P(Throwing, TheAssistTakesItsShareOfANearMissAndNoMore) {
    const auto yaw_after = [](float yaw, const std::string& vr, const std::string& more = "", float share = 1) {
        RoomPlay play = start(ground + more + thrower(vr) + straw_man("mark", {0, 0.35F, -12}));
        play.vr.assist = share;
        const Vec3 velocity = throw_evenly(play, direction_of(yaw, -1) * 9);
        EXPECT_NEAR(length(velocity), 9, 0.03);
        return yaw_of(velocity);
    };
    EXPECT_NEAR(yaw_after(4, "assist = 0.5"), 2, 0.3);
    EXPECT_NEAR(yaw_after(-4, "assist = 1"), 0, 0.3);
    EXPECT_NEAR(yaw_after(4, "assist = 1", "", 0.5F), 2, 0.3);
    EXPECT_NEAR(yaw_after(9.85F, "assist = 1"), 9.85, 1.5) << "it fades out toward its edge";
    EXPECT_NEAR(yaw_after(11, "assist = 1"), 11, 0.1);
    EXPECT_NEAR(yaw_after(4, "assist = 0"), 4, 0.1);
    EXPECT_NEAR(yaw_after(4, "assist = 1", "", 0), 4, 0.1);
    EXPECT_NEAR(yaw_after(4, "assist = 1", box({-0.3F, 0, -11}, {0.3F, 3, -10})), 4, 0.1) << "he is hidden";
}

TEST_P(Throwing, TheAssistAllowsForTheDrop) {
    RoomPlay play =
        start(ground + thrower("assist = 1, throw_scale = 2, assist_angle = 20", "9") + straw_man("mark", {3, 0, -14}));
    throw_evenly(play, direction_of(-8, 4) * 9);
    play.pass(1.5);
    EXPECT_LT(play.health("mark"), 1000);
}

}  // namespace
}  // namespace lunge::test
