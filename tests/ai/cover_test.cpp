#include "lunge/ai/cover.hpp"

#include <map>
#include <set>

#include "lunge/ai/senses.hpp"
#include "lunge/combat/ammunition.hpp"
#include "support/edited.hpp"
#include "support/tactics.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

const std::string two_screens = box({-4.2F, 0, -8.3F}, {-1.8F, 2.5F, -8}) + box({1.8F, 0, -8.3F}, {4.2F, 2.5F, -8});
const std::string shot_at = scout + unkillable;

std::string hider(const std::string& name, Vec3 at) {
    return actor(name, "gunner", at) + plain_sight + "cover = {}\nbrain = { idle = 'stand', attack_range = 14 }\n";
}

const Cover::Kept& cover_of(const Play& play, std::string_view name = "e") {
    return *play.world.kept<Cover>(play.get(name));
}

struct Skirmishing {
    float hidden = 0;  // a share of the time
    int outings = 0;
    std::set<std::string_view> brains;
};

Skirmishing watch_skirmish(Play& play, double seconds) {
    Skirmishing seen;
    bool was_hidden = false;
    play.run(seconds, [&] {
        const bool is_hidden = is_out_of_view(play, "e");
        seen.hidden += is_hidden ? static_cast<float>(1 / seconds / play.world.rules().tick_rate()) : 0;
        seen.outings += std::exchange(was_hidden, is_hidden) && !is_hidden ? 1 : 0;
        seen.brains.insert(play.brain("e"));
    });
    return seen;
}

void expect_it_hides_and_shoots(Play& play, float least_hidden = 0.35F) {
    play.run(4);
    const int hits = hits_by(play, "e");
    const Skirmishing seen = watch_skirmish(play, 16);
    EXPECT_GT(seen.hidden, least_hidden);
    EXPECT_GE(seen.outings, 2);
    EXPECT_LE(seen.outings, 12);
    EXPECT_GE(hits_by(play, "e") - hits, 2);
    EXPECT_THAT(seen.brains, testing::ElementsAre("attack", "cover"));
}

void run_until_it_hides(Play& play) {
    const double end = play.time() + 10;
    while (cover_of(play).step != Cover::Step::hiding && play.time() < end) play.step();
    play.run(0.3);
    ASSERT_TRUE(is_out_of_view(play, "e"));
}

using TakingCover = AtEachRate;
INSTANTIATE_TEST_SUITE_P(Rate, TakingCover, testing::Values(20, 60, 240));

TEST_P(TakingCover, HidesStepsOutAndShootsWithEachWeapon) {
    for (const char* weapon :
         {"gun = { rate = 0.3 }\n", "gun = { rate = 10 }\n", "gun = { charge = 1.5 }\n", "gun = false\nlaser = {}\n",
          "gun = false\nattacks.shell = { button = 'fire', windup = 0.6, shot = {} }\n"}) {
        SCOPED_TRACE(weapon);
        Play play(rate + ground + two_screens + shot_at + hider("e", {0.3F, 0, -12}) + weapon);
        expect_it_hides_and_shoots(play, 0.25F);
    }
}

TEST_P(TakingCover, FiresInBurstsAndReloadsOutOfView) {
    Play play(rate + ground + two_screens + shot_at + hider("e", {0.3F, 0, -12}) +
              "gun = false\nattacks.rifle = { button = 'fire', rate = 5, windup = 0, active = 0, commits = false, "
              "magazine = 8, reload_time = 2.5, shot = {} }\n");
    run_until_it_hides(play);
    std::size_t fired = play.happened(events::fired, "e").size();
    int bursts = 0;
    play.run(18, [&] {
        if (play.world.active<Reload>(play.get("e")) == nullptr) return;
        ASSERT_TRUE(is_out_of_view(play, "e"));
        const std::size_t before = std::exchange(fired, play.happened(events::fired, "e").size());
        if (fired == before) return;
        EXPECT_THAT(fired - before, testing::AllOf(testing::Ge(5U), testing::Le(6U)));
        ++bursts;
    });
    EXPECT_GE(bursts, 3);
}

