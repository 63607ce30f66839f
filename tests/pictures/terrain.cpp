// What water, ladders, pads, ice, belts and pickups look like.

#include <gmock/gmock.h>

#include "pictures/goggles.hpp"
#include "pictures/studio.hpp"

namespace lunge::test {
namespace {

// Flat white light on white shapes under a white sky, so that any colour is of what is being tested.
const std::string blank_style =
    "haze.color = [1, 1, 1]\nsun.color = [0, 0, 0]\nlight = { sky = [1, 1, 1], ground = [1, 1, 1] }\n"
    "surface.edges.darkness = 0\n[palette]\nfloor = [1, 1, 1]\nwall = [1, 1, 1]\nwater = [0, 0, 0.4]\n"
    "ladder = [1, 0, 0]\nbelt = [1, 0, 0]\nlaunch = [1, 0, 0]\nice = [0, 1, 0]\n";
const std::string flat_world = "dimensions = 2\n";

bool is_blue(Vec3 color) {
    return color.z > color.x + 40;
}

class TerrainPictures : public testing::Test {
protected:
    std::filesystem::path scene_of(const std::string& text) {
        folder.write("blank.style.toml", blank_style);
        return folder.write("game.toml", "game.style = 'blank.style.toml'\n" + text);
    }
    Studio& set_up(const std::string& text) {
        studio.reset();
        return studio.emplace(scene_of(text));
    }

    /// Of a picture that has been changed by hand.
    Photo photo_of(const app::Picture& picture) {
        studio->painter().draw(picture, std::array{app::View::of(picture.camera, studio->film.target())});
        return {studio->film.target().size, studio->film.pixels()};
    }
    Photo photo_from(const app::Camera& camera, float time = 0) {
        studio->moment.camera = camera;
        app::Picture picture = studio->paint();
        picture.time = time;
        return photo_of(picture);
    }

