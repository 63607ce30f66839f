#include <gmock/gmock.h>

#include "lunge/combat/animation.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/replay/save.hpp"
#include "support/fighters.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string chain = cut("one", "button = 'attack', damage = 1, next = { attack = 'two', heavy = 'Other' }") +
                          cut("two", "damage = 2, next = { attack = 'three' }") + cut("three", "damage = 4") +
                          cut("other", "damage = 8");

FIGHTS_AT_EACH_RATE(NamedAttacks);

TEST_P(NamedAttacks, AComboKeepsItsRhythmAndStartsAgainAfterAPause) {
    Play play(rate + ground + fighter + chain + post("post", {0.1F, 0, -1.4F}));
    play.run(0.8, [&] { play.intent.pressed.set(Button::attack); });
    play.intent = {};
    play.run(2);
    play.tap(Button::attack);
    play.run(0.35);
    play.tap(Button::heavy);
    play.run(1);
    EXPECT_THAT(hurts(play, "post"), ElementsAre(1, 2, 4, 1, 8));
    const auto hits = play.happened(events::damaged, "post");
    EXPECT_NEAR(hits[2].time - hits[0].time, 0.6, 1e-3);
    EXPECT_EQ(hits[1].event.about, NameId("two"));
}

TEST_P(NamedAttacks, APressIsKeptForTheBufferTimeAndNoLonger) {
    for (const double early : {0.15, 0.25}) {
        Play play(rate + ground + fighter + chain + post("post", {0, 0, -1.4F}));
        play.tap(Button::attack);
        play.run(0.3 - early - tick);
        play.tap(Button::attack);
        play.run(2);
        EXPECT_EQ(hurts(play, "post").size(), early < 0.2 ? 2U : 1U) << early;
    }
}

TEST_P(NamedAttacks, TheAnimationStateNamesTheAttackAndItsStage) {
    Play play(rate + ground + fighter + cut("Slash", "button = 'attack', clip = 'cut'"));
    std::array<double, 4> seconds{};
    play.intent.pressed.set(Button::attack);
    play.run(1, [&] {
        play.intent = {};
        const Animation animation = animation_of(play.world, play.get());
        if (animation.attack.empty()) return;
        EXPECT_EQ(std::tuple(animation.attack, animation.action, animation.attack_clip),
                  std::tuple("Slash", "Slash", "cut"));
        seconds.at(static_cast<std::size_t>(animation.attack_stage)) += tick;
    });
    EXPECT_THAT(seconds, testing::Pointwise(testing::DoubleNear(1e-4), {0.2, 0.1, 0.4, 0.0}));
}

TEST_P(NamedAttacks, NothingElseBeginsUntilItEndsAndALatePressWaitsForThat) {
    Play play(rate + ground + fighter + cut("a", "button = 'attack', move = 0.25") + "dash = {}\n");
    play.tap(Button::attack);
    play.intent.move = {1, 0};
    play.run(0.15);
    play.tap(Button::dash);
    play.run(0.35);
    EXPECT_NEAR(play.velocity().x, 0.75, 1e-3);
    play.run(1);
    EXPECT_THAT(play.happened(events::dashed), IsEmpty());
    play.tap(Button::attack);
    const double began = play.time();
    play.run(0.55);
    play.tap(Button::dash);
    play.run(0.4);
    EXPECT_NEAR(play.happened(events::dashed).at(0).time - began, 0.7, tick + 1e-4);
}

TEST_P(NamedAttacks, ACancelCutsOnlyTheRecoveryAndOnlyForAnAbilityThatCanBegin) {
    Play play(rate + ground + fighter + cut("a", "button = 'attack', cancel = ['dodge']") + "dodge.cooldown = 5\n");
    play.tap(Button::attack);
    const double began = play.time();
    play.run(0.15);
    play.tap(Button::dodge);
    play.run(1);
    EXPECT_NEAR(play.happened(events::dodged).at(0).time - began, 0.3, 1e-4);
    play.tap(Button::attack);
    play.run(0.35);
    play.tap(Button::dodge);
    play.run(0.2);
    EXPECT_EQ(attack_of(play), "a");
}

