#include <gmock/gmock.h>

#include "lunge/combat/health.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/replay/difference.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/save.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Such as "+pool" and "-pool", for the last tick.
void note_crossings(const World& world, std::vector<std::string>& crossings) {
    for (const Event& event : world.events()) {
        if (event.type == events::entered_zone || event.type == events::left_zone)
            crossings.push_back((event.type == events::entered_zone ? "+" : "-") +
                                world.rules().level().zones[event.zone].key.name);
    }
}

std::vector<std::string> crossings_in(Play& play, double seconds) {
    std::vector<std::string> crossings;
    play.run(seconds, [&] { note_crossings(play.world, crossings); });
    return crossings;
}

const std::string pool = zone("volume", {-1, 0, -4.3F}, {1, 0.7F, -2.1F}) + "name = 'pool'\ntags = ['Water', 'cold']\n";

SUITE_AT_EACH_RATE(Volume);

TEST_P(Volume, IsEnteredOnceAndLeftOnce) {
    Play play(rate + ground + pool + scout);
    play.intent.move = {0, 1};
    EXPECT_THAT(crossings_in(play, 1), ElementsAre("+pool"));
    Query query(play.world);
    const Zone* zone = play.world.rules().level().find_zone("water");
    EXPECT_THAT(query.zones_of(play.get().id), ElementsAre(zone));
    EXPECT_THAT(query.zones_at({0, 0.5F, -3}), ElementsAre(zone));
    EXPECT_THAT(query.zones_at({0, 0.8F, -3}), IsEmpty());
    EXPECT_THAT(query.overlap(*zone), ElementsAre(play.get().id));
    EXPECT_THAT(crossings_in(play, 2), ElementsAre("-pool"));
    EXPECT_THAT(query.overlap(*zone), IsEmpty());
}

TEST_P(Volume, IsNotSkippedAtAnySpeed) {
    Play play(rate + ground + zone("volume", {-1, 0, -7.31F}, {1, 2, -7.3F}) + "name = 'line'\n" + scout +
              "dash = { speed = 400, duration = 0.04, exit_share = 0 }\n");
    play.intent.held.set(Button::dash);
    EXPECT_THAT(crossings_in(play, 0.3), ElementsAre("+line", "-line"));
}

TEST_P(Volume, ThatSpinsSweepsOverAnEnemyThatStandsStill) {
    Play play(rate + ground + zone("volume", {0, 0, -0.1F}, {6, 2, 0.1F}) +
              "name = 'beam'\nspin = 180\npivot = [0, 0, 0]\n" + hero("scout", {15, 0, 0}) +
              actor("a", "dummy", {0, 0, -5}));
    EXPECT_THAT(crossings_in(play, 4), ElementsAre("+beam", "-beam", "+beam", "-beam"));
}

TEST(Volumes, AreLeftByATeleportADeathOrARemoval) {
    Play play(ground + pool + hero("scout", {0, 0, -3}) + actor("a", "dummy", {0.8F, 0, -3}) +
              actor("b", "dummy", {-0.8F, 0, -3}));
    EXPECT_EQ(crossings_in(play, 0.1).size(), 3U);
    const std::array effects{Effect(play.get().id, Relocate{{9, 0, 9}}), Effect(play.get("a").id, Kill{})};
    play.world.step({.removals = std::array{play.get("b").id}, .effects = effects});
    std::vector<std::uint64_t> users;
    for (const Event& event : play.world.step()) {
        if (event.type == events::left_zone) users.push_back(event.user);
    }
    EXPECT_THAT(users, ElementsAre(0, 1, 2));
}

TEST(Volumes, ASaveRemembersWhoIsInsideThroughAnEdit) {
    const std::string rest = hero("scout", {0, 0, -3});
    Play play("id = 'a'\n" + ground + pool + rest);
    play.run(0.1);
    Play edited("id = 'a'\n" + ground + zone("volume", {-5, 0, -5}, {5, 5, 5}) + "name = 'new'\n" +
                zone("volume", {-2, 0, -5}, {2, 1, -2}) + "name = 'Pool'\n" + rest);
    value_of(load_from_bytes(edited.world, value_of(save_to_bytes(play.world))));
    EXPECT_THAT(crossings_in(edited, 0.1), ElementsAre("+new"));
}

