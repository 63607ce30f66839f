// Games that are made of an editor's custom properties.

#include <gmock/gmock.h>

#include "lunge/ai/brain.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/logic/drops.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"
#include "support/gltf_sample.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

// A glTF level of boxes, flat squares and empties, on a floor. `extras` is the inside of a JSON object.
class Blend {
public:
    Blend() {
        const std::string corners = gltf_.accessor(
            bytes_of<float>({-1, -1, -1, 1, -1, -1, 1, 1, -1, -1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1}),
            R"("componentType":5126,"type":"VEC3","count":8)");
        const std::string faces =
            gltf_.accessor(bytes_of<std::uint16_t>({0, 2, 1, 0, 3, 2, 4, 5, 6, 4, 6, 7, 0, 1, 5, 0, 5, 4,
                                                    3, 6, 2, 3, 7, 6, 0, 4, 7, 0, 7, 3, 1, 2, 6, 1, 6, 5}),
                           R"("componentType":5123,"type":"SCALAR","count":36)");
        const std::string cube = R"(,{"primitives":[{"attributes":{"POSITION":)" + corners + R"(},"indices":)" + faces;
        gltf_.more_meshes = cube + "}]}" + cube + R"(,"material":0}]})";
        box("Floor", {0, -0.5F, 0}, {50, 1, 50});
    }

    Blend& node(const std::string& name, Vec3 at, const std::string& extras, const std::string& keys = "") {
        nodes_.push_back(R"({"name":")" + name + R"(","translation":)" + point_text(at) + R"(,"extras":{)" + extras +
                         "}" + keys + "}");
        if (!is_child_) roots_ += (roots_.empty() ? "" : ",") + std::to_string(nodes_.size() - 1);
        is_child_ = false;
        return *this;
    }
    Blend& box(const std::string& name, Vec3 at, Vec3 size, const std::string& extras = "", bool is_painted = false) {
        return node(name, at, extras,
                    (is_painted ? R"(,"mesh":2,"scale":)" : R"(,"mesh":1,"scale":)") + point_text(size / 2));
    }
    // An empty, whose child is the next.
    Blend& parent(const std::string& name, Vec3 at, const std::string& extras) {
        node(name, at, extras, R"(,"children":[)" + std::to_string(nodes_.size() + 1) + "]").is_child_ = true;
        return *this;
    }

    [[nodiscard]] Result<Scene> load(const std::string& scene = "", const std::string& own = "") const {
        GltfSample gltf = gltf_;
        gltf.nodes.clear();
        for (const std::string& node : nodes_) gltf.nodes += (gltf.nodes.empty() ? "" : ",") + node;
        gltf.root_keys = R"(,"materials":[{}],"scenes":[{"nodes":[)" + roots_ + R"(],"extras":{)" + own + "}}]";
        const auto files = std::make_shared<MemoryFiles>();
        files->add("levels/one.glb", gltf.glb());
        files->add("levels/two.toml", "");
        files->add("game.toml", "level = 'levels/one.glb'\n" + scene);
        return load_scene(files, scene.empty() ? "levels/one.glb" : "game.toml");
    }

private:
    GltfSample gltf_;
    std::vector<std::string> nodes_;
    std::string roots_;
    bool is_child_ = false;
};

Blend blend_with_a_start(const std::string& extras = "") {
    return Blend().node("Player", {}, extras);
}

std::string warnings_about(const Scene& scene) {
    std::string all;
    for (const Error& warning : scene.warnings) all += warning.message() + "\n";
    return all;
}

std::string refusal_about(const Result<Scene>& scene) {
    return scene ? "it loads" : scene.error().message();
}

