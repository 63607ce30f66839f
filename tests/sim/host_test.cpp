// What a host gives a world and gets back: ids, surfaces, players, teleports, hands and bones.

#include <gtest/gtest.h>

#include "lunge/collide/shapes.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

const Event& first_of(Name type, std::span<const Event> events) {
    const auto found = std::ranges::find(events, type, &Event::type);
    if (found == events.end()) throw std::runtime_error("there is no event " + std::string(type.text()));
    return *found;
}

template <class Payload>
std::span<const Event> give(World& world, ActorId actor, const Payload& payload) {
    const Effect effect(actor, payload);
    return world.step({.effects = {&effect, 1}});
}

TEST(Host, EventsCarryUserIdsToTheVeryEnd) {
    Play play(ground + scout);
    const Spawn spawn{.position = {0, 0, -5}, .user = 0xABCDEF012345};
    const ActorId id = first_of(events::spawned, play.world.step({.spawns = {&spawn, 1}})).actor;
    EXPECT_EQ(play.world.find_user(spawn.user)->id, id);
    const Effect blow(Effect::Audience::target, id, play.get().id, Damage{1, {}});
    EXPECT_EQ(first_of(events::damaged, play.world.step({.effects = {&blow, 1}})).by_user, spawn.user);
    EXPECT_EQ(first_of(events::removed, play.world.step({.removals = {&id, 1}})).user, spawn.user);
    EXPECT_EQ(play.world.find_user(spawn.user), nullptr);
}

TEST(Host, EventsSayWhatSurfaceTheyHappenedOn) {
    Play play(ground + "tags = ['grass']\n" + box({-5, 0, -6}, {5, 4, -5}) + "tags = ['metal', 'grapple']\n" + scout +
              "gun = {}\nfootsteps = {}\n");
    play.tap(Button::jump);
    play.tap(Button::fire);
    play.intent.move = {1, 0};
    play.run(2);
    const Level& level = play.world.rules().level();
    for (const Name type : {events::jumped, events::landed, events::stepped}) {
        EXPECT_TRUE(level.has_tag(play.happened(type).at(0).event.surface, "grass")) << type.text();
    }
    const Event hit = play.happened(events::struck).at(0).event;
    EXPECT_EQ(level.tags_of(hit.surface).size(), 2U);
    EXPECT_TRUE(level.has_tag(hit.surface, "grapple"));
    EXPECT_FALSE(level.has_tag(hit.surface, "grass"));
    EXPECT_EQ(hit.normal, (Vec3{0, 0, 1}));
    EXPECT_TRUE(level.tags_of(99).empty());
}

World two_players() {
    const Level level{.triangles = box_triangles({{-20, -1, -20}, {20, 0, 20}}),
                      .zones = {{Zone::Type::goal, {{4, 0, -9}, {6, 2, -8}}, 31}}};
    const std::array<Spawn, 2> cast{{{.player = true, .user = 1}, {.position = {5, 0, 0}, .player = true, .user = 2}}};
    return {value_of(Rules::build({standard_catalog(), level, {value_of(builtin_kind("scout"))}})), 1, cast};
}

TEST(Host, TheGameIsLostWithTheLastPlayerAndWonByAny) {
    World world = two_players();
    give(world, world.actors()[0].id, Kill{});
    EXPECT_EQ(world.outcome(), Outcome::playing);
    World lost = world;
    give(lost, world.actors()[1].id, Kill{});
    EXPECT_EQ(lost.outcome(), Outcome::lost);

    const Control run{world.actors()[1].id, {.move = {0, 1}}};
    while (world.outcome() == Outcome::playing && world.tick() < 600) world.step({.controls = {&run, 1}});
    EXPECT_EQ(world.outcome(), Outcome::won);
    EXPECT_EQ(first_of(events::entered_zone, world.events()).user, 2U);
    EXPECT_EQ(first_of(events::entered_zone, world.events()).by_user, 31U);
}

TEST(Host, ATeleportIsNeverDrawnOnItsWayAndTouchesNothingBetween) {
    Play play(ground + "[[zone]]\ntype = 'hazard'\nmin = [-9, 0, -6]\nmax = [9, 3, -5]\n" + scout);
    play.intent.move = {1, 0};
    play.run(0.5);
    first_of(events::teleported, give(play.world, play.get().id, Relocate{{0, -0.2F, -10}, 170}));
    for (const float blend : {0.0F, 0.5F}) {
        EXPECT_LT(distance(pose_between_ticks(play.get(), blend).position, {0, 0, -10}), 1e-4F);
        EXPECT_EQ(pose_between_ticks(play.get(), blend).yaw, 170);
    }
    play.run(0.1);
    EXPECT_TRUE(play.get().alive);
}

