// What `lunge shot` draws of the built-in games.

#include <gmock/gmock.h>

#include "draw/image.hpp"
#include "lunge/ai/navigator.hpp"
#include "lunge/app/run.hpp"
#include "pictures/photo.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Photo shot_of(const std::string& what, const std::vector<const char*>& flags = {}) {
    const TempFolder folder;
    const std::string file = (folder.path() / "shot.png").string();
    std::vector<const char*> words{"lunge", "shot", what.c_str(), "--out", file.c_str(), "--width=320", "--height=180"};
    words.insert(words.end(), flags.begin(), flags.end());
    app::Options program{.games = LUNGE_SOURCE_DIR "/games"};
    program.catalog.systems.remove(Navigator::name);  // whose bake is slow, and shows in no picture
    EXPECT_EQ(app::run(static_cast<int>(words.size()), words.data(), program), 0);
    const app::DecodedImage image = app::read_image(file);
    Photo photo{{image.width, image.height}, {}};
    for (int index = 0; index < 4 * image.width * image.height; ++index) {
        if (index % 4 != 3) photo.rgb.push_back(image.pixels.get()[index]);
    }
    return photo;
}

/// The mean colour of something that should be in a picture.
struct Sighting {
    std::string what;
    Region region;
    Vec3 color;
};

struct Opening {
    std::string game;
    std::vector<Sighting> sights;

    friend std::ostream& operator<<(std::ostream& out, const Opening& opening) { return out << opening.game; }
};

class Openings : public testing::TestWithParam<Opening> {};

