#include <gmock/gmock.h>

#include "lunge/combat/items.hpp"
#include "lunge/io/carry.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/replay/save.hpp"
#include "support/quake_play.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string of_quake_2 = "// Game: Quake 2\n";

// It bars the way along x, 8 m from the start.
std::string barrier(const std::string& keys, const std::string& type = "func_door") {
    return entity(type, "angle='-1',speed='1000'," + keys, brush({256, -64, 0}, {272, 64, 128}));
}

// Each place is 2 m further to the left of the start.
Vec3 post_at(int place) {
    return {0, 0, -2.0F * static_cast<float>(place)};
}

std::string post(int place, const std::string& type, const std::string& keys) {
    return entity(type, keys, brush({-8, 64 * place - 8, 0}, {8, 64 * place + 8, 64}, "trigger"));
}

void visit(QuakePlay& play, int place) {
    play.go_to(post_at(place));
    play.go_to({});
}

TEST(QuakeLogic, DoorsThatTouchAreOneUnlessTheySayNot) {
    const auto leaves = [](const std::string& keys) {
        return quake_yard() + barrier("targetname='d'") + post(1, "trigger_multiple", "target='d'") +
               entity("func_door", "angle='-1',speed='1000'," + keys, brush({256, 64, 0}, {272, 128, 128})) +
               entity("func_door", "angle='-1',speed='1000'", brush({256, 128, 0}, {272, 512, 128}));
    };
    QuakePlay joined(leaves(""));
    joined.go_to({7, 0, -14});
    EXPECT_THAT(joined.opened(), ElementsAre(0, 0, 0));
    visit(joined, 1);
    EXPECT_THAT(joined.opened(), ElementsAre(1, 1, 1));
    for (const std::string& apart : {leaves("spawnflags='4'"), of_quake_2 + leaves("")}) {
        QuakePlay play(apart);
        visit(play, 1);
        EXPECT_THAT(play.opened(), ElementsAre(1, 0, 0));
    }
    QuakePlay scripted(leaves(""), "[player]\n[[trigger]]\nopen = ['d']\n");
    scripted.run(0.3);
    EXPECT_THAT(scripted.opened(), ElementsAre(1, 1, 1));
}

TEST(QuakeLogic, ATeamOfDoorsOpensTogetherAndWantsNoKey) {
    QuakePlay play(of_quake_2 + quake_yard() + barrier("team='t',spawnflags='8'") +
                   entity("func_door", "angle='-1',speed='1000',team='T'", brush({256, 300, 0}, {272, 400, 128})));
    play.go_to({7, 0, 0});
    EXPECT_THAT(play.opened(), ElementsAre(1, 1));
}

TEST(QuakeLogic, ADoorWaitsFromWhenItIsOpen) {
    for (const std::string type : {"trigger_once", "trigger_multiple"}) {
        QuakePlay play(quake_yard() + barrier("targetname='d',speed='60',wait='1',message='Not\\nyet'") +
                       post(1, type, "target='d'"));
        play.go_to({7.6F, 0, 0});
        visit(play, 1);
        play.run(2.2);
        EXPECT_EQ(play.opened()[0], 1) << type;
        play.run(3);
        EXPECT_EQ(play.opened()[0], 0) << type;
        play.go_to({7.6F, 0, 0});
        EXPECT_THAT(play.said(), ElementsAre("Not yet"));
        visit(play, 1);
        EXPECT_EQ(play.opened()[0] > 0, type == "trigger_multiple");
    }
}

TEST(QuakeLogic, ANamedLiftWaitsAtTheTop) {
    QuakePlay play(
        quake_yard() + post(1, "trigger_once", "target='p'") +
        entity("func_plat", "targetname='p',height='128',speed='400'", brush({128, -64, 120}, {256, 64, 136})));
    play.go_to({6, 4.25F, 0});
    play.run(4);
    EXPECT_NEAR(play.at().y, 4.25, 0.01);
    visit(play, 1);
    play.run(2);
    EXPECT_EQ(play.opened()[0], 0);
    play.go_to({6, 0.25F, 0});
    play.run(1);
    EXPECT_NEAR(play.at().y, 4.25, 0.01);
}