TEST_P(NamedAttacks, OneThatDoesNotCommitLeavesTheActorFree) {
    Play play(rate + ground + fighter + cut("a", "button = 'attack', commits = false"));
    play.intent.move = {0, 1};
    play.run(0.5);
    play.tap(Button::attack);
    play.tap(Button::jump);
    play.run(0.1);
    EXPECT_EQ(attack_of(play), "a");
    EXPECT_EQ(play.happened(events::jumped).size(), 1U);
    EXPECT_NEAR(play.velocity().z, -3, 1e-3);
}

TEST_P(NamedAttacks, AQuickThinSweepHitsEachOfACrowdOnceFromRightToLeft) {
    std::string scene = rate + ground + fighter +
                        "attacks.a = { button = 'attack', reach = 9, radius = 0.02, arc = 300, active = 0.21 }\n";
    for (int place = 0; place < 60; ++place)
        scene += post(std::to_string(place), direction_of(37 + 4.9F * static_cast<float>(place) - 145) * 8.9F);
    Play play(scene + post("behind", direction_of(217) * 4));
    play.intent.yaw = 37;
    play.tap(Button::attack);
    play.run(1);
    for (int place = 0; place < 60; ++place) ASSERT_EQ(hurts(play, std::to_string(place)).size(), 1U) << place;
    EXPECT_LT(play.happened(events::damaged, "0")[0].time, play.happened(events::damaged, "59")[0].time);
    EXPECT_THAT(hurts(play, "behind"), IsEmpty());
}

TEST_P(NamedAttacks, ABodyThatCrossesTheBladeWithinATickIsHit) {
    Play play(rate + ground + fighter +
              "attacks.a = { button = 'attack', windup = 0, active = 1, reach = 3, radius = 0.05 }\n" +
              post("post", {-12.3F, 0, -2}) + "move.braking = 0\n");
    play.tap(Button::attack);
    play.give({play.get("post").id, Impulse{{97, 0, 0}}});
    play.run(0.3);
    EXPECT_EQ(hurts(play, "post").size(), 1U);
}

TEST_P(NamedAttacks, AnOverheadArcPassesWhatAFlatOneHits) {
    for (const int tilt : {0, 90}) {
        Play play(rate + ground + fighter + cut("a", "button = 'attack', arc = 160, tilt = " + std::to_string(tilt)) +
                  post("aside", direction_of(65) * 1.5F) + post("ahead", {0, 0, -1.5F}));
        play.tap(Button::attack);
        play.run(1);
        EXPECT_EQ(hurts(play, "aside").size(), tilt == 0 ? 1U : 0U);
        EXPECT_EQ(hurts(play, "ahead").size(), 1U);
    }
}

TEST_P(NamedAttacks, AGiantThatLooksDownSweepsAlongTheGround) {
    std::string scene = rate + ground + fighter + "body = { radius = 1.3, height = 7.3, eye_height = 7 }\n" +
                        "attacks.a = { button = 'attack', reach = 6, radius = 0.4, arc = 160 }\n";
    for (int yaw = -75; yaw <= 75; yaw += 25)
        scene += post(std::to_string(yaw), direction_of(static_cast<float>(yaw)) * 4) +
                 "body = { height = 0.9, eye_height = 0.8 }\n";
    Play play(scene);
    play.intent.pitch = -47;
    play.tap(Button::attack);
    play.run(1);
    for (int yaw = -75; yaw <= 75; yaw += 25) EXPECT_EQ(hurts(play, std::to_string(yaw)).size(), 1U) << yaw;
}

TEST_P(NamedAttacks, ACommittedSwingTurnsWhileActiveOnlyAsItsSteerAllows) {
    for (const int steer : {0, 720}) {
        Play play(rate + ground + fighter + "attacks.a = { button = 'attack', active = 0.4, radius = 0.3, steer = " +
                  std::to_string(steer) + " }\n" + post("ahead", {0, 0, -1.2F}) + post("behind", {0, 0, 1.2F}));
        play.tap(Button::attack);
        play.run(0.3);
        play.intent.yaw = 179;
        play.run(0.3);
        EXPECT_EQ(play.get().yaw, steer == 0 ? 0 : 179);
        EXPECT_EQ(hurts(play, "ahead").size(), 1U);
        EXPECT_EQ(hurts(play, "behind").size(), steer == 0 ? 0U : 1U);
    }
}

