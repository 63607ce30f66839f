// Saves that are loaded into a game that has been edited since.

#include <gmock/gmock.h>

#include <set>

#include "lunge/combat/health.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/move/grapple.hpp"
#include "support/edited.hpp"
#include "support/fighters.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string boss = actor("boss", "dummy", {0.3F, 0, -9.7F});
const std::string boss_falls = "[[trigger]]\nbeaten = ['boss']\noutcome = 'won'\n";
const std::string gate = box({-20, 0, -6}, {20, 3, -5}) + "door = 'gate'\ntravel = [0, -3.1, 0]\nspeed = 5\n";
const std::string opener = "[[trigger]]\ntime = 0.1\nopen = ['gate']\n";

std::string lift_at(float x, const std::string& speed = "1") {
    return box({x - 1, 0, 9}, {x + 1, 0.3F, 11}) + "travel = [0, 4, 0]\nspeed = " + speed + "\n";
}

std::string unnamed(const std::string& kind, Vec3 at) {
    return replaced(actor("x", kind, at), "name = 'x'\n", "");
}

void hurt(Play& play, const std::string& name, float amount) {
    play.give({play.get(name).id, Damage{amount, {}}});
    play.step();
}

TEST(Edit, ANewActorAppearsAndTheBossKeepsItsWounds) {
    EditedGame game(ground + scout + boss + boss_falls);
    hurt(game.play, "boss", 30);
    EXPECT_EQ(game.edit(ground + scout + actor("guard", "dummy", {5, 0, 5}) + boss + boss_falls), "");
    ASSERT_EQ(game.play.world.events().size(), 1U);
    EXPECT_EQ(game.play.world.events()[0].actor, game.play.get("guard").id);
    game.play.run(0.5);
    EXPECT_EQ(game.play.world.outcome(), Outcome::playing);
    EXPECT_EQ(health_of(game.play, "boss"), 70);
    EXPECT_EQ(health_of(game.play, "guard"), 100);
    EXPECT_EQ(game.play.get("boss").user, 2U) << "an id that the scene gave follows the scene";
    hurt(game.play, "boss", 70);
    game.play.step();
    EXPECT_EQ(game.play.world.outcome(), Outcome::won);
}

TEST(Edit, AHigherMaximumOfHealthBeatsNoBoss) {
    const auto scene = [](const std::string& most) {
        return ground + scout + boss + "phases = {}\nhealth = { max = " + most + " }\n" + boss_falls + "health = 0.5\n";
    };
    EditedGame game(scene("100"));
    hurt(game.play, "boss", 20);
    EXPECT_EQ(game.edit(scene("250")), "");
    game.play.run(0.5);
    EXPECT_EQ(health_of(game.play, "boss"), 80);
    EXPECT_EQ(game.play.world.outcome(), Outcome::playing);
    EXPECT_TRUE(game.play.happened(events::phase_began, "boss").empty());
    hurt(game.play, "boss", 31);
    EXPECT_EQ(game.play.world.outcome(), Outcome::won);
}

TEST(Edit, TheDeadStayDeadAfterTheirBodiesHaveGone) {
    EditedGame game(ground + scout + unnamed("dummy", {4, 0, 0}));
    hurt(game.play, "dummy#1", 100);
    game.play.run(5);
    EXPECT_EQ(game.edit(ground + scout + unnamed("dummy", {-4, 0, 0}) + unnamed("dummy", {4, 0, 0})), "");
    EXPECT_EQ(game.play.at("dummy#1").x, -4);
    EXPECT_EQ(game.play.world.find(game.play.world.cast()[2]), nullptr);
}

TEST(Edit, WhatIsGoneIsLeftOutAndNamed) {
    EditedGame game(ground + gate + opener + scout + boss + zone("pickup", {3, 0, 3}, {4, 1, 4}));
    game.play.run(0.5);
    EXPECT_EQ(game.edit(ground + scout),
              "the actor 'boss' is no longer in the game, so it is left out\n"
              "the door 'gate' is no longer in the game, so it is left out\n"
              "the pickup at [3.5, 0.5, 3.5] is no longer in the game, so it is left out\n"
              "the trigger ('open gate, time 0.1') is no longer in the game, so it is left out");
    EXPECT_EQ(std::ranges::count_if(game.play.world.actors(), &Actor::alive), 1);
}

