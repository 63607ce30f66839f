// What the keys of a style do to a picture.

#include <gmock/gmock.h>

#include "pictures/studio.hpp"

namespace lunge::test {
namespace {

constexpr Region high_sky{0, 0, 1, 0.2F};
constexpr Region horizon{0, 0.4F, 1, 0.49F};
constexpr Region past_the_edge{0, 0.51F, 1, 0.54F};
constexpr Region near_floor{0, 0.8F, 1, 1};

// The player looks along a floor that ends 12 m ahead. A pillar stands on its left.
Photo photo_in(const std::string& style, const std::string& more = "") {
    TempFolder folder;
    folder.write("my.style.toml", style);
    Studio studio(folder.write("game.toml", "game.style = 'my.style.toml'\n" + box({-9, -1, -12}, {9, 0, 5}) +
                                                box({-4, 0, -5}, {-3, 1.2F, -4}) + scout + more),
                  0.4);
    studio.moment.viewer = app::Painter::Viewer::nothing;
    return studio.shoot();
}

TEST(Styles, ColorTheSkyTheFloorAndTheWalls) {
    const Photo photo = photo_in(
        "haze.color = '#00ff00'\nsky.zenith = { color = '#ff0000', between = [10, 15] }\n"
        "palette = { floor = '#ff0000', wall = '#00ff00' }\n");
    EXPECT_EQ(photo.share(is_red, high_sky), 1);
    EXPECT_EQ(photo.share(is_green, horizon), 1);
    EXPECT_EQ(photo.share(is_red, near_floor), 1);
    EXPECT_TRUE(is_green(photo.at(32, 95)));
}

TEST(Styles, PutTheSunWhereTheySay) {
    const Photo photo = photo_in("sun = { toward = [10, 40], offset = [20, -25], disc.color = [9, 0, 0] }");
    const Vec2 expected = *app::Camera{}.project(direction_of(30, 15));
    EXPECT_TRUE(is_red(photo.at(120 + static_cast<int>(68 * expected.x), 68 - static_cast<int>(68 * expected.y))));
    EXPECT_LT(photo.share(is_red, {.bottom = 0.5F}), 0.01);
}

TEST(Styles, EachFeatureShowsInItsOwnPlace) {
    struct Feature {
        std::string keys;
        Region changed;
        Region unchanged;
    };
    const std::string low_sun = "sun.toward = [90, 15]\n";
    const Photo plain = photo_in(low_sun);
    for (const Feature& feature :
         std::initializer_list<Feature>{{"clouds = true", high_sky, near_floor},
                                        {"stars = { amount = 1, color = [9, 9, 9] }", high_sky, horizon},
                                        {"mountains = true", horizon, high_sky},
                                        {"skyline = true", horizon, high_sky},
                                        {"sea = true", past_the_edge, horizon},
                                        {"fog.distance = 5", near_floor, high_sky},
                                        {"mist = { level = -1, depth = 3 }", near_floor, high_sky},
                                        {"sun.shadows = 1", {0.4F, 0.7F, 0.6F, 0.8F}, {0, 0.85F, 1, 1}},
                                        {"light.below.color = [9, 0, 0]", near_floor, high_sky},
                                        {"surface = { pattern = 'plates', contrast = 3 }", near_floor, high_sky}}) {
        const Photo photo = photo_in(low_sun + feature.keys);
        EXPECT_GT(photo.difference(plain, feature.changed), 0.02) << feature.keys;
        EXPECT_EQ(photo.difference(plain, feature.unchanged), 0) << feature.keys;
    }
}

TEST(Styles, WithSonarAreLitBySound) {
    const std::string pulse = "[[input]]\ntime = 0\nhold = ['pulse']\n";
    const std::string green = "palette.energy = '#00ff00'\n";
    EXPECT_LT(length(photo_in("base = 'echo'").color()), 3);
    const Vec3 heard = photo_in("base = 'echo'\n" + green, pulse).color(near_floor);
    EXPECT_GT(heard.y, 15);
    EXPECT_LT(heard.x + heard.z, heard.y / 3);
    EXPECT_GT(photo_in("base = 'lit'\nsonar = true", pulse).difference(photo_in("base = 'lit'", pulse), near_floor),
              0.03);
}

}  // namespace
}  // namespace lunge::test
