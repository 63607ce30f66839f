#include "lunge/core/path_text.hpp"
#include "lunge/replay/replay.hpp"
#include "support/c_game.hpp"

namespace lunge::test {
namespace {

const std::string c_skirmish = ground + scout + actor("foe", "grunt", {3, 0, -5});

TEST(CStorage, ASnapshotFitsAnyWorldOfItsSceneAndNoOther) {
    const CGame game(c_skirmish);
    CGame twin;
    c_ok(lunge_world_create(game.scene, 99, &twin.world));
    EXPECT_NE(twin.hash(), game.hash());
    LungeSnapshot snapshot{};
    c_ok(lunge_snapshot_create(&snapshot));
    EXPECT_TRUE(c_misuse(lunge_world_restore(game.world, snapshot), "is empty"));
    game.run(40);
    c_ok(lunge_world_snapshot(game.world, snapshot));
    c_ok(lunge_world_restore(twin.world, snapshot));
    EXPECT_EQ(twin.hash(), game.hash());
    EXPECT_TRUE(c_misuse(lunge_world_restore(CGame(c_skirmish).world, snapshot), "another scene"));
    c_ok(lunge_snapshot_destroy(snapshot));
}

TEST(CStorage, ASaveLoadsFromBytesOrAFileWithItsNoteAndADamagedOneChangesNothing) {
    TempFolder folder;
    const std::string path = path_text(folder.path() / u8"セーブ.save");
    const CGame game(c_skirmish);
    game.run(50);
    const void* bytes = nullptr;
    std::size_t length = 0;
    c_ok(lunge_world_save(game.world, "第一章", &bytes, &length));
    c_ok(lunge_world_save_file(game.world, nullptr, path.c_str()));

    const CGame other(c_skirmish);
    const std::uint64_t fresh = other.hash();
    const char* note = nullptr;
    EXPECT_EQ(lunge_world_load(other.world, bytes, length / 2, &note), LUNGE_REFUSED);
    EXPECT_EQ(other.hash(), fresh);
    c_ok(lunge_world_load(other.world, bytes, length, &note));
    EXPECT_STREQ(note, "第一章");
    EXPECT_EQ(other.hash(), game.hash());
    other.run(9);
    c_ok(lunge_world_load_file(other.world, path.c_str(), nullptr));
    EXPECT_EQ(other.hash(), game.hash());
    EXPECT_TRUE(
        c_fails(lunge_world_save_file(game.world, nullptr, (path + "/x").c_str()), LUNGE_REFUSED, "セーブ.save/x"));
}

TEST(CStorage, ASaveOutlastsAnEditOfAHostsSolidsAndWarnsOfWhatIsGoneButFitsNoOtherGame) {
    const auto start = [](CGame& game, float first, int slabs, const std::string& text) {
        for (int slab = 0; slab < slabs; ++slab) {
            const float x = first + 9 * static_cast<float>(slab);
            const std::array<Vec3, 3> corners{{{x - 4, 0, -9}, {x, 0, 9}, {x + 4, 0, -9}}};
            const LungeMesh mesh = c_mesh(corners);
            c_ok(lunge_setup_add_solid(game.setup, &mesh, sizeof mesh));
        }
        game.start(text);
    };
    CGame before;
    CGame edited;
    CGame another;
    start(before, 0, 6, scout + actor("gone", "dummy", {9, 0, 0}));
    start(edited, 0, 7, scout);
    start(another, 1, 6, scout);
    const void* bytes = nullptr;
    std::size_t length = 0;
    c_ok(lunge_world_save(before.world, nullptr, &bytes, &length));
    c_ok(lunge_world_load(edited.world, bytes, length, nullptr));
    EXPECT_THAT(edited.warnings(), testing::HasSubstr("gone"));
    EXPECT_EQ(lunge_world_load(another.world, bytes, length, nullptr), LUNGE_REFUSED);
}

TEST(CStorage, AWorldThatTakesOverLetsAnActorFallThroughAFloorThatIsGone) {
    const std::string pit = box({-9, -1, -9}, {-1, 0, 9}) + scout + actor("buried", "dummy", {-5, 0, 0});
    const CGame before(pit + box({-1, -1, -9}, {1, 0, 9}));
    const CGame after(pit + box({-6, 0, -1}, {-4, 3, 1}));
    before.run(10);
    c_ok(lunge_world_take_over(after.world, before.world));
    EXPECT_THAT(after.warnings(), testing::HasSubstr("'buried' is now inside a solid"));
    after.run(30);
    EXPECT_EQ(after.info().tick, 40U);
    EXPECT_EQ(after.get().position.x, 0);
    EXPECT_LT(after.get().position.y, -1);
}

TEST(CStorage, ARecordingReplaysAndSeeksAndTakesNoInputs) {
    const CGame game(c_skirmish);
    c_ok(lunge_world_record(game.world, nullptr));
    game.control({0.4F, 1}, LUNGE_BUTTON_ATTACK);
    game.run(70);
    const std::uint64_t midway = game.hash();
    game.send(game.effect(LUNGE_EFFECT_DAMAGE, "foe", "", 3));
    game.run(70);
    const void* bytes = nullptr;
    std::size_t length = 0;
    EXPECT_TRUE(c_misuse(lunge_world_stop_recording(game.world, nullptr, nullptr), "'bytes' is null"));
    c_ok(lunge_world_stop_recording(game.world, &bytes, &length));

    CGame replay;
    c_ok(lunge_replay_create({}, bytes, length, &replay.world));
    EXPECT_EQ(replay.info().replay_length, 140U);
    replay.run(140);
    EXPECT_EQ(replay.hash(), game.hash());
    EXPECT_EQ(replay.get("foe").health, game.get("foe").health);
    EXPECT_TRUE(c_misuse(lunge_world_step(replay.world), "has ended"));
    c_ok(lunge_replay_seek(replay.world, 70));
    EXPECT_EQ(replay.hash(), midway);
    EXPECT_TRUE(c_misuse(lunge_world_remove(replay.world, replay.id()), "is a replay"));
    EXPECT_TRUE(c_misuse(lunge_replay_seek(game.world, 0), "no replay"));
}

TEST(CStorage, DestroyingAWorldFinishesItsRecordingWhichCppReplays) {
    TempFolder folder;
    const std::filesystem::path path = folder.write("run.rec", "an older file");
    const CGame game(c_skirmish);
    c_ok(lunge_world_record(game.world, path_text(path).c_str()));
    game.run(75);
    const std::uint64_t hash = game.hash();
    c_ok(lunge_world_destroy(game.world));
    Replay replay = value_of(Replay::from_file(path, standard_catalog()));
    EXPECT_FALSE(replay.seek(75));
    EXPECT_EQ(replay.world().hash(), hash);
    CGame again;
    c_ok(lunge_replay_open({}, path_text(path).c_str(), &again.world));
    EXPECT_EQ(again.warnings(), "");
}

}  // namespace
}  // namespace lunge::test
