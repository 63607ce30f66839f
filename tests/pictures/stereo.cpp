// What two eyes see in a headset, and that drawing both at once changes none of it.

#include <gtest/gtest.h>

#include <functional>

#include "pictures/goggles.hpp"
#include "pictures/studio.hpp"
#include "support/draw_calls.hpp"
#include "support/gltf_sample.hpp"
#include "view/tracking.hpp"
#include "view/wisps.hpp"

namespace lunge::test {
namespace {

// One of the ways of drawing something.
struct RedThing {
    std::string name;
    void (*add)(EmptyWorld& world, Vec3 at, float half);

    friend std::ostream& operator<<(std::ostream& out, const RedThing& thing) { return out << thing.name; }
};

void add_red_wisp(EmptyWorld& world, Vec3 at, float half) {
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}})
        world.picture.wisps.push_back({world.goggles.place(at + Vec3{corner.x, corner.y, 0} * half), pure_red, 1});
}

void add_red_solid(EmptyWorld& world, Vec3 at, float half) {
    Collider collider;
    collider.id = Collider::first_added;
    collider.shape = unit_box;
    collider.scale = {2 * half, 2 * half, half / 50};
    world.picture.solids.push_back(
        {collider, {world.goggles.place(at), (world.goggles.room * world.goggles.head).rotation}});
}

const std::vector<RedThing> red_things{
    {"Solid", add_red_solid},
    {"Wisp", add_red_wisp},
    {"Figure",
     [](EmptyWorld& world, Vec3 at, float half) { world.picture.figures.push_back(world.slab(at, half, pure_red)); }},
    {"Held",
     [](EmptyWorld& world, Vec3 at, float half) { world.picture.held.push_back(world.slab(at, half, pure_red)); }},
    {"Spark",
     [](EmptyWorld& world, Vec3 at, float half) {
         world.picture.sparks.push_back({world.goggles.place(at), half, pure_red});
     }},
    {"Panel",
     [](EmptyWorld& world, Vec3 at, float half) { world.picture.panels.push_back(world.panel(at, half, pure_red)); }}};

// Each eye is black, but for the other's red, which lies across the edge that they share.
void expect_no_bleeding(EmptyWorld& world, const std::function<void(Vec3 at)>& add) {
    Goggles& goggles = world.goggles;
    for (const std::size_t seeing : {0U, 1U}) {
        goggles.move_to(goggles.head);
        // Narrow, so that points are large.
        goggles.eyes[0].tangents = goggles.eyes[1].tangents = {-0.11F, 0.11F, -0.13F, 0.13F};
        goggles.eyes.at(1 - seeing).pose.position += {0, 900, 0};
        world.clear();
        add({seeing == 0 ? 0.3F : -0.3F, 0.07F, -3.1F});
        const Photo photo = world.shoot();
        EXPECT_GT(photo.color(seeing == 0 ? Region{0.49F, 0, 0.5F} : Region{0.5F, 0, 0.51F}).x, 0.5) << seeing;
        EXPECT_EQ(length(photo.color(Goggles::half(1 - seeing))), 0) << seeing;
    }
}

class StereoThings : public testing::TestWithParam<RedThing> {
protected:
    static Style dark_with_red_solids() {
        Style style = EmptyWorld::style_with({});
        style.palette.platform = pure_red;
        style.surface.contrast = 0;
        return style;
    }

    EmptyWorld world{dark_with_red_solids()};
};

TEST_P(StereoThings, HaveTheParallaxOfTheirDistance) {
    Goggles& goggles = world.goggles;
    for (const float cant : {0.0F, 9.0F}) {
        goggles.move_to(goggles.head, cant);
        for (const float depth : {0.19F, 0.47F, 1.3F, 4.7F, 83.0F}) {
            SCOPED_TRACE(testing::Message() << depth << " m away, with a cant of " << cant);
            const Vec2 slope{0.13F, -0.29F};
            world.clear();
            GetParam().add(world, Vec3{slope.x, slope.y, -1} * depth, 0.05F * depth);
            const Photo photo = world.shoot();
            const Vec2 left = goggles.slope_of(photo, 0, redness);
            const Vec2 right = goggles.slope_of(photo, 1, redness);
            const float tolerance = 0.3F * goggles.pixel();
            EXPECT_NEAR(left.x - right.x, between_eyes / depth, tolerance);
            EXPECT_NEAR(left.y, right.y, tolerance);
            EXPECT_NEAR((left.x + right.x) / 2, slope.x, tolerance);
            EXPECT_NEAR(left.y, slope.y, tolerance);
        }
    }
}

