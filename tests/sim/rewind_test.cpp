#include <gtest/gtest.h>

#include "support/skirmish.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

TEST(Rewind, EveryTickIsTheSameWhenRunAgainFromASnapshot) {
    Play play(skirmish());
    BusyHost host;
    Snapshot before;
    for (int tick = 0; tick < 900; ++tick) {
        play.world.snapshot(before);
        const std::size_t events = host.step(play.world).size();
        const std::uint64_t hash = play.world.hash();
        ASSERT_TRUE(play.world.restore(before));
        ASSERT_EQ(host.step(play.world).size(), events);
        ASSERT_EQ(play.world.hash(), hash) << tick;
    }
    const auto in_a_used_slot = [](const Actor& actor) { return actor.id.slot < 33 && actor.id.generation > 33; };
    EXPECT_TRUE(std::ranges::any_of(play.world.actors(), in_a_used_slot));
}

TEST(Rewind, ASnapshotOfChasingGunnersTakesAtMost576BytesForEach) {
    constexpr int gunners = 1000;
    std::string scene = box({-60, -1, -60}, {60, 0, 60}) + box({-8, 0, -5}, {8, 3, -4}) + scout;
    for (int i = 0; i < gunners; ++i) {
        const std::div_t place = std::div(i, 40);
        scene += actor(std::to_string(i), "gunner",
                       {static_cast<float>(place.rem - 20), 0, static_cast<float>(-20 - place.quot)}) +
                 "sight = { range = 99, lose_range = 99 }\n";
    }
    Play play(scene);
    play.run(0.1);
    ASSERT_EQ(play.brain("0"), "chase");
    ASSERT_EQ(play.brain("999"), "chase");
    Snapshot snapshot;
    play.world.snapshot(snapshot);
    constexpr std::size_t player_and_header = 1024;
    EXPECT_LE(snapshot.bytes().size(), std::size_t{576} * gunners + player_and_header);
}

TEST(Rewind, AWorldWithNoPastGoesOnFromASnapshotInTheSameWay) {
    Play play(skirmish());
    Snapshot snapshot;
    for (int round = 0; round < 6; ++round) {
        play.world.snapshot(snapshot);
        World fresh(play.world.rules(), 99);
        ASSERT_TRUE(fresh.restore(snapshot));
        World copy = play.world;
        for (int tick = 0; tick < 100; ++tick) {
            for (World* world : {&play.world, &fresh, &copy}) BusyHost().step(*world);
        }
        EXPECT_EQ(fresh.hash(), play.world.hash());
        EXPECT_EQ(copy.hash(), play.world.hash());
    }
}

TEST(Rewind, ASnapshotOfOtherRulesIsRefused) {
    Play play(ground + scout);
    const std::uint64_t hash = play.world.hash();
    Snapshot snapshot;
    EXPECT_FALSE(play.world.restore(snapshot));
    Play(ground + scout + "gun = {}\n").world.snapshot(snapshot);
    EXPECT_FALSE(play.world.restore(snapshot));
    EXPECT_EQ(play.world.hash(), hash);
}

TEST(Determinism, ThreadsChangeNeitherTheStateNorTheOrderOfEvents) {
    Play alone(skirmish());
    Threads threads(3);
    BusyHost host;
    World shared = alone.scene.start(value_of(Rules::build(alone.scene.setup, &threads)));
    for (int tick = 0; tick < 300; ++tick) {
        ASSERT_TRUE(std::ranges::equal(host.step(alone.world), host.step(shared, &threads)));
        ASSERT_EQ(alone.world.hash(), shared.hash());
    }
}

TEST(Determinism, TwoWorldsRunAtOnceOnSharedRules) {
    const Play play(skirmish());
    const auto hash_after_a_while = [&play](std::uint64_t seed) {
        Scene scene = play.scene;
        scene.seed = seed;
        World world = scene.start(play.world.rules());
        BusyHost().run(world, 400);
        return world.hash();
    };
    std::array<std::uint64_t, 2> hashes{};
    Threads threads(2);
    for_each_index(&threads, 2, [&](std::size_t seed) { hashes[seed] = hash_after_a_while(seed); });
    EXPECT_EQ(hashes[0], hash_after_a_while(0));
    EXPECT_EQ(hashes[1], hash_after_a_while(1));
    EXPECT_NE(hashes[0], hashes[1]);
}

TEST(Determinism, AnotherSeedGivesAnotherGame) {
    Play first(skirmish());
    Play second("seed = 2\n" + skirmish());
    first.run(1);
    second.run(1);
    EXPECT_NE(first.at("a0"), second.at("a0"));
}

}  // namespace
}  // namespace lunge::test
