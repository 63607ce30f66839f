#include <gmock/gmock.h>

#include "../examples/shockwave.hpp"
#include "../examples/ward.hpp"
#include "lunge/combat/items.hpp"
#include "support/fighters.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// A grunt that faces the origin.
std::string duelist(const std::string& name, Vec3 at, const std::string& keys) {
    return actor(name, "grunt", at) + "yaw = " + std::to_string(yaw_of(-at)) + "\nmelee = false\nhealth.max = 1000\n" +
           keys;
}

std::set<float> sorts_of_hurt(const Play& play) {
    const std::vector<float> all = hurts(play);
    return {all.begin(), all.end()};
}

const std::string string_of_three = cut("one", "button = 'attack', damage = 1, next.attack = 'two'") +
                                    cut("two", "damage = 2, next.heavy = 'three'") + cut("three", "damage = 4");
const std::string spit =
    "attacks.spit = { button = 'attack', damage = 9, range = [6, 20], cooldown = 4, shot.speed = 30 }\n";

FIGHTS_AT_EACH_RATE(Fighting);

TEST_P(Fighting, ItShootsFromAfarClosesInWhileThatCoolsAndChains) {
    Play play(rate + ground + fighter + duelist("e", direction_of(33) * 17, spit + string_of_three));
    play.run(9);
    const std::vector<float> all = hurts(play);
    ASSERT_GE(all.size(), 7U);
    EXPECT_THAT(std::span(all).first(7), ElementsAre(9, 1, 2, 4, 1, 2, 4));
}

TEST_P(Fighting, ATurretUsesTheWholeOfARangeAndNoMore) {
    for (const float away : {5.7F, 6.2F, 19.8F, 20.3F}) {
        Play play(rate + ground + fighter + duelist("e", direction_of(45) * away, spit + "move.speed = 0\n"));
        play.run(3);
        EXPECT_EQ(hurts(play).size(), away > 6 && away < 20 ? 1U : 0U) << away;
    }
}

TEST_P(Fighting, WithOnlyALongRangeItBacksAway) {
    Play play(rate + ground + fighter + duelist("e", {1, 0, -2}, spit));
    play.run(6);
    EXPECT_FALSE(hurts(play).empty());
}

TEST_P(Fighting, WeightsAndPhasesChooseAmongAttacksOnOneButton) {
    const std::string quick = "button = 'attack', windup = 0.05, active = 0, recovery = 0.05, ";
    Play play(rate + ground + fighter +
              duelist("e", {0, 0, -1.4F},
                      "phases = { count = 2, haste = 0 }\nattacks.a = { " + quick +
                          "damage = 1, weight = 3 }\nattacks.b = { " + quick + "damage = 2 }\nattacks.c = { " + quick +
                          "damage = 3, from_phase = 2 }\nattacks.d = { " + quick + "weight = 0 }\n"));
    play.run(60);
    const std::vector<float> all = hurts(play);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(all, 1.0F)) / static_cast<double>(all.size()), 0.75, 0.08);
    EXPECT_THAT(sorts_of_hurt(play), ElementsAre(1, 2));
    play.give({play.get("e").id, SetHealth{400}});
    play.run(10);
    EXPECT_THAT(sorts_of_hurt(play), ElementsAre(1, 2, 3));
}

TEST_P(Fighting, TheyTakeTurnsAWholeComboAtATimeAndPause) {
    std::string scene = rate + "turns.at_once = 1\n" + ground + fighter;
    for (const float yaw : {10.0F, 130.0F, 250.0F})
        scene +=
            duelist(std::to_string(yaw), direction_of(yaw) * 6, string_of_three + "brain.attack_pause = [1, 1.5]\n");
    Play play(scene);
    play.run(20, [&] {
        EXPECT_LE(std::ranges::count_if(play.world.actors(),
                                        [&](const Actor& one) { return bool(running_attack(play.world, one)); }),
                  1);
    });
    std::map<std::uint32_t, int> finishers;
    for (const Play::Happening& hit : play.happened(events::damaged))
        finishers[hit.event.by.slot] += hit.event.amount == 4 ? 1 : 0;
    ASSERT_EQ(finishers.size(), 3U);
    for (const auto& [slot, count] : finishers) EXPECT_GE(count, 3);
}

TEST_P(Fighting, ItLeadsARunnerAndAllowsForDrop) {
    for (const int lead : {1, 0}) {
        Play play(rate + ground + hero("scout", {-18, 0, 0}) + "move.speed = 4.3\n" +
                  duelist("e", {0, 0, -11},
                          "move.speed = 0\nattacks.lob = { button = 'fire', damage = 1, range = [0, 30], shot = { "
                          "speed = 22, gravity = 9, lead = " +
                              std::to_string(lead) + " } }\n"));
        play.intent.move = {1, 0};
        play.run(8);
        const std::size_t shots = play.happened(events::fired, "e").size();
        EXPECT_GE(shots, 8U);
        EXPECT_TRUE(lead == 1 ? hurts(play).size() + 2 >= shots : hurts(play).size() <= 2)
            << hurts(play).size() << " of " << shots;
    }
}