TEST_P(TakingCover, FindsEachSortOfPlace) {
    const std::string crate = box({-1, 0, -8.5F}, {1, 1.13F, -7.5F});
    const std::map<std::string, std::string> scenes{
        {"turned wall", box({-5, 0, -8.3F}, {-2, 2.3F, -8}) + "yaw = 50\n" + shot_at + hider("e", {0, 0, -12})},
        {"pillar", box({3, 0, -8.5F}, {4, 2.5F, -7.5F}) + shot_at + hider("e", {0, 0, -12})},
        {"in the air", box({2, 0, -8.3F}, {5, 9, -8}) + shot_at + hider("e", {0, 2, -12}) + "fly = {}\n"},
        {"low crate", crate + shot_at + hider("e", {2, 0, -12}) + "crouch = {}\n"},
        {"doorway",
         box({-20, 0, -6.3F}, {-0.7F, 3, -6}) + box({0.7F, 0, -6.3F}, {20, 3, -6}) + shot_at + hider("e", {0, 0, -9})},
        {"balcony", box({-6, 3.7F, -16}, {6, 4.03F, -7}) + shot_at + hider("e", {0, 4.03F, -8})},
        {"from below", box({-6, 2.7F, -1}, {6, 3.03F, 2}) + two_screens + hero("scout", {0, 3.03F, -0.5F}) +
                           unkillable + hider("e", {0, 0, -12})}};
    for (const auto& [sort, scene] : scenes) {
        SCOPED_TRACE(sort);
        Play play(rate + ground + scene);
        expect_it_hides_and_shoots(play);
    }
}

TEST_P(TakingCover, In2DCrouchesBehindACrateOrStepsBackFromALedge) {
    const std::string strip = rate + "dimensions = 2\nplayer = { kind = 'climber', at = [0, 0], health.max = 1e6 }\n" +
                              "box = [{ min = [-30, -1], max = [30, 0] }, ";
    const std::string gunner =
        "[[actor]]\nname = 'e'\nkind = 'gunner'\ncover = {}\nbrain.idle = 'stand'\n" + plain_sight;
    Play crate(strip + "{ min = [6, 0], max = [7, 1.1] }]\n" + gunner + "at = [9, 0]\ncrouch = {}\n");
    expect_it_hides_and_shoots(crate);
    Play ledge(strip + "{ min = [4, 0], max = [18, 3.5] }]\n" + gunner + "at = [4.7, 3.5]\n");
    expect_it_hides_and_shoots(ledge);
}

TEST_P(TakingCover, MovesWhenItIsFlankedOrItsTargetComesNear) {
    const std::string scene = rate + ground + two_screens + box({-9, 0, -15}, {-7, 2.2F, -13}) + "yaw = 20\n" +
                              shot_at + actor("e", "gunner", {-0.5F, 0, -12}) +
                              "cover = {}\nbrain = { idle = 'stand', attack_range = 14 }\n";
    for (const auto& [to, why] : {std::pair(Vec3{3, 0, -13}, "it is flanked"), {Vec3{-2.5F, 0, -7}, "too near"}}) {
        Play play(scene);
        run_until_it_hides(play);
        const Vec3 first = play.at("e");
        play.give({play.get().id, Relocate{to}});
        EXPECT_THAT(reasons_given(play, "e", 0.5), HasSubstr(why));
        run_until_it_hides(play);
        EXPECT_GT(distance(play.at("e"), first), 1);
    }
}

TEST_P(TakingCover, LooksForATargetWhereItLastSawItAndThenSearches) {
    Play play(rate + ground + two_screens + box({8, 0, 4}, {16, 4, 5}) + shot_at + hider("e", {-0.5F, 0, -12}));
    run_until_it_hides(play);
    play.give({play.get().id, Relocate{{14, 0, 6}}});
    bool stepped_out = false;
    while (play.brain("e") == "cover" && play.time() < 20) {
        EXPECT_LT(length(play.world.kept<Sight>(play.get("e"))->last_seen), 0.1F);
        stepped_out = stepped_out || distance(play.at("e"), cover_of(play).place.peek) < 0.3F;
        play.step();
    }
    EXPECT_TRUE(stepped_out);
    EXPECT_EQ(play.brain("e"), "search");
    EXPECT_LT(length(play.world.kept<Sight>(play.get("e"))->last_seen), 0.1F);
}