TEST(Editor, AWholeGameNeedsNoScene) {
    Blend level = blend_with_a_start(R"("kind":"scout","move.speed":5,"items":{"Rope":2.0})");
    level.box("Gate", {0, 3, -7.5F}, {50, 6, 1}, R"("door":"gate","travel":[0,-6.1,0],"speed":10)")
        .box("Key", {0.6F, 0.5F, -2}, {0.04F, 0.3F, 0.1F}, R"("zone":"pickup","give.key":1,"add.gems":2)", true)
        .box("Lock", {0, 1, -6.2F}, {4, 2, 1.5F}, R"("trigger":1,"use":1,"take.key":1,"when.gems":2,"open":"gate")")
        .node("Goal", {0, 1, -11}, R"("next":"two.toml")");
    Play play(value_of(level.load("", R"("game.title":"Keep","variables.gems":0,"tick_rate":45)")));
    EXPECT_EQ(warnings_about(play.scene), "");
    EXPECT_TRUE(play.scene.objects.empty());
    EXPECT_EQ(play.scene.appearance.title, "Keep");
    EXPECT_EQ(play.world.rules().tick_rate(), 45);
    EXPECT_EQ(count_of(play.world, play.get(), "rope"), 2);
    EXPECT_THAT(play.scene.appearance.drawn_zones, ElementsAre(0));
    play.intent.move = {0, 1};
    play.run(3);
    EXPECT_NEAR(play.at().z, -6.7, 0.1);
    play.tap(Button::use);
    play.run(2);
    EXPECT_EQ(play.world.outcome(), Outcome::won);
    EXPECT_EQ(find_entry(play.scene.next_scenes, play.world.way_on())->value, "levels/two.toml");
}

TEST(Editor, ASceneOverridesWhatItsLevelSays) {
    const Blend level =
        blend_with_a_start(R"("kind":"runner","health.max":70,"body.lives":4)").node("imp", {5, 0, 5}, "");
    Play play(value_of(level.load("variables = { a = 3 }\ngame = { title = 'Mine' }\n[player]\nhealth = { max = 9 }\n",
                                  R"("game.title":"Keep","game.timer":true,"variables":{"a":1,"b":2},)"
                                  R"("kinds.imp.base":"dummy","kinds.imp.health.max":13)")));
    EXPECT_EQ(play.scene.appearance.title, "Mine");
    EXPECT_TRUE(play.scene.appearance.timer);
    EXPECT_EQ(variable_value(play.world, "a"), 3);
    EXPECT_EQ(variable_value(play.world, "b"), 2);
    EXPECT_EQ(play.world.rules().kind_of(play.get()).name, "runner");
    EXPECT_EQ(play.world.tuning<Health>(play.get())->max, 9);
    EXPECT_EQ(play.world.rules().body_of(play.get()).lives, 4);
    EXPECT_EQ(play.world.tuning<Health>(play.get("imp"))->max, 13);
}

TEST(Editor, ActorsAndSpawnersAreTuned) {
    const std::string tough = R"("kind":"grunt","health.max":250,"melee":0,"drops.2.health":5,"drops.1.give.coin":3)";
    Blend level = blend_with_a_start();
    level.node("A", {9, 0, 9}, tough).node("B", {9, 0, -9}, tough).node("C", {-9, 0, 9}, R"("kind":"grunt")");
    level.node("Den", {-9, 0, -9}, R"("spawner":true,"kind":"ninja","interval":4.5,"total":5,"drops.health":2)");
    level.node("Horn", {}, R"("trigger":true,"anywhere":true,"beaten":"A, b","start":"den")");
    const Play play(value_of(level.load()));
    EXPECT_EQ(warnings_about(play.scene), "");
    EXPECT_EQ(play.get("A").kind, play.get("B").kind);
    EXPECT_EQ(play.world.tuning<Health>(play.get("B"))->max, 250);
    EXPECT_NE(play.world.tuning<Health>(play.get("C"))->max, 250);
    EXPECT_EQ(play.world.rules().kind_of(play.get("A")).parts.find(Name("melee")), nullptr);
    EXPECT_EQ(play.world.tuning<Drops>(play.get("A"))->list.at(1).health, 5);
    const Spawner& den = play.world.rules().systems().find<Spawning>()->spawners.at(0);
    EXPECT_TRUE(den.waits && den.total == 5 && den.interval == 4.5F && den.position == (Vec3{-9, 0, -9}));
    const Trigger& horn = play.world.rules().systems().find<Triggers>()->triggers.at(0);
    EXPECT_TRUE(!horn.place && horn.beaten_cast.size() == 2);
}

