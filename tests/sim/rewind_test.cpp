#include <gtest/gtest.h>

#include <thread>

#include "lunge/sim/self.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

// Every built-in part, a platform, deaths, and slots that are freed and used again.
std::string skirmish() {
    std::string scene =
        ground + box({-3, 0, -6}, {3, 3, -5}) + box({4, 0, 2}, {7, 0.2F, 5}) + "travel = [2, 2, 0]\nspeed = 2\n" +
        "[kinds.armed]\nbase = 'gunner'\nhealth = { max = 10 }\nbody = { corpse_time = 2 }\n"
        "sight = { range = 8, through_walls = false, interval = 0.2, memory = 2 }\n"
        "weapons = [{ name = 'a', gun = { spread = 9, pellets = 3 } }, { name = 'b', melee = {}, brain = { "
        "attack_range = 2 } }]\n" +
        scout + "health = { max = 5000 }\ngun = { rate = 9, spread = 40, pellets = 4 }\nfootsteps = {}\n";
    for (int i = 0; i < 32; ++i) {
        const Vec3 place = direction_of(11.0F * static_cast<float>(i)) * (8 + static_cast<float>(i % 5));
        scene += actor("a" + std::to_string(i), i % 4 == 0 ? "roamer" : "armed", place);
    }
    return scene;
}

// Random controls, spawns and removals, which depend on the tick alone.
std::span<const Event> step_at_random(World& world, Executor* executor = nullptr) {
    Random random{world.tick() / 12};
    const Control control{
        world.actors().front().id,
        {{random.between(-1, 1), random.between(-1, 1)}, random.between(0, 360), 0, {random.below(4096)}}};
    const Spawn spawn{.position = {random.between(-9, 9), 0, 9}};
    const ActorId removal = world.actors()[1 + random.below(8)].id;
    return world.step(
        {{&control, 1}, {&spawn, world.tick() % 70 == 0 ? 1U : 0U}, {&removal, world.tick() % 110 == 0 ? 1U : 0U}},
        executor);
}

// The first tick that comes out differently when it is run again from a snapshot, or 0.
std::uint64_t first_unrepeatable_tick(World& world, int ticks) {
    Snapshot before;
    for (; ticks > 0; --ticks) {
        world.snapshot(before);
        const std::size_t events = step_at_random(world).size();
        const std::uint64_t hash = world.hash();
        EXPECT_TRUE(world.restore(before));
        if (step_at_random(world).size() != events || world.hash() != hash) return world.tick();
    }
    return 0;
}

TEST(Rewind, EveryTickIsTheSameWhenRunAgainFromASnapshot) {
    Play play(skirmish());
    EXPECT_EQ(first_unrepeatable_tick(play.world, 900), 0U);
    const auto in_a_used_slot = [](const Actor& actor) { return actor.id.slot < 33 && actor.id.generation > 33; };
    EXPECT_TRUE(std::ranges::any_of(play.world.actors(), in_a_used_slot));
}

struct Leaky {
    static constexpr Name name{"leaky"};
    void tick(Self& self) const {
        static float hidden = 0;
        self.actor().yaw = ++hidden;
    }
};

TEST(Rewind, ThatCheckCatchesStateKeptOutsideTheWorld) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Leaky{});
    Play play(skirmish() + "leaky = true\n", catalog);
    EXPECT_EQ(first_unrepeatable_tick(play.world, 5), 1U);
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
            for (World* world : {&play.world, &fresh, &copy}) step_at_random(*world);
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

// A thread for each job, started in reverse.
class Threads final : public Executor {
public:
    [[nodiscard]] std::size_t width() const override { return 3; }
    void parallel_for(std::size_t count, Job job, void* context) override {
        std::vector<std::thread> threads;
        threads.reserve(count);
        while (count > 0) threads.emplace_back(job, context, --count);
        for (std::thread& thread : threads) thread.join();
    }
};

TEST(Determinism, ThreadsChangeNeitherTheStateNorTheOrderOfEvents) {
    Play alone(skirmish());
    Threads threads;
    World shared = alone.scene.start(value_of(Rules::build(alone.scene.setup, &threads)));
    const auto same = [](const Event& a, const Event& b) { return a.type == b.type && a.actor == b.actor; };
    for (int tick = 0; tick < 300; ++tick) {
        ASSERT_TRUE(std::ranges::equal(step_at_random(alone.world), step_at_random(shared, &threads), same));
        ASSERT_EQ(alone.world.hash(), shared.hash());
    }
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
