#include <gmock/gmock.h>

#include "lunge/logic/spawning.hpp"
#include "support/draw.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string spawner(const std::string& keys, const std::string& kind = "dummy") {
    return "[[spawner]]\nkind = '" + kind + "'\nat = [0, 0, 0]\n" + keys + "\n";
}

// Runs, and returns when each event of a type came.
std::vector<double> times_of(Play& play, Name type, double seconds) {
    std::vector<double> times;
    play.run(seconds, [&] {
        for (const Event& event : play.world.events()) {
            if (event.type == type) times.push_back(play.time());
        }
    });
    return times;
}

void kill_the_spawned(Play& play) {
    for (const Actor& one : play.world.actors()) {
        if (one.spawner != 0) play.give({one.id, Kill{}});
    }
}

SUITE_AT_EACH_RATE(Spawns);

TEST_P(Spawns, KeepsItsIntervalItsCapAndItsTotal) {
    Play play(rate + ground + spawner("radius = 4\ninterval = 0.37\nmax_alive = 8\ntotal = 11"));
    const std::vector<double> times = times_of(play, events::spawned, 5);
    ASSERT_EQ(times.size(), 8U);
    EXPECT_NEAR(times.front(), 0.37, tick);
    EXPECT_NEAR(times.back(), 8 * 0.37, tick);
    kill_the_spawned(play);
    EXPECT_EQ(times_of(play, events::spawned, 5).size(), 3U);
}

TEST(Spawners, WaitForRoomAndSaySo) {
    Play play(ground + scout + spawner("radius = 0.3\ninterval = 0.5"));
    EXPECT_THAT(times_of(play, events::spawn_waiting, 3), ElementsAre(0.5));
    play.intent.move = {0, 1};
    const std::vector<double> times = times_of(play, events::spawned, 3);
    ASSERT_EQ(times.size(), 1U);
    EXPECT_LT(times[0], 3.4);
}

TEST(Spawners, PutNobodyInsideASolidOrAHazard) {
    for (const std::string& cover :
         {box({-9, -0.5F, -9}, {9, 5, 9}), box({-9, 0, -9}, {9, 5, 9}) + box({-5, 3, -5}, {5, 4, 5}),
          zone("hazard", {-9, 0, -9}, {9, 0.1F, 9})}) {
        Play play(ground + cover + spawner("radius = 3\ninterval = 0.1"));
        EXPECT_TRUE(times_of(play, events::spawned, 1).empty()) << cover;
    }
}

TEST(SpawnProperty, BodiesStandClearOfSolidsAndOfEachOther) {
    EXPECT_PROPERTY([] {
        std::string scene = "seed = " + std::to_string(draw_int(0, 9999)) + "\n" + ground;
        std::vector<Bounds> solids;
        for (int left = draw_int(1, 6); left > 0; --left) {
            const Vec3 corner = flat(draw_point(6));
            const float width = draw_float(0.1F, 5);
            solids.push_back({corner, corner + Vec3{width, 3, draw_float(0.1F, 5)}});
            scene += box(solids.back().min, solids.back().max);
        }
        Play play(scene + spawner("radius = 6\ninterval = 0\nmax_alive = 20") +
                  spawner("radius = 6\ninterval = 0\nmax_alive = 5"));
        play.step();
        for (const Actor& one : play.world.actors()) {
            const Vec3 feet = one.position();
            RC_ASSERT(std::abs(feet.y) < 1e-3F && length(feet) <= 6.001F);
            for (const Bounds& solid : solids) RC_ASSERT(!solid.grown(0.24F).contains(feet));
            for (const Actor& other : play.world.actors().first(one.id.slot))
                RC_ASSERT(distance(feet, other.position()) > 0.7F);
        }
    });
}

TEST(Spawners, FollowASlopeAndRunOnlyNearAFoe) {
    Play play("[[ramp]]\nmin = [-9, -5, -9]\nmax = [9, 5, 9]\n" + box({-9, -6, 9}, {9, -5, 30}) +
              hero("scout", {0, -5, 25}) + spawner("radius = 5\ninterval = 0.1\ntotal = 12\nrange = 20"));
    EXPECT_TRUE(times_of(play, events::spawned, 1).empty());
    play.intent.move = {0, 1};
    EXPECT_EQ(times_of(play, events::spawned, 4).size(), 12U);
    Bounds spread;
    for (const Actor& one : play.world.actors().subspan(1)) spread.include(one.position());
    EXPECT_GT(spread.size().y, 3);
}

const std::string two_waves = ground + spawner("radius = 5\nwave = 1\ntotal = 2") +
                              spawner("radius = 5\nwave = 1\ntotal = 1") +
                              spawner("radius = 5\nwave = 7\ntotal = 4\ndelay = 2");

TEST(SpawnWaves, FollowOneAnotherAndTheLastCanWin) {
    Play play("[spawning]\nafter_last_wave = 'win'\n" + two_waves);
    EXPECT_THAT(times_of(play, events::spawned, 10), ElementsAre(1, 1, 2));
    EXPECT_EQ(wave_status(play.world).left, 3U);
    kill_the_spawned(play);
    EXPECT_THAT(times_of(play, events::spawned, 10), ElementsAre(13, 14, 15, 16));
    EXPECT_EQ(wave_status(play.world).wave, 2U);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    kill_the_spawned(play);
    play.step();
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

TEST(SpawnWaves, CanRepeat) {
    Play play("[spawning]\nafter_last_wave = 'repeat'\n" + two_waves);
    for (std::uint64_t wave = 1; wave <= 5; ++wave) {
        EXPECT_EQ(times_of(play, events::wave_began, 8).size(), 1U);
        EXPECT_EQ(wave_status(play.world).wave, wave);
        kill_the_spawned(play);
    }
    EXPECT_LE(play.world.actors().size(), 7U) << "slots are used again";
}

TEST(Spawners, MistakesAreNamed) {
    const auto refusal = [](const std::string& text) {
        const Result<Scene> scene = scene_from(text);
        const Result<Rules> rules = scene ? Rules::build(scene->setup) : Result<Rules>(scene.error());
        return rules ? "accepted" : rules.error().message();
    };
    EXPECT_THAT(refusal(spawner("interval = -1")), HasSubstr("interval"));
    EXPECT_THAT(refusal(spawner("max_alve = 1")), HasSubstr("'max_alive'"));
    EXPECT_THAT(refusal(spawner("", "ninjah")), HasSubstr("'ninja'"));
    EXPECT_THAT(refusal(spawner("wave = 1")), HasSubstr("'total'"));
    EXPECT_THAT(refusal("[spawning]\nafter_last_wave = 'win'\n"), HasSubstr("no spawner has a wave"));
}

}  // namespace
}  // namespace lunge::test
