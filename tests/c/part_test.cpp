#include <functional>
#include <thread>

#include "support/c_game.hpp"

namespace lunge::test {
namespace {

/// A part named "mine", whose hooks are the test's own functions.
struct CPart {
    using Hook = std::function<bool(LungeCall&)>;
    struct Tuning {
        float speed = 6;
        std::int32_t count = 2;
        LungeBool loud = 0;
        std::int32_t style = 0;
        LungeVec2 range{1, 2};
        LungeVec3 home{};
        LungeName cry = lunge_name("boo");
    };

    template <Hook CPart::*hook>
    [[nodiscard]] LungeHook bound() const {
        if (!(this->*hook)) return nullptr;
        return [](LungeCall* call) -> LungeBool { return (static_cast<CPart*>(call->context)->*hook)(*call) ? 1 : 0; };
    }

    LungeStatus try_to_add_to(const CGame& game) {
        const LungePartDef def{name,
                               nullptr,
                               this,
                               [](void* part) { ++static_cast<CPart*>(part)->releases; },
                               &defaults,
                               sizeof defaults,
                               kept_size,
                               machine != LUNGE_NO_MACHINE ? sizeof(float) : 0,
                               bound<&CPart::spawn>(),
                               bound<&CPart::tick>(),
                               bound<&CPart::hear>(),
                               bound<&CPart::intercept>(),
                               bound<&CPart::receive>(),
                               bound<&CPart::wants>(),
                               bound<&CPart::enter>(),
                               bound<&CPart::update>(),
                               bound<&CPart::exit>(),
                               machine,
                               priority};
        return lunge_setup_add_part(game.setup, &def, sizeof def, fields.data(), sizeof(LungeField), fields.size());
    }
    void start(CGame& game, const std::string& text) {
        c_ok(try_to_add_to(game));
        game.start(text);
    }

    static const Tuning& tuning(const LungeCall& call) { return *static_cast<const Tuning*>(call.tuning); }
    static float& kept(const LungeCall& call) { return *static_cast<float*>(call.kept); }
    static float& active(const LungeCall& call) { return *static_cast<float*>(call.active); }

