#include <gtest/gtest.h>

#include "lunge/ai/alert.hpp"
#include "lunge/ai/awareness.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/combat/health.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

constexpr Vec3 under_the_bell{10, 2.5F, -93};
constexpr Vec3 belfry_exit{-56, 2, -93};

// Plays with a player's controls, and never strikes.
class Thief : public Pilot {
public:
    explicit Thief(std::uint64_t seed) : Pilot("echo/belfry.toml", seed) {}

    /// Waits until a walk through these places would leave every guard calm, and then takes it. It learns the rounds by
    /// trying the walk in a copy of the world.
    bool sneak(const std::vector<Vec3>& places) {
        for (int wait = 0; wait < 60; ++wait) {
            const World before = play.world;
            if (std::ranges::all_of(places, [this](Vec3 place) { return walk(place, true); })) return true;
            play.world = before;
            play.intent = {};
            play.run(1);
        }
        return false;
    }

    bool walk(Vec3 place, bool must_go_unnoticed, std::optional<Button> held = {}) {
        const double limit = play.time() + 120;
        while (length(flat(place - play.at())) > 0.4F) {
            if (play.world.outcome() != Outcome::playing || play.time() > limit) return false;
            const Awareness known = highest_awareness_of(play.world, play.get().id);
            if (must_go_unnoticed && known.level != Awareness::Level::calm) return false;
            const Vec3 way = way_to(place);
            play.intent = {.yaw = yaw_of(way)};
            if (held) play.intent.held.set(*held);
            set_stick_direction(play.intent, way);
            play.step();
        }
        return true;
    }

    [[nodiscard]] std::ptrdiff_t count(Name type) const {
        return std::ranges::count(play.history(), type, [](const Play::Happening& one) { return one.event.type; });
    }
};

class EchoBelfry : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seed, EchoBelfry, testing::Values(1, 2));

TEST_P(EchoBelfry, IsWonByABotThatSneaksInAndRunsOut) {
    Thief thief(GetParam());
    EXPECT_TRUE(thief.loaded_cleanly());
    thief.play.run(3.7 * static_cast<double>(GetParam()));
    ASSERT_TRUE(thief.sneak({{0, 0, -11}}));
    ASSERT_TRUE(thief.sneak({{-7, 0, -19}, {-7, 0, -33}, {0, 0, -41}})) << "the cloister";
    ASSERT_TRUE(thief.sneak({{6.5F, 0, -46}}));
    ASSERT_TRUE(thief.sneak({{6.5F, 0, -51}, {9.3F, 0, -57}, {11.4F, 0, -65}, {10, 1, -75}})) << "the storehouse";
    ASSERT_TRUE(thief.sneak({under_the_bell + Vec3{0, 0, 1.6F}})) << "the belfry";

    thief.walk(under_the_bell, false);
    thief.walk(belfry_exit, false, Button::sprint);
    EXPECT_EQ(thief.play.world.outcome(), Outcome::won) << "at " << thief.play.at().x << ", " << thief.play.at().z;
    EXPECT_GT(thief.count(events::damaged), 0) << "the escape should be under fire";
    std::cout << "it ended after " << thief.play.time() << " s, with "
              << thief.play.world.kept<Health>(thief.play.get())->value << " health\n";
}

TEST_P(EchoBelfry, IsLostByABotThatBlundersIn) {
    Thief thief(GetParam());
    const World start = thief.play.world;
    for (const Button held : {Button::pulse, Button::sprint}) {
        thief.play.world = start;
        thief.play.intent = {};
        thief.play.run(3.7 * static_cast<double>(GetParam()));
        for (const Vec3 place : {under_the_bell, belfry_exit}) thief.walk(place, false, held);
        EXPECT_EQ(thief.play.world.outcome(), Outcome::lost);
    }
    for (const Name type : {events::noticed, events::spotted, events::called, events::alerted})
        EXPECT_GT(thief.count(type), 0) << type.text();
}

}  // namespace
}  // namespace lunge::test
