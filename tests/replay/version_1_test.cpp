// Saves of version 1 have no keys, so an edit may leave no way to tell whose state is whose.

#include <gmock/gmock.h>

#include "lunge/logic/triggers.hpp"
#include "support/edited.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

class Version1 : public testing::Test {
protected:
    // Returns what the load says.
    std::string load_into(const std::string& scene) {
        play.emplace(value_of(load_scene(folder.write("zoo.toml", scene))));
        return said_by(load_from_file(play->world, fixtures / "zoo_41_version_1.save"));
    }

    [[nodiscard]] std::string with(const std::string& list, const std::string& first) const {
        return with(list, first, zoo);
    }
    static std::string with(const std::string& list, const std::string& first, const std::string& scene) {
        return replaced(scene, "\n" + list + " = [", "\n" + list + " = [" + first + ",");
    }

    const std::filesystem::path fixtures = LUNGE_SOURCE_DIR "/tests/fixtures";
    const std::string zoo = read_file(fixtures / "zoo.toml");
    const std::string guard = "{ name = 'guard', kind = 'boss', at = [-20, 0, -30] }";
    const std::string lift = "{ min = [9, 0, 9], max = [10, 1, 10], travel = [0, 1, 0], speed = 1 }";
    const std::string coin = "{ type = 'pickup', min = [5, 0, 5], max = [6, 1, 6] }";
    const std::string timer = "{ time = 50, outcome = 'lost' }";
    TempFolder folder;
    std::optional<Play> play;
};

TEST_F(Version1, IsRefusedWhereAnEditLeavesADoubt) {
    EXPECT_THAT(load_into(with("actor", guard)),
                HasSubstr("knows things only by their order, and its actors do not match"));
    EXPECT_THAT(load_into(with("zone", coin)), HasSubstr("its pickups and checkpoints do not match"));
    EXPECT_THAT(load_into(with("trigger", timer)), HasSubstr("its triggers and spawners do not match"));
    EXPECT_THAT(load_into(replaced(zoo, "[-27, 3, 31]", "[-26, 3, 31]")), HasSubstr("its doors do not match"));
    EXPECT_THAT(load_into(replaced(replaced(replaced(zoo, "[14, 0, 0]", "@"), "[-14, 0, 9]", "[14, 0, 0]"), "@",
                                   "[-14, 0, 9]")),
                HasSubstr("its actors do not match"));
    EXPECT_EQ(play->world.tick(), 0U);
}

TEST_F(Version1, KnowsADoorByItsShapeAndSaysWhatWentByOrder) {
    EXPECT_THAT(load_into(with("box", lift)),
                testing::StartsWith("it is of version 1, which knows things only by their order, so"));
    EXPECT_FALSE(play->world.colliders()[1].open);
    EXPECT_TRUE(play->world.colliders()[2].open);
}

TEST_F(Version1, SaysThatTriggersWentByOrderInASceneWithNoId) {
    // Such a scene's id is a hash that leaves its triggers out.
    Scene scene = value_of(load_scene(folder.write("zoo.toml", zoo)));
    scene.setup.source.gives_id = false;
    scene.setup.source.content_id = scene.setup.id;
    Play unedited(scene);
    EXPECT_THAT(said_by(load_from_file(unedited.world, fixtures / "zoo_41_version_1.save")),
                testing::StartsWith("it is of version 1, which knows things only by their order, so"));
}

TEST_F(Version1, LoadsThoughAnUneditedLevelIsNowReadAsHavingMore) {
    Scene scene = value_of(load_scene(folder.write("zoo.toml", zoo)));
    scene.setup.source.content_id = scene.setup.id;
    scene.setup.catalog.systems.remove(Name("navigator"));  // baking takes long, and has no part in this
    Level& level = scene.setup.level;
    level.zones.push_back({Zone::Type::water, {{90, 0, 0}, {91, 1, 1}}});
    level.platforms.push_back({{{{90, 0, 0}, {90, 0, 1}, {91, 0, 0}}}, {up(), 1}});
    scene.setup.catalog.systems.find<Triggers>()->triggers.push_back({.time = 99, .outcome = Outcome::won});
    Play unedited(scene);
    value_of(load_from_file(unedited.world, fixtures / "zoo_131_version_1.save"));
    EXPECT_EQ(unedited.world.tick(), 131U);
    EXPECT_TRUE(unedited.world.colliders()[1].open);
}

TEST_F(Version1, FollowsAnyEditWhenTheScenesOldKeysAreBesideIt) {
    load_into(zoo);
    const Vec3 boss = play->at("boss");
    ASSERT_FALSE(save_to_file(Play(zoo).world, folder.path() / "zoo.keys"));
    const std::string edited = with("actor", guard, with("box", lift, with("zone", coin, with("trigger", timer))));
    EXPECT_EQ(load_into(edited), "");
    EXPECT_EQ(play->at("boss"), boss);
    EXPECT_EQ(play->at("guard"), (Vec3{-20, 0, -30}));
    EXPECT_EQ(play->get().checkpoint, 2U);
    EXPECT_TRUE(play->world.is_taken(2) && !play->world.is_taken(0) && play->world.colliders()[2].open);
    EXPECT_TRUE(play->world.rows<Triggers>()[1].happened && !play->world.rows<Triggers>()[0].happened);

    folder.write("zoo.keys", "hello");
    EXPECT_THAT(load_into(zoo), testing::StartsWith("the scene's .keys file is passed over: it is not a Lunge save"));
}

TEST_F(Version1, OpensInEachBuiltInGameAsItNowIs) {
    const std::filesystem::path games = LUNGE_SOURCE_DIR "/games";
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(games)) {
        if (entry.path().extension() != ".keys") continue;
        Scene scene = value_of(load_scene(std::filesystem::path(entry.path()).replace_extension(".toml")));
        scene.setup.catalog.systems.remove(Name("navigator"));  // baking takes long, and has no part in this
        Play game(std::move(scene));
        const auto save = fixtures / "games" / entry.path().filename().replace_extension(".save");
        EXPECT_THAT(said_by(load_from_file(game.world, save)), testing::Not(HasSubstr("version 1"))) << save;
        EXPECT_TRUE(game.get().player);
        EXPECT_EQ(game.world.tick(), entry.path().stem() == "horde" ? 0U : 300U) << save;
        ++count;
    }
    EXPECT_EQ(count, 10);
}

}  // namespace
}  // namespace lunge::test