    const char* name = "mine";
    std::uint32_t machine = LUNGE_NO_MACHINE;
    std::int32_t priority = 450;
    std::size_t kept_size = sizeof(float);
    Tuning defaults;
    std::vector<LungeField> fields{
        {"speed", "m/s", nullptr, nullptr, 0, 50, LUNGE_FIELD_NUMBER, offsetof(Tuning, speed)},
        {"count", nullptr, nullptr, nullptr, 0, 0, LUNGE_FIELD_WHOLE, offsetof(Tuning, count)},
        {"loud", nullptr, nullptr, nullptr, 0, 0, LUNGE_FIELD_FLAG, offsetof(Tuning, loud)},
        {"style", nullptr, nullptr, "Plain, fancy", 0, 0, LUNGE_FIELD_CHOICE, offsetof(Tuning, style)},
        {"range", nullptr, nullptr, nullptr, 0, 9, LUNGE_FIELD_PAIR, offsetof(Tuning, range)},
        {"home", nullptr, nullptr, nullptr, 0, 0, LUNGE_FIELD_POINT, offsetof(Tuning, home)},
        {"cry", nullptr, nullptr, nullptr, 0, 0, LUNGE_FIELD_TEXT, offsetof(Tuning, cry)}};
    Hook spawn, tick, hear, intercept, receive, wants, enter, update, exit;
    int releases = 0;
};

float kept_by(const CGame& game, const char* actor = "player") {
    float kept = -1;
    c_ok(lunge_world_kept(game.world, game.id(actor), lunge_name("mine"), &kept, sizeof kept));
    return kept;
}

// A leap along x on `dash`, which lasts half a second, and draws luck.
CPart c_leap() {
    CPart part;
    part.machine = LUNGE_MOVEMENT;
    part.wants = [](LungeCall& call) {
        LungeIntent intent{};
        lunge_self_intent(call.self, &intent, sizeof intent);
        return (intent.pressed & LUNGE_BUTTON_DASH) != 0;
    };
    part.enter = [](LungeCall& call) {
        lunge_self_random(call.self, &CPart::kept(call));
        lunge_self_set_velocity(call.self, {CPart::tuning(call).speed, 5, 0});
        lunge_self_set_yaw(call.self, 270);
        call.holds = 1;
        return true;
    };
    part.update = [](LungeCall& call) {
        if (CPart::active(call) > 0.5F - call.dt / 2) return false;
        CPart::active(call) += call.dt;
        call.progress = 2 * CPart::active(call);
        return lunge_self_accelerate(call.self, {0, -16, 0}) == LUNGE_OK;
    };
    part.exit = [](LungeCall& call) {
        return lunge_self_emit(call.self, CPart::tuning(call).cry, CPart::active(call)) == 0;
    };
    return part;
}

TEST(CPart, AMovementStateFliesTheSameArcAtAnyTickRateAndShowsInTheAnimation) {
    for (const int rate : {20, 60, 144, 240}) {
        CPart leap = c_leap();
        CGame game;
        leap.start(game, at_rate(rate) + ground + scout + "mine = { speed = 7 }\ndash = {}\n");
        game.control({}, LUNGE_BUTTON_DASH);
        game.run(rate / 4);
        EXPECT_EQ(game.all(lunge_world_animations)[0].movement, lunge_name("mine"));
        EXPECT_NEAR(game.all(lunge_world_animations)[0].movement_phase, 0.5, 1e-4);
        game.run(rate / 4);
        EXPECT_NEAR(game.get().position.x, 3.5, 1e-3);
        EXPECT_NEAR(game.get().position.y, 0.5, 1e-3);
        EXPECT_EQ(game.get().yaw, -90);
        EXPECT_NEAR(game.run(1, "boo").at(0).amount, 0.5, 1e-4);
    }
}

TEST(CPart, ItsDataRewindsSavesAndReplaysWithTheScenesTuning) {
    CPart leap = c_leap();
    CGame game;
    leap.start(game, ground + scout + "mine = { speed = 3, cry = 'Hyah' }\n");
    c_ok(lunge_world_record(game.world, nullptr));
    game.control({}, LUNGE_BUTTON_DASH);
    game.run(10);
    EXPECT_GT(kept_by(game), 0);
    LungeSnapshot snapshot{};
    const void* bytes = nullptr;
    std::size_t length = 0;
    c_ok(lunge_snapshot_create(&snapshot));
    c_ok(lunge_world_snapshot(game.world, snapshot));
    c_ok(lunge_world_save(game.world, nullptr, &bytes, &length));
    game.run(40);
    const std::uint64_t hash = game.hash();
    for (const bool by_a_save : {false, true}) {
        c_ok(by_a_save ? lunge_world_load(game.world, bytes, length, nullptr)
                       : lunge_world_restore(game.world, snapshot));
        EXPECT_EQ(game.run(40, "Hyah").size(), 1U);
        EXPECT_EQ(game.hash(), hash);
    }
    c_ok(lunge_snapshot_destroy(snapshot));
    c_ok(lunge_world_stop_recording(game.world, &bytes, &length));
    CGame replay;
    EXPECT_TRUE(c_fails(lunge_replay_create({}, bytes, length, &replay.world), LUNGE_REFUSED, "'mine'"));
    c_ok(lunge_replay_create(game.setup, bytes, length, &replay.world));
    EXPECT_EQ(replay.run(130, "Hyah").size(), 3U);
    EXPECT_EQ(replay.hash(), hash);
}

TEST(CPart, ASaveFromBeforeItsDataGrewGivesTheNewFieldsZeros) {
    CPart part;
    part.tick = [](LungeCall& call) { return (CPart::kept(call) += 1) > 0; };
    CPart grown;
    grown.kept_size = 2 * sizeof(float);
    grown.tick = [](LungeCall& call) { return (static_cast<float*>(call.kept)[1] = 5) > 0; };
    CGame before;
    CGame after;
    part.start(before, ground + scout + "mine = {}\n");
    grown.start(after, ground + scout + "mine = {}\n");
    before.run(3);
    after.run(1);
    const void* bytes = nullptr;
    std::size_t length = 0;
    c_ok(lunge_world_save(before.world, nullptr, &bytes, &length));
    c_ok(lunge_world_load(after.world, bytes, length, nullptr));
    std::array<float, 2> kept{};
    c_ok(lunge_world_kept(after.world, after.id(), lunge_name("mine"), kept.data(), sizeof kept));
    EXPECT_THAT(kept, testing::ElementsAre(3, 0));
}

TEST(CPart, AnActorThatTakesAFreedSlotBeginsWithZeros) {
    std::vector<float> at_spawn;
    CPart part;
    part.spawn = [&](LungeCall& call) { return at_spawn.emplace_back(std::exchange(CPart::kept(call), 9.0F)) > 0; };
    CGame game;
    part.start(game, "kinds.imp.mine = {}\n" + ground + actor("first", "imp", {}));
    LungeSpawn spawn = c_defaults(lunge_spawn_defaults);
    c_ok(lunge_world_find_kind(game.world, "imp", &spawn.kind));
    c_ok(lunge_world_remove(game.world, game.id("first")));
    c_ok(lunge_world_spawn(game.world, &spawn, sizeof spawn));
    game.run(1);
    EXPECT_THAT(at_spawn, testing::ElementsAre(0, 0));
    EXPECT_EQ(game.id("first").generation, 0U);
}

TEST(CPart, EachTypeOfFieldIsReadFromTheSceneAndANumberCanBeModified) {
    CPart::Tuning seen;
    CPart part;
    part.tick = [&](LungeCall& call) { return (seen = CPart::tuning(call)).count > 0; };
    CGame game;
    part.start(
        game,
        ground + scout +
            "mine = { count = -4, loud = true, style = 'Fancy', range = [3, 4], home = [5, 6, 7], cry = '叫び' }\n");
    LungeEffect haste = game.effect(LUNGE_EFFECT_MODIFY, "player", "mine.speed");
    haste.scale = 100;
    haste.seconds = 1;
    game.send(haste);
    game.run(2);
    EXPECT_EQ(seen.speed, 50);
    EXPECT_EQ(seen.count, -4);
    EXPECT_EQ(seen.loud, 1U);
    EXPECT_EQ(seen.style, 1);
    EXPECT_EQ(seen.range.y, 4);
    EXPECT_EQ(seen.home.z, 7);
    EXPECT_STREQ(lunge_name_text(seen.cry), "叫び");
    game.run(70);
    EXPECT_EQ(seen.speed, 6);
    EXPECT_TRUE(c_fails(game.open(scout + "mine = { speed = 51 }\n"), LUNGE_REFUSED,
                        "scene.toml:4: player.mine.speed: must be at most 50"));
}

TEST(CPart, ABrainStateSeesItsTargetAndFindsItsWayRoundAWall) {
    CPart coward;
    coward.machine = LUNGE_BRAIN;
    coward.wants = [](LungeCall& call) {
        LungeActorId target{};
        LungeActor foe{};
        lunge_self_target(call.self, &target);
        lunge_self_other(call.self, target, &foe, sizeof foe);
        return foe.player != 0;
    };
    coward.update = [](LungeCall& call) {
        LungeBool going = 0;
        LungeBool is_home = 0;
        lunge_self_go_to(call.self, CPart::tuning(call).home, 1, &going);
        lunge_self_aim_at(call.self, {});
        lunge_self_in_zone(call.self, lunge_name("volume"), &is_home);
        CPart::kept(call) = static_cast<float>(is_home);
        return true;
    };
    CGame game;
    coward.start(game, ground + scout + box({-4, 0, -6}, {4, 3, -5.7F}) + "yaw = 11\n" +
                           zone("volume", {-1, 0, -10}, {1, 2, -8}) + actor("coward", "gunner", {0, 0, -3}) +
                           "mine = { home = [0, 0, -9] }\nsight = { through_walls = true }\n");
    game.run(600);
    EXPECT_EQ(game.all(lunge_world_animations)[1].brain, lunge_name("mine"));
    EXPECT_EQ(kept_by(game, "coward"), 1);
    EXPECT_NEAR(std::abs(game.get("coward").yaw), 180, 10);
}

TEST(CPart, HooksInterceptHitsReceiveMessagesAndHearEvents) {
    std::vector<std::string> log;
    CPart ward;
    ward.intercept = [](LungeCall& call) {
        call.damage /= 4;
        return call.effect->name == lunge_name("ice");
    };
    ward.receive = [&](LungeCall& call) {
        return !log.emplace_back(lunge_name_text(call.effect->name) +
                                 std::to_string(static_cast<int>(call.effect->amount)))
                    .empty();
    };
    ward.hear = [](LungeCall& call) {
        LungeEffect count = c_defaults(lunge_effect_defaults);
        count.type = LUNGE_EFFECT_ADD_VARIABLE;
        count.name = lunge_name("lost");
        count.amount = call.event->amount;
        return call.event->type == lunge_name("damaged") && lunge_self_send(call.self, &count, sizeof count) == 0;
    };
    CGame game;
    ward.start(game, "variables.lost = 0\n" + ground + scout + "mine = {}\n");
    game.send(game.effect(LUNGE_EFFECT_DAMAGE, "player", "ice", 40));
    game.send(game.effect(LUNGE_EFFECT_DAMAGE, "player", "fire", 40));
    game.send(game.effect(LUNGE_EFFECT_MESSAGE, "player", "Charge", 3));
    game.run(2);
    EXPECT_EQ(game.get().health, 90);
    EXPECT_THAT(log, testing::ElementsAre("fire10", "Charge3"));
    double lost = 0;
    c_ok(lunge_world_variable(game.world, lunge_name("lost"), &lost));
    EXPECT_EQ(lost, 10);
}

TEST(CPart, AHooksMistakeFailsTheStepWhichStillRunsToItsEnd) {
    CGame game;
    LungeSelf earlier{};
    CPart part;
    std::function<void(LungeCall&)> slip;
    part.machine = LUNGE_ACTION;
    part.wants = [&](LungeCall& call) {
        if (slip) slip(call);
        earlier = call.self;
        return false;
    };
    part.update = part.wants;
    part.start(game, ground + scout + "mine = {}\n");
    const auto fails = [&](std::function<void(LungeCall&)> mistake, const char* words) {
        slip = std::move(mistake);
        return c_fails(lunge_world_step(game.world), LUNGE_HOOK_FAILED, words);
    };
    EXPECT_TRUE(fails([](LungeCall& call) { lunge_self_fail(call.self, "it broke"); },
                      "the 'wants' hook of 'mine', for an actor of the kind 'scout': it broke"));
    EXPECT_TRUE(fails([](LungeCall& call) { lunge_self_set_yaw(call.self, 0); }, "'wants' may change nothing"));
    EXPECT_TRUE(fails([&](LungeCall& /*call*/) { lunge_self_fail(earlier, ""); }, "'self' is stale"));
    EXPECT_TRUE(fails([](LungeCall& call) { call.damage = NAN; }, "'damage'"));
    slip = [&](LungeCall& /*call*/) { EXPECT_TRUE(c_misuse(lunge_world_destroy(game.world), "is in use")); };
    game.run(1);
    EXPECT_EQ(game.info().tick, 5U);
}

TEST(CPart, AFailureOnAHostsThreadOrAtASpawnReachesTheCaller) {
    LungeHost host{};
    host.threads = 2;
    host.parallel_for = [](void* /*context*/, std::size_t count, LungeJob job, void* job_context) {
        for (std::size_t index = 0; index < count; ++index) std::thread(job, job_context, index).join();
    };
    CPart part;
    const std::thread::id own = std::this_thread::get_id();
    part.tick = [&](LungeCall& call) {
        return std::this_thread::get_id() != own && lunge_self_fail(call.self, "afar") == 0;
    };
    part.spawn = [](LungeCall& call) {
        return CPart::tuning(call).loud != 0 && lunge_self_fail(call.self, "born") == 0;
    };
    std::string crowd = "kinds.imp.mine = {}\n" + ground;
    for (int imp = 0; imp < 32; ++imp) crowd += actor(std::to_string(imp), "imp", {static_cast<float>(imp - 16), 0, 0});
    CGame game(&host);
    part.start(game, crowd);
    EXPECT_TRUE(c_fails(lunge_world_step(game.world), LUNGE_HOOK_FAILED, "afar"));
    c_ok(lunge_world_destroy(std::exchange(game.world, {})));
    c_ok(lunge_scene_destroy(game.scene));
    EXPECT_TRUE(c_fails(game.open(crowd + "mine = { loud = true }\n"), LUNGE_HOOK_FAILED, "born"));
    EXPECT_EQ(game.world.id, 0U);
}

TEST(CPart, StateThatIsKeptOutsideItsDataIsFoundByStepTwiceAndByAReplay) {
    float hidden = 0;
    CPart leaky;
    leaky.tick = [&](LungeCall& call) { return (CPart::kept(call) = ++hidden) > 0; };
    CGame game;
    leaky.start(game, ground + scout + "mine = {}\n");
    EXPECT_TRUE(c_fails(lunge_world_step_twice(game.world), LUNGE_DESYNC, "mine"));
    const void* bytes = nullptr;
    std::size_t length = 0;
    c_ok(lunge_world_record(game.world, nullptr));
    game.run(3);
    c_ok(lunge_world_stop_recording(game.world, &bytes, &length));
    CGame replay;
    c_ok(lunge_replay_create(game.setup, bytes, length, &replay.world));
    EXPECT_TRUE(c_fails(lunge_world_step(replay.world), LUNGE_DESYNC, "mine"));
}

TEST(CPart, ItIsReleasedOnceAfterItsLastWorld) {
    CPart part;
    CGame game;
    part.start(game, scout + "mine = {}\n");
    EXPECT_TRUE(c_misuse(part.try_to_add_to(game), "already has a part of yours"));
    c_ok(lunge_setup_destroy(game.setup));
    c_ok(lunge_scene_destroy(game.scene));
    EXPECT_EQ(part.releases, 0);
    c_ok(lunge_world_destroy(game.world));
    EXPECT_EQ(part.releases, 1);
}

TEST(CPart, ADefinitionThatCouldNotWorkIsRefused) {
    const auto refused = [](void (*spoil)(CPart&), const char* words) {
        CPart part;
        spoil(part);
        return c_misuse(part.try_to_add_to(CGame()), words) << (part.releases == 0 ? "" : " and it was released");
    };
    EXPECT_TRUE(refused([](CPart& part) { part.name = "My Part"; }, "small letters, digits and underscores"));
    EXPECT_TRUE(refused([](CPart& part) { part.name = "team"; }, "another use for that name"));
    EXPECT_TRUE(refused([](CPart& part) { part.machine = LUNGE_ACTION; }, "needs 'wants' and 'update'"));
    EXPECT_TRUE(refused([](CPart& part) { part.update = c_leap().update; }, "for a part with a 'machine'"));
    EXPECT_TRUE(refused([](CPart& part) { part.kept_size = 4097; }, "limit of 4096"));
    EXPECT_TRUE(refused([](CPart& part) { part.fields[1].offset = 2; }, "'offset' of 'count'"));
    EXPECT_TRUE(refused([](CPart& part) { part.fields[5].offset = sizeof(CPart::Tuning) - 4; }, "'offset' of 'home'"));
    EXPECT_TRUE(refused([](CPart& part) { part.fields[1].name = "speed"; }, "'speed' is there twice"));
    EXPECT_TRUE(refused([](CPart& part) { part.fields[3].choices = nullptr; }, "must have 'choices'"));
    EXPECT_TRUE(
        refused([](CPart& part) { part.defaults.speed = 51; }, "'mine': the default of speed: must be at most 50"));
}

}  // namespace
}  // namespace lunge::test
