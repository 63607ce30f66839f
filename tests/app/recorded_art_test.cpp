// A recording names no folder of its maker's, and finds its pictures wherever it is taken.

#include <gmock/gmock.h>

#include "fuzz/plain_file.hpp"
#include "host/bakery.hpp"
#include "host/recorded_art.hpp"
#include "support/keyboard.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

class RecordedArt : public testing::Test {
protected:
    // Returns all that the recording holds, unpacked.
    std::string record(const std::filesystem::path& scene) {
        const app::Game game = app::Game::build(scene, program, bakery);
        app::Session session(game);
        Recorder recorder = app::start_recording(recording, session);
        for (int tick = 0; tick < 1500; ++tick) session.step({.recorder = &recorder});
        EXPECT_FALSE(recorder.finish());
        const std::string bytes = read_file(recording);
        return text_of(flattened(blocks_of(FileType::recording, std::as_bytes(std::span(bytes)))));
    }

    [[nodiscard]] app::Game watched() const { return app::Game::of_recording(recording, program, {.with_art = true}); }

    const std::string map =
        "<map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "name='t' "
        "tilewidth='16' tileheight='16' tilecount='1' columns='1'><image source='art/tiles.png'/></tileset><layer "
        "name='Ground' "
        "width='3' height='1'><data encoding='csv'>1,1,1</data></layer></map>";
    TempFolder home;
    TempFolder elsewhere;
    const std::filesystem::path recording = elsewhere.path() / "run.rec";
    app::Options program;
    app::Bakery bakery{{}};
};

TEST_F(RecordedArt, NamesNoFolderEvenWhereTheSceneDoes) {
    const std::string far_image = elsewhere.write("secret/tiles.png", "picture").generic_string();
    home.write("secret/map.tmx", replaced(map, "art/tiles.png", far_image));
    const std::string model = (home.path() / "secret" / "hero.glb").generic_string();
    const std::string held = record(
        home.write("secret/game.toml", "level = 'map.tmx'\nplayer = { animation = { model = '" + model + "' } }"));
    for (const char* word : {"secret", "lunge-test"}) EXPECT_EQ(held.find(word), std::string::npos) << word;
    for (const char* word : {"tiles.png", "hero.glb"}) EXPECT_NE(held.find(word), std::string::npos) << word;
    std::filesystem::copy(home.path() / "secret", elsewhere.path() / "copy");
    EXPECT_THAT(watched().scene.appearance.art.images, testing::ElementsAre(far_image));
}

TEST_F(RecordedArt, IsFoundInTheRightFolderBesideIt) {
    home.write("art/tiles.png", "picture");
    record(home.write("map.tmx", map));
    elsewhere.write("another/art/tiles.png", "some other picture");
    const std::filesystem::path image = elsewhere.write("copy/art/tiles.png", "picture");
    EXPECT_THAT(watched().scene.appearance.art.images, testing::ElementsAre(image));
    std::filesystem::rename(image, elsewhere.path() / "tiles.png");
    EXPECT_THAT(watched().scene.appearance.art.images, testing::ElementsAre(elsewhere.path() / "tiles.png"));
}

TEST_F(RecordedArt, HasTheTexturesOfALevelThatIsStillAsItWas) {
    const std::string yard = "mtllib yard.mtl\nusemtl stone\nv -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n";
    for (TempFolder* folder : {&home, &elsewhere}) {
        folder->write("yard.obj", yard);
        folder->write("yard.mtl", "newmtl stone\nmap_Kd stone.png\n");
        folder->write("stone.png", "picture");
    }
    record(home.write("game.toml", "level = 'yard.obj'\n" + scout));
    EXPECT_EQ(watched().scene.appearance.scenery.images.at(0).bytes, "picture");
    elsewhere.write("yard.obj", replaced(yard, "-9", "-8"));
    const Scene plain = watched().scene;
    EXPECT_TRUE(plain.appearance.scenery.meshes.empty());
    EXPECT_THAT(account_of(plain), testing::HasSubstr("yard.obj is not beside it as it was recorded"));
}

TEST_F(RecordedArt, OfVersion1IsFoundThoughItsPathsAreAnotherMachines) {
    home.write("art/tiles.png", "picture");
    const app::Game game = app::Game::build(home.write("map.tmx", map), program, bakery);
    const std::string note =
        replaced(replaced(app::note_of(game.scene), "\"map.tmx", "\"/far/away/map.tmx"), "\"art/", "\"/far/away/art/");
    const Scene found = app::with_recorded_art(app::read_note(note), game.rules, home.path() / "run.rec", program);
    EXPECT_THAT(found.appearance.art.images, testing::ElementsAre(home.path() / "art/tiles.png"));
}

TEST_F(RecordedArt, HoldsItsStyleButNotTheStylesFile) {
    const std::filesystem::path style = home.write("my.style.toml", "# secret\nbase = 'dusk'\nfog.distance = 31\n");
    const std::filesystem::path scene = home.write("game.toml", "game.style = 'my.style.toml'\n" + ground + scout);
    const std::string made = style_text(app::Game::build(scene, program, bakery).scene.appearance.style);
    EXPECT_EQ(record(scene).find("secret"), std::string::npos);
    std::filesystem::remove(style);
    EXPECT_EQ(watched().scene.appearance.style.fog.distance, 31);
    EXPECT_EQ(style_text(watched().scene.appearance.style), made);
}

TEST_F(RecordedArt, ThatOnlyNamesItsStyleHasTheBuiltInOne) {
    const auto text_in = [&](const std::string& scene) {
        return style_text(app::Game::build(home.write("game.toml", scene), program, bakery).scene.appearance.style);
    };
    const auto text_recorded = [&](const std::string& scene, const std::string& name) {
        const app::Game game = app::Game::build(home.write("game.toml", scene), program, bakery);
        const std::string note =
            replaced(app::note_of(game.scene), R"("style_text":)", R"("style":")" + name + R"(","unused":)");
        EXPECT_FALSE(value_of(Recorder::to_file(recording, game.scene.start(game.rules), note)).finish());
        return style_text(watched().scene.appearance.style);
    };
    EXPECT_EQ(text_recorded(ground, "dusk"), text_in("game.style = 'dusk'"));
    EXPECT_EQ(text_recorded("dimensions = 2", "lit"), text_in("game.style = 'side'"));
    EXPECT_EQ(text_recorded(ground, "game.toml"), text_in("game.style = 'lit'"));
}

TEST_F(RecordedArt, AViewerSkipsBackAndForth) {
    record(home.write("game.toml", ground + scout));
    const app::Game game = watched();
    Flow flow(game);
    std::vector<std::uint64_t> ticks;
    for (const SDL_Scancode code :
         {SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEUP}) {
        tap(flow, code);
        ticks.push_back(flow.stage().session().world().tick());
    }
    EXPECT_THAT(ticks, testing::ElementsAre(600, 1200, 1500, 900));
    frames(flow, 11);
    EXPECT_EQ(flow.page(), Page::ended);
    EXPECT_FALSE(flow.stage().session().difference());
}

}  // namespace
}  // namespace lunge::test
