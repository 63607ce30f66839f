#include <cfenv>
#include <map>
#include <thread>

#include "lunge/collide/shapes.hpp"
#include "lunge/core/path_text.hpp"
#include "support/c_game.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

std::uint64_t the_one_hash() {
    return std::stoull(read_file(LUNGE_SOURCE_DIR "/tests/fixtures/one_hash.txt"), nullptr, 16);
}

void add_c_box(const CGame& game, const Bounds& bounds, const char* name = nullptr, const char* properties = nullptr) {
    const std::vector<Vec3> corners = corners_in(box_triangles(bounds));
    const LungeMesh mesh = c_mesh(corners, name, properties);
    c_ok(lunge_setup_add_solid(game.setup, &mesh, sizeof mesh));
}

TEST(CScene, AHostsSolidsAreTheLevelThatThePlayerIsPlacedOnAndEnemiesPlanRound) {
    CGame game;
    add_c_box(game, {{-9, 2, -9}, {9, 3.37F, 9}}, "floor", "tags = ice, cold\r\n\n  friction=0.05 ");
    add_c_box(game, {{-6, 3, -4.2F}, {6, 7, -4}});
    game.start("[player]\n[kinds.grunt]\n");
    game.run(5);
    EXPECT_FLOAT_EQ(game.get().position.y, 3.37F);
    LungeBool is_cold = 0;
    c_ok(lunge_world_has_tag(game.world, game.get().surface, lunge_name("cold"), &is_cold));
    EXPECT_TRUE(is_cold);
    EXPECT_EQ(game.warnings(), "");

    std::uint32_t grunt = 0;
    const LungeWaypoint* waypoints = nullptr;
    std::size_t count = 0;
    LungeBool reaches = 0;
    c_ok(lunge_world_find_kind(game.world, "grunt", &grunt));
    c_ok(lunge_world_path(game.world, grunt, {1, 3.37F, 0}, {1, 3.37F, -7}, &waypoints, sizeof *waypoints, &count,
                          &reaches));
    ASSERT_TRUE(reaches);
    EXPECT_GT(waypoints[0].position.x, 6);
    EXPECT_NEAR(waypoints[count - 1].position.z, -7, 0.01);
}

TEST(CScene, PropertiesMakePlatformsAndDoorsAndAWrongOneNamesItsSolid) {
    CGame game;
    add_c_box(game, {{-2, -1, -2}, {2, 0, 2}}, "lift", "travel = 0, 6, 0\nspeed = 2");
    add_c_box(game, {{5, 0, -2}, {6, 3, 2}}, "gate", "door = true\ntravel = 0, 3, 0\nspeed = 6\nfriciton = 3");
    add_c_box(game, {{8, 0, -2}, {9, 3, 2}}, nullptr, "friction = slippery");
    game.start(scout);
    EXPECT_THAT(game.warnings(),
                HasSubstr("solid 'gate': its property 'friciton' is not known; did you mean 'friction'"));
    EXPECT_THAT(game.warnings(), HasSubstr("solid 2"));
    EXPECT_EQ(game.all(lunge_world_colliders).at(1).opened, 0);
    game.send(game.effect(LUNGE_EFFECT_OPEN_DOOR, nullptr, "Gate"));
    game.run(60);
    EXPECT_NEAR(game.get().position.y, 2, 0.01);
    EXPECT_EQ(game.all(lunge_world_colliders).at(1).opened, 1);
    EXPECT_STREQ(lunge_name_text(game.all(lunge_world_colliders)[0].name), "lift");
    game.send(game.effect(LUNGE_EFFECT_STOP, nullptr, "lift"));
    game.run(30);
    EXPECT_NEAR(game.get().position.y, 2, 0.05);
    EXPECT_TRUE(
        c_misuse(game.try_to_send(game.effect(LUNGE_EFFECT_OPEN_DOOR, nullptr, "lift")), "no door named 'lift'"));
    EXPECT_TRUE(c_misuse(game.try_to_send(game.effect(LUNGE_EFFECT_START, nullptr, "gate")), "no moving platform"));
}

TEST(CScene, SegmentsOfPairsOfFloatsMakeALevelIn2DWithOneWayPlatforms) {
    CGame game;
    for (const float height : {0.31F, 1.2F}) {
        const std::array<float, 4> ends{9, height, -9, height};
        LungeMesh mesh = c_defaults(lunge_mesh_defaults);
        mesh.properties = height > 1 ? "tags = ['thin', \"one_way\"]" : "conveyor = 0.5, 0, 0";
        mesh.vertices = ends.data();
        mesh.vertex_count = mesh.stride = 2;
        mesh.form = LUNGE_SEGMENTS;
        c_ok(lunge_setup_add_solid(game.setup, &mesh, sizeof mesh));
    }
    game.start("dimensions = 2\nplayer = { kind = 'climber', at = [0, 0.31] }\n");
    game.run(5);
    EXPECT_NEAR(game.get().position.y, 0.31, 1e-3);
    EXPECT_GT(game.get().position.x, 0.02);
    EXPECT_EQ(game.warnings(), "");
    game.control({}, LUNGE_BUTTON_JUMP);
    game.run(90);
    EXPECT_NEAR(game.get().position.y, 1.2, 1e-3);
    EXPECT_EQ(game.info().dimensions, 2U);
}

