#include <gmock/gmock.h>

#include "lunge/combat/projectiles.hpp"
#include "lunge/move/stamina.hpp"
#include "support/room_play.hpp"

namespace lunge::test {
namespace {

SUITE_IN_A_HEADSET(HeldBlade);

std::string fencer(const std::string& blade = "") {
    return hero("explorer") + "vr = {}\nblade = { " + blade + " }\n";
}

float lost_by(const RoomPlay& play, std::string_view name) {
    return 1000 - play.health(name);
}

TEST_P(HeldBlade, ItsSweptPathCutsEachBodyOnceHoweverThinAndHoweverFast) {
    const std::string reed = "body = { radius = 0.05 }\n";
    RoomPlay play = start(ground + fencer() + straw_man("one", direction_of(33) * 1.25F) + reed +
                          straw_man("two", direction_of(-41) * 0.9F) + reed + straw_man("too far", {0, 0, -1.5F}) +
                          reed + straw_man("behind", {0, 0, 1}));
    play.swing(80, -80, 0.1);
    play.pass(0.6);
    EXPECT_EQ(lost_by(play, "one"), 20);
    EXPECT_EQ(lost_by(play, "two"), 20);
    EXPECT_EQ(lost_by(play, "too far"), 0);
    EXPECT_EQ(lost_by(play, "behind"), 0);
    EXPECT_EQ(play.happened(events::swung).size(), 1U);
}

TEST_P(HeldBlade, ItHurtsByTheSpeedOfThePartThatTouches) {
    const auto damage = [](float metres, double seconds) {
        RoomPlay play = start(ground + fencer("full_speed = 10, interval = 2") + straw_man("mark", {0, 0, -metres}) +
                              "body = { radius = 0.08 }\n");
        play.swing(57.3F, -57.3F, seconds);
        return lost_by(play, "mark");
    };
    EXPECT_NEAR(damage(1.2F, 0.5), 20 * 4.8 / 10, 0.4);
    EXPECT_NEAR(damage(0.7F, 0.5), 20 * 2.8 / 10, 0.4);
    EXPECT_NEAR(damage(1.2F, 0.3), 20 * 8.0 / 10, 0.8);
    EXPECT_EQ(damage(1.2F, 1.5), 0);
}

TEST_P(HeldBlade, AWideSwingIsAHeavyAttack) {
    for (const auto& [from, wanted] : {std::pair(60.0F, 20.0F), {150.0F, 60.0F}}) {
        RoomPlay play = start(ground + fencer("wide_damage = 3") + straw_man("mark", {0, 0, -1.2F}));
        play.swing(from, -60, (from + 60) / 700);
        EXPECT_EQ(lost_by(play, "mark"), wanted);
    }
}

TEST_P(HeldBlade, NeitherShakingNorRunningNorTurningCuts) {
    RoomPlay play = start(ground + fencer() + straw_man("mark", {0, 0, -1.2F}) + "body = { solid = false }\n");
    const auto shake = [&](float share) {
        play.point(Hand::right, {0, 1.2F, -0.4F}, direction_of(5 * sin_degrees(2880 * share)));
    };
    play.pass(1, shake);
    for (int turns = 0; turns < 8; ++turns) {
        play.vr.turn(45);
        play.pass(0.1);
    }
    play.vr.blink({0, 0, 3});
    play.pass(0.2);
    play.intent.move = {0, 1};
    play.pass(1.5);
    EXPECT_LT(play.at().z, -2);
    EXPECT_EQ(lost_by(play, "mark"), 0);
}

TEST_P(HeldBlade, ASnapTurnInASwingDoesNotCutWhatItSkips) {
    RoomPlay play =
        start(ground + fencer() + straw_man("mark", direction_of(-90) * 1.2F) + "body = { radius = 0.1 }\n");
    play.swing(60, -20, 0.2);
    const TrackedPose grip = play.hands.right->grip;
    play.vr.turn(-130);
    play.pass(0.1, [&](float share) {
        play.hands.right = RoomHand{{grip.position, Rotation::about(up(), -40 * share) * grip.rotation}};
    });
    EXPECT_EQ(lost_by(play, "mark"), 0);
}

TEST_P(HeldBlade, ItRingsOnAWallAndCutsNobodyBeyond) {
    for (const float wall : {-0.4F, -0.8F}) {
        RoomPlay play =
            start(ground + box({-5, 0, wall - 0.02F}, {5, 3, wall}) + fencer() + straw_man("mark", {0, 0, -1.25F}));
        play.swing(88, -88, 0.3);
        EXPECT_EQ(lost_by(play, "mark"), 0);
        EXPECT_FALSE(play.happened(events::struck).empty());
    }
}

TEST_P(HeldBlade, ItIsPutAwayWhileTheHandIsBusyAndFollowsTheMainHand) {
    RoomPlay play = start(ground + fencer() + straw_man("mark", {0, 0, -1.1F}));
    play.vr.set_busy(Hand::right, true);
    play.swing(70, -70, 0.2);
    play.vr.set_busy(Hand::right, false);
    play.vr.main_hand = Hand::left;
    play.swing(70, -70, 0.2);
    EXPECT_EQ(lost_by(play, "mark"), 0);
    play.vr.main_hand = Hand::right;
    play.swing(70, -70, 0.2);
    EXPECT_EQ(lost_by(play, "mark"), 20);
}

// He swings once, from in front, when his button is pressed.
class Bout {
public:
    explicit Bout(const std::string& player = "", const std::string& attack = "")
        : play(InAHeadset::start(
              ground + fencer() + player + actor("foe", "gunner", {0, 0, -1.9F}) +
              "yaw = 180\nbrain = false\ngun = false\nattacks.cut = { button = 'attack', windup = 0.3, "
              "active = 0, reach = 1.8, radius = 0.4, damage = 30" +
              attack + " }\n")) {}

