#include <numbers>

#include "lunge/core/angle.hpp"
#include "lunge/core/field.hpp"
#include "lunge/core/plain.hpp"
#include "lunge/core/random.hpp"
#include "lunge/core/timer.hpp"
#include "support/draw.hpp"

namespace lunge::test {
namespace {

struct Padded {
    bool flag = false;
    float value = 0;
};
struct Pointing {
    const int* pointer = nullptr;
};
struct Tight {
    Flag flag;
    float value = 0;
};
static_assert(Plain<Tight> && !Plain<Padded> && !Plain<Pointing>);

constexpr double radians = std::numbers::pi / 180;

TEST(Angle, AgreesWithTheStandardLibrary) {
    EXPECT_PROPERTY([] {
        const float angle = draw_float(-2000, 2000);
        RC_ASSERT(std::abs(sin_degrees(angle) - std::sin(angle * radians)) < 1e-7);
        RC_ASSERT(std::abs(cos_degrees(angle) - std::cos(angle * radians)) < 1e-7);
        const Vec3 point = draw_point(10);
        RC_ASSERT(std::abs(atan2_degrees(point.y, point.x) - std::atan2(double{point.y}, double{point.x}) / radians) <
                  2e-5);
    });
}

TEST(Angle, YawAndPitchSurviveATripThroughADirection) {
    EXPECT_PROPERTY([] {
        const float yaw = draw_float(-179, 179);
        const float pitch = draw_float(-89, 89);
        RC_ASSERT(std::abs(yaw_of(direction_of(yaw, pitch)) - yaw) < 1e-3F);
        RC_ASSERT(std::abs(pitch_of(direction_of(yaw, pitch)) - pitch) < 1e-3F);
    });
}

TEST(Angle, RightAnglesAreExact) {
    EXPECT_EQ(direction_of(0), (Vec3{0, 0, -1}));
    EXPECT_EQ(direction_of(90), (Vec3{-1, 0, 0}));
    EXPECT_EQ(direction_of(-540), (Vec3{0, 0, 1}));
    EXPECT_EQ(direction_of(33, 90), up());
}

TEST(Angle, TurnsTheShortWayAndStopsOnTheMark) {
    EXPECT_EQ(turn_toward(170, -170, 15), -175);
    EXPECT_EQ(turn_toward(170, -170, 30), -170);
    EXPECT_EQ(turn_toward(10, 90, 0), 10);
}

TEST(Timer, LastsTheSameTimeAtEveryTickRate) {
    for (const int rate : {20, 60, 144, 240}) {
        for (const float seconds : {0.25F, 1.0F, 3.0F}) {
            Timer timer{seconds};
            int ticks = 1;
            while (!timer.advance(1 / static_cast<float>(rate))) ++ticks;
            EXPECT_EQ(ticks, std::lround(seconds * static_cast<float>(rate)));
        }
    }
}

TEST(Random, GivesTheKnownSequenceOfItsAlgorithm) {
    Random random;
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, ChoosesEvenly) {
    Random random{7};
    std::array<int, 3> counts{};
    for (int i = 0; i < 30000; ++i) ++counts.at(random.below(3));
    for (const int count : counts) EXPECT_NEAR(count, 10000, 300);
}

TEST(Hash, ChangesWithAnyBitAndWithTheLength) {
    EXPECT_PROPERTY([] {
        std::vector<std::byte> bytes(static_cast<std::size_t>(draw_int(1, 70)));
        const std::uint64_t before = hash_bytes(bytes);
        RC_ASSERT(hash_bytes(std::span(bytes).subspan(1)) != before);
        bytes[static_cast<std::size_t>(draw_int(0, static_cast<int>(bytes.size()) - 1))] ^= std::byte{1}
                                                                                            << draw_int(0, 7);
        RC_ASSERT(hash_bytes(bytes) != before);
    });
}

TEST(Field, RefusesWhatItsRangeLeavesOut) {
    const Field field = number<&Tight::value>("value", "m", {0, 0.05, true}, "");
    EXPECT_FALSE(field.refusal(0.05F));
    EXPECT_EQ(field.refusal(0.0)->cause, "must be more than 0, not 0");
    EXPECT_EQ(field.refusal(1e-60)->cause, "must be more than 0, not 1e-60");
    EXPECT_EQ(field.refusal(1e300)->cause, "must be at most 0.05, not 1e+300");
    EXPECT_EQ(field.refusal(std::nan(""))->cause, "must be a finite number, not nan");
}

}  // namespace
}  // namespace lunge::test
