#include <gmock/gmock.h>

#include "lunge/collide/shapes.hpp"
#include "support/levels.hpp"
#include "support/quake_sample.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

std::string obj_of(const std::string& name, const std::vector<Triangle>& triangles) {
    std::string text = "o " + name + "\n";
    for (const Triangle& triangle : triangles) {
        for (const Vec3 corner : {triangle.a, triangle.b, triangle.c})
            text += "v " + std::to_string(corner.x) + " " + std::to_string(corner.y) + " " + std::to_string(corner.z) +
                    "\n";
        text += "f -3 -2 -1\n";
    }
    return text;
}

std::string slab_between(float low, float high, float half = 9) {
    return obj_of("slab", box_triangles({{-half, low, -half}, {half, high, half}}));
}

TEST(Start, IsPutOnTheFloorAndTheMessageSaysHow) {
    const std::string sheet = obj_of("sheet", {{{-9, 0, -9}, {0, 0, 9}, {9, 0, -9}}});
    for (const auto& [ground_text, marker, words] : std::initializer_list<std::tuple<std::string, Vec3, std::string>>{
             {slab_between(-1, 0), {1, 1, 1}, ""},
             {slab_between(0, 6), {1, 1, 1}, ""},  // a room that is one cube
             {slab_between(-1, 0) + slab_between(3, 4), {1, 0.5F, 1}, ""},
             {slab_between(-1, 0), {1, 300, 1}, "is 300 m above the floor, so it is lowered"},
             {slab_between(-1, 0),
              {1, -0.5F, 1},
              "is inside a solid or under the floor, so it is moved out to [1, 0, 1]"},
             {slab_between(-20, 0), {1, -6, 1}, "is inside a solid"},
             {sheet, {1, -6, 1}, "under the floor"},
             {slab_between(-1, 0), {40, 0, 1}, "has no floor under it, so it is not used"},
         }) {
        Play play(value_of(
            scene_of_level("a.obj", ground_text + obj_of("Player", box_triangles({marker - Vec3{0.5F, 0, 0.5F},
                                                                                  marker + Vec3{0.5F, 2, 0.5F}})))));
        EXPECT_TRUE(play.get().motor.grounded) << words;
        EXPECT_NEAR(play.at().y, 0, 0.01) << words;
        EXPECT_THAT(account_of(play.scene), HasSubstr(words));
        EXPECT_EQ(play.scene.warnings.empty(), words.empty()) << account_of(play.scene);
    }
}

TEST(Start, WithNoMarkIsInTheRoomAndNotOnItsRoof) {
    const Scene room = value_of(scene_of_level("a.obj", slab_between(-1, 0) + slab_between(4, 5, 10)));
    EXPECT_NEAR(room.actors[0].spawn.position.y, 0, 0.01);
    EXPECT_THAT(account_of(room), HasSubstr("no start is marked, so the player begins on the largest floor, at ["));

    const std::string sealed =
        entity("worldspawn", "", brush({-64, -64, -16}, {64, 64, 0}) + brush({-999, -999, 128}, {999, 999, 144}));
    const Scene map = value_of(scene_of_level("a.map", sealed + entity("light", "origin='32 0 96'")));
    EXPECT_NEAR(distance(map.actors[0].spawn.position, {1, 0, 0}), 0, 0.01);
}

TEST(Start, ThatASceneGivesIsLiftedOutOfAMesh) {
    const Scene scene = value_of(scene_of_level("a.obj", slab_between(-20, 0), "player = { at = [2, -4, 0] }"));
    EXPECT_NEAR(distance(scene.actors[0].spawn.position, {2, 0, 0}), 0, 0.01);
    EXPECT_THAT(account_of(scene), HasSubstr("scene.toml:2: 'player' starts inside a solid"));
}

}  // namespace
}  // namespace lunge::test
