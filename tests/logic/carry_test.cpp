#include "lunge/io/carry.hpp"

#include <gmock/gmock.h>

#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/logic/variables.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/replay/save.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

class Carrying : public testing::Test {
public:
    Scene open(const std::filesystem::path& path) const { return value_of(load_scene(files, path)); }

    Play go_on(const Play& from) const {
        Scene next = open(next_scene(from.scene, from.world).value_or("none"));
        carry_into(carry_of(from.world), next);
        return Play(std::move(next));
    }

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
};

TEST_F(Carrying, HealthEnergyItemsAndVariablesGoOnThroughASceneThatKnowsNoneOfThem) {
    files->add("game/one.toml", "variables = { gems = 1 }\n" + ground + hero("runner") +
                                    "items = { bombs = 2, rope = 1 }\nenergy = { regen = 0 }\n"
                                    "[[trigger]]\ntime = 0.2\nadd = { gems = 4 }\ntake = { bombs = 2 }\n"
                                    "give = { lamp = 1 }\nnext = 'under/two.toml'\n");
    files->add("game/under/two.toml",
               "dimensions = 2\nbox = [{ min = [-9, -1], max = [9, 0] }]\n"
               "player = { at = [0, 0], energy = { regen = 0 } }\n"
               "zone = [{ type = 'goal', min = [-1, 0], max = [1, 1], next = '../three.toml' }]\n");
    files->add("game/three.toml", "variables = { gems = 0, bats = 6 }\n" + ground + hero("runner") +
                                      "items = { bombs = 5, map = 1 }\nenergy = { regen = 0 }\n"
                                      "[[trigger]]\nuse = true\nhas = { lamp = 1 }\nsay = 'Lit'\n");
    Play one(open("game/one.toml"));
    one.give({one.get().id, SetHealth{37}});
    one.give({one.get().id, SetEnergy{11}});
    one.step();
    EXPECT_FALSE(next_scene(one.scene, one.world));
    one.run(0.3);
    EXPECT_EQ(one.world.outcome(), Outcome::won);
    // A save that is made after the win still leads on.
    World loaded = one.scene.start(one.world.rules());
    ASSERT_TRUE(load_from_bytes(loaded, value_of(save_to_bytes(one.world))));
    EXPECT_EQ(next_scene(one.scene, loaded), std::filesystem::path("game/under/two.toml"));

    Play two = go_on(one);
    two.step();
    const Play three = go_on(two);
    EXPECT_TRUE(three.scene.warnings.empty());
    EXPECT_EQ(three.world.kept<Health>(three.get())->value, 37);
    EXPECT_EQ(three.world.kept<Energy>(three.get())->value, 11);
    for (const auto& [item, count] : {std::pair("bombs", 0), {"rope", 1}, {"lamp", 1}, {"map", 1}})
        EXPECT_EQ(count_of(three.world, three.get(), item), count) << item;
    EXPECT_EQ(variable_value(three.world, "gems"), 5);
    EXPECT_EQ(variable_value(three.world, "bats"), 6);
}

TEST_F(Carrying, EachPlayerKeepsItsOwnAndWhatHasNoNameIsReported) {
    const std::string two = ground +
                            "[[player]]\nkind = 'scout'\nat = [0, 0, 0]\nitems = { key = 0 }\n"
                            "[[player]]\nkind = 'scout'\nat = [3, 0, 0]\nitems = { key = 0 }\n";
    files->add("one.toml", two + "[[trigger]]\ntime = 0.1\nnext = 'one.toml'\n");
    Play one(open("one.toml"));
    one.give({one.get("player2").id, GiveItem{"key", 3}});
    one.give({one.get().id, GiveItem{"secret", 1}});
    one.run(0.2);
    const Play again = go_on(one);
    EXPECT_EQ(count_of(again.world, again.get(), "key"), 0);
    EXPECT_EQ(count_of(again.world, again.get("player2"), "key"), 3);
    ASSERT_EQ(again.scene.warnings.size(), 1U);
    EXPECT_THAT(again.scene.warnings[0].cause, testing::HasSubstr("left behind"));
}

TEST_F(Carrying, ALostGameLeadsNowhere) {
    files->add("one.toml",
               ground + scout + "[[trigger]]\noutcome = 'lost'\n[[trigger]]\ntime = 0.1\nnext = 'one.toml'\n");
    Play one(open("one.toml"));
    one.run(0.3);
    EXPECT_FALSE(next_scene(one.scene, one.world));
}

}  // namespace
}  // namespace lunge::test
