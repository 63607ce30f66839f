// One picture, drawn from several views and with any projection.

#include <gtest/gtest.h>

#include "pictures/studio.hpp"
#include "support/gltf_sample.hpp"

namespace lunge::test {
namespace {

using app::Camera;
using app::Target;
using app::View;

// Rounding moves an edge by a pixel here and there.
constexpr float rounding = 0.004F;

std::string glowing(Vec3 min, Vec3 max, const std::string& color) {
    return box(min, max) + "color = '" + color + "'\nglow = 1\n";
}

// It has some of all that is drawn: sky, fog, shadows, creases, a figure, a lamp, sparks, a ripple and a held weapon.
std::filesystem::path busy_scene(TempFolder& folder) {
    folder.write("all.style.toml", "base = 'dusk'\nmountains = true\nsonar = true\nfog.distance = 25\n");
    return folder.write("game.toml", "game.style = 'all.style.toml'\n" + ground + box({-4, 0, -9}, {-2, 3, -6}) +
                                         zone("goal", {-1, 0, -8}, {2, 2, -5}) + scout +
                                         actor("guard", "dummy", {2, 0, -4}) +
                                         "[[lamp]]\nat = [-2, 1, -4]\ncolor = '#40ff80'\nrange = 6\n"
                                         "[[input]]\ntime = 0\nlook = [8, 5]\nhold = ['pulse']\n");
}

struct Projection {
    std::string name;
    bool is_2d = false;
    float half_height = 0;  ///< Above 0 for an orthographic one.

    friend std::ostream& operator<<(std::ostream& out, const Projection& projection) { return out << projection.name; }
};

class Projections : public testing::TestWithParam<Projection> {
protected:
    Projections() {
        camera.half_height = GetParam().half_height;
        if (!GetParam().is_2d && camera.half_height > 0) camera = {{6, 9, 8}, 25, -35, 0, camera.half_height};
    }

    // A part of the camera's view, whose sides are in shares of the whole one's.
    [[nodiscard]] View part(app::Sides shares, Target target) const {
        const float half = camera.half_height > 0 ? camera.half_height : camera.half_view;
        const float wide = half * Studio::usual_size.aspect();
        const app::Sides sides{shares.left * wide, shares.right * wide, shares.bottom * half, shares.top * half};
        View view = View::of(camera, target);
        view.projection = camera.half_height > 0 ? app::orthographic(sides) : app::perspective(sides);
        return view;
    }

