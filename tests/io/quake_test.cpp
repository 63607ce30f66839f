#include <gmock/gmock.h>

#include "support/draw.hpp"
#include "support/levels.hpp"
#include "support/quake_sample.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

Scene quake_scene(const std::string& map, const std::string& keys = "") {
    return value_of(scene_of_level("level.MAP", map, keys));
}

// It walks along Quake's x.
Play walk_in(const std::string& map) {
    Play play(quake_scene(map));
    play.intent = {.move = {0, 1}, .yaw = play.get().yaw};
    return play;
}

TEST(Quake, EveryWayOfWritingABoxGivesIt) {
    const auto box_with = [](const std::string& texture, const std::string& after) {
        return entity("worldspawn", R"(wad='C:\wads\',message='say \"hi\"')",
                      brush({-64, -32, -16}, {128, 96, 0}, texture, after));
    };
    const std::string standard = box_with("stone", "0 0 0 1 1");
    for (const std::string& text :
         {standard, box_with("{fence", "[ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"),
          box_with("e1u1/floor", "0 0 0 1 1 134217728 0 0"),
          box_with("\"two words\"", "[1 0 0 0][0 -1 0 0] 0 .5 1e0 0 0 0 // a comment"),
          "\xEF\xBB\xBF// Game: Quake\r\n" + replaced(replaced(replaced(standard, "\n", "\r\n"), "( ", "(\t"),
                                                      "classname\" \"w", "ClassName\" \"W")}) {
        const Scene scene = value_of(load_level(TempFolder().write("a.map", text)));
        EXPECT_EQ(scene.setup.level.triangles.size(), 12U) << text;
        EXPECT_EQ(solid_bounds(scene).min, (Vec3{-2, -0.5F, -3})) << text;
        EXPECT_EQ(solid_bounds(scene).max, (Vec3{4, 0, 1})) << text;
        EXPECT_TRUE(scene.warnings.empty()) << account_of(scene);
    }
    EXPECT_EQ(solid_bounds(quake_scene(standard, "map = { units_per_metre = 16 }")).max.x, 8);
}

TEST(Quake, ABrushIsClosedAndLiesWithinAllItsPlanes) {
    EXPECT_PROPERTY([] {
        std::string cuts;
        std::vector<Triangle> planes;
        for (int left = draw_int(1, 8); left > 0; --left) {
            std::array<Vec3, 3> points;
            for (Vec3& point : points)
                point = {static_cast<float>(draw_int(-99, 99)), static_cast<float>(draw_int(-99, 99)),
                         static_cast<float>(draw_int(-99, 99))};
            const float side = dot(Triangle{points[0], points[2], points[1]}.normal(), points[0]);
            if (std::abs(side) < 8) continue;
            if (side < 0) std::swap(points[1], points[2]);
            for (Vec3& point : points) {
                cuts += "( " + std::to_string(point.x) + " " + std::to_string(point.y) + " " + std::to_string(point.z) +
                        " ) ";
                point = Vec3{point.x, point.z, -point.y} / 32;
            }
            cuts += "stone 0 0 0 1 1\n";
            planes.push_back({points[0], points[2], points[1]});
        }
        const std::string text =
            entity("worldspawn", "", replaced(brush({-64, -64, -64}, {64, 64, 64}), "}", cuts + "}"));
        const Scene scene = value_of(load_level(TempFolder().write("a.map", text)));
        Vec3 area;
        for (const Triangle& face : scene.setup.level.triangles) {
            area += cross(face.b - face.a, face.c - face.a);
            for (const Triangle& plane : planes) RC_ASSERT(dot(plane.normal(), face.a - plane.a) < 1e-3F);
        }
        RC_ASSERT(length(area) < 0.01F);
    });
}

