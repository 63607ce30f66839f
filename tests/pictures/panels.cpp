// Panels in the world, and the veil.

#include <gtest/gtest.h>

#include "draw/sheet.hpp"
#include "pictures/goggles.hpp"
#include "support/draw_calls.hpp"

namespace lunge::test {
namespace {

constexpr app::Ink red_ink{1, 0, 0};
constexpr app::Ink green_ink{0, 1, 0};

app::Panel showing(app::Panel panel, const app::Sheet& sheet, const app::Rect& source) {
    panel.sheet = &sheet;
    panel.source = source;
    return panel;
}

// About the middle of what the left eye sees straight ahead.
constexpr Region ahead_of_left_eye{0.28F, 0.43F, 0.31F, 0.46F};

TEST(Panels, ShowTheirOwnPartOfASheetTheRightWayUp) {
    EmptyWorld world;
    app::Sheet sheet({301, 173}, 2);
    app::Canvas& canvas = sheet.begin();
    canvas.fill(sheet.whole(), {0, 0, 1});
    canvas.fill({29, 9, 44, 44}, green_ink);
    canvas.fill({29, 9, 22, 12}, red_ink);
    sheet.finish();
    world.picture.panels = {showing(world.panel({-between_eyes / 2, 0, -1}, 0.4F), sheet, {31, 11, 40, 40})};
    const Photo photo = world.shoot();
    const Vec2 slope = world.goggles.slope_of(photo, 0, redness);
    EXPECT_NEAR(slope.x, -0.2, world.goggles.pixel());
    EXPECT_NEAR(slope.y, 0.3, world.goggles.pixel());
    EXPECT_NEAR(photo.share(is_green) / photo.share(is_red), 7, 0.7);
    EXPECT_EQ(photo.share([](Vec3 color) { return color.z > 10; }), 0);
}

TEST(Panels, AreAsSeeThroughAsTheirInks) {
    EmptyWorld world;
    app::Sheet sheet({64, 64});
    sheet.begin().fill(sheet.whole(), red_ink.faded(0.6F));
    sheet.canvas().fill(sheet.whole(), red_ink.faded(0.5F));
    sheet.finish();
    world.picture.panels = {world.panel({0, 0, -2}, 9, pure_green),
                            showing(world.panel({0, 0, -1}, 0.4F), sheet, sheet.whole())};
    EXPECT_LT(distance(world.shoot().color(ahead_of_left_eye), Vec3{0.8F, 0.2F, 0} * 255), 3);
    world.picture.panels.back().opacity = 0.25F;
    EXPECT_LT(distance(world.shoot().color(ahead_of_left_eye), Vec3{0.2F, 0.8F, 0} * 255), 3);
}

TEST(Panels, BlendWhatIsTooFineToSeeAndKeepWhatIsNotAtASlant) {
    EmptyWorld world;
    app::Sheet sheet({512, 512});
    app::Canvas& canvas = sheet.begin();
    for (int stripe = 0; stripe < 256; ++stripe) canvas.fill({static_cast<float>(2 * stripe), 0, 1, 512}, red_ink);
    for (int stripe = 0; stripe < 16; ++stripe) canvas.fill({0, static_cast<float>(32 * stripe), 512, 16}, {0, 0, 0});
    sheet.finish();
    app::Panel panel = showing(world.panel({-between_eyes / 2, 0, -1}, 0.5F), sheet, sheet.whole());
    panel.half_x = world.goggles.along({0.09F, 0, -0.3F});
    world.picture.panels = {panel};
    const Photo photo = world.shoot();
    constexpr Region middle{0.285F, 0.3F, 0.3F, 0.6F};
    EXPECT_EQ(photo.share([](Vec3 color) { return color.x > 150; }), 0);
    EXPECT_GT(photo.share([](Vec3 color) { return color.x > 100; }, middle), 0.25);
    EXPECT_GT(photo.share([](Vec3 color) { return color.x < 28; }, middle), 0.25);
}

TEST(Panels, AreHiddenByWallsAndByTheFadeUnlessTheyAreOverAll) {
    EmptyWorld world;
    world.picture.panels = {world.panel({0, 0, -3}, 1, pure_red)};
    const float whole = world.shoot().share(is_red);
    EXPECT_GT(whole, 0.05);
    world.picture.props = {world.slab({0, 0, -2}, 9, pure_green)};
    EXPECT_EQ(world.shoot().share(is_red), 0);
    world.picture.panels.push_back(world.panel({0, 0, -1}, 0.7F, pure_green));
    world.picture.veil.fade = 1;
    EXPECT_EQ(length(world.shoot().color()), 0);
    world.picture.panels.front().is_over_all = true;
    EXPECT_EQ(world.shoot().share(is_red), whole);
}

TEST(Panels, OfOneSheetTakeOneDrawCall) {
    EmptyWorld world;
    app::Sheet sheet({64, 64});
    app::Sheet other({64, 64});
    other.begin().fill(other.whole(), green_ink);
    other.finish();
    const auto draws = [&] { return draw_calls_of([&] { world.shoot(); }).draws; };
    const int without = draws();
    for (int index = 0; index < 57; ++index) {
        const app::Panel panel = world.panel({0.03F * static_cast<float>(index), 1, -3}, 0.01F);
        world.picture.panels.push_back(index % 3 == 0 ? panel : showing(panel, sheet, {0, 0, 9, 9}));
    }
    EXPECT_EQ(draws(), without + 1);
    world.picture.panels.push_back(showing(world.panel({0, 0, -1}, 0.3F), other, other.whole()));
    EXPECT_EQ(draws(), without + 2);
    EXPECT_TRUE(is_green(world.shoot().color(ahead_of_left_eye)));
}

TEST(Sheets, TakeOneDrawCallAndOnlyWhenTheyChange) {
    EmptyWorld world;
    app::Sheet sheet({128, 128});
    const auto draws_for = [&](std::string_view words) {
        app::Canvas& canvas = sheet.begin();
        for (const float y : {20.0F, 60.0F, 100.0F}) {
            canvas.fill({0, y - 15, 128, 30}, green_ink);
            canvas.text({5, y}, words, {30, red_ink});
        }
        return draw_calls_of([&] { sheet.finish(); }).draws;
    };
    world.picture.panels = {showing(world.panel({0, 0, -1}, 0.7F), sheet, sheet.whole())};
    EXPECT_EQ(draws_for("169"), 1);
    const Photo first = world.shoot();
    EXPECT_GT(first.share(is_red), 0.01);
    EXPECT_GT(first.share(is_green), 0.2);
    EXPECT_EQ(draws_for("169"), 0);
    EXPECT_EQ(world.shoot().rgb, first.rgb);
    EXPECT_EQ(draws_for("196"), 1);
    EXPECT_GT(world.shoot().difference(first), 0.005);
}

TEST(Veils, HaveAVignetteThatBothEyesSeeStraightAhead) {
    EmptyWorld world(pure_red);
    const Photo clear = world.shoot();
    for (const float cant : {0.0F, 2.0F}) {
        world.goggles.move_to(world.goggles.head, cant);
        world.picture.veil.vignette = 1;
        const Photo photo = world.shoot();
        for (const std::size_t eye : {0U, 1U}) {
            const Vec2 slope = world.goggles.slope_of(photo, eye, redness);
            // A cant of 2 degrees is nearly 4 pixels. A circle that is off the axis is drawn a little longer outward.
            EXPECT_LT(std::hypot(slope.x, slope.y), (cant == 0 ? 0.1F : 1.5F) * world.goggles.pixel()) << cant;
        }
        EXPECT_EQ(photo.difference(clear, ahead_of_left_eye), 0);
        EXPECT_EQ(length(photo.color({.top = 0.85F})), 0);
    }
    float last = clear.color().x;
    for (const float vignette : {0.02F, 0.3F, 0.7F, 1.0F}) {
        world.picture.veil.vignette = vignette;
        const float shown = world.shoot().color().x;
        EXPECT_LT(shown, last);
        EXPECT_GT(shown, vignette < 0.1F ? 0.99F * last : 0);
        last = shown;
    }
}

TEST(Veils, FadeEvenlyAndTintMostAtTheEdges) {
    EmptyWorld world(pure_green);
    const Vec3 clear = world.shoot().color();
    world.picture.veil.fade = 0.3F;
    EXPECT_LT(distance(world.shoot().color(), clear * 0.7F), 1.5);
    world.picture.veil = {.tint = 1, .tint_color = pure_red};
    const Photo hurt = world.shoot();
    EXPECT_TRUE(is_green(hurt.color(ahead_of_left_eye)));
    EXPECT_TRUE(is_red(hurt.color({.top = 0.95F})));
    world.picture.veil.fade = 1;
    EXPECT_EQ(length(world.shoot().color()), 0);
}

}  // namespace
}  // namespace lunge::test
