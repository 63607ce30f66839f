#include "lunge/sim/query.hpp"

#include <gmock/gmock.h>

#include "lunge/combat/health.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/save.hpp"
#include "support/draw.hpp"
#include "support/play.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string firing_range = ground + box({-3, 0, -11.3F}, {3, 4, -10.3F}) + "tags = ['wall']\n" + scout +
                                 actor("near", "dummy", {0, 0, -4.7F}) + "body = { radius = 0.4 }\n" +
                                 actor("hidden", "dummy", {0, 0, -15});

TEST(Query, ARaycastMeetsTheNearerOfAnActorAndAWall) {
    Play play(firing_range);
    Query query(play.world);
    const ActorId player = play.get().id;
    EXPECT_EQ(query.raycast({0, 1, 0}, {0, 1, -20}).value().actor, player) << "it starts inside";
    const QueryHit body = query.raycast({0, 1, 0}, {0, 1, -20}, {.ignore = player}).value();
    EXPECT_EQ(std::pair(body.actor, body.user), std::pair(play.get("near").id, std::uint64_t{1}));
    EXPECT_NEAR(distance(body.point, {0, 1, -4.3F}), 0, 1e-4);
    EXPECT_NEAR(distance(body.normal, {0, 0, 1}), 0, 1e-4);
    EXPECT_NEAR(body.fraction, 4.3 / 20, 1e-5);
    const QueryHit wall = query.raycast({0, 1, -6}, {0, 1, -20}).value();
    EXPECT_FALSE(wall.actor);
    EXPECT_TRUE(play.world.rules().level().has_tag(wall.surface, "wall"));
    EXPECT_EQ(query.raycast({0, 1, -6}, {0, 1, -20}, {.solids = false}).value().actor, play.get("hidden").id);
    EXPECT_EQ(query.raycast({0, 1, 0}, {0, 1, -20}, {.hurt_by = players}).value().actor, play.get("near").id);
    EXPECT_NEAR(query.raycast({0, 1, 0}, {0, 1, -20}, {.actors = false}).value().point.z, -10.3, 1e-4);
    EXPECT_FALSE(query.raycast({0, 1, 0}, {std::nanf(""), 1, -20}));
    EXPECT_THAT(query.overlap({std::nanf(""), 0, 0}, 5), IsEmpty());
    EXPECT_FALSE(query.sweep_sphere({}, std::nanf(""), {1, 0, 0}));
}

TEST(Query, AHugeDistanceMeansAsFarAsItGoes) {
    Play play(firing_range);
    Query query(play.world);
    for (const float far : {1e4F, 5e6F, 1e30F}) {
        EXPECT_NEAR(query.raycast({0, 1, -2}, {0, 1, -far}).value().point.z, -4.3, 1e-3) << far;
        EXPECT_NEAR(query.raycast({2, 1, -2}, {2, 1, -far}).value().point.z, -10.3, 1e-3) << far;
        EXPECT_NEAR(query.sweep_sphere({2, 1, -2}, 0.5F, {0, 0, -far}).value().fraction * far, 7.8, 0.02) << far;
        EXPECT_FALSE(query.sweep_sphere({2, 1, -2}, 0.5F, {far, far, far})) << far;
    }
}

TEST(Query, ASweepStopsWhereTheShapesTouch) {
    Play play(firing_range);
    Query query(play.world);
    const QueryHit body = query.sweep_sphere({0, 1, -2}, 0.25F, {0, 0, -30}).value();
    EXPECT_NEAR(30 * body.fraction, 2.7 - 0.65, 1e-3);
    EXPECT_NEAR(distance(body.point, {0, 1, -4.3F}), 0, 1e-3);
    const QueryHit wall = query.sweep({0.3F, 1.7F}, {2, 0, 19}, {0, 0, -38}).value();
    EXPECT_NEAR(38 * wall.fraction, 29, 0.02) << "it slides over the floor that it stands on";
    EXPECT_TRUE(query.fits({0.3F, 1.7F}, {2, 0, -9}));
    EXPECT_FALSE(query.fits({0.3F, 1.7F}, {2, 0, -10.2F}));
}