TEST_P(StereoThings, DoNotBleedAcrossTheSeam) {
    expect_no_bleeding(world, [&](Vec3 at) { GetParam().add(world, at, 0.29F); });
}

INSTANTIATE_TEST_SUITE_P(, StereoThings, testing::ValuesIn(red_things), testing::PrintToStringParamName());

TEST(Stereo, ThePointsOfAPulseDoNotBleedAcrossTheSeam) {
    EmptyWorld world;
    expect_no_bleeding(world, [&](Vec3 at) {
        world.picture.ripples.push_back({world.goggles.place(at), 0.43F, pure_red, 9, 1, true});
    });
}

TEST(Stereo, TheSkyHasNoParallaxAndStaysPutAsTheHeadRolls) {
    Style style = EmptyWorld::style_with({});
    style.sun.toward = {91, 19};
    style.sun.disc.on = true;
    style.sun.disc.color = pure_red;
    style.sun.disc.radius = 3;
    EmptyWorld world(style);
    Goggles& goggles = world.goggles;
    for (const float roll : {0.0F, 37.0F, -101.0F}) {
        goggles.move_to({goggles.head.position, turned_by(-31, 11, roll)}, 7);
        const Vec3 sun = (goggles.room * goggles.head).rotation.inverse() * direction_of(91, 19);
        const Photo photo = world.shoot();
        for (const std::size_t eye : {0U, 1U}) {
            const Vec2 slope = goggles.slope_of(photo, eye, redness);
            EXPECT_NEAR(slope.x, sun.x / -sun.z, 0.3F * goggles.pixel()) << roll;
            EXPECT_NEAR(slope.y, sun.y / -sun.z, 0.3F * goggles.pixel()) << roll;
        }
    }
}

TEST(Stereo, SignsThatFaceTheViewerDoNotTurnWithTheHead) {
    const auto sign_for = [](Rotation head) {
        return app::facing_viewer(app::camera_at({{1.3F, 1.7F, 0.9F}, head}), {-2.1F, 2.9F, -3.7F}).point({1, 1, 0});
    };
    EXPECT_LT(distance(sign_for(turned_by(11, -23, 37)), sign_for({})), 1e-5);
}

TEST(Stereo, WhatIsHeldIsHiddenByWhatIsNearer) {
    EmptyWorld world;
    world.picture.held.push_back(world.slab({0, 0, -0.61F}, 0.1F, pure_red));
    EXPECT_GT(world.shoot().share(is_red), 0.01);
    world.picture.props.push_back(world.slab({0, 0, -0.53F}, 0.3F, pure_green));
    EXPECT_EQ(world.shoot().share(is_red), 0);
    world.picture.props.clear();
    world.picture.panels.push_back(world.panel({0, 0, -0.53F}, 0.3F, pure_green));
    EXPECT_EQ(world.shoot().share(is_red), 0);
}

TEST(Stereo, TheNearPlaneIsFourCentimetresAway) {
    EmptyWorld world;
    world.picture.props = {world.slab({0, 0, -0.037F}, 0.1F, pure_green), world.slab({0, 0, -0.043F}, 0.1F, pure_red)};
    EXPECT_EQ(world.shoot().share(is_red), 1);
}

TEST(Stereo, LowQualityHasFewerPixelsAndNoSamples) {
    EmptyWorld world;
    world.picture.panels.push_back(world.panel({0, 0, -1}, 0.3F, pure_red));
    world.picture.panels.back().half_x += world.goggles.along({0, 0.07F, 0});
    const auto is_partly_red = [](Vec3 color) { return color.x > 0 && color.x < 255; };
    EXPECT_GT(world.shoot().share(is_partly_red), 0.001);
    world.goggles.low_quality = true;
    world.goggles.eye_size = {150, 1800};
    const Photo low = world.shoot();
    EXPECT_EQ(low.size, (app::Size{100, 600}));
    EXPECT_GT(low.share(is_red), 0.05);
    EXPECT_EQ(low.share(is_partly_red), 0);
}