TEST_P(NamedAttacks, ACancelAbandonsACharge) {
    Play play(rate + ground + fighter + "dodge = {}\n" +
              cut("a", "button = 'heavy', charge = 1, charge_waits = true, cancel = ['dodge']"));
    play.intent.held.set(Button::heavy);
    play.run(3);
    EXPECT_EQ(attack_of(play), "a");
    play.tap(Button::dodge);
    EXPECT_EQ(play.state(), "dodge");
    play.run(2);
    EXPECT_THAT(play.happened(events::swing_landed), IsEmpty());
}

TEST_P(NamedAttacks, AChargeGrowsWhileItIsHeldAndGoesByItselfWhenFull) {
    for (const auto& [held, damage] : {std::pair{0.05, 10.0}, {0.65, 20.0}, {3.0, 30.0}}) {
        Play play(rate + ground + fighter + cut("a", "button = 'heavy', charge = 1, charge_damage = 3") +
                  post("post", {0, 0, -1.4F}));
        play.intent.held.set(Button::heavy);
        play.run(held);
        EXPECT_EQ(hurts(play, "post").size(), held > 2 ? 1U : 0U);
        play.intent.held = {};
        play.run(1);
        EXPECT_NEAR(hurts(play, "post").at(0), damage, 0.4 + 20 * tick);
        EXPECT_EQ(play.happened(events::charged).size(), held > 2 ? 1U : 0U);
    }
}

TEST_P(NamedAttacks, ALauncherLiftsItsVictimAndTheAirAttackFollows) {
    Play play(rate + ground + fighter +
              cut("rise", "button = 'attack', damage = 1, launch = 9, leap = 9, next.attack = 'down'") +
              cut("down", "when = 'air', damage = 2") + post("post", {0, 0, -1.4F}));
    play.tap(Button::attack);
    play.run(0.3);
    play.tap(Button::attack);
    float highest = 0;
    play.run(1.5, [&] { highest = std::max(highest, play.at("post").y); });
    EXPECT_NEAR(highest, 9 * 9 / 40.0, 0.03);
    EXPECT_THAT(hurts(play, "post"), ElementsAre(1, 2));
}

TEST_P(NamedAttacks, PoiseHoldsUntilItIsWornDownAndThenComesBack) {
    const auto staggers_with_pauses = [&](double pause) {
        Play play(rate + ground + fighter + cut("a", "button = 'attack', poise = 9, launch = 5") +
                  post("post", {0, 0, -1.4F}) + "health.poise = 26\nhealth.stun_time = 1\n");
        for (int hit = 0; hit < 3; ++hit) {
            EXPECT_TRUE(play.get("post").motor.grounded && !play.get("post").stun.running());
            play.run(pause);
            play.tap(Button::attack);
            play.run(0.3);
        }
        EXPECT_EQ(play.get("post").stun.running(), !play.get("post").motor.grounded);
        return play.happened(events::staggered, "post").size();
    };
    EXPECT_EQ(staggers_with_pauses(1.5), 1U);
    EXPECT_EQ(staggers_with_pauses(1.8), 0U);
}

TEST_P(NamedAttacks, MeleeIsTheSameAsTheAttackThatItIsShortFor) {
    const auto hits_with = [&](const std::string& weapon) {
        Play play(rate + ground + scout + weapon + post("post", {0.4F, 0, -2.2F}));
        play.intent.move = {0, 0.2F};
        play.run(4, [&] { play.intent.pressed.set(Button::attack); });
        std::vector<std::pair<double, float>> hits;
        for (const Play::Happening& hit : play.happened(events::damaged, "post"))
            hits.emplace_back(hit.time, hit.event.position.z);
        return hits;
    };
    const auto short_form = hits_with("melee = { cooldown = 0.33, knockback = 2, lunge = 0.4 }\n");
    EXPECT_GE(short_form.size(), 3U);
    EXPECT_EQ(short_form,
              hits_with("melee = false\nattacks.a = { button = 'attack', active = 0, min_reach = 1, commits = false, "
                        "cooldown = 0.33, knockback = 2, lunge = 0.4, lunge_stops = false }\n"));
}

