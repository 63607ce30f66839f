#include <thread>

#include "c/structs.hpp"
#include "support/c_calls.hpp"
#include "support/c_game.hpp"

namespace {

// A struct of the API as a later release might have it.
struct GrownStruct {
    std::uint32_t first;
    std::uint32_t added;
};

}  // namespace

template <>
inline constexpr std::size_t lunge::c::oldest_size<GrownStruct> = 4;
template <>
inline constexpr GrownStruct lunge::c::defaults_of<GrownStruct>{0, 7};

namespace lunge::test {
namespace {

TEST(CMisuse, ANullAStaleIdAndAnIdOfAnotherSortAreErrors) {
    const CGame game(ground + scout);
    EXPECT_TRUE(c_misuse(lunge_world_step({}), "lunge_world_step: the world is null"));
    EXPECT_TRUE(c_misuse(lunge_world_step({game.scene.id}), "the world is the id of a scene"));
    EXPECT_TRUE(c_misuse(lunge_world_hash(game.world, nullptr), "'hash' is null"));
    EXPECT_TRUE(c_misuse(lunge_world_remove(game.world, {}), "the actor is null"));
    LungeActorId found{};
    EXPECT_TRUE(c_misuse(lunge_world_find_actor(game.world, "playr", &found), "did you mean 'player'"));
    EXPECT_TRUE(c_misuse(lunge_self_set_yaw({1}, 0), "'self' is stale"));
    c_ok(lunge_world_destroy(game.world));
    LungeWorld next{};
    c_ok(lunge_world_create(game.scene, 0, &next));
    EXPECT_TRUE(c_misuse(lunge_world_step(game.world), "the world has been destroyed"));
    EXPECT_TRUE(c_misuse(lunge_world_destroy(game.world), "the world has been destroyed"));
    c_ok(lunge_world_destroy(next));
}

TEST(CMisuse, AWrongSizeOrNumberIsAnErrorThatChangesNothing) {
    const CGame game(ground + scout);
    const CGame untouched(ground + scout);
    LungeIntent intent{};
    intent.move = {0, 1};
    const auto control = [&](std::size_t size) { return lunge_world_control(game.world, game.id(), &intent, size); };
    EXPECT_TRUE(c_misuse(control(sizeof(void*)), "the size of 'intent' is given as 8, but its sizeof is 80"));
    EXPECT_TRUE(c_misuse(control(sizeof intent + 8), "older than your lunge.h"));
    intent.root_motion.y = NAN;
    EXPECT_TRUE(c_misuse(control(sizeof intent), "'root_motion' is nan"));
    intent.root_motion.y = 0;
    intent.held = 1ULL << 24U;
    EXPECT_TRUE(c_misuse(control(sizeof intent), "no button of this game"));
    EXPECT_TRUE(c_misuse(game.try_to_send(game.effect(LUNGE_EFFECT_KILL, nullptr)), "needs a 'target'"));
    LungeEffect gift = game.effect(LUNGE_EFFECT_GIVE_ITEM, "player");
    gift.name = 12345;
    EXPECT_TRUE(c_misuse(game.try_to_send(gift), "no name that lunge_name gave"));
    game.run(5);
    untouched.run(5);
    EXPECT_EQ(game.hash(), untouched.hash());
}

TEST(CMisuse, AnInputThatCouldDoNothingIsAnErrorOrARefusalThatNamesIt) {
    const CGame game(ground + scout + "attacks.jab = {}\n" + actor("foe", "grunt", {9, 0, 9}));
    LungeIntent intent{};
    intent.root_motion.x = 1;
    c_ok(lunge_world_control(game.world, game.id("foe"), &intent, sizeof intent));
    intent.move.y = 1;
    EXPECT_TRUE(c_misuse(lunge_world_control(game.world, game.id("foe"), &intent, sizeof intent), "brain = false"));
    LungeEffect haste = game.effect(LUNGE_EFFECT_MODIFY, "player", "move.sped", 2);
    game.send(haste);
    game.send(game.effect(LUNGE_EFFECT_TAKE_IN_HAND, "player", "swrod"));
    const std::vector<LungeEvent> refusals = game.run(1, "effect_refused");
    EXPECT_STREQ(lunge_name_text(refusals.at(0).about), "move.sped");
    EXPECT_STREQ(lunge_name_text(refusals.at(1).about), "swrod");
    haste.scale = 0;
    EXPECT_TRUE(c_misuse(game.try_to_send(haste), "lunge_effect_defaults"));
}

TEST(CMisuse, ABadMeshIsNamedWithThePlaceOfItsFault) {
    const CGame game;
    std::array<Vec3, 3> corners{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}};
    const std::array<std::uint32_t, 3> indices{0, 1, 3};
    LungeMesh mesh = c_mesh(corners, "Floor", "friction");
    const auto add = [&] { return lunge_setup_add_solid(game.setup, &mesh, sizeof mesh); };
    EXPECT_TRUE(c_misuse(add(), "'Floor': the line 'friction' of 'properties'"));
    corners[1].y = INFINITY;
    EXPECT_TRUE(c_misuse(add(), "vertex 1 is not finite"));
    corners[1].y = 0;
    mesh.indices = indices.data();
    mesh.index_count = 3;
    EXPECT_TRUE(c_misuse(add(), "indices[2] is 3, but there are 3 vertices"));
    mesh.index_count = 2;
    EXPECT_TRUE(c_misuse(add(), "not a multiple of 3"));
}

TEST(CMisuse, EachThreadHasItsOwnErrorAndWorldsOfOneSceneRunAtOnce) {
    const CGame game(ground + scout + actor("foe", "grunt", {3, 0, -5}));
    EXPECT_TRUE(c_misuse(lunge_world_step({}), "is null"));
    std::array<std::uint64_t, 3> hashes{};
    std::vector<std::thread> threads;
    threads.reserve(hashes.size());
    for (std::uint64_t& hash : hashes) {
        threads.emplace_back([&] {
            EXPECT_STREQ(lunge_error(), "");
            LungeWorld own{};
            lunge_world_create(game.scene, 0, &own);
            for (int tick = 0; tick < 200; ++tick) lunge_world_step(own);
            lunge_world_hash(own, &hash);
            lunge_world_destroy(own);
        });
    }
    game.run(200);
    for (std::thread& thread : threads) thread.join();
    EXPECT_THAT(hashes, testing::Each(game.hash()));
}

TEST(CStructs, AnOlderCallersStructsAreReadWithDefaultsAndWrittenNoFurtherThanTheyGo) {
    std::array<std::uint32_t, 4> old{1, 2, 3, 4};
    auto* const as_grown = reinterpret_cast<GrownStruct*>(old.data());
    const GrownStruct second = c::read_struct(as_grown, 4, "old", 1);
    EXPECT_EQ(second.first, 2U);
    EXPECT_EQ(second.added, 7U);
    c::Out(as_grown, 4, "old").set({8, 9}, 1);
    EXPECT_THAT(old, testing::ElementsAre(1, 8, 3, 4));
    std::vector<GrownStruct> own{{1, 2}, {3, 4}, {5, 6}};
    const GrownStruct* given = nullptr;
    std::size_t count = 0;
    c::ArrayOut(&given, 4, &count, "old").give(own);
    std::memcpy(old.data(), given, 4 * count);
    EXPECT_THAT(old, testing::ElementsAre(1, 3, 5, 4));
    for (const std::size_t size : {0U, 6U, 12U}) EXPECT_THROW(c::read_struct(as_grown, size, "old"), c::Failure);
}

// If this fails, a struct has grown: give it an `oldest_size`, and defaults for its new fields. These never change.
TEST(CStructs, EachIsTakenAtTheSizeThatItWasFirstReleasedWith) {
    static_assert(sizeof(void*) == 8);
    using c::oldest_size;
    const std::array sizes{oldest_size<LungeHost>,       oldest_size<LungeMesh>,      oldest_size<LungeSceneDef>,
                           oldest_size<LungeSetting>,    oldest_size<LungeReport>,    oldest_size<LungeProblem>,
                           oldest_size<LungeIntent>,     oldest_size<LungeSpawn>,     oldest_size<LungeColliderDef>,
                           oldest_size<LungeEffect>,     oldest_size<LungeWorldInfo>, oldest_size<LungeActor>,
                           oldest_size<LungeEvent>,      oldest_size<LungeAnimation>, oldest_size<LungeCollider>,
                           oldest_size<LungeProjectile>, oldest_size<LungePickup>,    oldest_size<LungeZone>,
                           oldest_size<LungeTriangle>,   oldest_size<LungeLine>,      oldest_size<LungeQuery>,
                           oldest_size<LungeHit>,        oldest_size<LungeWaypoint>,  oldest_size<LungePartDef>,
                           oldest_size<LungeField>,      oldest_size<LungeBody>};
    EXPECT_THAT(sizes,
                testing::ElementsAreArray<std::size_t>({40,  56,  32, 88, 32, 32, 80, 40, 56, 68, 48,  128, 88,
                                                        116, 112, 40, 36, 52, 40, 28, 52, 56, 16, 144, 56,  92}));
}

TEST(CCalls, RandomSequencesKeepEveryPromise) {
    std::size_t succeeded = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Random random{seed};
        std::vector<std::uint8_t> bytes(3000);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
        SCOPED_TRACE(seed);
        succeeded += CCalls(bytes).run();
    }
    EXPECT_GT(succeeded, 1000U);
}

TEST(CCalls, ReachEveryFunctionOfTheHeader) {
    const std::string calls = read_file(LUNGE_SOURCE_DIR "/tests/support/c_calls.hpp") +
                              read_file(LUNGE_SOURCE_DIR "/tests/support/c_hooks.hpp");
    std::istringstream header(read_file(LUNGE_SOURCE_DIR "/include/lunge/lunge.h"));
    int count = 0;
    for (std::string line; std::getline(header, line);) {
        if (!line.starts_with("LUNGE_API ")) continue;
        const std::size_t start = line.find("lunge_");
        EXPECT_NE(calls.find(line.substr(start, line.find('(') - start)), std::string::npos) << line;
        ++count;
    }
    EXPECT_GT(count, 80);
}

}  // namespace
}  // namespace lunge::test