TEST_P(Fighting, ItSwitchesWeaponsReloadsChargesAndFallsBackWhenItRunsOut) {
    Play play(rate + ground + fighter +
              duelist("e", {0, 0, -9},
                      "items = { sword = 1, rifle = 1, rounds = 2 }\n" +
                          cut("slash", "button = 'attack', weapon = 'sword', charge = 0.3") +
                          "attacks.rifle = { button = 'fire', weapon = 'rifle', damage = 1, rate = 5, commits = false, "
                          "ammo = 'rounds', "
                          "magazine = 3, range = [3, 20], shot.hitscan = true }\n"));
    play.run(12);
    const std::vector<float> all = hurts(play);
    ASSERT_GE(all.size(), 7U);
    EXPECT_THAT(std::span(all).first(7), ElementsAre(1, 1, 1, 1, 1, 20, 20));
}

// The player swings eight times at an enemy that stands still.
Play assault(const std::string& rate, const std::string& attack, const std::string& defence, float away = 1.4F,
             const Catalog& catalog = standard_catalog()) {
    Play play(rate + ground + fighter + "lock_on.fov = 360\nattacks.a = { button = 'attack', " + attack + " }\n" +
                  duelist("e", {0, 0, -away}, "move.speed = 0\n" + defence),
              catalog);
    play.tap(Button::lock_on);
    for (int swing = 0; swing < 8; ++swing) {
        play.run(1.9);
        play.tap(Button::attack);
    }
    play.run(1.9);
    return play;
}

TEST_P(Fighting, ItBlocksOnlyAfterItsReactionTime) {
    const std::string guard = "block.parry_time = 0\nbrain = { defend = 1, reaction_time = 0.33 }\n";
    EXPECT_EQ(assault(rate, "windup = 0.46", guard).happened(events::blocked, "e").size(), 8U);
    EXPECT_EQ(hurts(assault(rate, "windup = 0.3, active = 0", guard), "e").size(), 8U);
    EXPECT_EQ(hurts(assault(rate, "windup = 0.6", "block = {}\n"), "e").size(), 8U)
        << "it does not defend unless it is asked to";
    const std::size_t blocked =
        assault(rate, "windup = 0.6", "block = {}\nbrain.defend = 0.5\n").happened(events::blocked, "e").size();
    EXPECT_TRUE(blocked > 0 && blocked < 8) << blocked;
}

TEST_P(Fighting, ItTimesAParryAndDodgesWhatCannotBeBlocked) {
    EXPECT_EQ(assault(rate, "windup = 0.63", "block.parry_stun = 0\nbrain = { defend = 1, parry = 1 }\n")
                  .happened(events::parried, "e")
                  .size(),
              8U);
    const Play play = assault(rate, "windup = 0.63, unblockable = true, reach = 12",
                              "block = {}\ndodge.distance = 1\nbrain.defend = 1\n");
    EXPECT_EQ(play.happened(events::dodged, "e").size(), 8U);
    EXPECT_THAT(hurts(play, "e"), IsEmpty());
}

TEST_P(Fighting, ItBlocksAShotThatItHasTimeToSee) {
    const std::string guard = "block.parry_time = 0\nbrain.defend = 1\n";
    EXPECT_EQ(assault(rate, "windup = 0, shot.speed = 15", guard, 9).happened(events::blocked, "e").size(), 8U);
    EXPECT_EQ(assault(rate, "windup = 0.5, shot.hitscan = true", guard, 9).happened(events::blocked, "e").size(), 8U);
    EXPECT_EQ(hurts(assault(rate, "windup = 0, shot.speed = 60", guard, 9), "e").size(), 8U);
}

TEST_P(Fighting, AWaryOneStopsAFlurryThatIsTooQuickToReactTo) {
    Play play(
        rate + ground + fighter + "attacks.a = { button = 'attack', windup = 0.1, recovery = 0.3 }\n" +
        duelist("e", {0, 0, -1.4F}, "move.speed = 0\nblock.parry_time = 0\nbrain = { defend = 1, wary_time = 1 }\n"));
    play.run(5, [&] { play.intent.pressed.set(Button::attack); });
    EXPECT_EQ(hurts(play, "e").size(), 1U);
    EXPECT_GE(play.happened(events::blocked, "e").size(), 8U);
}

TEST_P(Fighting, AWaryOneClosesInBehindItsGuardAndStrikes) {
    Play play(
        rate + ground + fighter + "attacks.a = { button = 'fire', windup = 0.4, shot.hitscan = true }\n" +
        duelist("e", {0, 0, -9}, string_of_three + "block.parry_time = 0\nbrain = { defend = 1, wary_time = 1 }\n"));
    play.intent.pitch = -2;
    play.run(9, [&] { play.intent.pressed.set(Button::fire); });
    EXPECT_GE(play.happened(events::blocked, "e").size(), 3U);
    EXPECT_FALSE(hurts(play).empty());
}