TEST(Editor, AGuardWalksItsRouteInOrderAndInALoop) {
    const std::array<Vec3, 3> stops{{{15, 0, 15}, {9.3F, 0, 14}, {12, 0, 8.7F}}};
    const std::string blind =
        R"("kind":"grunt","sight":false,"hearing":false,"brain.idle":"patrol","brain.patrol_pause":0.1,)";
    for (const std::string route : {R"("brain.route":"Yard")", R"("brain.route":"15,0,15, 9.3,0,14, 12,0,8.7")"}) {
        Blend level = blend_with_a_start();
        level.node("Guard", {9, 0, 16}, blind + route).node("P", stops[2] + up(1.3F), R"("route":"yard","order":10)");
        level.node("P.001", stops[0], R"("route":"yard","order":1)")
            .node("P.002", stops[1], R"("route":"yard","order":2)");
        Play play(value_of(level.load()));
        std::vector<std::size_t> visits;
        play.run(20, [&] {
            for (std::size_t stop = 0; stop < stops.size(); ++stop) {
                if (distance(play.at("Guard"), stops[stop]) < 0.8F && (visits.empty() || visits.back() != stop))
                    visits.push_back(stop);
            }
        });
        visits.resize(5);
        EXPECT_THAT(visits, ElementsAre(1, 2, 0, 1, 2)) << route;
    }
    EXPECT_THAT(refusal_about(blend_with_a_start()
                                  .node("G", {}, blind + R"("brain.route":"yrad")")
                                  .node("P", {}, R"("route":"yard")")
                                  .load()),
                HasSubstr("'yard'"));
    const std::string idle = ground + "[[route]]\nname = 'r'\npoints = [[1, 0, 1]]\n" + actor("g", "grunt", {}) +
                             "brain = { route = 'r' }\n";
    EXPECT_THAT(warnings_about(value_of(scene_from(idle))), HasSubstr("patrol"));
}

TEST(Editor, WhatNothingUsedIsReportedAndReachesTheHost) {
    Blend level = blend_with_a_start();
    level.box("Barrel", {-9, 0.5F, 9}, {1, 1, 1}, R"("Explosiveness":3,"tags":"wood")")
        .node("Guard", {9, 0, 9}, R"("kind":"grunt","health.mxa":5,"health.max":6,"mood":{"at":"dawn"})")
        .node("Bird", {1, 2, 3}, R"("song":"a, b")");
    const Scene scene = value_of(level.load("", R"("author":"me")"));
    ASSERT_EQ(scene.objects.size(), 4U);
    EXPECT_EQ(scene.objects[0].name, "Barrel");
    EXPECT_EQ(scene.objects[0].bounds.max, (Vec3{-8.5F, 1, 9.5F}));
    EXPECT_THAT(scene.objects[0].properties, ElementsAre(Pair("Explosiveness", "3")));
    EXPECT_THAT(scene.objects[1].properties, ElementsAre(Pair("health.mxa", "5"), Pair("mood.at", "dawn")));
    EXPECT_EQ(scene.objects[1].actor, 1U);
    EXPECT_EQ(scene.objects[2].bounds.center(), (Vec3{1, 2, 3}));
    EXPECT_THAT(scene.objects[3].properties, ElementsAre(Pair("author", "me")));
    EXPECT_THAT(warnings_about(scene), testing::ContainsRegex("'Guard', property 'health.mxa'.*'max'"));
    EXPECT_THAT(warnings_about(scene), HasSubstr("'explosiveness'"));
}