TEST(QuakeLogic, ANamedTeleporterWorksOnceForEachFiring) {
    QuakePlay play(quake_yard() + post(1, "trigger_multiple", "target='t'") +
                   post(2, "trigger_teleport", "targetname='t',target='end'") +
                   entity("info_teleport_destination", "targetname='end',origin='640 0 0'"));
    for (const bool fired : {false, true, false, true}) {
        if (fired) visit(play, 1);
        play.go_to(post_at(2));
        EXPECT_EQ(play.at().x > 19, fired);
    }
}

TEST(QuakeLogic, ANamedTrainWaitsAndStopsWhereItsPathSays) {
    for (const std::string stop : {"", ",wait='-1'"}) {
        QuakePlay play(quake_yard() + post(1, "trigger_once", "target='t'") +
                       entity("func_train", "targetname='t',target='a',speed='128'", brush({0, 0, 0}, {64, 64, 8})) +
                       entity("path_corner", "targetname='a',target='b',origin='320 0 64'") +
                       entity("path_corner", "targetname='b',target='a',origin='448 0 64'" + stop));
        play.run(0.5);
        EXPECT_EQ(play.world.colliders()[0].position.x, 10);
        visit(play, 1);
        EXPECT_GT(play.world.colliders()[0].position.x, 11);
        play.run(1.5);
        EXPECT_NEAR(play.world.colliders()[0].position.x, stop.empty() ? 10 : 14, 0.5);
    }
}

TEST(QuakeLogic, AKeyDoorSaysWhatItWantsAndSpendsIt) {
    QuakePlay play(quake_yard() + barrier("spawnflags='8'") + entity("item_key1", "origin='0 64 24'") +
                   entity("item_key2", "origin='0 128 200'"));
    visit(play, 1);
    EXPECT_FALSE(play.gets_past(8));
    visit(play, 2);
    play.go_to({7.6F, 0, 0});
    play.go_to({});
    play.run(5);
    EXPECT_EQ(play.opened()[0], 1);
    EXPECT_EQ(count_of(play.world, play.get(), "gold_key"), 0);
    EXPECT_EQ(count_of(play.world, play.get(), "silver_key"), 1);
    EXPECT_THAT(play.said(), ElementsAre("You have the silver key", "You need the gold key", "You have the gold key"));
}

TEST(QuakeLogic, AKeyGoesDownWithThePillarThatItLiesOn) {
    const QuakePlay play(quake_yard() + entity("item_key1", "origin='300 0 160'") +
                         entity("func_door", "angle='-2',targetname='p'", brush({256, -64, 0}, {384, 64, 128})));
    EXPECT_NEAR(play.scene.setup.level.zones.at(0).bounds.min.y, 0.25, 0.01);
}

TEST(QuakeLogic, Quake2sLockWantsItsKeyOnce) {
    QuakePlay play(quake_yard() + barrier("targetname='d',wait='-1'") + post(1, "trigger_multiple", "target='k'") +
                   entity("trigger_key", "targetname='k',target='d',item='key_data_cd'") +
                   entity("monster_gunner", "origin='0 128 24',item='key_data_cd'"));
    for (const int place : {1, 2}) visit(play, place);
    EXPECT_EQ(play.opened()[0], 0);
    for (const int place : {1, 1}) visit(play, place);
    EXPECT_EQ(play.opened()[0], 1);
    EXPECT_THAT(play.said(), ElementsAre("You need the data cd", "You have the data cd"));
}

TEST(QuakeLogic, ACounterCountsAndADelayWaitsAtAnyTickRateAndThroughASave) {
    for (const int rate : {20, 240}) {
        QuakePlay play(quake_yard() + barrier("targetname='d',wait='-1'") + post(1, "trigger_once", "target='c'") +
                           post(2, "trigger_multiple", "target='r'") +
                           entity("trigger_relay", "targetname='r',target='c'") +
                           entity("trigger_counter", "targetname='c',count='3',target='late'") +
                           entity("trigger_relay", "targetname='late',delay='2',target='d',message='Open'"),
                       at_rate(rate) + "[player]\n");
        for (const int place : {1, 1, 2}) visit(play, place);
        play.run(2.5);
        visit(play, 2);
        QuakePlay loaded = play.restarted();
        value_of(load_from_bytes(loaded.world, value_of(save_to_bytes(play.world))));
        for (QuakePlay* one : {&play, &loaded}) {
            one->run(1.3);
            EXPECT_EQ(one->opened()[0], 0);
            one->run(0.6);
            EXPECT_EQ(one->opened()[0], 1);
        }
        EXPECT_THAT(play.said(), ElementsAre("2 more to go", "1 more to go", "Sequence complete", "Open"));
    }
}