TEST(Stereo, TheMirrorShowsTheLeftEyeAboutItsAxisWithNoStretching) {
    EmptyWorld world;
    world.goggles.eye_size = {311, 197};  // so pixels are not square
    world.goggles.eyes[1].pose.position += {0, 900, 0};
    world.picture.panels = {world.panel({0, 0, -2}, 9, pure_green),
                            world.panel({-between_eyes / 2, 0, -1}, 0.2F, pure_red)};
    world.shoot();
    // The eye sees at least 0.83 to either side, and 0.91 up and down.
    for (const auto& [size, focal] : {std::pair{app::Size{321, 181}, 160.5F / 0.83F}, {{121, 301}, 150.5F / 0.91F}}) {
        app::Framebuffer window;
        window.resize(size);
        world.goggles.screen.mirror(window.target());
        const Photo photo{size, window.pixels()};
        const Photo turned = photo.turned();
        const auto is_more_red = [](Vec3 color) { return color.x > color.y; };
        EXPECT_EQ(photo.share([](Vec3 color) { return color.x + color.y < 250; }), 0);
        for (const Photo* each : {&photo, &turned}) {
            const auto width = static_cast<float>(each->size.width);
            EXPECT_NEAR(each->column(is_more_red), (width - 1) / 2, 1.5);
            EXPECT_NEAR(each->share(is_more_red, {0, 0.49F, 1, 0.51F}) * width, 0.4F * focal, 2.5);
        }
    }
}

// It has some of all that a scene can bring: scenery, solids, a rig, figures, a lamp, sparks and a pulse.
std::filesystem::path scene_in_style(TempFolder& folder, const std::string& style) {
    folder.write("floor.glb", GltfSample().glb());
    folder.write("hero.glb", skinned_sample().glb());
    return folder.write("game.toml", "level = 'floor.glb'\ngame.style = '" + style + "'\n" +
                                         box({-4, 0, -9}, {-2, 3, -6}) + zone("goal", {-1, 0, -8}, {2, 2, -5}) + scout +
                                         actor("guard", "dummy", {2, 0, -4}) +
                                         actor("hidden", "dummy", {-4, 0, -9.9F}) +
                                         actor("model", "dummy", {-1, 0, -3}) + "animation = { model = 'hero.glb' }\n" +
                                         "[[lamp]]\nat = [-2, 1, -4]\ncolor = '#40ff80'\nrange = 6\n"
                                         "[[input]]\ntime = 0\nhold = ['pulse']\n");
}

class StereoStyles : public testing::TestWithParam<std::string> {};

TEST_P(StereoStyles, OnePassGivesThePictureOfTwoInHalfTheDrawCalls) {
    TempFolder folder;
    Studio studio(scene_in_style(folder, GetParam()), 0.6);
    Goggles goggles;
    goggles.eye_size = {131, 139};
    goggles.room = {{}, Rotation::about(up(), 43)};
    goggles.move_to({{0.1F, 1.57F, 0.1F}, turned_by(-37, -7, 19)}, 6);
    for (const bool low_quality : {false, true}) {
        studio.moment.low_quality = goggles.low_quality = low_quality;
        app::Picture picture = studio.paint();
        picture.ghosts.push_back({{1, 1, -2}, {0.3F, 0, 0}, {0, 0.3F, 0}, {0, 0, 0.3F}, pure_green, 0.5F});
        for (const Vec3 corner : {Vec3{-3, 2, -2}, {3, 2.3F, -2}, {0, 2.9F, -2}})
            picture.wisps.push_back({corner, pure_red, 0.4F});
        picture.panels.push_back({nullptr, {}, {0, 0.7F, -1}, {2, 0, 0}, {0, 0.1F, 0}, pure_green, 0.6F});
        picture.veil = {0.2F, 0.1F, 0.1F};
        Photo together;
        Photo apart;
        const int shared = draw_calls_of([&] { together = goggles.shoot(studio.painter(), picture); }).draws;
        const int separate = draw_calls_of([&] { apart = goggles.shoot(studio.painter(), picture, true); }).draws;
        const int single =
            draw_calls_of([&] {
                studio.painter().draw(picture, std::array{app::View::of(picture.camera, studio.film.target())});
            }).draws;
        EXPECT_EQ(shared, single);
        EXPECT_GT(separate, 1.7 * shared);  // not twice, since the shadow map is drawn once
        EXPECT_GT(length(together.color()), 20);
        EXPECT_LT(together.difference(apart), 0.002) << low_quality;
        EXPECT_LT(distance(together.color(), apart.color()), 0.1) << low_quality;
    }
}

INSTANTIATE_TEST_SUITE_P(, StereoStyles, testing::Values("dawn", "dusk", "echo", "furnace", "lit", "side"),
                         [](const auto& style) { return style.param; });

}  // namespace
}  // namespace lunge::test