// Loose enough for either quality and for any driver, and too tight for another style or a missing figure.
TEST_P(Openings, ShowTheirSkyGroundAndFigures) {
    constexpr float tolerance = 22;
    for (const auto& flags : {std::vector{"--seconds=0.2"}, std::vector{"--seconds=0.2", "--low-quality"}}) {
        const Photo photo = shot_of(GetParam().game, flags);
        for (const Sighting& sight : GetParam().sights) {
            const Vec3 color = photo.color(sight.region);
            EXPECT_LT(distance(color, sight.color), tolerance)
                << sight.what << " is " << color.x << ", " << color.y << ", " << color.z << " with " << flags.back();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, Openings,
                         testing::ValuesIn(std::vector<Opening>{
                             {"dojo",
                              {{"the cool sky", {0, 0, 0.15F, 0.1F}, {159, 167, 187}},
                               {"the warm sky", {0.85F, 0.05F, 1, 0.2F}, {210, 191, 183}},
                               {"the sun", {0.79F, 0.265F, 0.83F, 0.285F}, {255, 149, 99}},
                               {"the floor", {0.35F, 0.78F, 0.65F, 0.9F}, {170, 120, 77}},
                               {"the left hand", {0.25F, 0.83F, 0.275F, 0.87F}, {52, 50, 76}},
                               {"the health bar", {0.04F, 0.885F, 0.15F, 0.895F}, {139, 63, 50}}}},
                             {"echo",
                              {{"the dark", {0, 0.25F, 0.35F, 0.8F}, {0, 0, 0}},
                               {"the doorway", {0.46F, 0.41F, 0.54F, 0.57F}, {20, 51, 36}}}},
                             {"foundry",
                              {{"the night sky", {0.05F, 0, 0.15F, 0.1F}, {23, 28, 41}},
                               {"the melt", {0.85F, 0.56F, 1, 0.62F}, {166, 83, 33}},
                               {"the floor", {0.4F, 0.7F, 0.55F, 0.9F}, {97, 105, 123}},
                               {"a grapple point", {0.48F, 0.24F, 0.52F, 0.29F}, {52, 201, 124}},
                               {"the grapple", {0.24F, 0.8F, 0.28F, 0.84F}, {222, 187, 59}}}},
                             {"ledge",
                              {{"the night sky", {0.1F, 0.02F, 0.35F, 0.2F}, {47, 45, 103}},
                               {"a mountain", {0.44F, 0.36F, 0.47F, 0.42F}, {196, 146, 180}},
                               {"the rock", {0.3F, 0.72F, 0.8F, 0.88F}, {27, 32, 58}},
                               {"the climber", {0.269F, 0.55F, 0.282F, 0.59F}, {150, 77, 47}}}},
                             {"skyward",
                              {{"the sky", {0.4F, 0.02F, 0.6F, 0.09F}, {140, 97, 123}},
                               {"the sun", {0.21F, 0.16F, 0.24F, 0.2F}, {255, 255, 210}},
                               {"the sea of cloud", {0.29F, 0.37F, 0.32F, 0.41F}, {156, 115, 119}},
                               {"the grass", {0.6F, 0.55F, 0.75F, 0.7F}, {108, 141, 98}},
                               {"the player's head", {0.493F, 0.48F, 0.507F, 0.51F}, {48, 119, 142}}}},
                             {"playground",
                              {{"the sky", {0, 0, 0.2F, 0.1F}, {166, 170, 184}},
                               {"the floor", {0.65F, 0.55F, 0.95F, 0.8F}, {159, 156, 155}},
                               {"the player's head", {0.493F, 0.48F, 0.507F, 0.51F}, {57, 136, 134}}}}}),
                         testing::PrintToStringParamName());

TEST(Shots, OfACopiedStyleAreThoseOfTheBuiltInOne) {
    TempFolder folder;
    const auto shot_in = [&](const std::string& style) {
        return shot_of(folder.write("game.toml", "game.style = '" + style + "'\n" + ground + scout).string());
    };
    std::vector<Photo> seen;
    for (const std::string name : {"lit", "side", "dawn", "dusk", "furnace", "echo"}) {
        folder.write("copy.style.toml", read_file(LUNGE_SOURCE_DIR "/app/styles/" + name + ".style.toml"));
        const Photo built_in = shot_in(name);
        EXPECT_TRUE(shot_in("copy.style.toml").rgb == built_in.rgb) << name;
        for (const Photo& other : seen) EXPECT_GT(built_in.difference(other), 0.5) << name;
        seen.push_back(built_in);
    }
}

TEST(Shots, HaveTheHudInTheirStylesColors) {
    constexpr Region health_bar{0, 0.8F, 0.2F, 1};
    TempFolder folder;
    const std::string scene = folder.write("game.toml", "game.style = 'my.style.toml'\n" + ground + scout).string();
    folder.write("my.style.toml", "base = 'echo'");
    EXPECT_GT(shot_of(scene).share(is_red, health_bar), 0.01);
    folder.write("my.style.toml", "base = 'echo'\nhud.danger = '#00ff00'");
    const Photo changed = shot_of(scene);
    EXPECT_EQ(changed.share(is_red, health_bar), 0);
    EXPECT_GT(changed.share(is_green, health_bar), 0.01);
}

TEST(Shots, InStereoHaveEachEyesViewAndNoHud) {
    TempFolder folder;
    const std::string post = box({-0.05F, 0, -0.7F}, {0.05F, 3, -0.6F}) + "color = '#ff0000'\nglow = 1\n";
    const Photo pair = shot_of(folder.write("game.toml", ground + post + scout).string(), {"--stereo"});
    EXPECT_NEAR(pair.column(is_red, {.right = 0.5F}), 80 + 7, 1.5);
    EXPECT_NEAR(pair.column(is_red, {.left = 0.5F}), 240 - 7, 1.5);
}

TEST(Shots, ForAHeadsetShowTheHandsToEachEyeFromItsOwnPlace) {
    TempFolder folder;
    folder.write("red.figure.toml", "shapes.ball = { box = [0.1, 0.1, 0.1], color = '#ff0000', glow = 1 }");
    folder.write("hero.figure.toml", "base = 'traveller'\nglove = 'red.figure.toml'");
    const auto scene = folder.write("game.toml", ground + scout + "animation.model = 'hero.figure.toml'\n");
    const Photo photo = shot_of(scene.string(), {"--vr", "--seconds=0.1"});
    const float in_left_eye = photo.column(is_red, {0.25F, 0.5F, 0.5F, 1});
    const float in_right_eye = photo.column(is_red, {0.75F, 0.5F, 1, 1}) - 160;
    EXPECT_NEAR(in_left_eye - in_right_eye, 13, 4);
    EXPECT_EQ(shot_of(scene.string(), {"--seconds=0.1"}).share(is_red, {0.3F, 0.5F, 1, 1}), 0);
}

}  // namespace
}  // namespace lunge::test
