#include <gmock/gmock.h>

#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/move/move.hpp"
#include "lunge/replay/save.hpp"
#include "support/fighters.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

FIGHTS_AT_EACH_RATE(Shots);

TEST_P(Shots, PierceSoManyBodiesOnceEachAtAnySpeed) {
    for (const std::string flight : {"hitscan = true", "speed = 4, lifetime = 9", "speed = 900"}) {
        Play play(rate + ground + fighter + firearm("shot = { pierce = 2, " + flight + " }") +
                  post("a", {0, 0, -3.1F}) + post("b", {0.1F, 0, -3.3F}) + "body.solid = false\n" +
                  post("c", {0, 0, -9}) + post("d", {0, 0, -12}));
        play.intent.pitch = -1;
        play.tap(Button::fire);
        EXPECT_EQ(hurts(play, "c").size(), flight[0] == 'h' || (flight.ends_with("900") && tick > 0.01) ? 1U : 0U);
        play.run(4);
        for (const char* name : {"a", "b", "c"}) EXPECT_EQ(hurts(play, name).size(), 1U) << flight << name;
        EXPECT_THAT(hurts(play, "d"), IsEmpty());
        EXPECT_THAT(play.world.rows<Projectiles>(), IsEmpty());
    }
}

TEST_P(Shots, AHitscanRicochetsAndEachLegIsTraced) {
    Play play(rate + ground + box({-9, 0, -6}, {9, 4, -5}) + fighter +
              firearm("shot = { hitscan = true, bounce = 1, range = 60 }") + post("post", {-10, 0.2F, 0}));
    play.intent = {.yaw = 45, .pitch = -1};
    play.tap(Button::fire);
    EXPECT_EQ(hurts(play, "post").size(), 1U);
    ASSERT_EQ(play.happened(events::shot_traced).size(), 2U);
    EXPECT_NEAR(play.happened(events::shot_traced)[0].event.amount, 5 * std::sqrt(2), 0.01);
}

TEST_P(Shots, AGrenadeBouncesComesToRestAndExplodesOnItsFuse) {
    Play play(rate + ground + fighter +
              firearm("shot = { speed = 4, gravity = 13, bounce = 0.45, fuse = 3.1, splash = 1 }"));
    play.tap(Button::fire);
    float highest_rebound = 0;
    play.run(2.8, [&] {
        const Vec3 place = play.world.rows<Projectiles>().front().position;
        EXPECT_GT(place.y, 0);
        if (!play.happened(events::struck).empty()) highest_rebound = std::max(highest_rebound, place.y);
    });
    EXPECT_NEAR(highest_rebound, 1.6 * 0.45 * 0.45, 0.02);
    EXPECT_LT(length(play.world.rows<Projectiles>().front().velocity), 0.4F);
    play.run(1);
    ASSERT_EQ(play.happened(events::exploded).size(), 1U);
    EXPECT_NEAR(play.happened(events::exploded)[0].time, 3.1, tick + 1e-3);
    EXPECT_NEAR(play.happened(events::exploded)[0].event.position.z, -3.9, 0.2);
}

TEST_P(Shots, AGrenadeRidesALift) {
    Play play(rate + ground + box({-3, 0, -9}, {3, 0.3F, -1}) + "travel = [4, 6, 0]\nspeed = 1.3\n" + fighter +
              firearm("shot = { speed = 5, gravity = 13, bounce = 0.2, fuse = 4, splash = 1 }"));
    play.tap(Button::fire);
    play.run(4.2);
    const Vec3 place = play.happened(events::exploded).at(0).event.position;
    EXPECT_NEAR(place.y, 0.3 + 4 * 1.3 * 6 / std::hypot(4, 6), 0.1);
    EXPECT_GT(place.x, 2);
}