TEST_P(Fighting, ItKeepsOutOfItsOwnBlast) {
    Play play(rate + ground + fighter +
              duelist("e", {1, 0, -2}, "attacks.a = { button = 'fire', shot.splash = 4 }\nbrain.attack_range = 10\n"));
    play.run(8);
    EXPECT_GE(hurts(play).size(), 5U);
    EXPECT_THAT(hurts(play, "e"), IsEmpty());
}

TEST_P(Fighting, AHoveringOneDodgesAndKeepsItsHeight) {
    Play play(rate + ground + fighter + "lock_on = {}\nattacks.a = { button = 'fire', shot.speed = 12 }\n" +
              duelist("e", {0, 0, -9}, "hover.height = 2.3\ndodge = {}\nmove.speed = 0\nbrain.defend = 1\n"));
    play.tap(Button::lock_on);
    play.run(2);
    const float height = play.at("e").y;
    play.tap(Button::fire);
    play.run(2, [&] { EXPECT_NEAR(play.at("e").y, height, 0.1); });
    EXPECT_EQ(play.happened(events::dodged, "e").size(), 1U);
    EXPECT_THAT(hurts(play, "e"), IsEmpty());
}

TEST_P(Fighting, SideOnItRollsThroughAShot) {
    for (const std::string speed : {"8", "20", "40"}) {
        Play play(
            rate +
            "dimensions = 2\nbox = [{ min = [-29, -1], max = [29, 0] }]\n[player]\nkind = 'climber'\nat = [0, 0]\n" +
            "attacks.a = { button = 'fire', shot = { lifetime = 5, speed = " + speed + " } }\n" +
            "[[actor]]\nname = 'e'\nkind = 'grunt'\nat = [12, 0]\nmove.speed = 0\ndodge = {}\nbrain.defend = 1\n");
        play.run(0.5);
        play.tap(Button::fire);
        play.run(4);
        EXPECT_EQ(play.happened(events::evaded, "e").size(), 1U) << speed;
        EXPECT_THAT(hurts(play, "e"), IsEmpty()) << speed;
    }
}

TEST_P(Fighting, ItNeverDodgesOffACatwalk) {
    Play play(rate + box({-0.9F, -1, -3}, {0.9F, 0, 3}) + fighter +
              "attacks.a = { button = 'attack', windup = 0.6 }\n" +
              duelist("e", {0, 0, -1.4F}, "dodge = {}\nbrain.defend = 1\n"));
    play.run(8, [&] { play.intent.pressed.set(Button::attack); });
    EXPECT_NEAR(play.at("e").y, 0, 0.01);
}

TEST_P(Fighting, AnEnemyUsesAWeaponAndADefenceOfTheUsersWithTheSameBrain) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Shockwave{});
    catalog.parts.set(Ward{});
    catalog.buttons.push_back(Ward::button);
    const Play warded =
        assault(rate, "windup = 0.5, unblockable = true", "ward = {}\nbrain.defend = 1\n", 1.4F, catalog);
    EXPECT_EQ(warded.happened(Ward::absorbed, "e").size(), 8U);
    EXPECT_THAT(hurts(warded, "e"), IsEmpty());

    Play play(rate + ground + fighter +
                  duelist("e", {3, 0, -9},
                          "shockwave = {}\nattacks.stomp = { button = 'heavy', uses = 'shockwave', active = 0.6, reach "
                          "= 6, range = [0, 5], cooldown = 1 }\n"),
              catalog);
    play.run(10);
    EXPECT_GE(hurts(play).size(), 3U);
    EXPECT_NEAR(static_cast<double>(hurts(play).size()),
                static_cast<double>(play.happened(events::swing_landed, "e").size()), 1);
    EXPECT_GT(distance(play.at(), play.at("e")), 3.5F);
}

TEST(FightingSideOn, ItChainsAndBlocksIn2D) {
    Play play(
        "dimensions = 2\nbox = [{ min = [-19, -1], max = [19, 0] }]\n[player]\nkind = 'climber'\nat = [0, 0]\n"
        "health.max = 1e5\nmelee.windup = 0.5\n[[actor]]\nname = 'e'\nkind = 'grunt'\nat = [7, 0]\nmelee = false\n" +
        string_of_three + "block = {}\nbrain = { defend = 1, attack_pause = [3, 3], circle = false }\n");
    play.run(3.5);
    EXPECT_THAT(hurts(play), ElementsAre(1, 2, 4));
    play.tap(Button::attack);
    play.run(1);
    EXPECT_EQ(play.happened(events::blocked, "e").size(), 1U);
}

}  // namespace
}  // namespace lunge::test