TEST(Host, ATeleportWithNoRoomOrNoSenseIsRefused) {
    Play play(ground + box({5, 0, 5}, {15, 1, 15}) + box({5, 0, 5}, {15, 2, 15}) + box({5, 0, 5}, {15, 3, 15}) +
              box({5, 0, 5}, {15, 4, 15}) + box({5, 0, 5}, {15, 5, 15}) + box({5, 0, 5}, {15, 6, 15}) + scout);
    for (const Vec3 place : {Vec3{10, 1, 10}, Vec3{std::nanf(""), 0, 0}}) {
        first_of(events::teleport_refused, give(play.world, play.get().id, Relocate{place}));
        EXPECT_EQ(play.at(), Vec3{});
    }
}

TEST(Host, AShotLeavesTheHandAtTheSpeedOfTheThrow) {
    Play play(ground + scout + "gun = {}\n");
    play.intent.aim_origin = {0.6F, 1, 0};
    play.intent.throw_velocity = {6, 0, 12};
    play.tap(Button::fire);
    EXPECT_EQ(play.happened(events::fired).at(0).event.position, (Vec3{0.6F, 1, 0}));
    EXPECT_EQ(play.world.rows<Projectiles>()[0].velocity, (Vec3{6, 0, 12}));
}

TEST(Host, AHandThroughAWallNeitherFiresNorStrikesBeyondIt) {
    for (const Button button : {Button::fire, Button::attack}) {
        for (const bool wall : {false, true}) {
            Play play(ground + (wall ? box({-3, 0, -1.1F}, {3, 3, -1}) : "") + actor("d", "dummy", {0, 0, -3.5F}) +
                      scout + "gun = {}\n");
            play.intent.aim_origin = {0, 1.2F, -2};
            play.tap(button);
            play.run(1);
            EXPECT_EQ(play.happened(events::damaged, "d").empty(), wall);
        }
    }
}

TEST(Host, RootMotionMovesForOneTickAndWallsStopIt) {
    Play play(ground + box({-3, 0, -3}, {3, 3, -2}) + scout);
    const Control lunge_forward{play.get().id, {.root_motion = {0, 0, -0.5F}}};
    play.world.step({.controls = {&lunge_forward, 1}});
    for (int tick = 0; tick < 10; ++tick) play.world.step();
    EXPECT_NEAR(play.at().z, -0.5F, 1e-5F);
    play.intent.root_motion = {0, 0, -9};
    play.step();
    EXPECT_NEAR(play.at().z, -1.65F, 0.001F);
    EXPECT_TRUE(play.get().motor.grounded);
    play.intent.root_motion = up(0.001F);
    play.step();
    EXPECT_NEAR(play.at().y, 0.001F, 1e-5F);
}

TEST(Host, ABrainKeepsItsStickButTakesTheHostsBones) {
    Play play(ground + scout + actor("g", "gunner", {0, 0, -6}) + "brain = { idle = 'stand' }\n");
    const Control bones{play.get("g").id,
                        {.move = {1, 0}, .yaw = 77, .aim_origin = {0.3F, 0.5F, 0.4F}, .root_motion = {0, 0, -0.01F}}};
    std::optional<Vec3> muzzle;
    for (int tick = 0; tick < 100; ++tick) {
        for (const Event& event : play.world.step({.controls = {&bones, 1}})) {
            if (event.type == events::fired) muzzle = event.position;
        }
    }
    EXPECT_LT(distance(play.at("g"), {0, 0, -7}), 1e-3F);
    EXPECT_EQ(muzzle.value().y, 0.5F);
    EXPECT_LT(play.world.kept<Health>(play.get())->value, 100) << "it aims from the muzzle";
}

TEST(Host, AFallIsFatalWhereTheLevelSays) {
    World world(value_of(Rules::build({standard_catalog(), {.fatal_height = -3}, {value_of(builtin_kind("scout"))}})),
                1, std::array{Spawn{}});
    while (world.actors()[0].alive && world.tick() < 600) world.step();
    EXPECT_NEAR(world.actors()[0].position().y, -3.1F, 0.11F);
}

}  // namespace
}  // namespace lunge::test