TEST(Edit, AThingMayGainANameButAnotherNameIsAnotherThing) {
    EditedGame game(ground + scout + unnamed("dummy", {4, 0, 0}));
    hurt(game.play, "dummy#1", 30);
    EXPECT_EQ(game.edit(ground + scout + actor("ann", "dummy", {4, 0, 0})), "");
    EXPECT_EQ(health_of(game.play, "ann"), 70);
    EXPECT_EQ(game.edit(ground + scout + actor("Ann", "sawbot", {9, 0, 9}) + "health = { max = 80 }\n"), "");
    EXPECT_EQ(game.play.world.rules().kind_of(game.play.get("Ann")).name, "sawbot");
    EXPECT_EQ(std::pair(health_of(game.play, "Ann"), game.play.at("Ann").x), std::pair(70.0F, 4.0F));
    EXPECT_THAT(game.edit(ground + scout + actor("bob", "sawbot", {9, 0, 9})), HasSubstr("'Ann' is no longer"));
    EXPECT_EQ(health_of(game.play, "bob"), 30);
}

TEST(Edit, UnnamedActorsAndSpawnersKeepTheirOwnTuning) {
    const auto cast = [](float x, const std::string& most) {
        return unnamed("dummy", {x, 0, 0}) + "health = { max = " + most + " }\n[[spawner]]\nkind = 'dummy'\nat = [" +
               std::to_string(x) + ", 0, 8]\ntotal = 1\ninterval = 0\nhealth = { max = 1" + most + " }\n";
    };
    EditedGame game(ground + scout + cast(5, "7"));
    game.play.run(0.1);
    EXPECT_EQ(game.edit(ground + scout + cast(-5, "9") + cast(5, "8")), "");
    game.play.run(0.1);
    std::multiset<std::pair<bool, float>> found;
    for (const Actor& one : game.play.world.actors().subspan(1))
        found.emplace(one.position().x > 0, game.play.world.rules().kind_of(one).parts.find<Health>()->max);
    EXPECT_THAT(found, testing::ElementsAre(std::pair(false, 9.0F), std::pair(false, 19.0F), std::pair(true, 8.0F),
                                            std::pair(true, 18.0F)));
}

TEST(Edit, WavesFromOnePlaceAreToldApart) {
    const auto wave = [](int number, int total) {
        return "[[spawner]]\nkind = 'dummy'\nat = [0, 0, 8]\nradius = 4\ninterval = 0\nwave = " +
               std::to_string(number) + "\ntotal = " + std::to_string(total) + "\n";
    };
    EditedGame game(ground + scout + wave(1, 2) + wave(2, 3));
    game.play.run(0.2);
    EXPECT_EQ(game.edit(ground + scout + wave(2, 5) + wave(1, 2)), "");
    game.play.run(0.2);
    EXPECT_EQ(game.play.world.rows<Spawning>()[0].made, 0U);
    EXPECT_EQ(wave_status(game.play.world).left, 2U);
    EXPECT_THAT(game.edit(ground + scout + wave(2, 5)), StartsWith("the spawner ('dummy') at [0, 0, 8] is no longer"));
    game.play.run(0.2);
    EXPECT_EQ(game.play.world.actors().size(), 8U) << "what it made stays, and counts for no wave";
    EXPECT_EQ(wave_status(game.play.world).left, 5U);
}

TEST(Edit, ADoorStaysOpenWithAnyLeafThatIsAdded) {
    EditedGame game(ground + gate + opener + scout);
    game.play.run(1);
    EXPECT_EQ(game.edit(ground + lift_at(9) + replaced(gate, "-6.0", "-5.5") + gate + opener + scout), "");
    game.play.step();
    EXPECT_EQ(game.play.world.colliders()[1].opened, 1);
    EXPECT_EQ(game.play.world.colliders()[2].opened, 1);
}

TEST(Edit, ARiderStaysOnItsOwnLiftAndFallsIfThatIsGone) {
    for (const int rate : {20, 60, 240}) {
        const std::string start = at_rate(rate) + ground + hero("scout", {0, 0.3F, 10});
        EditedGame game(start + lift_at(0));
        game.play.run(1);
        EXPECT_EQ(game.edit(start + lift_at(9, "3") + lift_at(0, "2.3")), "");
        game.play.run(0.5);
        EXPECT_EQ(game.play.get().motor.ground, 2U);
        EXPECT_NEAR(game.play.at().y, 0.3 + 1.5 * 2.3, 0.01);
        EXPECT_THAT(game.edit(start + lift_at(9, "3")), StartsWith("the platform at [0, 0.15, 10]"));
        game.play.run(1);
        EXPECT_NEAR(game.play.at().y, 0, 0.001);
    }
}

