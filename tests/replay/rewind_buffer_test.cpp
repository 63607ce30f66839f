#include "lunge/replay/rewind_buffer.hpp"

#include <gtest/gtest.h>

#include "support/draw.hpp"
#include "support/skirmish.hpp"

namespace lunge::test {
namespace {

TEST(RewindBufferProperty, ASeekGivesJustWhatTheWorldWasThen) {
    const Play play(skirmish(2));
    EXPECT_PROPERTY([&] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const std::uint32_t reach = random.below(30);
        RewindBuffer past(reach, random.below(12));
        World world = play.world;
        std::vector<std::uint64_t> hashes{world.hash()};
        std::uint64_t farthest = 0;
        for (int round = 0; round < 6; ++round) {
            for (std::uint32_t left = 1 + random.below(25); left > 0; --left) {
                const Control control{world.actors()[0].id, {{1, 0}, random.between(0, 360), 0, {random.next()}}};
                past.remember(world, {{&control, 1}});
                world.step({{&control, 1}});
                hashes.resize(world.tick());
                hashes.push_back(world.hash());
            }
            farthest = std::max(farthest, world.tick());
            RC_ASSERT(past.newest() == world.tick());
            RC_ASSERT(past.oldest() <= farthest - std::min<std::uint64_t>(farthest, reach));
            for (int seek = 0; seek < 3; ++seek) {
                const std::uint64_t before = world.hash();
                const std::uint64_t tick = random.below(static_cast<std::uint32_t>(hashes.size()) + 2);
                const bool held = tick >= past.oldest() && tick <= past.newest();
                RC_ASSERT(past.seek(world, tick) == held);
                RC_ASSERT(world.hash() == (held ? hashes[tick] : before));
            }
        }
    });
}

TEST(RewindBuffer, GivesBackEverySortOfInputAndForgetsTheDistantPast) {
    Play play(skirmish(4));
    RewindBuffer past(240, 20);
    BusyHost host;
    for (int tick = 0; tick < 500; ++tick) {
        past.remember(play.world, host.inputs_for(play.world));
        host.step(play.world);
    }
    const std::uint64_t end = play.world.hash();
    EXPECT_EQ(past.oldest(), 240U);
    EXPECT_FALSE(past.inputs_at(239) || past.inputs_at(500));
    ASSERT_TRUE(past.seek(play.world, 240));
    World copy = play.world;
    while (copy.tick() < 500) copy.step(past.inputs_at(copy.tick()).value());
    EXPECT_EQ(copy.hash(), end);

    past.remember(play.world, past.inputs_at(240).value());
    EXPECT_EQ(past.inputs_at(240).value().controls.size(), 1U) << "it may be given its own inputs";
}

TEST(RewindBuffer, StartsAfreshForAWorldThatItDidNotExpect) {
    Play play(ground + scout);
    RewindBuffer past(60);
    EXPECT_FALSE(past.seek(play.world, 0));
    past.remember(play.world, {});
    play.run(1);
    past.remember(play.world, {});
    EXPECT_EQ(past.oldest(), 60U);
    Play other(ground + scout);
    EXPECT_FALSE(past.seek(other.world, 60));
    past.clear();
    EXPECT_FALSE(past.seek(play.world, 60));
}

}  // namespace
}  // namespace lunge::test
