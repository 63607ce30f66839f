#include <gtest/gtest.h>

#include <set>

#include "lunge/combat/animation.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/pulse.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using Clip = Animation::Clip;

std::size_t hits_on(const Play& play, std::string_view name) {
    return play.happened(events::damaged, name).size();
}

TEST(Melee, LandsOnceOnEachEnemyInReachAfterTheWindup) {
    Play play(ground + scout + actor("left", "dummy", {-0.6F, 0, -1.3F}) + actor("right", "dummy", {0.6F, 0, -1.3F}) +
              actor("far", "dummy", {0, 0, -2.4F}) + actor("behind", "dummy", {0, 0, 1}) +
              actor("friend", "scout", {1, 0, -0.5F}));
    play.tap(Button::attack);
    EXPECT_EQ(animation_of(play.world, play.get()).clip, Clip::attack);
    play.run(0.3);
    play.tap(Button::attack);
    play.run(1);
    EXPECT_EQ(play.happened(events::swung).size(), 1U);
    for (const char* name : {"left", "right"}) {
        ASSERT_EQ(hits_on(play, name), 1U);
        const Play::Happening hit = play.happened(events::damaged, name)[0];
        EXPECT_NEAR(hit.time - play.happened(events::swung)[0].time, 0.25, 1e-6);
        EXPECT_EQ(hit.event.by, play.get().id);
    }
    EXPECT_EQ(hits_on(play, "far") + hits_on(play, "behind") + hits_on(play, "friend"), 0U);
}

TEST(Melee, NeverLandsThroughAWall) {
    Play play(ground + box({-3, 0, -0.62F}, {3, 3, -0.6F}) + scout + actor("d", "dummy", {0, 0, -1.2F}));
    play.tap(Button::attack);
    play.run(1);
    EXPECT_EQ(play.happened(events::swung).size(), 1U);
    EXPECT_EQ(hits_on(play, "d"), 0U);
}

TEST(Melee, WaitsOutItsCooldown) {
    Play play(ground + scout + "melee = { cooldown = 1 }\n");
    play.run(2, [&] { play.intent.pressed.set(Button::attack); });
    const auto swings = play.happened(events::swung);
    EXPECT_NEAR(swings.at(1).time - swings.at(0).time, 1.6, 0.02);
}

TEST(Gun, KeepsItsRateAtAnyTickRate) {
    for (const std::string tick_rate : {"tick_rate = 20\n", "tick_rate = 240\n"}) {
        for (const int rate : {7, 45}) {
            Play play(tick_rate + ground + scout + "gun = { rate = " + std::to_string(rate) + " }\n");
            play.intent.held.set(Button::fire);
            play.run(4);
            EXPECT_NEAR(static_cast<double>(play.happened(events::fired).size()), 4 * rate, 2);
        }
    }
}

TEST(Gun, KeepsThePaceOfItsChargeAtAnyTickRate) {
    for (const std::string tick_rate : {"tick_rate = 20\n", "tick_rate = 30\n", "tick_rate = 240\n"}) {
        Play play(tick_rate + ground + scout + "gun = { rate = 20, charge = 0.12 }\n");
        play.intent.held.set(Button::fire);
        play.run(12);
        EXPECT_NEAR(static_cast<double>(play.happened(events::fired).size()), 100, 1);
    }
}

TEST(Gun, ChargesBeforeEachShotAndStartsAgainIfLetGo) {
    Play play(ground + scout + "gun = { rate = 10, charge = 0.5 }\n");
    play.intent.held.set(Button::fire);
    play.run(0.4);
    play.intent.held = {};
    play.run(0.1);
    play.intent.held.set(Button::fire);
    play.run(1.2);
    const auto shots = play.happened(events::fired);
    ASSERT_EQ(shots.size(), 2U);
    EXPECT_NEAR(shots[0].time, 1, 0.02);
    EXPECT_NEAR(shots[1].time, 1.5, 0.02);
}

TEST(Projectile, NoSpeedSkipsABodyOrAPaneEvenOneAtTheMuzzle) {
    for (const std::string gun : {"gun = { speed = 15 }\n", "gun = { speed = 50000 }\n"}) {
        const auto hits_with = [&](const std::string& cover) {
            Play play(ground + cover + scout + gun + actor("d", "dummy", {0, 0, -15}) +
                      actor("behind", "dummy", {0, 0, -17}));
            play.tap(Button::fire);
            play.run(2.1);
            EXPECT_TRUE(play.world.rows<Projectiles>().empty());
            return hits_on(play, "d") + 2 * hits_on(play, "behind");
        };
        EXPECT_EQ(hits_with(""), 1U);
        EXPECT_EQ(hits_with(box({-3, 0, -8.001F}, {3, 3, -8})), 0U);
        EXPECT_EQ(hits_with(box({-3, 0, -0.36F}, {3, 3, -0.35F})), 0U);
    }
}

TEST(Projectile, IsStoppedByAPaneThatRushesAtIt) {
    for (const std::string speed : {"speed = 23\n", "speed = 31\n", "speed = 47\n"}) {
        Play play(ground + box({-3, 0, -14.01F}, {3, 3, -14}) + "travel = [0, 0, 13]\n" + speed + scout + "gun = {}\n");
        play.tap(Button::fire);
        play.run(0.35);
        EXPECT_EQ(play.happened(events::struck).size(), 1U) << speed;
    }
}