TEST(Editor, AnotherToolsWordsAreWarnings) {
    for (const std::string theirs : {R"("kind":"prop")", R"("zone":"north")", R"("speed":"fast")", R"("speed":3)",
                                     R"("door":true)", R"("open":"gate")", R"("friction":"high")", R"("route":"66")"}) {
        const Scene scene = value_of(blend_with_a_start().box("Thing", {5, 1, 5}, {1, 2, 1}, theirs).load());
        EXPECT_EQ(scene.setup.level.triangles.size(), 24U) << theirs;
        ASSERT_EQ(scene.objects.size(), 1U) << theirs;
        EXPECT_THAT(warnings_about(scene), HasSubstr("'" + scene.objects[0].properties.at(0).first + "'"));
    }
    const Scene scene = value_of(blend_with_a_start().node("G", {5, 0, 5}, R"("kind":"grunt","health":250)").load());
    EXPECT_THAT(warnings_about(scene), HasSubstr("'health.max'"));
    EXPECT_THAT(warnings_about(value_of(blend_with_a_start().node("Z", {}, R"("zone":"gaol")").load())),
                testing::ContainsRegex("'Z'.*no zone 'gaol'.*'goal'"));
}

TEST(Editor, AMistakeNamesTheFileTheObjectAndThePropertyAndTheLevelStillLoads) {
    const auto loaded = [](const std::string& extras, const std::string& own = "") {
        return blend_with_a_start().box("Thing", {5, 1, 5}, {1, 2, 1}, extras).load("", own);
    };
    for (const auto& [extras, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"("kind":"grunt","health.max":"lots")",
              "one.glb.*'Thing', property 'health.max': must be a number.*'lots'"},
             {R"("kind":"grunt","name":{"a":1},"drops.item":3)", "'Thing', property 'name'"},
             {R"("trigger":true,"open":"gate")", "'Thing'.*no door named 'gate'.*does nothing"},
             {R"("trigger":true,"wen.gems":3,"say":"hi")", "'wen.gems' is not known; did you mean 'when.gems'"},
             {R"("spawner":true,"kind":"bat")", "no kind 'bat'"},
             {R"("travel_y":3)", "'speed'"},
             {R"("travel_y":"up","speed":1)", "'up'"},
             {R"("zone":"launch")", "'velocity'"},
             {R"("zone":"goal","next":"nowhere.glb")", "no file 'nowhere.glb'"}}) {
        const Scene scene = value_of(loaded(extras));
        EXPECT_THAT(warnings_about(scene), testing::ContainsRegex(words));
        EXPECT_TRUE(scene.setup.level.platforms.empty()) << extras;
    }
    EXPECT_THAT(warnings_about(value_of(loaded("", R"("game.view":"top","variables.name":"x","kinds.a":1)"))),
                HasSubstr("'top'"));
    EXPECT_THAT(refusal_about(loaded(R"("zone":"pickup","add.gems":1)")),
                testing::ContainsRegex("'Thing'.*'gems' is not"));
    EXPECT_EQ(warnings_about(value_of(loaded(R"("travel_x":0,"travel_y":0,"speed":0,"door":"")"))), "");
    // A lock whose condition is wrong does not open for nothing.
    const Scene lock = value_of(loaded(R"("trigger":1,"has.key":"one","outcome":"won")"));
    EXPECT_TRUE(lock.setup.catalog.systems.find<Triggers>()->triggers.empty());
}

TEST(Editor, AnotherToolsMarksTakeNoRoleAway) {
    for (const std::string theirs :
         {R"("trigger":true)", R"("spawner":true)", R"("route":"north")", R"("hint":"Go")"}) {
        const Scene scene = value_of(Blend().node("Player", {3, 0, 0}, theirs).node("Exit", {9, 1, 0}, theirs).load());
        EXPECT_EQ(scene.actors.at(0).spawn.position.x, 3) << theirs;
        EXPECT_EQ(scene.setup.level.zones.size(), 1U) << theirs;
    }
}

