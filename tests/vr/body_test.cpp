#include <gmock/gmock.h>

#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/teleport.hpp"
#include "support/room_play.hpp"

namespace lunge::test {
namespace {

SUITE_IN_A_HEADSET(RoomScale);

const std::string wearer = hero("explorer") + "vr = {}\ngun = { rate = 5, speed = 40 }\npulse = {}\n";
const std::string thin_wall = box({-5, 0, -1.13F}, {5, 3, -1.1F});

// The farthest that the room is ever drawn from where it began.
float& watch_room(RoomPlay& play, float& drift) {
    play.after_frame = [&play, &drift, start = play.room().position] {
        drift = std::max(drift, distance(play.room().position, start));
    };
    return drift;
}

TEST_P(RoomScale, TheBodyFollowsTheHeadAndTheRoomStandsStill) {
    RoomPlay play = start(ground + wearer);
    float drift = 0;
    watch_room(play, drift);
    play.walk({1.37F, 0, -0.62F});
    play.walk({-0.2F, 0, 1.9F}, 0.8);
    play.pass(0.1);
    EXPECT_LT(distance(play.at(), {1.17F, 0, 1.28F}), 0.005);
    EXPECT_NEAR(play.eye().y, 1.57, 0.005) << "a standing player has the real floor";
    EXPECT_LT(drift, 0.001);
}

TEST_P(RoomScale, TheStickMovesTheRoomEvenlyThroughSwayingAndAHitStop) {
    RoomPlay play = start(ground + wearer);
    play.intent.move = {0, 1};
    play.pass(0.5);
    play.after_frame = [&, last = play.room().position]() mutable {
        const Vec3 moved = play.room().position - std::exchange(last, play.room().position);
        EXPECT_LT(distance(moved, {0, 0, -5 * static_cast<float>(play.frame_seconds)}), 0.001);
    };
    play.give({play.get().id, HitStop{0.2F}});
    play.pass(
        1, [&, x = play.head.position.x](float share) { play.head.position.x = x + 0.3F * sin_degrees(720 * share); });
}

TEST_P(RoomScale, ATurnIsAboutTheHead) {
    RoomPlay play = start(ground + thin_wall + wearer);
    play.walk({0.4F, 0, -0.9F});
    const Vec3 eye = play.eye();
    for (const float degrees : {45.0F, 30.0F, -122.5F}) {
        play.vr.turn(degrees);
        EXPECT_LT(distance(play.eye(), eye), 0.001);
        play.pass(0.1);
        EXPECT_LT(distance(play.eye(), eye), 0.001);
    }
    EXPECT_NEAR(play.get().intent.yaw, -47.5, 0.01);
}

TEST_P(RoomScale, LookingStraightDownKeepsTheHeading) {
    RoomPlay play = start(ground + wearer);
    for (const float pitch : {-90.0F, -104.0F, 90.0F, 35.0F}) {
        play.head.rotation = Rotation::about(up(), 71 + 25) * Rotation::about({1, 0, 0}, pitch);
        play.pass(0.1);
        EXPECT_NEAR(play.get().intent.yaw, 25, 0.1) << pitch;
    }
}

TEST_P(RoomScale, AHeadThatIsPushedThroughAWallNeitherSeesNorShoots) {
    RoomPlay play = start(ground + thin_wall + wearer + straw_man("beyond", {0, 0, -4}));
    float drift = 0;
    watch_room(play, drift);
    play.walk({0, 0, -0.9F});
    EXPECT_EQ(play.fade(), 0);
    play.walk({0, 0, -0.07F}, 0.1);
    EXPECT_THAT(play.fade(), testing::AllOf(testing::Gt(0.2), testing::Lt(0.8)));
    for (int centimetres = 4; centimetres < 50; centimetres += 4) {
        play.walk({0, 0, -0.04F}, 0.02);
        EXPECT_EQ(play.fade(), 1) << centimetres;
    }
    EXPECT_GT(play.at().z, -0.76F);
    EXPECT_LT(drift, 0.001);

    for (const Hand hand : both_hands) play.point(hand, play.eye() + Vec3{0, -0.3F, -0.4F}, {0, 0, -1});
    for (const Button button : {Button::fire, Button::teleport, Button::grapple, Button::pulse})
        play.intent.held.set(button);
    play.pass(0.8);
    EXPECT_FALSE(play.happened(events::fired).empty());
    EXPECT_EQ(play.health("beyond"), 1000);
    EXPECT_GT(play.at().z, -0.76F);
    EXPECT_GT(play.happened(events::pulsed).at(0).event.position.z, -1.1F);
}

TEST_P(RoomScale, AHeadThatGoesOnIsHeldBackAndRecentringBringsItHome) {
    RoomPlay play = start(ground + thin_wall + wearer);
    play.walk({0, 0, -3});
    play.pass(0.1);
    EXPECT_NEAR(play.eye().z, -0.75 - 1, 0.01);
    play.vr.recenter();
    EXPECT_LT(length(flat(play.eye() - play.at())), 0.001);
    play.pass(0.1);
    EXPECT_LT(length(flat(play.eye() - play.at())), 0.001);
    EXPECT_EQ(play.fade(), 0);
}

TEST_P(RoomScale, AHeadIsOnlyHeldBackInTheDarkAndIsBroughtHomeIfItStaysThere) {
    RoomPlay play = start(ground + box({-3, 0, -9}, {3, 0.8F, -0.9F}) + wearer);
    play.after_frame = [&, start = play.room().position] {
        EXPECT_TRUE(distance(play.room().position, start) < 0.001 || play.fade() == 1) << play.eye().z;
    };
    play.walk({0, 0, -2.4F}, 2.4);
    EXPECT_EQ(play.fade(), 1);
    play.after_frame = {};
    play.pass(1);
    EXPECT_EQ(play.fade(), 0);
    EXPECT_LT(length(flat(play.eye() - play.at())), 0.001);
}

TEST_P(RoomScale, TheDeadCanWalkAbout) {
    RoomPlay play = start(ground + wearer);
    play.give({play.get().id, Kill{}});
    float drift = 0;
    watch_room(play, drift);
    play.walk({1.9F, 0, 0});
    EXPECT_LT(drift, 0.001);
    EXPECT_EQ(play.fade(), 0);
}

TEST_P(RoomScale, ThePlayerCanLeanOverATableAndABrink) {
    RoomPlay play = start(box({-9, -1, -9}, {0.7F, 0, 9}) + box({-2, 0, -2}, {0.7F, 0.93F, -0.5F}) + wearer);
    play.walk({0, 0, -0.8F});
    EXPECT_EQ(play.fade(), 0);
    EXPECT_NEAR(play.eye().z, -0.8, 0.005);
    play.walk({0, 0, 2});
    play.walk({1.15F, 0, 0});
    play.pass(0.5);
    EXPECT_TRUE(play.get().motor.grounded);
    EXPECT_NEAR(play.eye().x, 1.15, 0.005);
    EXPECT_NEAR(play.eye().y, 1.57, 0.02);
    play.walk({0.6F, 0, 0});
    play.pass(0.5);
    EXPECT_LT(play.at().y, -0.5F) << "one who walks on, falls";
}

TEST_P(RoomScale, WalkingUpStairsRaisesTheViewSmoothlyEvenInSlowMotion) {
    std::string stairs;
    for (int step = 1; step <= 4; ++step)
        stairs += box({-2, 0, -9}, {2, 0.19F * static_cast<float>(step), -0.3F - 0.31F * static_cast<float>(step)});
    RoomPlay play = start("time_scale = 0.1\n" + ground + stairs + wearer);
    float fastest = 0;
    play.after_frame = [&, last = play.eye().y]() mutable {
        const float rise = play.eye().y - std::exchange(last, play.eye().y);
        fastest = std::max(fastest, std::abs(rise) / static_cast<float>(play.frame_seconds));
    };
    play.walk({0, 0, -2.3F}, 2);
    play.pass(1);
    EXPECT_LT(distance(play.eye(), {0, 0.76F + 1.57F, -2.3F}), 0.01);
    EXPECT_LT(fastest, 1.1);
}

TEST_P(RoomScale, APlatformCarriesTheRoomOnceWhileThePlayerWalksOnIt) {
    RoomPlay play = start(box({-3, -0.5F, -3}, {3, 0, 3}) + "travel = [40, 10, 0]\nspeed = 2.06\n" + wearer);
    const auto on_deck = [&] {
        return play.eye() - pose_between_ticks(play.world.colliders()[0], play.clock.blend()).position;
    };
    play.pass(0.5);
    const Vec3 before = on_deck();
    play.walk({-1.1F, 0, 0.7F}, 1);
    EXPECT_GT(play.at().x, 1);
    EXPECT_LT(distance(on_deck() - before, {-1.1F, 0, 0.7F}), 0.01);
}

TEST_P(RoomScale, DuckingLowersTheBodyUnderAShotAndABeam) {
    RoomPlay play = start(ground + box({-3, 1.27F, -3}, {3, 1.6F, -1}) + wearer);
    const auto shoot = [&] {
        play.give({Effect::Audience::systems, {}, {}, Projectile{{6, 1.45F, 0}, {-30, 0, 0}, 0, 7, 1, {}, enemies}});
        play.pass(0.4);
    };
    play.walk(up(-0.12F));
    EXPECT_EQ(play.get().shortened, 0) << "a nod is no duck";
    shoot();
    EXPECT_EQ(play.health(), 93);
    play.walk(up(-0.44F));
    shoot();
    EXPECT_EQ(play.health(), 93);
    EXPECT_NEAR(play.get().shortened, 1.6 - 1.01, 0.001);

    play.walk({0, 0, -2});
    play.pass(0.1);
    EXPECT_NEAR(play.at().z, -2, 0.01);
    EXPECT_EQ(play.fade(), 0);
    play.walk(up(0.56F));
    EXPECT_EQ(play.fade(), 1) << "the head is in the beam";
    EXPECT_NEAR(play.get().shortened, 1.8 - 1.27, 0.02);
    play.walk({0, 0, 2});
    play.pass(0.2);
    EXPECT_EQ(play.get().shortened, 0);
}

TEST_P(RoomScale, ASeatedPlayerHasTheBodysHeightAndCrouchesByTheButton) {
    RoomPlay play = start(ground + wearer);
    play.head.position.y = 1.13F;
    play.vr.seated = true;
    play.vr.recenter();
    play.pass(0.2);
    EXPECT_NEAR(play.eye().y, 1.6, 0.005);
    EXPECT_EQ(play.get().shortened, 0);
    play.after_frame = [&, last = play.eye().y]() mutable {
        EXPECT_LT(std::abs(play.eye().y - std::exchange(last, play.eye().y)), 4.01 * play.frame_seconds);
    };
    play.intent.held.set(Button::crouch);
    play.pass(0.4);
    EXPECT_NEAR(play.eye().y, 0.7, 0.005);
    play.intent.held = {};
    play.pass(0.4);
    EXPECT_NEAR(play.eye().y, 1.6, 0.005);
}

TEST_P(RoomScale, ATallPlayerFitsWhereTheBodyDoes) {
    RoomPlay play = start(ground + box({-3, 1.81F, -3}, {3, 2, 3}) + wearer);
    play.head.position.y = 1.93F;
    play.vr.recenter();
    play.pass(0.2);
    EXPECT_EQ(play.fade(), 0);
}

TEST_P(RoomScale, AHitDoesNotShoveTheView) {
    RoomPlay play = start(ground + wearer);
    float drift = 0;
    watch_room(play, drift);
    play.give({play.get().id, Damage{.amount = 5, .from = {3, 0, 0}, .knock = {-9, 0, 0}, .traits = {.launch = 6}}});
    play.pass(0.5);
    EXPECT_EQ(play.health(), 95);
    EXPECT_LT(drift, 0.001);
}

TEST_P(RoomScale, EachHandAimsItsOwnThingInTheSameTick) {
    for (const Hand main : both_hands) {
        RoomPlay play = start(ground + box({-9, 0, -9}, {-8, 9, 9}) + wearer + straw_man("mark", {6, 0, 3}));
        play.vr.main_hand = main;
        play.point(main, {0.3F, 1.1F, 0.2F}, Vec3{6, 1.2F, 3} - Vec3{0.3F, 1.1F, 0.2F});
        play.point(other_hand(main), {-0.4F, 1.3F, 0}, {-7.6F, 3, 1});
        play.pass(0.1);
        for (const Button button : {Button::fire, Button::grapple, Button::pulse}) play.intent.held.set(button);
        play.pass(0.1);
        const Wave wave = play.world.rows<Waves>()[0];
        play.intent.held = {};
        play.pass(0.5);
        EXPECT_LT(play.health("mark"), 1000);
        EXPECT_LT(distance(play.happened(events::grapple_hit).at(0).event.position, {-8, 4.3F, 1}), 0.02);
        EXPECT_LT(distance(wave.origin, {-0.4F, 1.3F, 0}), 0.01);
        EXPECT_NEAR(wave.range_along(normalized(Vec3{-7.6F, 3, 1})), 25, 0.01);
        EXPECT_NEAR(wave.range_along({1, 0, 0}), 10, 0.01);
    }
}

TEST_P(RoomScale, AMarkerLandsWhereItWasShownWithTheHeadOverIt) {
    RoomPlay play = start(ground + box({-3, 0, -0.9F}, {3, 0.8F, -0.5F}) + box({3, 0, -19}, {12, 1.3F, -7}) + wearer);
    play.walk({0, 0, -0.5F});
    const Vec3 way = direction_of(-31, 9);
    play.point(Hand::left, {-0.2F, 1.3F, -0.8F}, way);
    Query query(play.world);
    const MarkerPath path = predict_marker(query, play.world, play.get(), {{-0.2F, 1.3F, -0.8F}, way * 18, {3}, {}});
    play.intent.held.set(Button::teleport);
    play.pass(1.5);
    ASSERT_TRUE(path.landing);
    EXPECT_NEAR(path.landing->y, 1.3, 0.02);
    EXPECT_LT(distance(play.at(), *path.landing), 0.1);
    EXPECT_LT(length(flat(play.eye() - play.at())), 0.001);
    EXPECT_NEAR(play.get().intent.yaw, 0, 0.01) << "the hand's aim does not turn the player";
}

TEST_P(RoomScale, ABlinkIsACutToWhereItWasShownAndOnlyWhereFeetCouldGo) {
    const std::string yard = box({-9, -1, -3.3F}, {9, 0, 9}) + box({2.6F, 0, -3}, {2.7F, 3, 3}) +
                             zone("hazard", {-3, 0, -3}, {-2.4F, 1, 3}) + box({-9, 0, 1.5F}, {9, 0.3F, 9});
    for (const auto& [asked, reached] : {std::pair(Vec3{4, 0, 0}, Vec3{2.25F, 0, 0}),
                                         {{-4, 0, 0}, {-2, 0, 0}},
                                         {{0, 0, -4.7F}, {0, 0, -3.4F}},
                                         {{0, 0, 8}, {0, 0.3F, 5}}}) {
        RoomPlay play = start(yard + wearer);
        Query query(play.world);
        const Vec3 shown = predict_blink(query, play.world, play.get(), asked);
        play.vr.blink(asked);
        play.after_frame = [&, start = play.eye()] {
            EXPECT_LT(std::min(distance(play.eye(), start), distance(play.eye(), start + shown)), 0.02);
        };
        play.pass(0.3);
        EXPECT_LT(distance(play.at(), shown), 0.01);
        EXPECT_LT(distance(shown, reached), 0.26) << asked.x << " " << asked.z;
        EXPECT_TRUE(play.get().alive);
    }
}

TEST_P(RoomScale, ABlinkIsNotTurnedAsideByASlantedWall) {
    RoomPlay play = start(ground + box({-9, 0, -2.1F}, {9, 3, -2}) + "yaw = 45\n" + wearer);
    play.vr.blink({0, 0, -5});
    play.pass(0.2);
    EXPECT_LT(play.at().z, -1.2F);
    EXPECT_LT(std::abs(play.at().x), 0.36F);
}

TEST_P(RoomScale, BlinksCoverNoMoreGroundThanWalking) {
    RoomPlay play = start(ground + wearer);
    play.pass(2, [&](float) { play.vr.blink({0, 0, -5}); });
    EXPECT_NEAR(play.at().z, -5 - 2 * 5, 0.5);
}

TEST(VrInput, WithoutPosesTheBodyIsAnOrdinaryOneAgain) {
    RoomPlay play(ground + wearer);
    play.pass(0.1);
    play.point(Hand::right, {0, 1, 0}, {1, 0, 0});
    play.walk(up(-0.6F));
    ASSERT_GT(play.get().shortened, 0.5F);
    play.run(0.1);
    EXPECT_EQ(play.get().shortened, 0);
    play.tap(Button::fire);
    EXPECT_LT(degrees_apart(play.world.rows<Projectiles>()[0].velocity, {0, 0, -1}), 0.01);
}

TEST(VrInput, PosesThatNothingTakesAreRefusedAloud) {
    for (const std::string& scene :
         std::vector<std::string>{ground + scout, ground + scout + "blade = {}\n",
                                  "dimensions = 2\n[[box]]\nmin = [-9, -1]\nmax = [9, 0]\n[player]\nkind = "
                                  "'climber'\nat = [0, 0]\nvr = {}\n"}) {
        RoomPlay play(scene);
        play.pass(0.05);
        EXPECT_FALSE(play.happened(events::effect_refused).empty()) << scene;
    }
}

TEST(VrInput, NumbersThatMakeNoSenseChangeNothing) {
    constexpr float wild = std::numeric_limits<float>::quiet_NaN();
    RoomPlay play(ground + wearer);
    play.pass(0.1);
    const TrackedPose head = play.head;
    const Vec3 eye = play.eye();
    for (const TrackedPose bad :
         {TrackedPose{{wild, 1, 0}}, TrackedPose{{}, {0, 0, 0, 0}}, TrackedPose{{1e30F, 1, 0}}}) {
        play.head = bad;
        play.hands.left = RoomHand{bad};
        play.hands.right = RoomHand{head, bad, Vec3{wild, 0, 0}, Vec3{0, wild, 0}};
        play.pass(0.05);
        EXPECT_FALSE(play.vr.let_go(Hand::left, Button::fire));
    }
    EXPECT_TRUE(play.happened(events::effect_refused).empty());
    play.head = {head.position + Vec3{4, 0, 0}};  // the tracking jumps
    play.pass(0.1);
    EXPECT_LT(distance(play.eye(), eye), 0.001);

    const auto send = [&](const auto& input) { play.give({Effect::Audience::input, {}, play.get().id, input}); };
    send(HeadInput{.step = {wild, 0, 0}});
    send(HandInput{.hand = static_cast<Hand>(7)});
    send(ThrowInput{.velocity = {0, wild, 0}});
    send(BlinkInput{{wild, 0, 0}});
    play.pass(0.1);
    EXPECT_EQ(play.happened(events::effect_refused).size(), 4U);
    EXPECT_LT(distance(play.eye(), eye), 0.001);
}

}  // namespace
}  // namespace lunge::test