TEST(CScene, ASolidThatIsOutsideThePlaneOf2DGetsAWarning) {
    CGame game;
    add_c_box(game, {{-2, -1, 1}, {2, 0, 3}}, "behind");
    game.start("dimensions = 2\nplayer = { at = [0, 0] }\n");
    EXPECT_THAT(game.warnings(), HasSubstr("solid 'behind': it does not cross the plane z = 0"));
}

TEST(CScene, APlatformsOriginTellsWhereAPointThatTheHostGaveNowIs) {
    CGame game;
    add_c_box(game, {{4, 0, 3}, {6, 1, 5}}, "arm", "spin = 90\npivot = 2, 0, 4\nhead_start = 1");
    game.start(scout);
    const LungeCollider arm = game.all(lunge_world_colliders).at(0);
    const Rotation turn{arm.rotation.x, arm.rotation.y, arm.rotation.z, arm.rotation.w};
    const Vec3 from_origin = turn * Vec3{5 - arm.origin.x, 0, 4 - arm.origin.z};
    EXPECT_NEAR(arm.position.x + from_origin.x, 2, 1e-4);
    EXPECT_NEAR(arm.position.z + from_origin.z, 1, 1e-4);
}

TEST(CScene, AMistakeNamesTheFileTheLineAndTheKey) {
    CGame game;
    EXPECT_TRUE(c_fails(game.open("[player]\nmove = { sped = 3 }\n"), LUNGE_REFUSED, "scene.toml:2: player.move.sped"));
    EXPECT_TRUE(c_fails(game.open({{}, {}, "missing.toml", nullptr}), LUNGE_REFUSED, "missing.toml"));
    EXPECT_TRUE(c_fails(game.open({{}, {}, "level.obj", "[player]"}), LUNGE_REFUSED, "name it as the text's 'level'"));
    EXPECT_TRUE(c_misuse(game.open(LungeSceneDef{}), "needs a 'path' or a 'text'"));
}

TEST(CScene, ATextIsReadAsAFileIsAndNamesFilesFromItsPath) {
    TempFolder folder;
    folder.write("床.obj", "v -9 1 -9\nv 0 1 9\nv 9 1 -9\nf 1 2 3\n");
    const std::string path = path_text(folder.path() / "unsaved.toml");
    CGame game;
    c_ok(game.open({{}, {}, path.c_str(), "\xEF\xBB\xBFlevel = '床.obj'\r\n[player]\r\n"}));
    EXPECT_FLOAT_EQ(game.get().position.y, 1);
}

TEST(CScene, AHostsFilesTakeThePlaceOfTheDiskAndAreReleasedAfterTheLastWorld) {
    struct Pack {
        std::map<std::string, std::string> files{{"pack/one.toml", "level = 'shapes/yard.toml'\n" + scout},
                                                 {"pack/shapes/yard.toml", ground}};
        int releases = 0;
    } pack;
    LungeHost host{};
    host.context = &pack;
    host.release = [](void* context) { ++static_cast<Pack*>(context)->releases; };
    host.read_file = [](void* context, const char* path, const void** bytes, std::size_t* length) -> LungeBool {
        const auto& files = static_cast<Pack*>(context)->files;
        if (!files.contains(path)) return 0;
        *bytes = files.at(path).data();
        *length = files.at(path).size();
        return 1;
    };
    CGame game(&host);
    EXPECT_TRUE(
        c_fails(game.open({{}, {}, LUNGE_SOURCE_DIR "/games/echo/echo.toml", nullptr}), LUNGE_REFUSED, "no such file"));
    c_ok(game.open({{}, {}, "pack/one.toml", nullptr}));
    c_ok(lunge_setup_destroy(game.setup));
    c_ok(lunge_scene_destroy(game.scene));
    game.run(3);
    EXPECT_TRUE(game.get().grounded);
    EXPECT_EQ(pack.releases, 0);
    c_ok(lunge_world_destroy(game.world));
    EXPECT_EQ(pack.releases, 1);
}

TEST(CScene, AHostsThreadsGiveThePinnedHashAndOnesThatSkipJobsAreAnError) {
    LungeHost host{};
    host.threads = 3;
    host.parallel_for = [](void* /*context*/, std::size_t count, LungeJob job, void* job_context) {
        std::thread odd([&] {
            for (std::size_t index = 1; index < count; index += 2) job(job_context, index);
        });
        for (std::size_t index = 0; index < count; index += 2) job(job_context, index);
        odd.join();
    };
    const LungeSceneDef def{{}, {}, LUNGE_SOURCE_DIR "/tests/fixtures/one_hash.toml", nullptr};
    CGame game(&host);
    c_ok(game.open(def));
    game.run(600);
    EXPECT_EQ(game.hash(), the_one_hash());

    host.parallel_for = [](void* /*context*/, std::size_t /*count*/, LungeJob /*job*/, void* /*job_context*/) {};
    EXPECT_TRUE(c_misuse(CGame(&host).open(def), "'parallel_for' returned after 0 jobs"));
}