TEST(Quake, TexturesFlagsAndClassesSayWhatBlocksAndWhatIsSeen) {
    struct Case {
        const char* type = "";
        const char* texture = "";
        bool solid = false;
        bool seen = false;
        const char* flags = "";
    };
    for (const Case& one : std::initializer_list<Case>{{"func_detail", "stone", true, true},
                                                       {"ice", "stone", true, true},
                                                       {"func_group", "CLIP", true, false},
                                                       {"func_group", "sky4", true, false},
                                                       {"func_group", "*water1", false, true},
                                                       {"func_group", "hint", false, false},
                                                       {"func_group", "e1u1/pool", false, true, " 32 8 0"},
                                                       {"func_group", "e1u1/wall", true, false, " 65536 0 0"},
                                                       {"func_illusionary", "stone", false, true},
                                                       {"water", "stone", false, true},
                                                       {"trigger_once", "trigger", false, false}}) {
        Play play = walk_in(quake_yard() + entity(one.type, "",
                                                  brush({96, -512, 0}, {128, 512, 256}, one.texture,
                                                        "0 0 0 1 1" + std::string(one.flags))));
        play.run(1.5);
        EXPECT_EQ(play.at().x < 3, one.solid) << one.type << " " << one.texture;
        std::size_t corners = 0;
        for (const Scenery::Mesh& mesh : play.scene.appearance.scenery.meshes) corners += mesh.corners.size();
        EXPECT_EQ(corners > 36, one.seen) << one.type << " " << one.texture;
        EXPECT_TRUE(play.get().alive);
    }
}

TEST(Quake, ThePlayerClimbsItsStairsAndFitsItsDoorways) {
    std::string stairs = brush({300, -64, 72 + 56}, {340, 64, 300});
    for (int step = 1; step <= 4; ++step) stairs += brush({64 + 16 * step, -64, 0}, {900, 64, 18 * step});
    Play play = walk_in(quake_yard(stairs));
    play.run(2.5);
    EXPECT_NEAR(play.at().y, 2.25, 0.01);
    EXPECT_GT(play.at().x, 12);
    EXPECT_THAT(account_of(quake_scene(quake_yard(), "player = { kind = 'scout' }")),
                HasSubstr("more than the body.step_height of 'scout'"));
}

TEST(Quake, ADoorOpensForWhoComesNearAndShutsBehind) {
    Play play = walk_in(quake_yard() +
                        entity("func_door", "angle='-1',speed='400',wait='1'", brush({128, -64, 0}, {144, 64, 128})));
    play.run(1.2);
    EXPECT_GT(play.at().x, 6);
    EXPECT_EQ(play.world.colliders()[0].position, up(3.75F));
    play.run(2);
    EXPECT_EQ(play.world.colliders()[0].position, Vec3{});
    play.intent.move = {0, -1};
    play.run(4);
    EXPECT_LT(play.at().x, 2);
}

TEST(Quake, ADoorWithAButtonWaitsForIt) {
    const std::string door =
        entity("func_door", "angle='90',targetname='gate',wait='-1'", brush({128, -32, 0}, {144, 32, 128})) +
        entity("trigger_relay", "targetname='relay',target='gate'") +
        entity("func_button", "target='relay'", brush({-80, -16, 16}, {-64, 16, 48}));
    Play play = walk_in(quake_yard() + door);
    play.run(2);
    EXPECT_LT(play.at().x, 4);
    play.intent.move = {0, -1};
    play.run(1.5);
    play.intent.move = {0, 1};
    play.run(2);
    EXPECT_GT(play.at().x, 6);
}

TEST(Quake, ALiftCarriesItsRiderUpAndGoesBack) {
    Play play = walk_in(quake_yard(brush({256, -64, 0}, {900, 64, 136})) +
                        entity("func_plat", "height='128'", brush({128, -64, 120}, {256, 64, 136})));
    EXPECT_EQ(play.world.colliders()[0].position, up(-4));
    play.run(3);
    EXPECT_NEAR(play.at().y, 4.25, 0.01);
    EXPECT_GT(play.at().x, 9);
    play.intent.move = {};
    play.run(4);
    EXPECT_EQ(play.world.colliders()[0].position, up(-4));
}

TEST(Quake, ATeleporterWorksEachTime) {
    Play play = walk_in(quake_yard() +
                        entity("trigger_teleport", "target='back'", brush({128, -64, 0}, {160, 64, 64}, "trigger")) +
                        entity("info_teleport_destination", "targetname='back',origin='-32 16 0',angle='0'"));
    play.run(3);
    ASSERT_GE(play.happened(events::teleported).size(), 3U);
    EXPECT_NEAR(distance(play.happened(events::teleported)[1].event.position, {-1, 0, -0.5F}), 0, 0.01);
}