TEST(NamedAttack, OneForTheAirGoesFirstThereAndStaminaAndCooldownsAreExplained) {
    Play play(ground + fighter + cut("slash", "button = 'attack', stamina = 70") +
              cut("plunge", "button = 'attack', when = 'air', cooldown = 9") + "stamina.regen = 0\n");
    play.tap(Button::attack);
    EXPECT_EQ(attack_of(play), "slash");
    EXPECT_EQ(play.world.kept<Stamina>(play.get())->value, 30);
    play.run(1);
    play.tap(Button::jump);
    play.run(0.1);
    play.tap(Button::attack);
    EXPECT_EQ(attack_of(play), "plunge");
    play.run(1);
    play.tap(Button::jump);
    play.run(0.1);
    play.tap(Button::attack);
    EXPECT_THAT(reasons_in(play, 0.1),
                testing::AllOf(HasSubstr("no slash: 30 stamina of 70"), HasSubstr("s of cooldown left")));
}

TEST(NamedAttack, EveryMissAndHitIsExplainedToItsAttacker) {
    const auto reasons_with = [](const std::string& others) {
        Play play(ground + fighter + cut("a", "button = 'attack'") + others);
        play.tap(Button::attack);
        return reasons_in(play, 1);
    };
    EXPECT_THAT(reasons_with(""), HasSubstr("missed: nobody was near"));
    EXPECT_THAT(reasons_with(post("post", {0, 0, -2.5F}) + "body.radius = 0.4\n"),
                HasSubstr("missed: dummy is 0.4 m from the hitbox"));
    EXPECT_THAT(reasons_with(post("post", {0, 0, -1.4F}) + box({-2, 0, -0.71F}, {2, 3, -0.7F})),
                HasSubstr("missed: a wall is between it and dummy"));
    EXPECT_THAT(reasons_with(post("post", {0, 0, -1.4F})), HasSubstr("dummy hurt: 10 taken"));
}

TEST(NamedAttack, WorksSideOnAndAimsUp) {
    Play play(
        "dimensions = 2\nbox = [{ min = [-9, -1], max = [9, 0] }]\n[player]\nkind = 'climber'\nat = [0, 0]\nyaw = "
        "180\n" +
        cut("a", "button = 'attack', arc = 340") + "[[actor]]\nname = 'left'\nkind = 'dummy'\nat = [-1.3, 0]\n" +
        "[[actor]]\nname = 'right'\nkind = 'dummy'\nat = [1.3, 0]\n");
    play.tap(Button::attack);
    play.run(1);
    play.intent.pitch = 90;
    play.tap(Button::attack);
    play.run(1);
    EXPECT_EQ(hurts(play, "left").size(), 1U);
    EXPECT_THAT(hurts(play, "right"), IsEmpty());
}

TEST(NamedAttack, ASaveKnowsItByNameAndOutlivesItsRemoval) {
    const std::string start = "id = 'yard'\n" + ground + fighter;
    const std::string target = post("post", {0, 0, -1.4F});
    const std::string slow = cut("slow", "button = 'heavy', damage = 7");
    Play before(start + chain + slow + target);
    before.tap(Button::heavy);
    const std::vector<std::byte> save = value_of(save_to_bytes(before.world));
    for (const bool is_kept : {true, false}) {
        Play after(start + (is_kept ? slow : "") + chain + target);
        value_of(load_from_bytes(after.world, save));
        after.run(1);
        EXPECT_EQ(hurts(after, "post"), is_kept ? std::vector<float>{7} : std::vector<float>{});
        EXPECT_FALSE(running_attack(after.world, after.get()));
    }
}

TEST(NamedAttack, AModifierChangesAShortFormAtOnce) {
    Play play(ground + scout + post("post", {0, 0, -1.4F}));
    play.give({play.get().id, Modifier{"rage", "melee.damage", 3, 0, 1}});
    for (int swing = 0; swing < 2; ++swing) {
        play.step();
        play.tap(Button::attack);
        play.run(1.2);
    }
    EXPECT_THAT(hurts(play, "post"), ElementsAre(30, 10));
}

}  // namespace
}  // namespace lunge::test