TEST(CScene, AHostsWayOfRoundingChangesNoHashAndIsLeftAsItWas) {
    CGame game;
    std::fesetround(FE_UPWARD);
    LungeStatus status = game.open({{}, {}, LUNGE_SOURCE_DIR "/tests/fixtures/one_hash.toml", nullptr});
    for (int tick = 0; tick < 600 && status == LUNGE_OK; ++tick) status = lunge_world_step(game.world);
    const int rounding = std::fegetround();
    std::fesetround(FE_TONEAREST);
    c_ok(status);
    EXPECT_EQ(rounding, FE_UPWARD);
    EXPECT_EQ(game.hash(), the_one_hash());
}

TEST(CScene, AWonGameNamesTheNextSceneWhichGoesOnWithItsHealth) {
    TempFolder folder;
    const std::string second = path_text(folder.write("two.toml", ground + scout));
    const std::string first = path_text(
        folder.write("one.toml", ground + scout + zone("goal", {-1, 0, -3}, {1, 2, -2}) + "next = 'two.toml'\n"));
    CGame game;
    c_ok(game.open({{}, {}, first.c_str(), nullptr}));
    game.send(game.effect(LUNGE_EFFECT_SET_HEALTH, "player", "", 41));
    game.control({0, 1});
    game.run(90);
    ASSERT_EQ(game.info().outcome, LUNGE_WON);
    EXPECT_EQ(lunge_name_text(game.info().next), second);
    CGame next;
    c_ok(next.open({{}, game.world, second.c_str(), nullptr}));
    EXPECT_EQ(next.get().health, 41);
}

TEST(CScene, SettingsGiveEveryTableWithTheValuesOfAKind) {
    const CGame game("[kinds.Heavy]\nbase = 'grunt'\nhealth = { max = 321 }\nbrain = { idle = 'patrol' }\n");
    const LungeName* names = nullptr;
    std::size_t count = 0;
    c_ok(lunge_scene_kind_names(game.scene, &names, &count));
    EXPECT_EQ(names[0], lunge_name("Heavy"));
    EXPECT_EQ(std::count(names, names + count, lunge_name("shinobi")), 1);

    const LungeSetting* settings = nullptr;
    c_ok(lunge_scene_settings(game.scene, "heavy", &settings, sizeof *settings, &count));
    std::map<std::string, LungeSetting> by_key;
    for (const LungeSetting& one : std::span(settings, count))
        by_key.emplace(one.part + ("." + std::string(one.name)), one);
    EXPECT_EQ(by_key.at("health.max").value.x, 321);
    EXPECT_TRUE(by_key.at("health.max").in_kind);
    EXPECT_FALSE(by_key.at("grapple.range").in_kind);
    EXPECT_STREQ(by_key.at("brain.idle").choices, "wander,stand,roam,patrol");
    EXPECT_EQ(by_key.at("brain.idle").value.x, 3);
    EXPECT_EQ(by_key.at("brain.route").type, LUNGE_FIELD_OTHER);
    EXPECT_TRUE(c_misuse(lunge_scene_settings(game.scene, "grnt", &settings, sizeof *settings, &count),
                         "did you mean 'grunt'"));
}

TEST(CScene, TheCheckFindsARouteOverAHostsSolidsOrSaysThatThereIsNone) {
    for (const float gap : {1.5F, 30.0F}) {
        CGame game;
        add_c_box(game, {{-1, -1, -2}, {1, 0, 1}});
        add_c_box(game, {{-1, -1, -5 - gap}, {1, 0, -2 - gap}});
        game.start(scout + zone("goal", {-1, 0, -5 - gap}, {1, 2, -4 - gap}));
        LungeReport report{};
        const LungeProblem* problems = nullptr;
        std::size_t count = 0;
        c_ok(lunge_scene_check(game.scene, 1, &report, sizeof report));
        EXPECT_EQ(std::string_view(report.notes).ends_with("the budget ran out before a route was found\n"),
                  report.route_length == 0);
        c_ok(lunge_scene_check(game.scene, 2000, &report, sizeof report));
        c_ok(lunge_scene_problems(game.scene, &problems, sizeof *problems, &count));
        ASSERT_EQ(report.completable != 0, gap < 2);
        if (report.completable != 0) {
            EXPECT_LT(report.route[report.route_length - 1].z, -5);
        } else {
            ASSERT_GT(count, 0U);
            EXPECT_EQ(problems[0].type, lunge_name("no_route"));
            EXPECT_STREQ(problems[0].file, "scene.toml");
        }
    }
}

}  // namespace
}  // namespace lunge::test