TEST(Cover, ANoiseOrAShotInTheBackTellsItWhereItsTargetHasGone) {
    for (const bool is_loud : {false, true}) {
        Play play(ground + two_screens + shot_at + (is_loud ? "gun = { noise = 30 }\n" : "gun = {}\n") +
                  hider("e", {-0.5F, 0, -12}) + "gun.rate = 0.1\n");
        run_until_it_hides(play);
        const Vec3 behind = play.at("e") + Vec3{0, 0, -8};
        play.give({play.get().id, Relocate{behind}});
        play.run(0.5);
        ASSERT_EQ(cover_of(play).step, Cover::Step::hiding);
        play.intent.yaw = is_loud ? 0 : 180;
        play.tap(Button::fire);
        play.run(0.5);
        EXPECT_LT(distance(play.world.kept<Sight>(play.get("e"))->last_seen, behind), 2) << is_loud;
    }
}

TEST(Cover, AGuardWhoIsSlowToNoticeStaysInTheFight) {
    Play play(ground + two_screens + shot_at + actor("e", "gunner", {0.3F, 0, -12}) +
              "yaw = 180\ncover = {}\nalert = {}\nbrain = { idle = 'stand', attack_range = 14 }\n" +
              "sight = { through_walls = false, notice_time = 2.5, memory = 3 }\n");
    expect_it_hides_and_shoots(play);
}

TEST(Cover, IsADoorOrAHostsColliderForAsLongAsThatIsThere) {
    Play door(ground + box({1, 0, -8.3F}, {4, 2.5F, -8}) + "door = 'a'\ntravel = [0, -3, 0]\nspeed = 9\n" + shot_at +
              hider("e", {0, 0, -12}));
    run_until_it_hides(door);
    door.give({{}, SetDoor{1, true}});
    door.run(1);
    EXPECT_EQ(cover_of(door).step, Cover::Step::none);

    Play host(ground + shot_at + hider("e", {0, 0, -12}));
    const ColliderChange container{.user = 5, .position = {3, 1.2F, -8}, .scale = {3, 2.4F, 1.5F}};
    host.world.step({.colliders = {&container, 1}});
    expect_it_hides_and_shoots(host);
}

TEST(Cover, WithNoneItFightsAsUsualAndSaysWhy) {
    const std::map<std::string, std::string> scenes{
        {"nothing would hide it", box({-1, 0, -8.5F}, {1, 1.1F, -7.5F})},  // too low, for one that cannot crouch
        {"no cover within 10 m", box({-2, 0, 3}, {2, 3, 3.3F})},           // past its target
        {"no way to a place",
         two_screens + zone("hazard", {-1.5F, 0, -20}, {-1, 3, 20}) + zone("hazard", {1, 0, -20}, {1.5F, 3, 20})}};
    for (const auto& [why, scene] : scenes) {
        Play play(ground + scene + shot_at + hider("e", {0, 0, why.starts_with("no cover") ? -5.0F : -12.0F}));
        EXPECT_THAT(reasons_given(play, "e", 2), HasSubstr(why));
        EXPECT_THAT(watch_skirmish(play, 5).brains, testing::ElementsAre("attack")) << why;
        EXPECT_GE(hits_by(play, "e"), 3) << why;
    }
}

TEST(Cover, ATableThatCouldDoNothingIsRefused) {
    for (const auto& [keys, said] : {std::pair("cover = {}\nbrain = false\n", "cover: it does nothing without `brain`"),
                                     {"cover = {}\ngun = false\n", "cover: it does nothing without `gun`"},
                                     {"spread = {}\nsight = false\n", "spread: it does nothing without `sight`"},
                                     {"brain.keep_distance = 5\ngun = false\n", "keep_distance: it does nothing"}}) {
        const Result<Scene> scene = scene_from(ground + actor("e", "gunner", {}) + keys);
        const Result<Rules> rules = scene ? Rules::build(scene->setup) : Result<Rules>(scene.error());
        ASSERT_FALSE(rules) << keys;
        EXPECT_THAT(rules.error().message(), HasSubstr(said));
    }
}

TEST(Cover, IsDrawnFromWhereItHidesToWhereItShoots) {
    Play play(ground + two_screens + shot_at + hider("e", {0.3F, 0, -12}));
    run_until_it_hides(play);
    std::vector<DebugLine> lines;
    add_debug_lines(play.world, play.get("e"), lines);
    EXPECT_TRUE(std::ranges::any_of(lines, [&](const DebugLine& line) {
        return line.shows == DebugLine::Shows::cover && distance(line.from, play.at("e")) < 0.3F &&
               distance(line.to, cover_of(play).place.peek) < 0.1F;
    }));
}

