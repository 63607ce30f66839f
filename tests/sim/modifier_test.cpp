#include "lunge/combat/health.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/replay/difference.hpp"
#include "lunge/replay/save.hpp"
#include "support/draw.hpp"
#include "support/rates.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

const std::string on_foot = ground + scout + "move = { speed = 3, acceleration = 1000 }\n";

float tuned_speed(const Play& play) {
    return play.world.tuning<Move>(play.get())->speed;
}

void modify(Play& play, const Modifier& modifier) {
    play.give({play.get().id, modifier});
}

SUITE_AT_EACH_RATE(Modifiers);

TEST_P(Modifiers, AHasteChangesABuiltInAbilityForJustItsTimeOnTheActorsClock) {
    Play play(rate + on_foot + "time_scale = 0.5\n" + actor("other", "scout", {5, 0, 0}));
    play.intent.move = {0, 1};
    modify(play, {"haste", "move.speed", 2, 0, 0.7F});
    play.step();
    int hasted = 0;
    for (; tuned_speed(play) == 6; ++hasted) {
        play.step();
        EXPECT_EQ(play.world.tuning<Move>(play.get("other"))->speed, Move{}.speed);
    }
    EXPECT_EQ(hasted, std::lround(1.4 * GetParam()));
    EXPECT_NEAR(length(play.velocity()), 6, 1e-3);
    play.run(0.5);
    EXPECT_NEAR(length(play.velocity()), 3, 1e-3);
    EXPECT_TRUE(play.world.modifiers_of(play.get()).empty());
}

TEST(Modifier, OneSourceReplacesItselfAndTwoStack) {
    Play play(on_foot);
    modify(play, {"haste", "move.speed", 5});
    modify(play, {"haste", "move.speed", 2});
    modify(play, {"boots", "move.speed", 1, 1});
    modify(play, {"haste", "jump.air_jumps", 1, 1.6F});
    play.step();
    EXPECT_EQ(tuned_speed(play), 8);
    EXPECT_EQ(play.world.tuning<Jump>(play.get())->air_jumps, 2);
    modify(play, {.source = "haste", .number = "move.speed", .seconds = 0});
    play.run(100);
    EXPECT_EQ(tuned_speed(play), 4);
    modify(play, {"curse", "move.speed", -1});
    play.step();
    EXPECT_EQ(tuned_speed(play), 0) << "it is held to its range";
}

TEST(Modifier, WhatMakesNoSenseIsRefusedWithAnEvent) {
    Play play(on_foot);
    for (const Modifier& bad : {Modifier{"a", "move.sped"}, Modifier{"a", "body.radius"}, Modifier{"a", "gun.rate"},
                                Modifier{"a", "move.face"}, Modifier{"a", "move.speed", std::nanf("")},
                                Modifier{"a", "move.speed", 1, 0, -1}})
        modify(play, bad);
    play.step();
    EXPECT_EQ(play.happened(events::effect_refused).size(), 6U);
    EXPECT_TRUE(play.world.modifiers_of(play.get()).empty());
}

TEST(Modifier, EndsWithDeathEvenWhenTheRespawnIsInTheSameTick) {
    Play play(zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) + on_foot + "body = { respawn_time = 0 }\n");
    modify(play, {"giant", "health.max", 3});
    play.step();
    play.give({play.get().id, Kill{}});
    play.step();
    ASSERT_EQ(play.happened(events::respawned).size(), 1U);
    EXPECT_EQ(play.world.kept<Health>(play.get())->value, 100);
}

TEST(Modifier, LoweringAMaximumLowersTheValueEvenJustAfterAHit) {
    Play play(on_foot);
    play.give({play.get().id, Damage{1, {}}});
    modify(play, {"curse", "health.max", 0.5F});
    play.step();
    play.step();
    EXPECT_EQ(play.world.kept<Health>(play.get())->value, 50);
}

struct Wading {
    static constexpr Name name{"wading"};
    void tick(Self& self) const {
        if (self.in_zone("mud") != nullptr) self.modify({name, "move.speed", 0.5F, 0, self.dt});
    }
};

TEST_P(Modifiers, OneThatIsGivenAgainEachTickHasNoGaps) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Wading{});
    Play play(rate + zone("volume", {-1, 0, -3.1F}, {1, 1, 1}) + "tags = ['mud']\n" + on_foot + "wading = true\n",
              catalog);
    play.intent.move = {0, 1};
    play.run(2, [&] { EXPECT_EQ(tuned_speed(play), 1.5F); });
    play.run(1);
    EXPECT_EQ(tuned_speed(play), 3);
}

TEST(ModifierProperty, TheyRewindCopyAndSaveWithTheWorldOnAnyThreads) {
    std::string scene = on_foot;
    for (int index = 0; index < 20; ++index)
        scene += actor("r" + std::to_string(index), "roamer", {static_cast<float>(index - 10), 0, 5});
    const Play play(scene);
    Threads threads(3);
    EXPECT_PROPERTY([&] {
        constexpr std::array numbers{"move.speed", "move.gravity", "jump.height", "health.max"};
        World world = play.world;
        World follower = world;
        for (int tick = 0; tick < 12; ++tick) {
            std::vector<Effect> effects;
            for (int left = draw_int(0, 4); left > 0; --left) {
                const ActorId id = world.actors()[static_cast<std::size_t>(draw_int(0, 5))].id;
                const Modifier modifier{draw_int(0, 1) == 0 ? "a" : "b",
                                        numbers[static_cast<std::size_t>(draw_int(0, 3))], draw_float(0, 3),
                                        draw_float(-1, 1), draw_float(0, 0.1F)};
                effects.push_back(draw_int(0, 19) == 0 ? Effect(id, Kill{}) : Effect(id, modifier));
            }
            if (tick % 3 == 0) follower = world;
            if (tick % 3 == 1) value_of(load_from_bytes(follower, value_of(save_to_bytes(world))));
            RC_ASSERT(!step_twice(world, {.effects = effects}));
            follower.step({.effects = effects}, &threads);
            RC_ASSERT(follower.hash() == world.hash());
        }
    });
}

TEST(Modifier, ASaveSaysSoWhenTheNumberIsGone) {
    Play play("id = 'a'\n" + on_foot);
    modify(play, {"boots", "jump.height", 2});
    play.step();
    Play edited("id = 'a'\n" + on_foot + "jump = false\n");
    const Loaded loaded = value_of(load_from_bytes(edited.world, value_of(save_to_bytes(play.world))));
    EXPECT_TRUE(std::ranges::any_of(loaded.warnings,
                                    [](const Error& one) { return one.cause.starts_with("a modifier is left out"); }));
    EXPECT_TRUE(edited.world.modifiers_of(edited.get()).empty());
}

}  // namespace
}  // namespace lunge::test
