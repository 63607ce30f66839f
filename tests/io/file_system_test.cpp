#include <gmock/gmock.h>

#include "lunge/io/level_file.hpp"
#include "lunge/io/tuning_edit.hpp"
#include "lunge/replay/save.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// A folder of the repository, under a path that is not on disk.
std::shared_ptr<MemoryFiles> packed(const fs::path& folder) {
    auto files = std::make_shared<MemoryFiles>();
    for (const fs::directory_entry& entry : fs::directory_iterator(LUNGE_SOURCE_DIR / folder))
        files->add("pak" / folder / entry.path().filename(), read_file(entry.path()));
    return files;
}

TEST(FileSystem, GivesTheSameSceneAsTheDiskInEveryFormat) {
    for (const fs::path file :
         {"games/ledge/ledge.toml", "games/dojo/bridges.toml", "games/echo/echo.toml", "tests/fuzz/seeds/yard.obj",
          "tests/fuzz/seeds/yard.tmx", "tests/fuzz/seeds/yard.tmj", "tests/fuzz/seeds/yard.ldtk"}) {
        const Scene disk = value_of(load_scene(LUNGE_SOURCE_DIR / file));
        const Scene memory = value_of(load_scene(packed(file.parent_path()), "pak" / file));
        const auto facts = [](const Scene& scene) {
            return std::tuple(scene.setup.source.content_id, scene.setup.source.version_1_keys,
                              scene.setup.level.triangles.size(), scene.actors.size(), scene.files.size(),
                              scene.warnings.size(), scene.appearance.art.images.size(),
                              scene.appearance.scenery.meshes.size(), scene.appearance.levels.size());
        };
        EXPECT_EQ(facts(memory), facts(disk)) << file;
    }
}

TEST(FileSystem, FindsBuffersStylesAndKindsUpAFolderAndInAnotherLetterCase) {
    const std::array<float, 9> corners{-9, 0, -9, -9, 0, 9, 9, 0, 0};
    const auto files = std::make_shared<MemoryFiles>();
    files->add("Art/Floor.bin", std::string(reinterpret_cast<const char*>(corners.data()), sizeof corners));
    files->add("./Art/floor.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "floor.bin", "byteLength": 36}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}]})");
    files->add("kinds.toml", "[kinds.imp]\nbase = 'grunt'\nanimation.model = 'imp.figure.toml'\n");
    files->add("levels/imp.figure.toml", "base = 'ninja'\n");
    files->add("Art/dim.style.toml", "[fog]\ndistance = 7\n");
    files->add("levels/one.toml",
               "level = '..\\art\\FLOOR.gltf'\nkinds = '../Kinds.toml'\ngame.style = '../Art/dim.style.toml'\n" +
                   actor("a", "imp", {}));
    Scene scene = value_of(load_scene(files, "levels/one.toml"));
    EXPECT_EQ(scene.setup.level.triangles.size(), 1U);
    EXPECT_FALSE(load_style(scene));
    EXPECT_THAT(scene.files,
                testing::UnorderedElementsAre("levels/one.toml", "kinds.toml", "Art/floor.gltf", "Art/Floor.bin",
                                              "Art/dim.style.toml", "levels/imp.figure.toml"));
    EXPECT_EQ(value_of(load_level(files, "Art/floor.gltf")).setup.level.triangles.size(), 1U);
    const TuningEdit edit{0, "move", "speed", 4.0};
    EXPECT_THAT(value_of(files_with_edits(scene, {&edit, 1})).at(0).bytes, HasSubstr("speed = 4"));
}

struct OneFile : FileSystem {
    [[nodiscard]] Result<std::string> read(const fs::path& path) const override {
        if (path != "a.toml") return Error{"it is not in the pak"};
        return std::string("level = '" LUNGE_SOURCE_DIR "/games/echo/level.toml'\n");
    }
};

TEST(FileSystem, NeverFallsBackOnTheDiskAndItsErrorsNameTheFile) {
    EXPECT_THAT(load_scene(std::make_shared<OneFile>(), "a.toml").error().message(),
                testing::AllOf(HasSubstr("a.toml:1: level"), HasSubstr("level.toml: it is not in the pak")));
}

TEST(FileSystem, ASceneMayBeJustText) {
    Play play(value_of(parse_scene(ground + scout)));
    const std::vector<std::byte> save = value_of(save_to_bytes(play.world));
    EXPECT_TRUE(load_from_bytes(play.world, save));
    Play other(value_of(parse_scene(box({}, {1, 1, 1}) + hero("runner", {0, 1, 0}))));
    EXPECT_FALSE(load_from_bytes(other.world, save));
    EXPECT_THAT(parse_scene("\nsed = 1").error().message(), HasSubstr("scene.toml:2: sed"));
}

}  // namespace
}  // namespace lunge::test