TEST(Quake, ATrainLavaAndAnExitDoTheirJobs) {
    const Scene train =
        quake_scene(quake_yard() + entity("func_train", "target='a',speed='64'", brush({0, 0, 0}, {64, 64, 8})) +
                    entity("path_corner", "targetname='a',target='b',origin='320 0 64'") +
                    entity("path_corner", "targetname='b',target='a',origin='320 128 64'"));
    EXPECT_EQ(train.setup.level.platforms.at(0).pose_at(1).position, (Vec3{10, 2, -2}));
    Play burnt = walk_in(quake_yard(brush({96, -64, 0}, {160, 64, 16}, "*lava1")));
    Play winner =
        walk_in(quake_yard() + entity("trigger_changelevel", "", brush({96, -64, 0}, {160, 64, 64}, "trigger")));
    for (Play* play : {&burnt, &winner}) play->run(1);
    EXPECT_EQ(burnt.world.outcome(), Outcome::lost);
    EXPECT_EQ(winner.world.outcome(), Outcome::won);
}

TEST(Quake, ClassesBecomeKindsAndTheRestIsListed) {
    const std::string map =
        quake_yard(brush({256, -64, 0}, {320, 64, 512})) + entity("monster_dog", "origin='64 64 24',angle='180'") +
        entity("monster_ogre", "origin='270 0 24'") + entity("monster_dog", "origin='0 0 0',spawnflags='1792'") +
        entity("func_group", "_tb_id='3',_tb_layer_omit_from_export='1'") +
        entity("func_wall", "_tb_layer='3'", brush({0, 0, 0}, {8, 8, 8})) + entity("item_shells", "origin='0 0 0'");
    EXPECT_THAT(account_of(quake_scene(map)), HasSubstr("left out   2 monsters ('monster_dog', 'monster_ogre')"));
    const Scene scene = quake_scene(map, "[map.kinds]\n'monster_*' = 'grunt'\nmonster_dog = 'ninja'\n");
    ASSERT_EQ(scene.actors.size(), 2U);
    EXPECT_EQ(scene.actors[0].name, "ninja#0");
    EXPECT_EQ(scene.actors[0].spawn.position, (Vec3{2, 0, -2}));
    EXPECT_NEAR(scene.actors[0].spawn.yaw, 90, 0.01);
    EXPECT_LT(scene.actors[1].spawn.position.x, 8);
    EXPECT_EQ(scene.setup.level.triangles.size(), 24U);
    for (const char* words : {"'monster_ogre': 'grunt#1' starts inside a solid", "as its layer is omitted",
                              "not in a game of normal skill", "('item_shells')"})
        EXPECT_THAT(account_of(scene), HasSubstr(words));
}

TEST(Quake, AMistakeIsNamedWithItsLine) {
    const std::string good = quake_yard();
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", ": it has no brushes"},
             {good.substr(0, 60), ":4: it is cut short"},
             {good.substr(0, good.size() - 2), ":14: it is cut short"},
             {replaced(good, "-32 ", "-32,5 "), ":4: '-32,5' is not a number; write decimals with a point"},
             {replaced(good, "-32 ", "nan "), ":4: 'nan' is not a number"},
             {replaced(good, "-32 ", "1e30 "), ":4: a point of this face is beyond the limit"},
             {replaced(good, "0 0 24\"", "0 0 24"), ":14: a quote is not closed"},
             {replaced(good, "0 0 24", "0 24"), ":12: 'info_player_start': its key 'origin' needs three numbers"},
             {"{\n{\nbrushDef\n{\n", ":3: Quake 3's brush primitives are not read"},
             {std::string(100000, '{'), ":1: '{{{"},
         }) {
        EXPECT_THAT(scene_of_level("level.MAP", text).error().message(), HasSubstr("level.MAP" + message));
    }
    const std::string box = brush({0, 0, 0}, {64, 64, 64});
    EXPECT_THAT(account_of(quake_scene(quake_yard("{\n" + box.substr(box.find('\n', 2) + 1)))),
                HasSubstr("level.MAP:11: left out a brush"));
}

}  // namespace
}  // namespace lunge::test