TEST(Query, AnswersFollowTeleportsSpawnsDeathsRewindsLoadsAndAssignments) {
    Play play(firing_range);
    Query query(play.world);
    const ActorId near = play.get("near").id;
    const auto there = [&] { return query.overlap({9, 1, 9}, 1); };
    const World first = play.world;
    Snapshot start;
    play.world.snapshot(start);
    EXPECT_THAT(there(), IsEmpty());
    const Effect teleport(near, Relocate{{9, 0, 9}});
    const Spawn another{.kind = play.get("hidden").kind, .position = {9.5F, 0, 9}, .user = 50};
    play.world.step({.spawns = {&another, 1}, .effects = {&teleport, 1}});
    const std::uint64_t hash = play.world.hash();
    EXPECT_THAT(there(), ElementsAre(near, play.world.find_user(50)->id));
    EXPECT_EQ(play.world.hash(), hash);
    const std::vector<std::byte> save = value_of(save_to_bytes(play.world));
    play.give({near, Kill{}});
    play.step();
    EXPECT_EQ(there().size(), 1U);
    play.world.restore(start);
    EXPECT_THAT(there(), IsEmpty());
    value_of(load_from_bytes(play.world, save));
    EXPECT_EQ(there().size(), 2U);
    play.world = first;
    EXPECT_THAT(there(), IsEmpty());
}

TEST(Query, In2DABodyIsABox) {
    Play play(side_on + slab({-9, -1}, {9, 0}) + "[player]\nat = [2.3, 0]\nbody = { radius = 0.4, height = 1.5 }\n");
    Query query(play.world);
    const QueryHit corner = query.raycast({0, 1.49F}, {5, 1.49F}).value();
    EXPECT_NEAR(corner.point.x, 1.9, 1e-4);
    EXPECT_EQ(corner.normal, (Vec3{-1, 0, 0}));
    EXPECT_NEAR(query.sweep({0.2F, 1}, {2.8F, 5}, {0, -5}).value().fraction, 0.7, 1e-3);
    EXPECT_EQ(query.overlap({1.85F, 1.55F}, 0.08F).size(), 1U);
    EXPECT_THAT(query.overlap({1.85F, 1.55F}, 0.06F), IsEmpty());
}

TEST(QueryProperty, SweepsAndOverlapsAgreeWithWalkingAlongInSmallSteps) {
    std::string scene;
    Random random{3};
    for (int index = 0; index < 60; ++index) {
        const Vec3 at{random.between(-12, 12), random.between(-3, 3), random.between(-12, 12)};
        scene += actor("a" + std::to_string(index), "dummy", at) +
                 (index % 7 == 0 ? "body = { radius = 1.7, height = 4.3 }\n" : "");
    }
    const Play play(scene);
    Query query(play.world);
    const auto body_of = [&](const Actor& one) {
        const Body& body = play.world.rules().body_of(one);
        return Presence{.position = one.position(), .radius = body.radius, .height = body.height};
    };
    int hits = 0;
    EXPECT_PROPERTY([&] {
        const float radius = draw_float(0.02F, 1);
        const CapsuleShape shape{radius, 2 * radius + draw_float(0, 2)};
        const Vec3 feet{draw_float(-15, 15), draw_float(-4, 4), draw_float(-15, 15)};
        const Vec3 move{draw_float(-25, 25), draw_float(-4, 4), draw_float(-25, 25)};
        const auto least_gap = [&](float fraction) {
            const Presence own{.position = feet + move * fraction, .radius = shape.radius, .height = shape.height};
            float least = Bounds::infinity;
            for (const Actor& one : play.world.actors()) least = std::min(least, own.gap_to(body_of(one)));
            return least;
        };
        const std::optional<QueryHit> hit = query.sweep(shape, feet, move);
        const float free = hit ? hit->fraction : 1;
        hits += hit ? 1 : 0;
        for (int step = 0; free > 0 && step < 200; ++step)
            RC_ASSERT(least_gap(free * static_cast<float>(step) / 200) > -1e-3F);
        if (hit) RC_ASSERT(least_gap(free) < 1e-3F);

        std::vector<ActorId> touched;
        for (const Actor& one : play.world.actors()) {
            if (distance(body_of(one).axis_near(feet), feet) <= 4 * radius + body_of(one).radius)
                touched.push_back(one.id);
        }
        RC_ASSERT(query.overlap(feet, 4 * radius) == touched);
    });
    EXPECT_GT(hits, 3);
}

TEST(Query, ABoxTouchesABodyButNotTheCornersRoundIt) {
    Play play(ground + scout + "body = { radius = 0.5, height = 2 }\n");
    Query query(play.world);
    EXPECT_EQ(query.overlap(Bounds{{0.45F, 1, -1}, {2, 1.1F, 1}}).size(), 1U);
    EXPECT_THAT(query.overlap(Bounds{{0.4F, 0, 0.4F}, {2, 2, 2}}), IsEmpty());
    EXPECT_THAT(query.overlap(Bounds{{0.45F, 1.9F, -1}, {2, 3, 1}}), IsEmpty());
}

