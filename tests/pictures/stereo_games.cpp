// The built-in games in a headset, as the program shows them.

#include <gtest/gtest.h>

#include "lunge/ai/navigator.hpp"
#include "pictures/photo.hpp"
#include "support/draw_calls.hpp"
#include "support/showings.hpp"
#include "view/easing.hpp"

namespace lunge::test {
namespace {

class StereoGames : public testing::TestWithParam<std::string> {
protected:
    StereoGames() { catalog.systems.remove(Navigator::name); }  // whose bake is slow, and shows in no picture

    app::Window window{app::Window::Use::picture};
    Catalog catalog = app::Options{}.catalog;
    std::string scene = LUNGE_SOURCE_DIR "/games/" + GetParam() + "/" + GetParam() + ".toml";
};

Photo photo_of(const app::Target& target) {
    app::Framebuffer film;
    film.resize(target.size);
    app::copy_colors(target, film.target());
    return {target.size, film.pixels()};
}

Vec3 color_between_pixels(const Photo& photo, Vec2 at) {
    const int x = static_cast<int>(at.x);
    const int y = static_cast<int>(at.y);
    const auto in_row = [&](int row) {
        return app::mix(photo.at(x, row), photo.at(x + 1, row), at.x - std::floor(at.x));
    };
    return app::mix(in_row(y), in_row(y + 1), at.y - std::floor(at.y));
}

// A pixel of the left eye, and how far to the left of it the level's geometry puts the same point for the right eye.
struct SeenPoint {
    int x = 0;
    int y = 0;
    float parallax = 0;
};

std::vector<SeenPoint> points_seen(WornShowing& worn) {
    constexpr int margin = 25;
    constexpr float reach = 9;
    const auto [width, height] = worn.headset.size;
    const auto& [left, right] = worn.headset.now.eyes.value();
    const app::Sides& sides = left.tangents;
    const TrackedPose eye = worn.front.wearer().room * left.pose;
    const float gap_in_pixels =
        distance(left.pose.position, right.pose.position) * static_cast<float>(width) / (sides.right - sides.left);
    const auto share = [](int pixel, int side) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(side);
    };
    std::vector<SeenPoint> points;
    for (int y = margin; y < height - margin; y += 2) {
        for (int x = margin; x < width - margin; ++x) {
            const Vec3 ray{std::lerp(sides.left, sides.right, share(x, width)),
                           std::lerp(sides.top, sides.bottom, share(y, height)), -1};
            const std::optional<RayHit> hit =
                worn.showing.flow.stage().session().world().collision().raycast(eye.position, eye * (ray * reach));
            const float depth = hit ? dot(hit->point - eye.position, eye.forward()) : 0;
            if (depth > 1) points.push_back({x, y, gap_in_pixels / depth});
        }
    }
    return points;
}

// The two pictures must match better with the geometry's parallax than with any other.
TEST_P(StereoGames, HaveTheParallaxOfTheirLevels) {
    WornShowing worn(window, scene, catalog);
    FakeHeadset& headset = worn.headset;
    headset.size = {283, 277};
    headset.period = 0.1;
    headset.head().rotation =
        headset.head().rotation * Rotation::about({1, 0, 0}, -33) * Rotation::about({0, 0, 1}, 17);
    for (int frame = 0; frame < 7; ++frame) {
        // Echo is dark until a pulse.
        for (const Hand hand : both_hands) headset.now.controls[hand].trigger = GetParam() == "echo" && frame == 2;
        worn.showing.advance(headset.period);
        worn.showing.draw(true);
    }
    const Photo photo = photo_of(headset.shown.value());
    const std::vector<SeenPoint> points = points_seen(worn);
    ASSERT_GT(points.size(), 3000U);
    const auto mismatch = [&](float scale, float drop) {
        float sum = 0;
        for (const auto& [x, y, parallax] : points) {
            const Vec2 other{static_cast<float>(x + headset.size.width) - scale * parallax,
                             static_cast<float>(y) + drop};
            sum += distance(photo.at(x, y), color_between_pixels(photo, other));
        }
        return sum;
    };
    const float expected = mismatch(1, 0);
    for (const float scale : {-1.0F, 0.0F, 0.5F, 0.8F, 1.25F, 2.0F}) EXPECT_LT(expected, mismatch(scale, 0)) << scale;
    for (const float drop : {-1.0F, 1.0F}) EXPECT_LT(expected, mismatch(1, drop)) << drop;
}

TEST_P(StereoGames, TakeNoMoreThanHalfAgainTheDrawCallsOfAFlatFrame) {
    TwinShowings twins(window, scene, catalog);
    int flat = 0;
    int stereo = 0;
    for (int frame = 0; frame < 9; ++frame) {
        twins.advance(0.1);
        flat += draw_calls_of([&] { twins.flat.draw(true); }).draws;
        stereo += draw_calls_of([&] { twins.worn.showing.draw(true); }).draws;
    }
    EXPECT_GT(stereo, 9 * 5);
    EXPECT_LE(stereo, 1.5 * flat);
}

INSTANTIATE_TEST_SUITE_P(, StereoGames, testing::Values("dojo", "echo", "foundry", "skyward"),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace lunge::test
