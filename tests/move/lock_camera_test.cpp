#include <gtest/gtest.h>

#include "lunge/move/orbit_camera.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using Fighter = LockFraming::Fighter;

// Films two bodies that a test moves, in a level.
class Duel {
public:
    explicit Duel(const std::string& walls = "") : level_(ground + walls + actor("far", "dummy", {19, 0, 19})) {}

    template <class Move>
    void film(double seconds, int rate, Move move) {
        for (long frame = 1; frame <= std::lround(seconds * rate); ++frame) {
            const OrbitCamera::View last = view;
            move(static_cast<float>(frame) / static_cast<float>(rate));
            view = camera.update(level_.world.collision(), subject, 1 / static_cast<float>(rate));
            if (std::exchange(has_begun_, true))
                fastest_turn =
                    std::max(fastest_turn, std::abs(wrap_degrees(view.yaw - last.yaw)) * static_cast<float>(rate));
        }
    }
    void film(double seconds, int rate = 60) {
        film(seconds, rate, [](float /*time*/) {});
    }

    /// Degrees on the screen, seen from above, between the body's edge and the target's axis. It is negative if hidden.
    [[nodiscard]] float clearance() const {
        const Vec3 to_body = flat(subject.feet - view.eye);
        return std::abs(wrap_degrees(yaw_of(subject.target->feet - view.eye) - yaw_of(to_body))) -
               atan2_degrees(subject.shape.radius, length(to_body));
    }

    /// Whether the heads and feet of both are in a view that is 68 degrees high, and as wide.
    [[nodiscard]] bool shows_both() const {
        const auto shows = [this](Vec3 point) {
            return dot(normalized(point - view.eye), direction_of(view.yaw, view.pitch)) > cos_degrees(34);
        };
        const Fighter& target = *subject.target;
        return shows(subject.feet) && shows(subject.feet + up(subject.shape.height)) && shows(target.feet) &&
               shows(target.feet + up(target.shape.height));
    }

    OrbitCamera camera;
    OrbitCamera::Subject subject{.feet = {}, .shape = {}, .pitch = -18};
    OrbitCamera::View view;
    float fastest_turn = 0;

private:
    Play level_;
    bool has_begun_ = false;
};

TEST(LockCamera, ShowsBothFightersWithTheTargetBesideTheBody) {
    for (const float apart : {1.0F, 1.5F, 4.0F, 15.0F}) {
        for (const float height : {0.8F, 1.8F, 6.0F, 12.0F}) {
            Duel duel;
            duel.film(0.1);
            duel.subject.target = {direction_of(20) * apart, {0.35F, height}};
            duel.film(3);
            const float half_width = atan2_degrees(0.35F, length(flat(duel.subject.target->feet - duel.view.eye)));
            EXPECT_GT(duel.clearance(), 0.9F * half_width) << apart << " m away, " << height << " m tall";
            EXPECT_TRUE(duel.shows_both()) << apart << " m away, " << height << " m tall";
        }
    }
}

TEST(LockCamera, KeepsTheTargetInSightWhileCirclingEitherWay) {
    for (const float speed : {150.0F, -150.0F}) {
        Duel duel;
        duel.subject.target = {{0, 0, -1.5F}, {}};
        duel.film(4, 60, [&](float time) {
            duel.subject.feet = duel.subject.target->feet - direction_of(speed * time) * 1.5F;
            if (time > 1) {
                ASSERT_GT(duel.clearance(), 2) << speed << " at " << time;
            }
        });
    }
}

TEST(LockCamera, TurnsTheSameAtAnyFrameRateThroughADodgeThatPassesThroughTheTarget) {
    std::vector<float> yaws;
    for (const int rate : {20, 60, 240}) {
        Duel duel;
        duel.film(0.1, rate);
        duel.subject.target = {{-0.02F, 0, -1.5F}, {}};
        duel.film(1, rate);
        duel.film(0.6, rate, [&](float time) { duel.subject.feet.z = -3.2F * std::min(1.0F, time / 0.4F); });
        yaws.push_back(duel.view.yaw);
        duel.film(0.8, rate);
        EXPECT_LT(duel.fastest_turn, 365) << rate;
        EXPECT_GT(duel.clearance(), 2) << rate;
        EXPECT_LT(std::abs(wrap_degrees(duel.view.yaw - 180)), 50) << rate;
    }
    EXPECT_LT(std::abs(wrap_degrees(yaws[0] - yaws[2])), 8);
    EXPECT_LT(std::abs(wrap_degrees(yaws[1] - yaws[2])), 3);
}

TEST(LockCamera, GoesToTheSideOfABodyWhoseBackIsToAWall) {
    Duel duel(box({-19, 0, 0.36F}, {19, 6, 1}));
    duel.subject.target = {{0, 0, -1.8F}, {}};
    duel.film(3);
    EXPECT_GT(distance(duel.view.eye, up(1.6F)), 2.9);
    EXPECT_GT(duel.clearance(), 5);
    duel.fastest_turn = 0;
    duel.film(2);
    EXPECT_LT(duel.fastest_turn, 0.01);
}

TEST(LockCamera, StaysOnItsSideOverACut) {
    Duel duel;
    duel.subject.yaw = -10;
    duel.subject.target = {{0, 0, -2}, {}};
    duel.film(1);
    const float yaw = duel.view.yaw;
    duel.subject.yaw = 10;
    duel.camera.cut();
    duel.film(0.02);
    EXPECT_NEAR(duel.view.yaw, yaw, 0.01);
}

TEST(LockCamera, ComesToRestAtTheLookThatItHandsBackOrElseEasesToTheOldOne) {
    for (const bool takes_it : {true, false}) {
        Duel duel;
        duel.film(0.1);
        EXPECT_FALSE(duel.camera.look_after_lock());
        duel.subject.target = {direction_of(70) * 6, {}};
        duel.film(0.2);
        const LockFraming::Look left = duel.camera.look_after_lock().value();
        duel.subject.target.reset();
        if (takes_it) duel.subject = {{}, {}, left.yaw, left.pitch};
        float widest = 0;
        duel.film(2, 60, [&](float /*time*/) { widest = std::max(widest, duel.view.yaw); });
        EXPECT_EQ(duel.view.yaw, takes_it ? left.yaw : 0);
        EXPECT_GT(left.yaw, 30);
        EXPECT_LE(widest, left.yaw + 1e-3F);
        EXPECT_LT(duel.fastest_turn, 365);
        EXPECT_FALSE(duel.camera.look_after_lock());
    }
}

}  // namespace
}  // namespace lunge::test