    TempFolder folder;
    Studio studio{GetParam().is_2d ? LUNGE_SOURCE_DIR "/games/ledge/ledge.toml" : busy_scene(folder), 0.6};
    Camera camera = studio.moment.camera;
};

TEST_P(Projections, OffCenterPartsJoinUpToTheWholeView) {
    const Photo whole = studio.shoot(camera);
    const unsigned film = studio.film.target().framebuffer;
    const Target left{film, {60, 136}};
    const Target upper_right{film, {180, 34}, 60, 102};
    const Target lower_right{film, {180, 102}, 60, 0};
    Camera elsewhere = camera;
    elsewhere.eye += {3, 2, 0};
    EXPECT_GT(studio.shoot(elsewhere).difference(whole), 0.2);
    const Photo joined = studio.shoot({part({-1, -0.5F, -1, 1}, left), part({-0.5F, 1, 0.5F, 1}, upper_right),
                                       part({-0.5F, 1, -1, 0.5F}, lower_right)});
    EXPECT_LT(joined.difference(whole), rounding);
}

TEST_P(Projections, ARolledViewGivesThePictureTurnedRound) {
    const Photo upright = studio.shoot(camera);
    camera.roll = 180;
    const Photo rolled = studio.shoot(camera);
    EXPECT_GT(rolled.difference(upright), 0.5);
    // Lines and wide points take other pixels when they run the other way.
    EXPECT_LT(rolled.turned().turned().difference(upright), 5 * rounding);

    studio.film.resize({Studio::usual_size.height, Studio::usual_size.width});
    camera.roll = -90;
    camera.half_view *= Studio::usual_size.aspect();
    camera.half_height *= Studio::usual_size.aspect();
    EXPECT_LT(studio.shoot(camera).difference(upright.turned()), 5 * rounding);
}

TEST_P(Projections, OtherViewsLeaveTheFirstUnchanged) {
    const Photo alone = studio.shoot(camera);
    app::Framebuffer other;
    other.resize({100, 80});
    Camera aside = camera;
    aside.eye += {-4, 2, 1};
    aside.half_height = 0;
    const View first = View::of(camera, studio.film.target());
    EXPECT_EQ(studio.shoot({first, View::of(aside, other.target())}).rgb, alone.rgb);
    EXPECT_EQ(studio.shoot({View::of(aside, other.target()), first}).rgb, alone.rgb);

    // The same second view, inset in the bottom left corner.
    const Photo second{{100, 80}, other.pixels()};
    const Photo both = studio.shoot({first, View::of(aside, {first.target.framebuffer, {100, 80}})});
    const auto is_wrong = [&](int x, int y) {
        return both.at(x, y) != (x < 100 && y >= 56 ? second.at(x, y - 56) : alone.at(x, y)) ? 1.0F : 0.0F;
    };
    EXPECT_LT(both.average({}, is_wrong), rounding);
    EXPECT_GT(both.difference(alone), 0.1);
}

INSTANTIATE_TEST_SUITE_P(, Projections,
                         testing::Values(Projection{"Perspective"}, Projection{"Orthographic", false, 7},
                                         Projection{"SideOn", true, 6}, Projection{"SideOnInPerspective", true}),
                         testing::PrintToStringParamName());

TEST(Views, TakeAHeadsetsPoseAndAProjectionWithNoFarPlane) {
    TempFolder folder;
    Studio studio(busy_scene(folder), 0.6);
    Camera camera = studio.moment.camera;
    camera.roll = 20;
    const auto [x, y, z, eye] = std::array{camera.right(), camera.above(), -camera.forward(), camera.eye};
    const app::Matrix pose{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, eye.x, eye.y, eye.z, 1};
    const float focal = 1 / camera.half_view;
    const app::Matrix endless{
        focal / Studio::usual_size.aspect(), 0, 0, 0, 0, focal, 0, 0, 0, 0, -1, -1, 0, 0, -0.1F, 0};
    const Photo usual = studio.shoot(camera);
    EXPECT_GT(studio.shoot().difference(usual), 0.2);
    EXPECT_LT(studio.shoot({View::of(pose, endless, studio.film.target())}).difference(usual), rounding);
}

TEST(Views, SeeWhatIsBehindTheViewer) {
    TempFolder folder;
    Studio studio(busy_scene(folder), 0.6);
    studio.moment.low_quality = true;  // since shadows are kept in front of the viewer
    studio.moment.viewer = app::Painter::Viewer::nothing;
    const Camera ahead = studio.moment.camera;
    const Photo facing = studio.shoot();
    studio.moment.camera.yaw += 180;
    EXPECT_GT(studio.shoot().difference(facing), 0.2);
    EXPECT_LT(studio.shoot(ahead).difference(facing), rounding);
}

TEST(Views, AwayFromTheViewerHaveShadowsAndLightsInTheSamePlaces) {
    TempFolder folder;
    Studio studio(busy_scene(folder), 0.6);
    studio.moment.viewer = app::Painter::Viewer::nothing;
    const Camera aside{.eye = {3, 4, 2}, .yaw = 15, .pitch = -25};
    const Photo from_afar = studio.shoot(aside);
    studio.moment.camera = aside;
    EXPECT_LT(studio.shoot().difference(from_afar), rounding);
}

TEST(Views, OfTwoEyesHaveParallaxForWhatIsNear) {
    TempFolder folder;
    Studio studio(folder.write("game.toml", ground + glowing({-0.1F, 0, -1.1F}, {0.1F, 1.6F, -1}, "#ff0000") +
                                                glowing({-1, 2, -16}, {1, 9, -15}, "#00ff00") + scout));
    studio.film.resize({640, 320});
    const auto [left, right] = app::side_by_side(studio.moment.camera, studio.film.target());
    const Photo pair = studio.shoot({left, right});
    const auto parallax = [&](auto test) {
        return pair.column(test, {.right = 0.5F}) - (pair.column(test, {.left = 0.5F}) - 320);
    };
    EXPECT_NEAR(parallax(is_red), left.focal_pixels() * 0.064, 1);
    EXPECT_NEAR(parallax(is_green), left.focal_pixels() * 0.064 / 15, 1);
}

TEST(Views, WithNoPerspectiveKeepSizesAndHaveEvenFog) {
    TempFolder folder;
    folder.write("fog.style.toml", "fog.distance = 20\n");
    Studio studio(folder.write("game.toml", "game.style = 'fog.style.toml'\n" + box({-50, -9, -21}, {50, 9, -20}) +
                                                glowing({-6, -1, -3}, {-4, 1, -2}, "#ff0000") +
                                                glowing({4, -1, -9}, {6, 1, -8}, "#00ff00")));
    const Photo photo = studio.shoot({.half_height = 8.5F});
    EXPECT_NEAR(photo.share(is_red) * 240 * 136, 16 * 16, 35);
    EXPECT_NEAR(photo.share(is_green) * 240 * 136, 16 * 16, 35);
    EXPECT_LT(distance(photo.at(120, 68), photo.at(2, 2)), 2);
}

TEST(Views, ShowTheHeldWeaponThroughWallsOnlyToItsHolder) {
    TempFolder folder;
    Studio studio(folder.write("game.toml", ground + glowing({-9, 0, -0.6F}, {9, 5, -0.41F}, "#00ff00") +
                                                glowing({-9, 0, -3}, {9, 5, -2.5F}, "#00ff00") + scout));
    EXPECT_LT(studio.shoot().share(is_green), 0.995);
    EXPECT_EQ(studio.shoot({.eye = {0, 1.6F, -5}, .yaw = 180, .half_view = 0.2F}).share(is_green), 1);
}

TEST(Views, KeepPatternsStillAsTheEyeCrossesTheOrigin) {
    TempFolder folder;
    Studio studio(folder.write("game.toml", "game.style = 'dawn'\n" + ground));
    const auto from = [&](float x) {
        studio.moment.camera = {.eye = {x, 2, x}, .pitch = -60};
        return studio.shoot();
    };
    EXPECT_LT(from(-1e-4F).difference(from(1e-4F)), rounding);
    EXPECT_GT(from(0.5F).difference(from(0)), 0.05);
}

TEST(Views, ShowEachModelWhereItsActorIs) {
    TempFolder folder;
    GltfSample sample = skinned_sample();
    sample.primitive += R"(,"material":0)";
    sample.root_keys += R"(,"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1]}}])";
    folder.write("hero.glb", sample.glb());
    const std::string model = "animation = { model = 'hero.glb' }\n";
    Studio studio(folder.write("game.toml", ground + actor("behind", "dummy", {0, 0, 9}) + model +
                                                actor("left", "dummy", {-3, 0, -5}) + model +
                                                actor("right", "dummy", {5, 0, -5}) + model));
    const Photo photo = studio.shoot({.eye = {1, 1, 0}, .half_height = 4.25F});
    EXPECT_NEAR(photo.column(is_red, {.right = 0.5F}), 120 - 4 * 16, 1.5);
    EXPECT_NEAR(photo.column(is_red, {.left = 0.5F}), 120 + 4 * 16, 1.5);
}

}  // namespace
}  // namespace lunge::test