TEST(Edit, AHookFollowsItsPlatformOrLetsGo) {
    const std::string beam = box({-3, 0, -12}, {3, 9, -11}) + "travel = [1, 0, 0]\nspeed = 0.2\n";
    const std::string start = ground + hero("runner");
    EditedGame game(start + beam);
    game.play.intent.pitch = 20;
    game.play.intent.held.set(Button::grapple);
    game.play.run(0.1);
    ASSERT_EQ(game.play.world.active<Grapple>(game.play.get())->collider, 1U);
    game.edit(start + lift_at(9) + beam);
    EXPECT_EQ(game.play.world.active<Grapple>(game.play.get())->collider, 2U);
    game.edit(start + lift_at(9) + lift_at(-9));
    EXPECT_EQ(game.play.world.active<Grapple>(game.play.get()), nullptr);
}

TEST(Edit, ADeadPlayerWhoseCheckpointIsGoneComesBackAtTheStart) {
    EditedGame game(ground + scout + zone("checkpoint", {5, 0, 5}, {7, 2, 7}));
    game.visit({6, 0, 6});
    hurt(game.play, "player", 1000);
    EXPECT_THAT(game.edit(ground + scout), StartsWith("the checkpoint"));
    EXPECT_TRUE(game.play.get().alive);
    EXPECT_EQ(game.play.at(), Vec3{});
}

std::string coin_map(const std::string& row, const std::string& objects) {
    return "<map orientation='orthogonal' width='8' height='2' tilewidth='16' tileheight='16'><tileset firstgid='1' "
           "name='t' "
           "tilewidth='16' tileheight='16' tilecount='1' columns='1'/><layer name='Collision' width='8' "
           "height='2'><data "
           "encoding='csv'>0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1</data></layer><layer name='Coins' width='8' "
           "height='2'><data encoding='csv'>" +
           row + ",0,0,0,0,0,0,0,0</data></layer><objectgroup name='o'>" + objects + "</objectgroup></map>";
}

TEST(Edit, ACoinIsKnownByItsTileOrByItsEditorsId) {
    const auto coin = [](int id, int x) {
        return "<object id='" + std::to_string(id) + "' type='Coin' x='" + std::to_string(x) +
               "' y='8'><point/></object>";
    };
    const std::string scene = "level = 'map.tmx'\nplayer = { kind = 'climber', at = [0.5, -1] }\n";
    EditedGame game(scene, coin_map("0,0,0,1,0,0,0,0", coin(4, 120)));
    game.visit({3.5F, -1, 0});
    game.visit({7.5F, -1, 0});
    EXPECT_EQ(game.edit(scene, coin_map("0,1,0,1,0,0,0,0", coin(5, 120) + coin(4, 88))), "");
    std::vector<float> taken;
    for (std::size_t zone = 0; zone < 4; ++zone) {
        if (game.play.world.is_taken(zone))
            taken.push_back(game.play.world.rules().level().zones[zone].bounds.center().x);
    }
    EXPECT_THAT(taken, testing::ElementsAre(3.5F, 5.5F));
}

TEST(Edit, OtherEditorsGiveTheirNamesAndIds) {
    const auto key_in = [](const std::string& file, const std::string& text) {
        return value_of(
                   scene_of_level(file, text, file.ends_with(".obj") ? "map = { pickup = ['Coin*'] }" : "seed = 1"))
            .setup.level.zones.at(0)
            .key;
    };
    EXPECT_EQ(key_in("yard.obj", "v 0 0 0\nv 0 0 9\nv 9 0 0\no Floor\nf 1 2 3\no Coin.002\nf 1 2 3\n").name,
              "Coin.002");
    EXPECT_EQ(key_in("yard.ldtk",
                     R"({"defs": {"layers": [{"uid": 1}]}, "levels": [{"identifier": "L", "pxWid": 64, "pxHei": 64,
        "layerInstances": [{"__identifier": "Things", "__type": "Entities", "layerDefUid": 1, "entityInstances": [
        {"__identifier": "Coin", "iid": "a3-7", "px": [8, 8], "__pivot": [0, 0], "width": 8, "height": 8}]}]}]})")
                  .editor_id,
              "a3-7");
}

