#include <gmock/gmock.h>

#include "lunge/combat/items.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/variables.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Dropping);

TEST_P(Dropping, EachItemAndVariableLiesWhereItsOwnerDied) {
    Play play(rate + "variables = { gems = 0 }\n" + ground + scout + actor("imp", "dummy", {0, 0, -4.3F}) +
              "drops = [{ give = { coin = 2, key = 1 } }, { add = { gems = 3 } }, { health = 5, chance = 0 }]\n");
    play.give({play.get("imp").id, Damage{1e6F, {}}});
    play.run(1.5);
    ASSERT_EQ(play.world.rows<Pickups>().size(), 3U);
    for (const Pickups::Row& row : play.world.rows<Pickups>())
        EXPECT_LT(distance(row.pickup.position, {0, row.pickup.radius, -4.3F}), 0.5F);
    play.intent.move = {0, 1};
    play.run(2.5);
    EXPECT_EQ(count_of(play.world, play.get(), "coin"), 2);
    EXPECT_EQ(count_of(play.world, play.get(), "key"), 1);
    EXPECT_EQ(variable_value(play.world, "gems"), 3);
}

TEST(Drop, AChanceIsKeptOverManyDeaths) {
    std::string scene = ground + "[kinds.imp]\nbase = 'dummy'\ndrops = [{ health = 1, chance = 0.3 }]\n";
    for (int row = 0; row < 20; ++row) {
        for (int column = 0; column < 20; ++column)
            scene += actor(std::to_string(row * 20 + column), "imp",
                           {static_cast<float>(row) * 1.7F - 17, 0, static_cast<float>(column) * 1.7F - 17});
    }
    Play play(scene);
    for (const Actor& imp : play.world.actors()) play.give({imp.id, Kill{}});
    play.run(0.1);
    EXPECT_NEAR(static_cast<double>(play.world.rows<Pickups>().size()), 120, 30);
}

TEST(Drop, AKeyIsNotLostWithOneThatIsKnockedIntoLavaOrTheVoid) {
    for (const std::string& below :
         {std::string(), box({20, -4, -9}, {40, -3, 9}) + zone("hazard", {20, -3, -9}, {40, -2, 9})}) {
        Play play("fatal_height = -9\n" + ground + below + scout + actor("imp", "dummy", {19.1F, 0, 0}) +
                  "drops = [{ give = { key = 1 } }]\n");
        play.step();
        play.give({play.get("imp").id, Impulse{{12, 5, 0}}});
        play.run(4);
        ASSERT_EQ(play.world.rows<Pickups>().size(), 1U);
        const Vec3 key = play.world.rows<Pickups>()[0].pickup.position;
        EXPECT_LT(key.x, 20);
        EXPECT_NEAR(key.y, 0.4, 0.01);
    }
}

TEST(Drop, OneOfNothingIsRefused) {
    const Result<Scene> scene = scene_from(ground + actor("imp", "dummy", {}) + "drops = [{ chance = 0.5 }]\n");
    ASSERT_FALSE(scene);
    EXPECT_THAT(scene.error().message(), testing::HasSubstr("drops nothing"));
}

}  // namespace
}  // namespace lunge::test