TEST_P(Shots, SplashFallsEvenlyStopsAtWallsAndHurtsTheShooterButNotItsFriends) {
    Play play(rate + ground + box({-9, 0, -3.1F}, {9, 4, -3}) + fighter +
              firearm("damage = 100, knockback = 8, shot.splash = 5") + "body.radius = 0.5\n" +
              post("behind", {0, 0, -3.7F}) + post("far", {5.6F, 0, -2}) + actor("friend", "scout", {1, 0, -2}));
    play.intent.pitch = -10;
    play.tap(Button::fire);
    play.run(0.25);
    EXPECT_NEAR(hurts(play).at(0), 100 * (1 - 2.5 / 5), 0.2);
    EXPECT_GT(play.at().z, 0.05);
    for (const char* name : {"behind", "far", "friend"}) EXPECT_THAT(hurts(play, name), IsEmpty()) << name;
}

TEST_P(Shots, ADirectHitTakesTheWholeDamageOnce) {
    Play play(rate + ground + fighter + firearm("damage = 50, shot.splash = 3") + post("post", {0, 0, -9}) +
              post("near", {1.5F, 0, -9}));
    play.tap(Button::fire);
    play.run(1);
    EXPECT_THAT(hurts(play, "post"), ElementsAre(50));
    EXPECT_THAT(hurts(play, "near"), ElementsAre(testing::AllOf(testing::Gt(20), testing::Lt(40))));
}

TEST_P(Shots, AnAutomaticEmptiesItsMagazineAtItsRateAndReloadsFromWhatIsCarried) {
    Play play(rate + ground + fighter + "items.Rounds = 13\n" +
              firearm("rate = 45, ammo = 'rounds', magazine = 10, reload_time = 0.7, shot.hitscan = true"));
    play.intent.held.set(Button::fire);
    play.run(5);
    const auto shots = play.happened(events::fired);
    ASSERT_EQ(shots.size(), 23U);
    EXPECT_NEAR(shots[9].time - shots[0].time, 9 / 45.0, tick + 1e-3);
    EXPECT_NEAR(shots[10].time - shots[9].time, 0.2 + 0.7, 2 * tick);
    EXPECT_EQ(count_of(play.world, play.get(), "rounds"), 0);
    EXPECT_EQ(play.happened(events::out_of_ammo).size(), 1U);
    play.intent.held = {};
    play.step();
    play.tap(Button::fire);
    EXPECT_EQ(play.happened(events::out_of_ammo).size(), 2U);
}

TEST_P(Shots, AStatusDealsItsWholeDamageAndStartsAgainWithoutStacking) {
    Play play(rate + "status.Burning = { duration = 2.3, damage = 7, type = 'fire', speed = 0.5 }\n" + ground +
              fighter + firearm("damage = 0, inflicts = 'burning', shot.hitscan = true") + post("post", {0, 0, -5}) +
              "health.resist.FIRE = 0.5\nhealth.stun_time = 1\nhealth.invulnerable_time = 3\n");
    play.tap(Button::fire);
    play.run(1 - tick);
    play.tap(Button::fire);
    play.run(1);
    EXPECT_EQ(play.world.tuning<Move>(play.get("post"))->speed, 1.5F);
    EXPECT_FALSE(play.get("post").stun.running());
    play.run(3);
    EXPECT_NEAR(1e4 - health_of(play, "post"), 3.3 * 7 / 2, 0.02);
    EXPECT_EQ(play.happened(events::damaged, "post").back().event.by, play.get().id);
    EXPECT_EQ(play.happened(events::status_began, "post").size(), 1U);
    EXPECT_EQ(play.happened(events::status_ended, "post").size(), 1U);
    EXPECT_EQ(play.world.tuning<Move>(play.get("post"))->speed, 3);
}

const std::string two_guns =
    "attacks.pistol = { button = 'fire', weapon = 'pistol', damage = 1, magazine = 3, shot.hitscan = true }\n"
    "attacks.both = { button = 'heavy', weapon = 'pistol', damage = 2, magazine = 3, ammo_cost = 2, shot.hitscan = "
    "true }\n"
    "attacks.cannon = { button = 'fire', weapon = 'cannon', damage = 5, ammo = 'balls', shot.hitscan = true }\n";