TEST(QuakeLogic, AToggleGoesToAndFro) {
    for (const std::string& map : {quake_yard() + barrier("targetname='d',spawnflags='32'"),
                                   of_quake_2 + quake_yard() + barrier("targetname='d',spawnflags='7'", "func_wall")}) {
        QuakePlay play(map + post(1, "trigger_multiple", "target='d',delay='0.1'"));
        for (const float open : {1.0F, 0.0F, 1.0F}) {
            play.go_to(post_at(1));
            play.run(4);
            EXPECT_EQ(play.opened()[0], open);
            play.go_to({});
        }
    }
}

TEST(QuakeLogic, AKilltargetRemovesWallsTriggersAndForceFields) {
    QuakePlay play(quake_yard() + barrier("targetname='x'", "func_wall") + post(1, "trigger_once", "killtarget='x'") +
                   post(2, "trigger_multiple", "targetname='x',message='Hello'") +
                   post(3, "trigger_hurt", "targetname='x',dmg='500'"));
    QuakePlay hasty = play.restarted();
    visit(hasty, 3);
    EXPECT_EQ(hasty.world.outcome(), Outcome::lost);
    EXPECT_FALSE(play.restarted().gets_past(9));
    for (const int place : {2, 1, 2, 3}) visit(play, place);
    EXPECT_THAT(play.said(), ElementsAre("Hello"));
    EXPECT_TRUE(play.gets_past(9));
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
}

TEST(QuakeLogic, AButtonThatIsShotAlsoWorksWithNoGun) {
    const std::string map =
        quake_yard() + barrier("targetname='d',wait='-1'") +
        entity("func_button", "target='d',health='1',wait='-1'", brush({-136, -32, 0}, {-128, 32, 96}));
    for (const Button button : {Button::use, Button::fire}) {
        QuakePlay play(map, button == Button::fire ? "[player]\nkind = 'runner'\n" : "");
        play.intent.yaw = 90;
        play.run(0.3);
        EXPECT_EQ(play.opened()[0], 0);
        EXPECT_TRUE(use_prompt(play.world, play.get()));
        play.tap(button);
        play.run(0.5);
        EXPECT_EQ(play.opened()[0], 1);
        EXPECT_FALSE(use_prompt(play.world, play.get()));
    }
}

TEST(QuakeLogic, ADeathIsWaitedForOnlyIfItCanHappen) {
    const std::string map = quake_yard() + barrier("targetname='d'") +
                            entity("trigger_counter", "targetname='c',target='d'") +
                            entity("monster_dog", "origin='-900 900 24',target='c',targetname='dog'") +
                            entity("monster_ogre", "origin='-900 -900 24',target='c'");
    const std::string dog = "map.kinds = { monster_dog = 'grunt' }\n[player]\n";
    for (const std::string& keys : {std::string(), dog}) {
        QuakePlay play(map, keys);
        play.run(5);
        EXPECT_EQ(play.opened()[0], 1) << keys;
        EXPECT_THAT(play.said(), ElementsAre());
    }
    QuakePlay armed(map, dog + "kind = 'runner'\n");
    armed.run(1);
    EXPECT_EQ(armed.opened()[0], 0);
    armed.give({armed.get("dog").id, Kill{}});
    armed.run(0.5);
    EXPECT_EQ(armed.opened()[0], 1);
}