TEST(Edit, ABuriedBodyIsMovedToTheNearestSafeGround) {
    const std::string turned_block = box({-3, 0, -4}, {3, 6.3F, 4}) + "yaw = 17\n";
    const std::string thin_wall = box({-9, 0, -0.05F}, {9, 6, 0.1F});
    const std::string beside_lava = box({-1, 0, -9}, {4, 9, 9}) + zone("hazard", {-9, 0, -9}, {-1, 1, 9});
    const std::string between_storeys =
        box({-20, 0, -20}, {20, 2.13F, 20}) + box({-20, 2.13F, -20}, {20, 2.5F, 20}) + box({-20, 5, -20}, {20, 6, 20});
    for (const auto& [solid, away] :
         {std::pair(turned_block, 3.35F), {thin_wall, 0.4F}, {beside_lava, 4.4F}, {between_storeys, 2.5F}}) {
        const std::string start = ground + hero("scout", {15, 2.5F, 15});
        EditedGame game(start);
        game.visit({});
        EXPECT_THAT(game.edit(start + solid), StartsWith("'player' is now inside a solid, so it is moved to")) << solid;
        game.play.run(0.5);
        EXPECT_TRUE(game.play.get().alive && game.play.get().motor.grounded);
        EXPECT_NEAR(length(game.play.at()), away, 0.25) << solid;
    }
}

TEST(Edit, ABuriedBodyStaysOnItsOwnSideOfAWall) {
    const std::string start = ground + hero("scout", {15, 0, 15}) + box({-20, 0, -1}, {20, 8, -0.5F});
    EditedGame game(start);
    game.visit({});
    game.edit(start + box({-4, 0, -0.5F}, {4, 5, 2.4F}));
    EXPECT_NEAR(distance(game.play.at(), {0, 0, 2.77F}), 0, 0.05);
}

TEST(Edit, ABodyThatHasLostItsGroundIsGivenTheNearest) {
    const std::string start = hero("scout", {-15, 0, 0});
    const std::vector<std::pair<std::string, Vec3>> edits{
        {box({-20, -1, -20}, {-2.2F, 0, 20}), {-2.5F, 0, 0}},
        {box({-20, 2.03F, -20}, {20, 3.03F, 20}), {0, 3.03F, 0}},
        {ground + zone("hazard", {-9, 0, -9}, {1, 1, 9}), {1.5F, 0, 0}},
        {box({-20, -1, -20}, {-14, 0, 20}), {-15, 0, 0}}};
    for (const auto& [level, place] : edits) {
        EditedGame game(ground + start);
        game.visit({});
        EXPECT_THAT(game.edit(level + start),
                    StartsWith("'player' no longer has safe ground under it, so it is moved to"));
        game.play.run(1);
        EXPECT_NEAR(distance(game.play.at(), place), 0, 0.01) << level;
    }
}

TEST(Edit, OneThatWasFallingAlreadyFallsOn) {
    EditedGame game(ground + scout);
    game.visit({25, 0, 0});
    EXPECT_EQ(game.edit(ground + scout + lift_at(9)), "");
}

TEST(Edit, ANamedPlatformThatIsMovedTakesItsRider) {
    const std::string start = ground + hero("scout", {0, 0.3F, 10});
    EditedGame game(start + lift_at(0) + "name = 'raft'\n");
    game.play.run(1);
    EXPECT_EQ(game.edit(start + lift_at(7.3F) + "name = 'raft'\n"), "");
    game.play.run(1);
    EXPECT_NEAR(distance(game.play.at(), {7.3F, 2.3F, 10}), 0, 0.01);
}

TEST(Edit, ANamedTriggerOpensADoorThatIsAddedToIt) {
    EditedGame game(ground + scout + gate + opener + "name = 'dawn'\n");
    game.play.run(1);
    const std::string hatch = replaced(replaced(gate, "'gate'", "'hatch'"), "-6.0", "-5.5");
    EXPECT_EQ(
        game.edit(ground + scout + gate + hatch + replaced(opener, "'gate'", "'gate', 'hatch'") + "name = 'dawn'\n"),
        "the trigger 'dawn' now does something else, so it starts afresh");
    game.play.run(1);
    for (const Collider& door : game.play.world.colliders()) EXPECT_EQ(door.opened, 1);
}

TEST(Edit, ANewTickRateKeepsTheTime) {
    EditedGame game(ground + scout);
    game.play.run(2);
    game.edit(at_rate(144) + ground + scout);
    EXPECT_EQ(game.play.world.tick(), 288U);
}