TEST(Projectile, FallsOnAnExactArcAndExpires) {
    Play play(ground + scout + "gun = { gravity = 2, lifetime = 1.01 }\n");
    play.intent.held.set(Button::fire);
    play.run(1);
    EXPECT_LT(distance(play.world.rows<Projectiles>()[0].position, {0, 0.6F, -20}), 1e-3F);
    play.step();
    EXPECT_TRUE(play.world.rows<Projectiles>().empty());
}

TEST(Projectile, ThePoolGrowsAndPelletsStayInTheirCone) {
    Play play("[projectiles]\npool = 2\n" + ground + scout + "gun = { pellets = 50, spread = 20 }\n");
    play.intent.pitch = 40;
    play.tap(Button::fire);
    ASSERT_EQ(play.world.rows<Projectiles>().size(), 50U);
    float widest = 1;
    for (const Projectile& pellet : play.world.rows<Projectiles>())
        widest = std::min(widest, dot(pellet.velocity / 20, direction_of(0, 40)));
    EXPECT_GT(widest, cos_degrees(10.01F));
    EXPECT_LT(widest, cos_degrees(8));
}

TEST(Health, DeathComesOnceAndTheCorpseLingersThenGoes) {
    Play play(ground + scout + "gun = { rate = 5, damage = 6, pellets = 3 }\n" + actor("d", "dummy", {0, 0, -4}) +
              "health = { max = 20 }\n");
    play.intent.held.set(Button::fire);
    play.run(0.3);
    EXPECT_EQ(animation_of(play.world, play.get("d")).clip, Clip::impact);
    play.run(3);
    EXPECT_EQ(hits_on(play, "d"), 4U);
    ASSERT_EQ(play.happened(events::died, "d").size(), 1U);
    EXPECT_EQ(play.world.kept<Health>(play.get("d"))->value, 0);
    EXPECT_EQ(animation_of(play.world, play.get("d")).clip, Clip::death);
    const ActorId corpse = play.get("d").id;
    play.run(2);
    EXPECT_EQ(play.world.find(corpse), nullptr);
}

TEST(Health, AHitCanGiveAMomentOfSafety) {
    Play play(ground + scout + "gun = { rate = 20 }\n" + actor("d", "dummy", {0, 0, -2}) +
              "health = { invulnerable_time = 0.5 }\n");
    play.intent.held.set(Button::fire);
    play.run(1.4);
    EXPECT_EQ(hits_on(play, "d"), 3U);
}

TEST(Health, ComesBackAfterAQuietSpellUpToItsMost) {
    Play play(ground + scout + "gun = { damage = 30 }\n" + actor("d", "dummy", {0, 0, -1}) +
              "health = { regen = 10, regen_delay = 1 }\n");
    play.tap(Button::fire);
    for (const auto& [seconds, health] : {std::pair{1.0, 70.0F}, {1.0, 80.0F}, {9.0, 100.0F}}) {
        play.run(seconds);
        EXPECT_NEAR(play.world.kept<Health>(play.get("d"))->value, health, 0.2F);
    }
}

TEST(Weapons, EachSpawnDrawsOneFromTheSeed) {
    const auto draws = [](const std::string& seed) {
        std::string scene =
            seed +
            "[kinds.guard]\ngun = { damage = 9 }\n"
            "weapons = [{ name = 'slow', gun = { rate = 1 } }, { name = 'fast', gun = { rate = 5 } }]\n" +
            ground;
        for (int i = 0; i < 16; ++i)
            scene += actor(std::to_string(i), "guard", {static_cast<float>(i), 0, 0}) + "gun = { speed = 33 }\n";
        const Play play(scene);
        std::vector<std::string> names;
        for (const Actor& guard : play.world.actors()) {
            const Kind& kind = play.world.rules().kind_of(guard);
            const Gun& gun = *kind.parts.find<Gun>();
            EXPECT_EQ(std::tuple(gun.rate, gun.damage, gun.speed),
                      std::tuple(kind.variant_name == "fast" ? 5 : 1, 9, 33));
            names.push_back(kind.variant_name);
        }
        return names;
    };
    const std::vector<std::string> first = draws("seed = 1\n");
    EXPECT_EQ(std::set(first.begin(), first.end()).size(), 2U);
    EXPECT_EQ(draws("seed = 1\n"), first);
    EXPECT_NE(draws("seed = 2\n"), first);
}

TEST(Pulse, LightsWhatItPassesFadesAndCoolsDown) {
    Play play(ground + scout);
    play.run(0.75, [&] { play.intent.pressed.set(Button::pulse); });
    ASSERT_EQ(play.happened(events::pulsed).size(), 1U);
    const auto light_at = [&](float away) { return play.world.rows<Waves>()[0].light_at({0, 1.6F, -away}); };
    EXPECT_NEAR(light_at(14), 1, 0.03F);
    EXPECT_EQ(light_at(16), 0);
    play.intent = {};
    play.run(1.5);
    EXPECT_EQ(light_at(2), 0);
    EXPECT_NEAR(light_at(24), 0.5F, 0.03F);
    EXPECT_EQ(light_at(26), 0);
    play.run(1.1);
    EXPECT_TRUE(play.world.rows<Waves>().empty());
}

}  // namespace
}  // namespace lunge::test