TEST(QuakeLogic, AMissingBossDoesNotEndTheMapAtOnce) {
    QuakePlay play(quake_yard() + entity("monster_boss2", "origin='800 0 24',target='x'") +
                   entity("target_changelevel", "targetname='x',map='none'"));
    play.run(1);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    play.go_to({20, 0, 0});
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

TEST(QuakeLogic, RunesAreCarriedToTheGatesOfTheNextMapAndKeysAreNot) {
    TempFolder folder;
    const auto hub = folder.write("Hub.map", quake_yard() + barrier("spawnflags='2'", "func_episodegate") +
                                                 entity("func_bossgate", "", brush({-272, -64, 0}, {-256, 64, 128})));
    QuakePlay fresh(value_of(load_scene(hub)));
    EXPECT_TRUE(fresh.gets_past(9));
    EXPECT_THAT(fresh.opened(), ElementsAre(1, 0));
    for (const int runes : {1, 2, 15}) {
        QuakePlay first(value_of(load_scene(folder.write(
            "first.map", quake_yard() +
                             entity("item_sigil", "origin='0 64 24',spawnflags='" + std::to_string(runes) + "'") +
                             entity("item_key1", "origin='0 64 24'") + post(2, "trigger_changelevel", "map='hub'")))));
        first.go_to(post_at(1));
        first.go_to(post_at(2));
        ASSERT_EQ(next_scene(first.scene, first.world), hub);
        Scene next = value_of(load_scene(hub));
        carry_into(carry_of(first.world), next);
        QuakePlay second(std::move(next));
        second.run(0.1);
        EXPECT_THAT(second.opened(), ElementsAre(runes == 1, runes == 15));
        EXPECT_EQ(count_of(second.world, second.get(), "silver_key"), 0);
    }
}

TEST(QuakeLogic, Quake2sExitIsAGoalOrIsFiredByAButton) {
    TempFolder folder;
    const auto next = folder.write("base2.map", quake_yard());
    for (const std::string type : {"trigger_multiple", "func_button"}) {
        QuakePlay play(value_of(load_scene(
            folder.write("base1.map", quake_yard() + entity(type, "target='x'", brush({96, -64, 0}, {112, 64, 64})) +
                                          entity("target_changelevel", "targetname='x',map='end.cin+*base2$door'")))));
        EXPECT_EQ(play.scene.setup.level.find_zone("goal") != nullptr, type != "func_button");
        play.gets_past(9);
        EXPECT_EQ(next_scene(play.scene, play.world), next) << type;
    }
}

TEST(QuakeLogic, ARotatingDoorTurnsAboutItsOriginBrushAsItsFlagsSay) {
    // Where the point that is (64, 0, 64) from the hinge goes, in metres.
    for (const auto& [flags, wanted] : std::initializer_list<std::pair<int, Vec3>>{
             {0, {0, 2, -2}}, {2, {0, 2, 2}}, {64, {2, 0, 2}}, {128, {2, -2, 0}}, {1, {2, 2, 0}}}) {
        QuakePlay play(
            quake_yard() + post(1, "trigger_once", "target='d'") +
            entity("func_door_rotating", "targetname='d',speed='900',spawnflags='" + std::to_string(flags) + "'",
                   brush({320, -4, 128}, {384, 4, 192}) + brush({312, -8, 120}, {328, 8, 136}, "e1u1/origin")));
        visit(play, 1);
        const Collider& door = play.world.colliders()[0];
        EXPECT_EQ(door.position, (Vec3{10, 4, 0}));
        EXPECT_LT(distance(door.rotation * Vec3{2, 2, 0}, wanted), 0.001F) << flags;
        EXPECT_NEAR(play.scene.appearance.scenery.meshes.back().corners.back().position.y, 1, 1.001);
    }
}

TEST(QuakeLogic, ARotatingDoorOpensInTimeAndNeverThroughTheStart) {
    for (const int half_width : {32, 256}) {
        QuakePlay play(quake_yard() +
                       entity("func_door_rotating", "",
                              brush({160, -half_width, 0}, {168, half_width, 128}) +
                                  brush({156, -half_width - 8, 0}, {172, 8 - half_width, 16}, "origin")));
        EXPECT_EQ(play.scene.setup.level.platforms[0].motion.swing, up(half_width == 32 ? 90 : -90));
        EXPECT_TRUE(play.gets_past(6)) << half_width;
    }
}

TEST(QuakeLogic, WaterFollowsItsBrushes) {
    // One is cut on the diagonal in plan, and has a floor that slopes up along x.
    const std::string cuts =
        "( 256 0 0 ) ( 256 0 64 ) ( 0 256 0 ) *water 0 0 0 1 1\n"
        "( 0 0 0 ) ( 256 0 128 ) ( 0 64 0 ) *water 0 0 0 1 1\n}";
    const QuakePlay play(quake_yard(replaced(brush({0, 0, 0}, {256, 256, 128}, "*water"), "}", cuts) +
                                    brush({-512, 0, 0}, {-256, 64, 64}, "e1u1/pool", "0 0 0 1 1 32 0 0") +
                                    brush({-512, 64, 0}, {-448, 256, 64}, "e2u3/water6")) +
                         entity("func_water", "angle='-1',spawnflags='1'", brush({512, 0, 0}, {576, 64, 64})) +
                         entity("func_illusionary", "", brush({640, 0, 0}, {704, 64, 64}, "*water")));
    const auto is_wet = [&play](Vec3 point) {
        return std::ranges::any_of(play.scene.setup.level.zones, [point](const Zone& zone) {
            return zone.type == Zone::Type::water && zone.contains(point, 0);
        });
    };
    for (int cell = 0; cell < 1000; ++cell) {
        const int slice = cell / 100;
        const Vec3 point = Vec3{0.11F, 0.07F, -0.13F} + Vec3{0.8F * static_cast<float>(cell % 10),
                                                             0.45F * static_cast<float>(cell / 10 % 10),
                                                             -0.8F * static_cast<float>(slice)};
        const float outside = std::max(point.x - point.z - 8, point.x / 2 - point.y);
        if (point.y < 4 && outside < 0) {
            EXPECT_TRUE(is_wet(point)) << cell;
        } else if (point.y > 4 || outside > 0.65F) {
            EXPECT_FALSE(is_wet(point)) << cell;
        }
    }
    for (const Vec3 point : {Vec3{-9, 1, -1}, Vec3{-15, 1, -7}, Vec3{17, 3, -1}}) EXPECT_TRUE(is_wet(point)) << point.x;
    for (const Vec3 point : {Vec3{-9, 1, -7}, Vec3{17, 1, -1}, Vec3{21, 1, -1}}) EXPECT_FALSE(is_wet(point)) << point.x;
}

TEST(QuakeLogic, ThePlayerStandsWhereItsEyesAreOutAndSwimsWhereNot) {
    for (const int depth : {43, 64}) {
        QuakePlay play(quake_yard(brush({-256, -256, 0}, {256, 256, depth}, "*water")));
        play.run(2);
        EXPECT_EQ(play.get().motor.grounded, depth == 43);
    }
}

TEST(QuakeLogic, ALadderIsClimbedAndAPushThrowsAsHighAsInQuake) {
    QuakePlay climber(quake_yard(brush({128, -256, 0}, {1024, 256, 256}) +
                                 brush({124, -16, 0}, {128, 16, 256}, "e1u1/rungs", "0 0 0 1 1 536870912 0 0")));
    for (int left = 3; left > 0; --left) climber.gets_past(0);
    EXPECT_NEAR(climber.at().y, 8, 0.01);
    // At 400 units a second it rises 100 units past the top of the brush.
    QuakePlay thrown(quake_yard() + post(1, "trigger_push", "angle='-1',speed='40'"));
    float highest = 0;
    thrown.go_to(post_at(1));
    thrown.run(1, [&] { highest = std::max(highest, thrown.at().y); });
    EXPECT_NEAR(highest, (64 + 100) / 32.0, 0.2);
}

TEST(QuakeLogic, ChainsThatLoopEndAndOnesThatAreTooManyAreRefused) {
    QuakePlay play(quake_yard() + post(1, "trigger_multiple", "target='a'") + barrier("targetname='b',target='a'") +
                   entity("trigger_relay", "targetname='a',target='b'") +
                   entity("trigger_relay", "targetname='b',target='a'"));
    visit(play, 1);
    EXPECT_EQ(play.opened()[0], 1);
    std::string many = quake_yard();
    for (int left = 4097; left > 0; --left) many += entity("trigger_always", "message='Hi'");
    EXPECT_THAT(scene_of_level("a.map", many).error().message(), HasSubstr("limit of 4096 triggers"));
}

}  // namespace
}  // namespace lunge::test