    /// Holds the blade at a place, or with a speed sweeps it sideways through there as the blow lands.
    void meet(Vec3 hilt, Vec3 way, float speed = 0) {
        const auto place = [&](float share) {
            play.point(Hand::right, hilt + Vec3{speed * 0.5F * (share - 0.7F), 0, 0}, way);
        };
        play.draw_afresh([&] { place(0); });
        const Control press{play.get("foe").id,
                            {.yaw = 180, .pressed = {std::uint64_t{1} << static_cast<unsigned>(Button::attack)}}};
        play.world.step({.controls = {&press, 1}, .effects = play.vr.take(play.world, play.get())});
        play.pass(0.5, place);
    }

    RoomPlay play;
};

TEST_P(HeldBlade, AStillBladeAcrossABlowBlocksIt) {
    Bout bout("stamina = {}\nblock = { stamina = 0.5 }\n");
    bout.meet({-0.4F, 1.4F, -0.45F}, {1, 0.2F, 0});
    EXPECT_EQ(bout.play.health(), 100);
    ASSERT_EQ(bout.play.happened(events::blocked).size(), 1U);
    EXPECT_NEAR(bout.play.happened(events::blocked)[0].event.position.z, -0.45, 0.01);
    EXPECT_NEAR(bout.play.world.kept<Stamina>(bout.play.get())->value, 85, 3);
    EXPECT_FALSE(bout.play.get("foe").stun.running());
}

TEST_P(HeldBlade, OneThatIsSwungIntoABlowParriesIt) {
    Bout bout;
    bout.meet({0, 1, -0.5F}, up(), 2.5F);
    EXPECT_EQ(bout.play.health(), 100);
    EXPECT_EQ(bout.play.happened(events::parried).size(), 1U);
    EXPECT_TRUE(bout.play.get("foe").stun.running());
}

TEST_P(HeldBlade, OneThatIsElsewhereStopsNothing) {
    for (const auto& [hilt, way] : {std::pair(Vec3{0.5F, 0.8F, -0.2F}, Vec3{0.2F, -1, 0}),  // at the side
                                    {{-0.4F, 1.4F, 0.2F}, {1, 0, 0}},                       // behind the head
                                    {{0, 1.25F, -0.3F}, {0, 0, -1}}}) {                     // along the blow
        Bout bout;
        bout.meet(hilt, way);
        EXPECT_EQ(bout.play.health(), 70) << hilt.z;
    }
    Bout bout("", ", unblockable = true");
    bout.meet({0, 1, -0.5F}, up(), 2.5F);
    EXPECT_EQ(bout.play.health(), 70);
}

// From 6 m ahead, at the chest.
void shoot_at_player(RoomPlay& play, float speed, bool unblockable = false) {
    Projectile shot{{0, 1.25F, -6}, {0, 0, speed}, 0, 9, 1, play.get("foe").id, enemies};
    shot.traits.unblockable = unblockable;
    shot.hitscan = speed > 500;
    play.give({Effect::Audience::systems, {}, {}, shot});
}

TEST_P(HeldBlade, AShotGlancesOffAStillBladeAtAnySpeedAndOnlyWhereItMeetsIt) {
    for (const float speed : {15.0F, 300.0F, 1000.0F}) {
        for (const float aside : {0.12F, 0.26F}) {
            RoomPlay play = start(ground + fencer() + straw_man("foe", {0, 0, -7}));
            play.draw_afresh([&] { play.point(Hand::right, {aside, 0.9F, -0.7F}, up()); });
            shoot_at_player(play, speed);
            play.pass(1.2);
            EXPECT_EQ(play.health(), aside < 0.2F ? 100 : 91) << speed;
            EXPECT_EQ(play.happened(events::parried).size(), aside < 0.2F ? 1U : 0U);
            EXPECT_EQ(lost_by(play, "foe"), 0);
        }
    }
}

TEST_P(HeldBlade, ASwingSendsAShotBackUnlessItIsUnblockable) {
    for (const bool unblockable : {false, true}) {
        RoomPlay play = start(ground + fencer() + straw_man("foe", {0, 0, -7}));
        const auto place = [&](float share) { play.point(Hand::right, {1.5F * (share - 0.7F), 0.9F, -0.7F}, up()); };
        play.draw_afresh([&] { place(0); });
        shoot_at_player(play, 15, unblockable);
        play.pass(0.5, place);
        play.pass(1);
        EXPECT_EQ(play.health(), unblockable ? 91 : 100);
        EXPECT_EQ(lost_by(play, "foe"), unblockable ? 0 : 9);
    }
}

TEST_P(HeldBlade, AnEnemySeesASwingComingAndBlocks) {
    RoomPlay play =
        start(ground + fencer() + actor("foe", "ninja", {0, 0, -1.3F}) +
              "yaw = 180\nmelee = false\nmove = { speed = 0 }\nblock = { parry_time = 0 }\nbrain = { defend = 1 }\n");
    play.swing(110, -60, 0.35);
    EXPECT_EQ(play.happened(events::blocked, "foe").size(), 1U);
    EXPECT_TRUE(play.happened(events::damaged, "foe").empty());
}

TEST_P(HeldBlade, ItSaysWhyATouchDidNotCut) {
    RoomPlay play = start(ground + fencer() + straw_man("mark", {0, 0, -1.1F}));
    play.world.watch(play.get().id);
    play.swing(10, 0, 0.5);
    ASSERT_FALSE(play.world.reasons().empty());
    EXPECT_THAT(play.world.reasons()[0].text, testing::MatchesRegex("no cut: 0\\..* m/s of 2"));
}

}  // namespace
}  // namespace lunge::test