TEST(Gauges, AreSetWithNoHitAtSpawnOrLaterAndReplay) {
    Play play(ground + scout +
              "health = { armor = 1, invulnerable_time = 9 }\nenergy = { regen = 0 }\nstamina = { regen = 0 }\n");
    const auto gauges = [](const World& world, std::uint64_t user) {
        const Actor& one = *world.find_user(user);
        return std::array{world.kept<Health>(one)->value, world.kept<Stamina>(one)->value,
                          world.kept<Energy>(one)->value};
    };
    TempFolder folder;
    Recorder recorder = value_of(Recorder::to_file(folder.path() / "a.rec", play.world));
    const ActorId id = play.get().id;
    const std::array effects{Effect(id, SetHealth{37}), Effect(id, SetStamina{-5}), Effect(id, SetEnergy{1e9F})};
    const std::array spawns{Spawn{.position = {3, 0, 0}, .user = 8, .health = 12, .energy = 0},
                            Spawn{.user = 9, .health = 0}};
    recorder.step(play.world, {.spawns = spawns, .effects = effects});
    EXPECT_THAT(gauges(play.world, 0), ElementsAre(37, 0, 100));
    EXPECT_THAT(gauges(play.world, 8), ElementsAre(12, 100, 0));
    EXPECT_EQ(std::ranges::count(play.world.events(), events::damaged, &Event::type), 0);
    EXPECT_EQ(std::ranges::count(play.world.events(), events::spawn_refused, &Event::type), 1);
    ASSERT_FALSE(recorder.finish());
    Replay replay = value_of(Replay::from_file(folder.path() / "a.rec", standard_catalog()));
    value_of(replay.step());
    EXPECT_EQ(replay.world().hash(), play.world.hash());

    play.give({id, SetHealth{std::nanf("")}});
    play.give({id, SetHealth{0}});
    play.give({id, SetHealth{50}});
    play.step();
    EXPECT_EQ(play.happened(events::effect_refused).size(), 1U);
    EXPECT_FALSE(play.get().alive);
    EXPECT_EQ(gauges(play.world, 0)[0], 0);
}

TEST(Gauges, AreSetForTheFirstActorsOfAWorld) {
    const Rules rules = value_of(Rules::build({.kinds = {value_of(builtin_kind("scout"))}}));
    const World world(rules, 1, std::array{Spawn{.health = 5}});
    EXPECT_EQ(world.kept<Health>(world.actors()[0])->value, 5);
}

TEST(Players, ThoseWithNoPlaceStartApartOnSafeFloor) {
    // A wall on the right, and a drop on the left.
    const Play play(box({-0.6F, -1, -9}, {9, 0.13F, 9}) + box({0.6F, 0, -9}, {0.7F, 3, 9}) +
                    "[[player]]\nat = [0, 0.13, 0]\n[[player]]\n[[player]]\n");
    EXPECT_NEAR(distance(play.at(), {0, 0.13F, 0}), 0, 1e-3);
    for (const char* name : {"player2", "player3"}) {
        EXPECT_NEAR(play.at(name).x, 0, 1e-3);
        EXPECT_GT(distance(play.at(name), play.at()), 0.8F);
    }
    EXPECT_GT(distance(play.at("player2"), play.at("player3")), 0.8F);
}

TEST(Players, ASceneMayHaveSeveral) {
    Play play(ground + zone("goal", {5, 0, -9}, {7, 2, -5}) +
              "[[player]]\nat = [0, 0, 0]\n[[player]]\n[[player]]\nname = 'Ada'\nkind = 'grunt'\nat = [6, 0, 0]\n" +
              actor("dummy", "dummy", {-9, 0, 0}) + "[[input]]\nactor = 'ada'\ntime = 1\nmove = [0, 1]\n");
    ASSERT_EQ(play.scene.actors.size(), 4U);
    Script script(play.scene.cues, play.world);
    const Effect death(play.get().id, Kill{});
    while (play.time() < 1) play.world.step({.controls = script.controls(play.world)});
    EXPECT_GT(distance(play.at(), play.at("player2")), 0.5F) << "one with no place starts beside the first";
    EXPECT_TRUE(play.get("player2").player && play.get("Ada").player && !play.get("dummy").player);
    play.world.step({.effects = {&death, 1}});
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    while (play.time() < 4) play.world.step({.controls = script.controls(play.world)});
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

}  // namespace
}  // namespace lunge::test
