// Things that a user would do, and that must simply work.

#include <gmock/gmock.h>

#include "lunge/ai/steering.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/replay/save.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

template <class Own>
Catalog catalog_with(const Own& part) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(part);
    return catalog;
}

struct Hoarder {
    static constexpr Name name{"hoarder"};
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 900;
    struct Kept {
        std::uint32_t sound = 0;
    };

    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    bool update(Self& self) const {
        const std::span<const Presence* const> foes = self.find_foes(self.team(), self.position(), 50);
        const std::vector<const Presence*> copy(foes.begin(), foes.end());
        head_along(self, {1, 0, 0});
        for (int search = 0; search < 100; ++search) static_cast<void>(self.find_near(Bounds{{}, {}}.grown(50)));
        if (foes.size() == 1 && std::ranges::equal(foes, copy)) ++self.kept(*this).sound;
        return true;
    }
};

TEST(Traps, ASearchLeavesTheResultOfAnEarlierOneAlone) {
    std::string scene = ground + actor("h", "gunner", {0, 0, 9}) + "hoarder = true\n" + hero("scout", {0, 0, -9});
    for (int i = 0; i < 40; ++i)
        scene += actor("d" + std::to_string(i), "dummy", direction_of(9.0F * static_cast<float>(i)) * 10);
    Play play(scene, catalog_with(Hoarder{}));
    play.run(0.5);
    EXPECT_EQ(play.world.kept<Hoarder>(play.get("h"))->sound, 30U);
}

TEST(Traps, AScenesTriggersDoNotDependOnUserIds) {
    Scene scene = value_of(scene_from(ground + scout + actor("boss", "dummy", {5, 0, 0}) +
                                      "[[trigger]]\nbeaten = ['boss']\noutcome = 'won'\n"));
    scene.actors[0].spawn.user = 1;
    scene.actors[1].spawn.user = 0xE0717;
    Play play(scene);
    play.run(0.5);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    EXPECT_TRUE(play.scene.misplaced_actors(play.world).empty());
    play.give({play.get("boss").id, Kill{}});
    play.step();
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

TEST(Traps, NobodyIsNotUser0) {
    Play play(ground + scout);
    const Spawn nameless{.position = {5, 0, 5}};
    const Effect blow{play.get().id, Damage{1, {}}};
    const std::span<const Event> events = play.world.step({.spawns = {&nameless, 1}, .effects = {&blow, 1}});
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(std::pair(events[0].user, events[0].by_user), std::pair(std::uint64_t{0}, no_user));
    EXPECT_EQ(events[1].user, no_user);
    EXPECT_EQ(play.world.find_user(no_user), nullptr);
}

struct Entrance {
    static constexpr Name name{"entrance"};

    void spawn(Self& self) const {
        self.send(self.actor().id, Damage{7, {}});
        self.post(Projectile{up(50), {}, 0, 0, 9, {}, {}});
    }
};

TEST(Traps, WhatASpawnHookSendsOrPostsArrivesHoweverTheActorCame) {
    Play play(ground + scout + "entrance = true\n" + zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) +
                  "[[spawner]]\nkind = 'dummy'\nat = [9, 0, 9]\ntotal = 1\ninterval = 0.1\nentrance = true\n",
              catalog_with(Entrance{}));
    const Spawn guest{.position = {5, 0, 5}};
    play.world.step({.spawns = {&guest, 1}});
    World loaded(play.world.rules(), 0);
    value_of(load_from_bytes(loaded, value_of(save_to_bytes(play.world))));
    loaded.step();
    EXPECT_EQ(loaded.rows<Projectiles>().size(), 2U) << "a post that is waiting is in a save";
    play.give({play.get().id, Kill{}});
    play.run(1);
    ASSERT_EQ(play.world.actors().size(), 3U);
    for (const Actor& one : play.world.actors()) EXPECT_EQ(play.world.kept<Health>(one)->value, 93);
    EXPECT_EQ(play.world.rows<Projectiles>().size(), 4U);
}

struct Scribbler {
    static constexpr Name name{"scribbler"};
    struct Kept {
        Flag apart;
    };
    template <class T>
    struct Notes {
        static constexpr Name name{"notes"};
        T value{};
    };

    void tick(Self& self) const {
        self.kept(*this).apart =
            static_cast<void*>(&self.scratch<Notes<char>>()) != &self.scratch<Notes<std::string>>();
    }
};

TEST(Traps, TwoScratchClassesOfOneNameAreApart) {
    Play play(ground + scout + "scribbler = true\n", catalog_with(Scribbler{}));
    play.step();
    EXPECT_TRUE(play.world.kept<Scribbler>(play.get())->apart);
}

TEST(Traps, ATeamThatIsNearlyAnotherGetsAWarning) {
    const auto warnings_of = [](std::initializer_list<const char*> teams) {
        std::string scene = ground + scout;
        for (const std::string team : teams) scene += actor(team + "!", "dummy", {3, 0, 0}) + "team = '" + team + "'\n";
        return account_of(value_of(scene_from(scene)));
    };
    EXPECT_THAT(
        warnings_of({"enemy"}),
        testing::EndsWith(
            ":11: actor.team: 'enemy' is another team than 'enemies', so they will fight; did you mean 'enemies'?\n"));
    for (const char* slip : {"Player", "enemys", "ennemies", "enemeis", "plyers", "bandit"})
        EXPECT_NE(warnings_of({slip, "bandits"}), "") << slip;
    EXPECT_EQ(warnings_of({"ENEMIES", "red", "rod", "team1", "team2", "side_a", "side_b", "squada", "squadb",
                           "enemies2", "none"}),
              "");
}

}  // namespace
}  // namespace lunge::test