TEST(Weapon, OneThatIsFoundComesIntoTheHandAndASwitchWaitsForTheAttack) {
    Play play(ground + zone("pickup", {-1, 0, 2}, {1, 2, 3}) + "give = { cannon = 1, balls = 2 }\n" + fighter +
              two_guns + "items.pistol = 1\n" + post("post", {0, 0, -9}));
    const auto fire = [&play] {
        play.tap(Button::fire);
        play.run(1);
    };
    play.tap(Button::next_weapon);
    fire();
    play.give({play.get().id, Relocate{{0, 0, 2.5F}}});
    play.run(0.1);
    play.tap(Button::fire);
    play.tap(Button::next_weapon);
    play.run(1);
    fire();
    play.give({play.get().id, TakeInHand{"Cannon"}});
    play.run(0.1);
    fire();
    fire();
    play.give({play.get().id, GiveItem{Symbol("CANNON"), -1}});
    play.run(0.1);
    fire();
    EXPECT_THAT(hurts(play, "post"), ElementsAre(1, 5, 1, 5, 1));
}

TEST(Weapon, ItsAttacksShareAMagazineThatReloadRefills) {
    Play play(ground + fighter + two_guns + "items = { pistol = 1, cannon = 0, balls = 0 }\n");
    const auto loaded = [&play] {
        return loaded_in(*play.world.kept<Attacks>(play.get()),
                         *find_attack(play.world.rules().kind_of(play.get()), "pistol"));
    };
    play.tap(Button::fire);
    play.run(0.6);
    EXPECT_EQ(loaded(), 2);
    play.tap(Button::reload);
    play.run(0.5);
    EXPECT_EQ(play.world.state_of(play.get(), Machine::action), "reload");
    play.run(0.7);
    EXPECT_EQ(loaded(), 3);
    play.tap(Button::heavy);
    play.run(0.5);
    EXPECT_EQ(loaded(), 1);
}

TEST(Weapon, ASaveKnowsItemsStatusesAndMagazinesByName) {
    const std::string fire = "status.burning = { damage = 1, duration = 9 }\n";
    const std::string ice = "status.chill.speed = 0.5\n";
    Play before("id = 'yard'\n" + fire + ice + ground + fighter + two_guns +
                "items = { pistol = 1, cannon = 1, balls = 3 }\n");
    before.give({{}, Inflict{before.get().id, "burning"}});
    for (const Button button : {Button::fire, Button::next_weapon, Button::fire}) {
        before.tap(button);
        before.run(1);
    }
    Play after("id = 'yard'\n" + ice + fire + ground + fighter + cut("kick", "button = 'attack'") + two_guns +
               "items = { keys = 4, balls = 9, cannon = 1, pistol = 1 }\n");
    value_of(load_from_bytes(after.world, value_of(save_to_bytes(before.world))));
    after.run(1);
    const Attacks::Kept& kept = *after.world.kept<Attacks>(after.get());
    EXPECT_EQ(kept.in_hand, NameId("cannon"));
    EXPECT_EQ(loaded_in(kept, *find_attack(after.world.rules().kind_of(after.get()), "pistol")), 2);
    EXPECT_EQ(count_of(after.world, after.get(), "balls"), 2);
    EXPECT_EQ(count_of(after.world, after.get(), "keys"), 4);
    EXPECT_NEAR(1e5 - health_of(after), 4, 0.51);
}

TEST(Weapon, APlayerWithNoItemsTableKeepsWhatItPicksUp) {
    Play play(ground + zone("pickup", {-1, 0, -1}, {1, 2, 1}) + "give.Gem = 3\n" + scout);
    play.run(0.1);
    EXPECT_EQ(count_of(play.world, play.get(), "gem"), 3);
}

TEST(Weapon, AnUnknownStatusOrOneItemTooManyIsRefusedAloud) {
    Play play(ground + scout + "items = {}\n");
    play.give({{}, Inflict{play.get().id, "nothing"}});
    for (std::uint32_t item = 0; item <= Items::most; ++item)
        play.give({play.get().id, GiveItem{Symbol("item" + std::to_string(item)).id()}});
    play.step();
    EXPECT_EQ(play.happened(events::effect_refused).size(), 2U);
    EXPECT_EQ(play.happened(events::item_gained).size(), Items::most);
}

}  // namespace
}  // namespace lunge::test
