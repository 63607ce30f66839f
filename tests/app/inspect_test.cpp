#include <gmock/gmock.h>

#include <thread>

#include "inspect/history.hpp"
#include "inspect/jump_arc.hpp"
#include "inspect/tuner.hpp"
#include "lunge/move/jump.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

const World& world_of(const Flow& flow) {
    return flow.stage().session().world();
}

TEST(Inspecting, HoldsScrubsStepsAndPlaysOnAndAllOfItReplays) {
    TempFolder folder;
    const app::Game game = game_of(ground + scout + actor("guard", "gunner", {0, 0, -15}));
    Flow flow(game, (folder.path() / "all.rec").string());
    std::map<std::uint64_t, std::uint64_t> hashes;
    flow.on_tick = [&](const app::Stage& /*stage*/) { hashes[world_of(flow).tick()] = world_of(flow).hash(); };
    key(flow, SDL_SCANCODE_D, true);
    frames(flow, 2);
    flow.hold(true);
    const std::uint64_t newest = world_of(flow).tick();
    frames(flow, 1);
    EXPECT_EQ(world_of(flow).tick(), newest);

    for (const std::uint64_t tick : {std::uint64_t{77}, newest, newest + 1, std::uint64_t{30}, std::uint64_t{31}}) {
        flow.go_to(tick);
        EXPECT_EQ(world_of(flow).tick(), tick);
        EXPECT_EQ(world_of(flow).hash(), hashes.at(tick));
    }
    const std::uint64_t first_time = hashes.at(80);
    flow.hold(false);
    key(flow, SDL_SCANCODE_A, true);
    frames(flow, 1);
    EXPECT_NE(hashes.at(80), first_time);

    flow.finish();
    flow.stage().session().record_past(folder.path() / "kept.rec");
    for (const char* name : {"all.rec", "kept.rec"}) {
        const app::Game recorded = app::Game::of_recording((folder.path() / name).string(), {});
        app::Session session(recorded);
        while (!session.has_ended()) session.step({});
        EXPECT_EQ(session.difference(), std::nullopt) << name;
        EXPECT_EQ(session.world().hash(), world_of(flow).hash()) << name;
    }
}

TEST(Inspecting, FindsTheHistoryOfAnActorThatNobodyWatched) {
    const app::Game game = game_of(ground + scout + actor("guard", "sawbot", {0, 0, 9}));
    Flow flow(game);
    frames(flow, 3);
    app::Historian historian;
    historian.follow(flow.stage().session(), world_of(flow).actors()[1].id, 100);
    std::vector<std::string> states;
    for (const app::History::Band& band : historian.history().bands(Machine::brain)) states.push_back(band.state);
    EXPECT_THAT(states, testing::IsSupersetOf({"chase", "attack"}));
    EXPECT_THAT(historian.history().reasons_at(60),
                testing::Contains(testing::Field(&app::History::Entry::text, testing::StartsWith("seen: "))));
}

TEST(Inspecting, PredictsTheJumpThatIsPlayed) {
    const app::Game game = game_of(ground + hero("explorer") + "jump = { height = 2.2, air_jumps = 0 }\n");
    const app::JumpArcs arcs =
        app::predict_jumps(game.scene.setup.kinds[game.scene.actors[0].spawn.kind], game.rules, standard_catalog());
    Play play(game.scene);
    play.intent.move = {0, 1};
    play.run(1);
    play.intent.held.set(Button::jump);
    play.run(2);
    const float length = distance(play.happened(events::jumped).at(0).event.position,
                                  play.happened(events::landed).back().event.position);
    EXPECT_NEAR(arcs.held.height(), 2.2, 0.02);
    EXPECT_NEAR(arcs.held.length(), length, 0.15);
    EXPECT_LT(arcs.tapped.height(), arcs.held.height());
}

TEST(Inspecting, TunesAtOnceAndWritesOnlyWhenTold) {
    TempFolder folder;
    const auto text = [](const std::string& height) { return ground + scout + "jump.height = " + height + " # m\n"; };
    const std::filesystem::path file = folder.write("scene.toml", text("1"));
    const app::Game game = game_in(file);
    const KindId kind = game.scene.actors[0].spawn.kind;
    app::Tuner tuner;
    tuner.change({kind, "jump", "height", -3.0}, game);
    EXPECT_TRUE(tuner.has_failed());
    EXPECT_EQ(tuner.unsaved(), 0U);

    tuner.change({kind, "jump", "height", 3.0}, game);
    std::unique_ptr<app::Game> tuned;
    while (tuner.is_working() && !(tuned = tuner.take())) std::this_thread::yield();
    ASSERT_NE(tuned, nullptr);
    EXPECT_EQ(tuned->rules.kinds()[kind].parts.find<Jump>()->height, 3);
    EXPECT_EQ(read_file(file), text("1"));
    tuner.save(*tuned);
    EXPECT_EQ(read_file(file), text("3"));
    EXPECT_EQ(tuner.unsaved(), 0U);
}

}  // namespace
}  // namespace lunge::test