TEST(Editor, ATurnedHazardKillsOnlyWhereItIsAndALadderMayHaveParts) {
    Blend level = blend_with_a_start();
    level.node("Lava", {9, 0.1F, 9}, R"("zone":"hazard")",
               R"(,"mesh":1,"scale":[8,0.1,0.3],"rotation":[0,0.3826834,0,0.9238795])");
    level.parent("Ladder", {-5, 0, 0}, "").box("Rails", {0, 2.6F, 0}, {0.6F, 5.2F, 0.1F});
    const Scene scene = value_of(level.load());
    const auto is_in_a_zone = [&scene](Vec3 point) {
        return std::ranges::any_of(scene.setup.level.zones,
                                   [point](const Zone& one) { return one.contains(point, 0); });
    };
    for (const Vec3 inside : {Vec3{9, 0.1F, 9}, {13.5F, 0.1F, 4.5F}, {-5, 5.1F, 0}}) EXPECT_TRUE(is_in_a_zone(inside));
    for (const Vec3 outside : {Vec3{10.3F, 0.1F, 10.3F}, {9, 0.3F, 9}, {-5.8F, 0.5F, 0}})
        EXPECT_FALSE(is_in_a_zone(outside));
    EXPECT_EQ(scene.setup.level.triangles.size(), 12U);
}

TEST(Editor, ChildrenTurnAboutTheirParentAndATeleportNamesAnEmpty) {
    Blend level = blend_with_a_start();
    level.parent("Mill", {7, 1, 3}, R"("spin":90)").box("Arm", {2, 0, 0}, {1, 0.2F, 0.2F}).node("Far", {-9, 0, 4}, "");
    level.box("Pad", {0, 1, 0}, {1, 2, 1}, R"("trigger":true,"teleport":"far","start":"Mill")");
    Play play(value_of(level.load()));
    EXPECT_EQ(warnings_about(play.scene), "");
    play.run(1);
    EXPECT_LT(distance(play.at(), {-9, 0, 4}), 0.01F);
    EXPECT_TRUE(play.world.collision().raycast({7, 3, 1}, {7, 0.5F, 1}));
    EXPECT_FALSE(play.world.collision().raycast({9, 3, 3}, {9, 0.5F, 3}));
    const Scenery::Mesh& arm = play.scene.appearance.scenery.meshes.back();
    ASSERT_EQ(arm.collider, 1U);
    EXPECT_NEAR(arm.corners[0].position.x, 2, 0.51);
}

TEST(Editor, WaterFollowsItsMeshDownToTheFloorUnderIt) {
    Blend level = blend_with_a_start();
    level.box("Tank", {9, 4.9F, 9}, {12, 0.2F, 12}).box("Ladder", {-5, 2, 0}, {0.8F, 4, 0.06F});
    // A thin canal on an upper storey, turned by 45 degrees.
    level.node("Water.001", {9, 7.3F, 9}, "", R"(,"mesh":0,"scale":[6,1,1],"rotation":[0,0.3826834,0,0.9238795])");
    const Scene scene = value_of(level.load());
    const auto is_in = [&scene](Zone::Type type, Vec3 point) {
        return std::ranges::any_of(scene.setup.level.zones,
                                   [&](const Zone& one) { return one.type == type && one.contains(point, 0); });
    };
    for (const Vec3 wet : {Vec3{9, 7.29F, 9}, {12.5F, 5.01F, 5.5F}, {5.5F, 6, 12.5F}})
        EXPECT_TRUE(is_in(Zone::Type::water, wet));
    for (const Vec3 dry : {Vec3{9, 7.31F, 9}, {9, 4.7F, 9}, {12.5F, 6, 12.5F}})
        EXPECT_FALSE(is_in(Zone::Type::water, dry));
    EXPECT_TRUE(is_in(Zone::Type::ladder, {-5, 3, 0.1F}));
    EXPECT_EQ(scene.setup.level.triangles.size(), 24U);
}

}  // namespace
}  // namespace lunge::test