    TempFolder folder;
    std::optional<Studio> studio;
};

const std::string sea_bed = box({-30, -4, -30}, {30, -3, 30});
const std::string whole_pool = zone("water", {-6, -3, -6}, {6, 0, 6});
const app::Camera over_the_pool{{0, 6, 7}, 0, -45};
const app::Camera in_the_pool{{1, -1.5F, 4}, 10, 10};

TEST_F(TerrainPictures, WaterIsSeenThroughMovesAndTintsAViewFromWithin) {
    set_up(sea_bed + whole_pool + box({-1, -3, -1}, {1, -0.6F, 1}) + "color = '#ff0000'\n");
    const Photo above = photo_from(over_the_pool);
    EXPECT_GT(above.share(is_blue, {0.3F, 0.3F, 0.42F, 0.7F}), 0.95);
    EXPECT_EQ(above.share(is_blue, {0, 0, 0.1F, 0.3F}), 0);
    EXPECT_GT(above.share([](Vec3 color) { return color.x > color.y + 60; }), 0.003) << "the red block shows through";
    EXPECT_GT(photo_from(over_the_pool, 1).difference(above), 0.01);

    const Photo within = photo_from(in_the_pool);
    EXPECT_GT(within.share(is_blue, {.bottom = 0.4F}), 0.95);
    // The farther through it, the less red is left.
    const auto red_toward = [&](float yaw) {
        return photo_from({{0, -1.5F, 5}, yaw}).color({0.1F, 0.5F, 0.3F, 0.55F}).x;
    };
    EXPECT_LT(red_toward(0), red_toward(180) - 40);
}

TEST_F(TerrainPictures, TouchingZonesAreOnePool) {
    set_up(sea_bed + whole_pool);
    const std::array whole{photo_from(over_the_pool), photo_from(in_the_pool)};
    // Side by side, stacked, overlapping, and a hair apart.
    set_up(sea_bed + zone("water", {-6, -3, -6}, {0.5F, -1, 6}) + zone("water", {-6, -1, -6}, {2, 0, 1}) +
           zone("water", {-6, -1.7F, 1.004F}, {1, 0, 6}) + zone("water", {0.5F, -3, -6}, {6, 0, 6}));
    EXPECT_LT(photo_from(over_the_pool).difference(whole[0]), 0.001);
    EXPECT_LT(photo_from(in_the_pool).difference(whole[1]), 0.001);
}

// A round pool, as an importer fills one.
std::string round_pool(float middle) {
    std::string strips;
    for (int strip = -20; strip < 20; ++strip) {
        const float z = static_cast<float>(strip) / 4;
        const float half = std::sqrt(25 - (z + 0.125F) * (z + 0.125F));
        strips += zone("water", {middle - half, -3, z}, {middle + half, 0, z + 0.25F});
    }
    return strips;
}

TEST_F(TerrainPictures, PoolsOfManyStripsAreTintedThroughoutAndTheGroundBesideThemIsNot) {
    const app::Camera overhead{{0, 30, 0}, 0, -89.9F};
    const app::Camera diver{{0, -1.5F, 4.5F}, 0, 0};
    const auto red_ahead = [&] { return photo_from(diver).color({0.48F, 0.5F, 0.52F, 0.53F}).x; };
    set_up(sea_bed + zone("water", {-5, -3, -5}, {5, 0, 5}));
    const float through_one_box = red_ahead();
    const double square = photo_from(overhead).share(is_blue);

    set_up(sea_bed + round_pool(0));
    EXPECT_NEAR(red_ahead(), through_one_box, 6);
    EXPECT_NEAR(photo_from(overhead).share(is_blue) / square, 0.84, 0.08);

    set_up(sea_bed + round_pool(0) + round_pool(12) + round_pool(24) + round_pool(36) + round_pool(48));
    EXPECT_NEAR(red_ahead(), through_one_box, 6);
    EXPECT_EQ(photo_from({{-4.7F, -1.5F, -4.7F}, 0, 0}).share(is_blue, {0.4F, 0.4F, 0.6F, 0.6F}), 0) << "a dry corner";
}

TEST_F(TerrainPictures, EveryOneOfManyPoolsShows) {
    std::string pools;
    for (float x = -12; x < 12; x += 2) pools += zone("water", {x, -3, -2}, {x + 1.6F, -2, 2});
    set_up(sea_bed + pools);
    const app::Camera camera{{0, 12, 0}, 0, -89.9F};
    const Photo photo = photo_from(camera);
    for (float x = -11.2F; x < 12; x += 2)
        EXPECT_TRUE(is_blue(photo.at(120 + static_cast<int>(68 * camera.project({x, -2, 0})->x), 68))) << x;
}

TEST_F(TerrainPictures, EyesThatShareAPassSeeWaterAndCoatsAsEachWouldAlone) {
    set_up(sea_bed + whole_pool + box({-3, -3, -3}, {-1, -2, 3}) + "conveyor = [0, 0, 2]\n");
    Goggles goggles;
    goggles.room = {};
    for (const float height : {2.0F, -0.5F}) {
        goggles.move_to({{0, height, 5}, turned_by(10, -15, 20)});
        studio->moment.camera = app::camera_at(goggles.head);
        const app::Picture picture = studio->paint();
        const Photo together = goggles.shoot(studio->painter(), picture);
        EXPECT_GT(together.share(is_blue), 0.2);
        EXPECT_LT(goggles.shoot(studio->painter(), picture, true).difference(together), 0.003);
    }
}

TEST_F(TerrainPictures, In2dWaterLiesOverTheSwimmerUnderALineOfFoam) {
    set_up(
        flat_world +
        "zone = [{ type = 'water', min = [-4, -4], max = [1, 0] }, { type = 'water', min = [0, -4], max = [4, 0] }]\n"
        "box = [{ min = [-9, -5], max = [9, -4] }, { min = [2, -1], max = [4, 1], color = '#ff0000' }]\n");
    const app::Camera side{.eye = {0, 0, 12}, .half_height = 2};
    studio->moment.camera = side;
    app::Picture picture = studio->paint();
    picture.figures.push_back(app::Joint{}.block({-2, 0, 0}, {1, 2, 1}, {1, 0, 0}));
    const Photo photo = photo_of(picture);
    EXPECT_TRUE(is_red(photo.at(52, 50)));
    EXPECT_GT(photo.at(52, 90).z, 60);
    EXPECT_GT(photo.at(52, 90).x, 60);
    EXPECT_NEAR(photo.at(135, 125).x, photo.at(165, 125).x, 25) << "where zones overlap is no darker";
    EXPECT_EQ(photo.at(220, 80), photo.at(220, 50)) << "the ground is not tinted";
    const auto is_foam = [](Vec3 color) { return color.y > 120; };
    EXPECT_GT(photo.share(is_foam, {0.17F, 0.46F, 0.26F, 0.5F}), 0.15);
    EXPECT_EQ(photo.share(is_foam, {0.8F, 0.46F, 0.95F, 0.5F}), 0) << "a roof lies on the water";
}

TEST_F(TerrainPictures, ALadderStandsAgainstItsWallHoweverThatIsTurned) {
    for (const int yaw : {0, 90, 35, 200}) {
        const Vec3 foot = turned({0, 0, 2.3F}, static_cast<float>(yaw));
        set_up(box({-2, 0, -2}, {2, 4, 2}) + "yaw = " + std::to_string(yaw) + "\n" +
               zone("ladder", foot - Vec3{0.5F, 0, 0.5F}, foot + Vec3{0.5F, 4, 0.5F}));
        const auto seen_from = [&](Vec3 eye, float turn) {
            return photo_from({turned(eye, static_cast<float>(yaw)), static_cast<float>(yaw) + turn});
        };
        const Photo front = seen_from({0, 2, 5.5F}, 0);
        EXPECT_NEAR(front.column(is_red), 119.5, 1.5) << yaw;
        EXPECT_NEAR(front.share(is_red, {0.48F, 0.2F, 0.52F, 0.8F}), 0.17, 0.07) << "rungs, at " << yaw;
        const Photo along_the_wall = seen_from({4, 2, 2.07F}, 90);
        EXPECT_NEAR(along_the_wall.column(is_red), 119.5, 1) << yaw;
        EXPECT_EQ(along_the_wall.share(is_red, {.right = 0.48F}), 0) << yaw;
    }
}

TEST_F(TerrainPictures, APadPointsTheWayThatItThrows) {
    const auto lean = [&](const std::string& velocity) {
        set_up(ground + zone("launch", {-1, 0, -1}, {1, 0.3F, 1}) + "velocity = " + velocity + "\n");
        return photo_from({{0, 0.4F, 5}}).column([](Vec3 color) { return color.x > color.y + 40; }, {.bottom = 0.48F}) -
               119.5F;
    };
    EXPECT_NEAR(lean("[0, 12, 0]"), 0, 1);
    EXPECT_GT(lean("[9, 9, 0]"), 10);
    EXPECT_LT(lean("[-9, 9, 0]"), -10);
}

// The camera goes with what the belt carries, and so must see its marks stand still.
TEST_F(TerrainPictures, ABeltsMarksKeepPaceWithIt) {
    const auto expect_pace = [&](app::Camera camera, Vec3 velocity) {
        const Photo first = photo_from(camera);
        EXPECT_GT(first.share(is_red), 0.01);
        EXPECT_GT(photo_from(camera, 0.13F).difference(first), 0.02);
        camera.eye += velocity * 0.13F;
        EXPECT_LT(photo_from(camera, 0.13F).difference(first), 0.002);
    };
    set_up(box({-20, 0, -1}, {20, 1, 1}) + "yaw = 30\nconveyor = [-2.598, 0, 1.5]\n");
    expect_pace({{0, 5, 0}, 0, -89}, {-2.598F, 0, 1.5F});
    set_up(flat_world + "box = [{ min = [-20, -3], max = [20, 0], conveyor = [-2, 0] }]\n");
    expect_pace({.eye = {0, 0, 12}, .half_height = 2}, {-2, 0, 0});
}

TEST_F(TerrainPictures, OnlyWhatIsSlipperyIsIce) {
    set_up(box({-4, -1, -4}, {0, 0, 4}) + "friction = 0.1\n" + box({0, -1, -4}, {4, 0, 4}) + "friction = 0.9\n");
    const Photo photo = photo_from({{0, 4, 0}, 0, -89});
    constexpr Region ice{0.15F, 0, 0.48F, 1};
    EXPECT_GT(photo.share(is_green, ice), 0.5);
    EXPECT_GT(photo.share([](Vec3 color) { return color.x > 120; }, ice), 0.01) << "it has cracks";
    EXPECT_EQ(photo.share(is_green, {.left = 0.51F}), 0);
}

TEST(OwnArt, StandsInForItsZones) {
    const app::Window window(app::Window::Use::picture);
    const auto touched = [](const std::string& at) {
        return ground + zone("pickup", {9, 1, -1}, {11, 3, 1}) + zone("water", {-9, 0, -9}, {-3, 4, 9}) +
               "[player]\nkind = 'scout'\nat = " + at + "\n";
    };
    const auto photo_of = [](const std::string& text, const app::Camera& camera, int ticks) {
        Scene scene = value_of(scene_from(text));
        scene.appearance.drawn_zones = {0, 1};
        scene.appearance.style = value_of(parse_style(blank_style, "blank"));
        scene.appearance.scenery.meshes.push_back(
            {.material = {.color = Color{1, 0, 0}}, .corners = {{{9, 1, 0}}, {{11, 1, 0}}, {{10, 3, 0}}}, .zone = 0});
        const Rules rules = value_of(Rules::build(scene.setup));
        const app::Game game{std::move(scene), rules};
        app::Stage stage(game);
        for (; ticks > 0; --ticks) stage.step({});
        app::Framebuffer film;
        film.resize(Studio::usual_size);
        app::Painter().draw(stage, {.camera = camera, .viewer = app::Painter::Viewer::nothing}, film.target());
        return Photo{film.target().size, film.pixels()};
    };
    const app::Camera at_the_pickup{{10, 2, 4}};
    const Photo first = photo_of(touched("[0, 0, 0]"), at_the_pickup, 1);
    const Photo later = photo_of(touched("[0, 0, 0]"), at_the_pickup, 28);
    EXPECT_GT(first.share(is_red), 0.02);
    EXPECT_LT(later.share(is_red), 0.8F * first.share(is_red)) << "it turns";
    EXPECT_NEAR(later.column(is_red), 119.5, 4) << "about its own middle";
    EXPECT_EQ(photo_of(touched("[10, 0, 0]"), at_the_pickup, 28).share(is_red), 0);

    EXPECT_EQ(photo_of(touched("[0, 0, 0]"), {{0, 6, 0}, 90, -30}, 1).share(is_blue), 0);
    EXPECT_GT(photo_of(touched("[0, 0, 0]"), {{-6, 2, 5}}, 1).share(is_blue), 0.9);
}

}  // namespace
}  // namespace lunge::test
