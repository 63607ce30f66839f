#include "hud/stealth_hud.hpp"

#include <gtest/gtest.h>

#include "hud/readouts.hpp"
#include "sound/soundscape.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

std::string lookout_at(const std::string& name, Vec3 place, const std::string& keys) {
    return actor(name, "sawbot", place) + "move.speed = 0\nsight.fov = 360\n" + keys + "\n";
}

TEST(StealthHud, WarnsOfAGuardAndSoundsEachStepOnce) {
    const std::string keys = "sight.notice_time = 2\nalert = { range = 1 }";
    const app::Game game =
        game_of(ground + scout + lookout_at("nearer", {0, 0, -6}, keys) + lookout_at("farther", {1, 0, -11}, keys));
    app::Stage stage(game);
    const World& world = stage.session().world();
    std::vector<app::Sound> heard;
    const auto play = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            stage.step({});
            for (const app::Voice& voice : app::voices_of_events(stage, {})) heard.push_back(voice.sound);
        }
        return app::alert_of(world, *stage.session().player(), {}).value().words;
    };
    EXPECT_EQ(play(30), "BEING NOTICED");
    const std::vector<app::WaryGuard> guards = app::wary_guards(world, *stage.session().player());
    ASSERT_EQ(guards.size(), 2U);
    const auto bearing_of = [](const app::WaryGuard& guard) { return yaw_of(guard.actor->position()); };
    const std::vector<app::WaryGuard> pointed_at = app::watchers_apart(guards, bearing_of, 30);
    ASSERT_EQ(pointed_at.size(), 1U);
    EXPECT_EQ(stage.session().name_of(pointed_at[0].actor->id), "nearer");

    EXPECT_EQ(play(300), "SEEN");
    for (const app::Sound sound : {app::Sound::doubt, app::Sound::spotted, app::Sound::call})
        EXPECT_EQ(std::ranges::count(heard, sound), 2);
}

TEST(StealthHud, ShowsNoMarksInAGameWithoutStealth) {
    const app::Game game = game_of(ground + scout + lookout_at("guard", {0, 0, -6}, ""));
    app::Stage stage(game);
    for (int tick = 0; tick < 30; ++tick) stage.step({});
    const Actor& player = *stage.session().player();
    EXPECT_EQ(app::alert_of(stage.session().world(), player, {}).value().words, "SEEN");
    EXPECT_TRUE(app::wary_guards(stage.session().world(), player).empty());
}

}  // namespace
}  // namespace lunge::test