std::string squad_of(int count) {
    std::string scene;
    for (int index = 0; index < count; ++index) {
        scene += actor(std::to_string(index), "gunner", direction_of(static_cast<float>(index) * 5 - 90) * 13) +
                 "cover = {}\nbrain = { idle = 'stand', attack_range = 14, keep_distance = 5 }\n" +
                 (index % 2 == 0 ? "spread = {}\n" : "");
    }
    return scene;
}

TEST(Cover, NoTwoShareAPlaceAndThreadsRewindsAndSavesChangeNothing) {
    constexpr int count = 40;
    Play play(ground + two_screens + box({7, 0, -4}, {8, 3, -2}) + shot_at + squad_of(count));
    Play threaded = play;
    Threads threads(4);
    std::size_t most = 0;
    play.run(5, [&] {
        threaded.step(&threads);
        ASSERT_EQ(threaded.world.hash(), play.world.hash());
        const std::span<const CoverClaims::Row> claims = play.world.rows<CoverClaims>();
        most = std::max(most, claims.size());
        for (const CoverClaims::Row& one : claims) {
            for (const CoverClaims::Row& other : claims)
                ASSERT_TRUE(one.owner == other.owner || distance(one.point, other.point) > 2 * one.radius);
        }
    });
    EXPECT_GE(most, 8U);
    Snapshot snapshot;
    play.world.snapshot(snapshot);
    const std::vector<std::byte> save = value_of(save_to_bytes(play.world));
    play.run(2);
    const std::uint64_t hash = play.world.hash();
    ASSERT_TRUE(play.world.restore(snapshot));
    play.run(2);
    EXPECT_EQ(play.world.hash(), hash);
    value_of(load_from_bytes(play.world, save));
    play.run(2);
    EXPECT_EQ(play.world.hash(), hash);
}

TEST(Cover, ASaveFindsAnotherPlaceWhenItsWallHasBeenMoved) {
    const auto scene = [](float x) {
        return "id = 'yard'\n" + ground + box({x, 0, -8.3F}, {x + 2, 2.5F, -8}) + shot_at + hider("e", {0, 0, -12});
    };
    EditedGame game(scene(2));
    while (cover_of(game.play).step != Cover::Step::out && game.play.time() < 10) game.play.step();
    game.edit(scene(-4));
    run_until_it_hides(game.play);
    EXPECT_LT(game.play.at("e").x, -2);
}

TEST(CoverProperty, AmongTurnedWallsEachHidesAtAPlaceOfItsOwnAndKeepsShooting) {
    for (std::uint64_t seed = 1; seed <= 15; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const float turn = random.between(0, 360);
        std::string scene = at_rate(std::array{20, 30, 60}[seed % 3]) + ground + shot_at;
        // The lane between them and the player is left open.
        for (const Vec3 place : {Vec3{-3.5F, 0, -7}, {3.5F, 0, -7}, {-7.5F, 0, -9}, {7.5F, 0, -9}}) {
            const Vec3 middle = turned(place + Vec3{0, 0, random.between(-1, 1)}, turn);
            const Vec3 half{random.between(0.9F, 1.6F), 0, random.between(0.1F, 0.7F)};
            scene += box(middle - half, middle + half + up(random.between(1.9F, 3)));
            scene += "yaw = " + std::to_string(random.between(0, 180)) + "\n";
        }
        for (const auto& [name, x] : {std::pair("e", -0.6F), {"f", 0.6F}}) {
            scene += actor(name, "gunner", turned({x, 0, -12}, turn)) +
                     "cover = {}\nbrain = { idle = 'stand', attack_range = 14 }\nsight = { through_walls = false, "
                     "interval = 0.2 }\n";
        }
        Play play(scene);
        expect_it_hides_and_shoots(play, 0.3F);
        EXPECT_GT(distance(cover_of(play).place.hide, cover_of(play, "f").place.hide), 0.8F);
        EXPECT_NE(cover_of(play, "f").step, Cover::Step::none);
    }
}

}  // namespace
}  // namespace lunge::test