TEST(Volumes, ARecordingKeepsTheirNamesAndTagsAndATypeIsATagToo) {
    Play play(ground + pool + zone("hazard", {5, 0, 5}, {6, 1, 6}) + "tags = ['lava']\n" + scout);
    TempFolder folder;
    ASSERT_FALSE(value_of(Recorder::to_file(folder.path() / "a.rec", play.world)).finish());
    const Replay replay = value_of(Replay::from_file(folder.path() / "a.rec", standard_catalog()));
    const Level& level = replay.world().rules().level();
    for (const char* word : {"pool", "water", "COLD", "volume"})
        EXPECT_EQ(level.find_zone(word), level.zones.data()) << word;
    for (const char* word : {"hazard", "lava"}) EXPECT_EQ(level.find_zone(word), &level.zones[1]) << word;
    EXPECT_EQ(level.find_zone(""), nullptr);
}

SUITE_AT_EACH_RATE(LoosePickup);

Vec3 first_pickup(const Play& play) {
    return play.world.rows<Pickups>().front().pickup.position;
}

TEST_P(LoosePickup, FallsRestsAndIsTakenOnceByAPlayerOnly) {
    Play play(rate + ground + box({-2, 0, -6}, {2, 0.23F, -2}) + scout + actor("a", "dummy", {0.5F, 0.23F, -4}) +
              "body.solid = false\n");
    play.give({play.get().id, SetHealth{10}});
    play.give({{}, Pickup{.position = {0, 3.3F, -4}, .health = 25, .user = 77}});
    play.run(2);
    EXPECT_NEAR(distance(first_pickup(play), {0, 0.63F, -4}), 0, 1e-4);
    play.intent.move = {0, 1};
    play.run(2);
    ASSERT_EQ(play.happened(events::collected).size(), 1U);
    EXPECT_EQ(play.happened(events::collected)[0].event.by_user, 77U);
    EXPECT_EQ(play.world.kept<Health>(play.get())->value, 35);
    EXPECT_THAT(play.world.rows<Pickups>(), IsEmpty());
}

TEST_P(LoosePickup, StopsAtAWallAndIsNotTakenThroughIt) {
    Play play(rate + ground + box({-9, 0, -0.42F}, {9, 9, -0.41F}) + scout);
    play.give({{}, Pickup{.position = {0, 1, -9}, .velocity = {0, 2, 90}, .radius = 0.3F}});
    play.give({{}, Pickup{.position = {0, 1, -0.5F}, .gravity = 0}});
    play.run(2);
    ASSERT_EQ(play.world.rows<Pickups>().size(), 2U);
    EXPECT_NEAR(first_pickup(play).z, -0.72, 0.01);
    EXPECT_NEAR(first_pickup(play).y, 0.3, 1e-4);
}

TEST_P(LoosePickup, RidesAPlatformUpAndDown) {
    Play play(rate + ground + box({4, 1, -1}, {6, 1.3F, 1}) + "travel = [3, 5, 1]\nspeed = 4\n" + scout);
    play.give({{}, Pickup{.position = {5, 1.7F, 0}}});
    play.run(0.3);
    const Vec3 offset = first_pickup(play) - play.world.colliders()[0].position;
    play.run(5,
             [&] { ASSERT_NEAR(distance(first_pickup(play) - play.world.colliders()[0].position, offset), 0, 2e-3); });
}

TEST(LoosePickups, WaitExpireFallAwayAreRemovedAndAreRefused) {
    Play play(ground + scout);
    for (const Pickup& pickup :
         {Pickup{.position = {0, 1, 0}, .delay = 1}, Pickup{.position = {9, 1, 0}, .lifetime = 2},
          Pickup{.position = {99, 1, 0}}, Pickup{.position = {9, 0, 9}, .user = 5},
          Pickup{.position = {std::nanf(""), 0, 0}}, Pickup{.radius = -1}})
        play.give({{}, pickup});
    play.step();
    EXPECT_EQ(std::ranges::count(play.world.events(), events::effect_refused, &Event::type), 2);
    for (const auto& [seconds, left] : {std::pair(0.9, 4U), {0.2, 3U}, {1, 2U}, {3, 1U}}) {
        play.run(seconds);
        EXPECT_EQ(play.world.rows<Pickups>().size(), left) << play.time();
    }
    const Effect removal({}, RemovePickup{5});
    EXPECT_FALSE(step_twice(play.world, {.effects = {&removal, 1}}));
    EXPECT_THAT(play.world.rows<Pickups>(), IsEmpty());
}

TEST(LoosePickups, RestOnAOneWayPlatformIn2D) {
    Play play(side_on + slab({-9, -1}, {9, 0}) + slab({2, 2}, {6, 2.1F}) + one_way + "[player]\nat = [0, 0]\n");
    play.give({{}, Pickup{.position = {4, 1, 3}, .velocity = {0, 12, 5}}});
    play.run(3);
    EXPECT_NEAR(distance(first_pickup(play), {4, 2.5F, 0}), 0, 1e-4);
}

}  // namespace
}  // namespace lunge::test
