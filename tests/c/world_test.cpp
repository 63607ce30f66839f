#include "lunge/collide/shapes.hpp"
#include "lunge/combat/animation.hpp"
#include "support/c_game.hpp"

namespace lunge::test {
namespace {

Vec3 of_c(LungeVec3 v) {
    return {v.x, v.y, v.z};
}

class CWorldAtRate : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Rates, CWorldAtRate, testing::Values(20, 60, 144));

TEST_P(CWorldAtRate, TheSameInputsGiveTheSameActorsAnimationsAndEventsAsInCpp) {
    const std::string text = at_rate(GetParam()) + ground + box({-3, 0, -4}, {2, 0.27F, -2}) + "yaw = 23\n" + scout +
                             actor("a", "grunt", {4, 0, -6}) + actor("b", "gunner", {-7, 0, 3});
    const CGame game(text);
    const Scene scene = value_of(parse_scene(text));
    World world = scene.start(value_of(Rules::build(scene.setup)));
    Random random{3};
    std::size_t heard = 0;
    for (int tick = 0; tick < 4 * GetParam(); ++tick) {
        LungeIntent given{};
        given.move = {random.between(-1, 1), random.between(0, 1)};
        given.yaw = static_cast<float>(tick) * 3;
        given.held = random.below(8) == 0 ? random.below(1U << button_names.size()) : 0;
        const Control control{world.cast()[0],
                              {.move = {given.move.x, given.move.y}, .yaw = given.yaw, .held = {given.held}}};
        c_ok(lunge_world_control(game.world, game.id(), &given, sizeof given));
        game.run(1);
        const std::span<const Event> events = world.step({.controls = {&control, 1}});
        ASSERT_EQ(game.hash(), world.hash());
        const std::vector<LungeEvent> told = game.all(lunge_world_events);
        ASSERT_EQ(told.size(), events.size());
        for (std::size_t i = 0; i < told.size(); ++i, ++heard) {
            EXPECT_EQ(lunge_name_text(told[i].type), events[i].type.text());
            EXPECT_EQ(of_c(told[i].position), events[i].position);
        }
        const std::vector<LungeActor> actors = game.all(lunge_world_actors);
        const std::vector<LungeAnimation> animations = game.all(lunge_world_animations);
        for (std::size_t i = 0; i < actors.size(); ++i) {
            const Actor& own = world.actors()[actors[i].id.slot];
            EXPECT_LT(distance(of_c(actors[i].last_position), pose_between_ticks(own, 0).position), 1e-5);
            EXPECT_LE(std::abs(actors[i].yaw - actors[i].last_yaw), 180);
            EXPECT_EQ(lunge_name_text(animations[i].movement), animation_of(world, own).locomotion.state);
            EXPECT_EQ(animations[i].clip, static_cast<std::uint32_t>(animation_of(world, own).clip));
        }
    }
    EXPECT_GT(heard, 10U);
}

TEST(CWorld, ATapBetweenTwoStepsIsAPress) {
    const CGame game(ground + scout);
    game.run(2);
    game.control({}, LUNGE_BUTTON_JUMP);
    game.control({});
    EXPECT_EQ(game.run(2, "jumped").size(), 1U);
}

TEST(CWorld, EachButtonsBitIsThatOfItsName) {
    const CGame game(scout);
    const std::string header = read_file(LUNGE_SOURCE_DIR "/include/lunge/lunge.h");
    for (std::size_t place = 0; place < button_names.size(); ++place) {
        std::string name(button_names[place]);
        std::uint64_t bit = 0;
        c_ok(lunge_world_find_button(game.world, name.c_str(), &bit));
        EXPECT_EQ(bit, std::uint64_t{1} << place);
        std::ranges::transform(name, name.begin(), [](char letter) { return static_cast<char>(std::toupper(letter)); });
        EXPECT_THAT(header, testing::HasSubstr("LUNGE_BUTTON_" + name + " = 1 << " + std::to_string(place)));
    }
}

TEST(CWorld, AScenesScriptPlaysUnlessTheHostControlsAndFollowsARewind) {
    const CGame game(ground + scout + "[[input]]\ntime = 0\nmove = [1, 0]\n[[input]]\ntime = 0.5\nmove = [0, 1]\n");
    LungeSnapshot start{};
    c_ok(lunge_snapshot_create(&start));
    c_ok(lunge_world_snapshot(game.world, start));
    game.run(60);
    const std::uint64_t scripted = game.hash();
    EXPECT_GT(game.get().position.x, 1);
    c_ok(lunge_world_restore(game.world, start));
    game.run(60);
    EXPECT_EQ(game.hash(), scripted);
    c_ok(lunge_world_restore(game.world, start));
    for (int tick = 0; tick < 20; ++tick) {
        game.control({-1, 0});
        game.run(1);
    }
    EXPECT_LT(game.get().position.x, -0.5);
    c_ok(lunge_snapshot_destroy(start));
}

TEST(CWorld, ASpawnedActorHasItsUserIdAndOnceRemovedItsIdIsStale) {
    const CGame game(ground + scout + "[kinds.dummy]\nteam = 'enemies'\n");
    LungeSpawn spawn = c_defaults(lunge_spawn_defaults);
    EXPECT_TRUE(c_misuse(lunge_world_spawn(game.world, &spawn, sizeof spawn), "'kind'"));
    EXPECT_TRUE(c_misuse(lunge_world_find_kind(game.world, "boss", &spawn.kind), "add [kinds.boss]"));
    c_ok(lunge_world_find_kind(game.world, "dummy", &spawn.kind));
    spawn.user = 1ULL << 40U;
    spawn.position = {3, 0, 0};
    spawn.health = 7;
    c_ok(lunge_world_spawn(game.world, &spawn, sizeof spawn));
    const LungeEvent spawned = game.run(1, "spawned").at(0);
    EXPECT_EQ(spawned.user, spawn.user);
    LungeActor made = game.all(lunge_world_actors).at(1);
    LungeName kind = 0;
    c_ok(lunge_world_kind_name(game.world, made.kind, &kind));
    EXPECT_EQ(kind, lunge_name("dummy"));
    EXPECT_EQ(made.health, 7);
    EXPECT_STREQ(lunge_name_text(made.team), "enemies");
    c_ok(lunge_world_remove(game.world, spawned.actor));
    game.run(1);
    EXPECT_EQ(game.all(lunge_world_actors).size(), 1U);
    EXPECT_TRUE(c_misuse(lunge_world_actor(game.world, spawned.actor, &made, sizeof made), "has left it"));
    EXPECT_TRUE(c_misuse(lunge_world_remove(game.world, spawned.actor), "has left it"));
}

TEST(CWorld, AColliderOfTheHostsOwnShapeCarriesAnActorUntilItIsRemoved) {
    CGame game;
    const std::vector<Vec3> corners = corners_in(box_triangles({{-2, -0.3F, -2}, {2, 0, 2}}));
    const LungeMesh mesh = c_mesh(corners, "raft", "tags = wood");
    LungeColliderDef raft = c_defaults(lunge_collider_defaults);
    c_ok(lunge_setup_add_shape(game.setup, &mesh, sizeof mesh, &raft.shape));
    game.start(scout);
    raft.user = 9;
    for (int tick = 0; tick < 60; ++tick) {
        raft.position.x = std::max(0.0F, static_cast<float>(tick - 9)) / 20;
        c_ok(lunge_world_set_collider(game.world, &raft, sizeof raft));
        game.run(1);
    }
    EXPECT_NEAR(game.get().position.x, 2.5, 1e-3);
    const LungeCollider told = game.all(lunge_world_colliders).at(0);
    EXPECT_EQ(game.get().ground, told.id);
    EXPECT_FLOAT_EQ(told.last_position.x, 2.45F);
    const LungeTriangle* triangles = nullptr;
    std::size_t count = 0;
    LungeBool is_wood = 0;
    c_ok(lunge_world_triangles(game.world, told.id, &triangles, sizeof *triangles, &count));
    c_ok(lunge_world_has_tag(game.world, game.get().surface, lunge_name("wood"), &is_wood));
    EXPECT_EQ(count, 12U);
    EXPECT_TRUE(is_wood);

    c_ok(lunge_world_set_collider(game.world, &raft, sizeof raft));
    c_ok(lunge_world_remove_collider(game.world, 9));
    game.run(2);
    EXPECT_TRUE(game.all(lunge_world_colliders).empty());
    EXPECT_TRUE(c_misuse(lunge_world_remove_collider(game.world, 9), "no collider of yours"));
}

TEST(CWorld, CollidersAreSetAndRemovedInTheOrderOfTheCalls) {
    const CGame game(ground + scout);
    std::set<std::uint64_t> expected;
    Random random{5};
    LungeColliderDef crate = c_defaults(lunge_collider_defaults);
    crate.position.x = 9;
    for (int tick = 0; tick < 40; ++tick) {
        for (int call = 0; call < 8; ++call) {
            crate.user = random.below(5);
            if (random.below(2) == 0 && expected.erase(crate.user) > 0) {
                c_ok(lunge_world_remove_collider(game.world, crate.user));
            } else {
                c_ok(lunge_world_set_collider(game.world, &crate, sizeof crate));
                expected.insert(crate.user);
            }
        }
        game.run(1);
        std::set<std::uint64_t> found;
        for (const LungeCollider& collider : game.all(lunge_world_colliders)) found.insert(collider.user);
        ASSERT_EQ(found, expected);
    }
}

TEST(CWorld, EffectsReachActors) {
    const CGame game("status.Burning = { damage = 0, duration = 9 }\n" + ground + scout +
                     "energy = {}\nitems = {}\nhealth = { resist = { fire = 0.5 }, invulnerable_time = 0 }\n" +
                     actor("other", "dummy", {5, 0, 0}));
    LungeEffect hit = game.effect(LUNGE_EFFECT_DAMAGE, "player", "fire", 30);
    hit.by = game.id("other");
    game.send(hit);
    const LungeEvent damaged = game.run(1, "damaged").at(0);
    EXPECT_EQ(damaged.amount, 15);
    EXPECT_EQ(damaged.by_user, 1U);

    game.send(game.effect(LUNGE_EFFECT_SET_STAMINA, "player", "", 11));
    game.send(game.effect(LUNGE_EFFECT_SET_ENERGY, "player", "", 22));
    game.send(game.effect(LUNGE_EFFECT_GIVE_ITEM, "player", "bomb", 3));
    game.send(game.effect(LUNGE_EFFECT_INFLICT, "player", "burning"));
    LungeEffect lasting = game.effect(LUNGE_EFFECT_MODIFY, "player", "health.max", 20);
    lasting.scale = 2;
    lasting.seconds = INFINITY;
    game.send(lasting);
    LungeEffect away = game.effect(LUNGE_EFFECT_TELEPORT, "player");
    away.position = {0, 0, 7};
    game.send(away);
    LungeEffect stun = game.effect(LUNGE_EFFECT_STUN, "player");
    stun.seconds = 1;
    game.send(stun);
    game.send(game.effect(LUNGE_EFFECT_KILL, "other"));
    EXPECT_STREQ(lunge_name_text(game.run(1, "status_began").at(0).about), "Burning");
    const LungeActor player = game.get();
    EXPECT_EQ(player.stamina, 11);
    EXPECT_EQ(player.energy, 22);
    EXPECT_EQ(player.max_health, 240);
    EXPECT_EQ(player.last_position.z, 7);
    EXPECT_TRUE(player.stunned);
    EXPECT_FALSE(game.get("other").alive);
    std::int32_t bombs = 0;
    c_ok(lunge_world_item_count(game.world, game.id(), lunge_name("Bomb"), &bombs));
    EXPECT_EQ(bombs, 3);
}

TEST(CWorld, EffectsReachTheWorld) {
    const CGame game("variables = { gems = 1 }\n" + ground + scout +
                     "[[trigger]]\nwhen = { gems = 7 }\nsay = '七つ'\n");
    game.send(game.effect(LUNGE_EFFECT_SET_VARIABLE, nullptr, "gems", 4));
    game.send(game.effect(LUNGE_EFFECT_ADD_VARIABLE, nullptr, "gems", 3));
    LungeEffect loot = game.effect(LUNGE_EFFECT_PICKUP, nullptr, "coin", 2);
    loot.position = {4, 1, 0};
    game.send(loot);
    EXPECT_STREQ(lunge_name_text(game.run(3, "said").at(0).message), "七つ");
    double gems = 0;
    c_ok(lunge_world_variable(game.world, lunge_name("gems"), &gems));
    EXPECT_EQ(gems, 7);
    EXPECT_TRUE(c_misuse(lunge_world_variable(game.world, lunge_name("gms"), &gems), "no variable 'gms'"));
    EXPECT_STREQ(lunge_name_text(game.all(lunge_world_pickups).at(0).item), "coin");
    LungeEffect pause = game.effect(LUNGE_EFFECT_TIME_SCALE, nullptr);
    pause.scale = 0;
    game.send(pause);
    game.run(1);
    const double time = game.info().time;
    game.run(5);
    EXPECT_EQ(game.info().time, time);
}

TEST(CWorld, QueriesMeetActorsAndSolids) {
    const CGame game(ground + scout + actor("near", "dummy", {0, 0, -4}) + box({-2, 0, -9}, {2, 3, -8.3F}));
    LungeQuery query = c_defaults(lunge_query_defaults);
    query.ignore = game.id();
    query.from = {0, 1, 0};
    query.to = {0, 1, -10};
    LungeHit hit{};
    const auto cast = [&] { c_ok(lunge_world_cast(game.world, &query, sizeof query, &hit, sizeof hit)); };
    cast();
    EXPECT_EQ(hit.user, 1U);
    query.actors = 0;
    cast();
    EXPECT_NEAR(hit.fraction, 0.83, 1e-4);
    query.radius = 0.5F;
    cast();
    EXPECT_NEAR(hit.fraction, 0.78, 1e-3);
    query.from.y = query.to.y = 3.1F;
    query.height = 2;
    cast();
    EXPECT_FALSE(hit.hit);
    EXPECT_EQ(hit.fraction, 1);

    const LungeActorId* found = nullptr;
    std::size_t count = 0;
    query = c_defaults(lunge_query_defaults);
    query.radius = 5;
    c_ok(lunge_world_overlap(game.world, &query, sizeof query, &found, &count));
    EXPECT_EQ(count, 2U);
    query.hurt_by = lunge_name("players");
    query.radius = 0;
    query.from = {9, 9, 9};
    query.to = {-9, 0, -9};
    c_ok(lunge_world_overlap(game.world, &query, sizeof query, &found, &count));
    ASSERT_EQ(count, 1U);
    EXPECT_EQ(found[0].slot, game.id("near").slot);
}

TEST(CWorld, ZonesProjectilesAndDebugLinesAreListed) {
    const CGame game(ground + scout + zone("pickup", {-1, 0, -1}, {1, 3, 1}) + "name = 'Heart'\nhealth = 5\n" +
                     actor("gunman", "gunner", {0, 0, -9}));
    EXPECT_EQ(game.run(1, "collected").at(0).zone_name, lunge_name("Heart"));
    const LungeZone heart = game.all(lunge_world_zones).at(0);
    EXPECT_TRUE(heart.taken);
    EXPECT_EQ(of_c(heart.center), up(1.5F));
    EXPECT_EQ(heart.type, lunge_name("pickup"));
    for (int tick = 0; tick < 600 && game.all(lunge_world_projectiles).empty(); ++tick) game.run(1);
    EXPECT_GT(game.all(lunge_world_projectiles).at(0).velocity.z, 1);
    const LungeLine* lines = nullptr;
    std::size_t count = 0;
    const auto shows_a_target = [&](LungeActorId whose) {
        c_ok(lunge_world_debug_lines(game.world, whose, &lines, sizeof *lines, &count));
        return std::ranges::count(std::span(lines, count), lunge_name("target"), &LungeLine::shows) > 0;
    };
    EXPECT_TRUE(shows_a_target({}));
    EXPECT_FALSE(shows_a_target(game.id()));
}

}  // namespace
}  // namespace lunge::test