TEST(Edit, ABuriedBodyIsMovedIn2DToo) {
    const std::string start =
        "dimensions = 2\nplayer = { kind = 'climber', at = [9, 0] }\n[[box]]\nmin = [-20, -1]\nmax = [20, 0]\n";
    EditedGame game(start);
    game.visit({});
    EXPECT_THAT(game.edit(start + "[[box]]\nmin = [-2.1, 0]\nmax = [5, 7]\n"), HasSubstr("moved to [-2.44, 0]"));
}

TEST(Edit, ABodyInAHollowShellIsLeftThere) {
    // To a count of faces, a house that is modelled as one shell is a solid.
    const std::string house = ground + hero("scout", {15, 0, 15}) + box({-5, -0.5F, -5}, {5, 4, 5});
    EditedGame game(house);
    game.visit({});
    EXPECT_EQ(game.edit(house + lift_at(9)), "");
    EXPECT_EQ(game.play.at(), Vec3{});
}

TEST(Edit, ASceneWithNoIdIsFollowedThroughAnyEditOfItsFile) {
    EditedGame game(ground + scout);
    EXPECT_EQ(game.edit(box({-9, -1, -9}, {9, 0, 9}) + "color = '#ff0000'\n" + hero("runner") +
                        "stamina = {}\nmelee = {}\npulse = {}\n" + boss),
              "");
    EXPECT_EQ(game.edit("id = 'one'\n" + ground + hero("runner") + "stamina = {}\nmelee = {}\npulse = {}\n" + boss),
              "");
    EXPECT_THAT(game.edit("id = 'two'\n" + ground + scout), StartsWith("refused: it was saved from another scene"));
    EXPECT_THAT(game.edit("dimensions = 2\nplayer = { kind = 'climber', at = [0, 0] }"),
                StartsWith("refused: it was saved in a 3D game"));
}

TEST(Edit, ASceneThatHasMovedIsKnownByWhatItKeepsAndAnotherGameIsRefused) {
    const std::string mine = ground + gate + opener + scout + boss;
    const std::vector<std::byte> save = value_of(save_to_bytes(Play(mine).world));
    const auto said_in = [&save](const std::string& scene) {
        Play elsewhere(scene);
        return said_by(load_from_bytes(elsewhere.world, save));
    };
    EXPECT_THAT(said_in(ground + "color = '#123456'\n" + gate + opener + scout + boss + lift_at(9)),
                StartsWith("it was saved from another file, which is taken"));
    EXPECT_THAT(said_in(ground + scout + actor("boss", "gunner", {4, 0, 4}) + lift_at(9)), StartsWith("refused"));
}

TEST(Edit, UserIdsThatTheHostSetAreKeptEvenInAWorldThatBeganEmpty) {
    Scene scene = value_of(scene_from("id = 'x'\n" + ground + scout + boss));
    scene.actors[0].spawn.user = 77;
    const std::vector<std::byte> save = value_of(save_to_bytes(Play(scene).world));
    Scene edited = value_of(scene_from("id = 'x'\n" + ground + scout + actor("guard", "dummy", {5, 0, 5}) + boss));
    edited.actors[1].spawn.user = 88;
    Play play(edited);
    World empty(play.world.rules(), 0);
    for (World* world : {&play.world, &empty}) {
        value_of(load_from_bytes(*world, save));
        EXPECT_EQ(world->find(world->cast()[0])->user, 77U);
        EXPECT_EQ(world->find(world->cast()[2])->user, 1U);
        EXPECT_EQ(world->find(world->cast()[1])->user, world == &empty ? 1U : 88U);
    }
}

TEST(Edit, AScriptDrivesItsOwnActorAfterALoad) {
    const std::string walker =
        actor("walker", "dummy", {0, 0, 5}) + "[[input]]\ntime = 0\nactor = 'walker'\nmove = [1, 0]\n";
    const std::vector<std::byte> save = value_of(save_to_bytes(Play("id = 'x'\n" + ground + walker).world));
    Play play("id = 'x'\n" + ground + boss + walker);
    Script script(play.scene.cues, play.world);
    value_of(load_from_bytes(play.world, save));
    for (int tick = 0; tick < 60; ++tick) play.world.step({script.controls(play.world)});
    EXPECT_GT(play.at("walker").x, 2);
    EXPECT_EQ(play.at("boss").x, 0.3F);
}

}  // namespace
}  // namespace lunge::test
