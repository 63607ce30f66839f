#include <gmock/gmock.h>

#include "host/failure.hpp"
#include "lunge/combat/projectiles.hpp"
#include "support/vr_seat.hpp"

namespace lunge::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

class WindowVrMenus : public VrSeat {
protected:
    void open_settings() {
        play_scene(ground + hero("shinobi"));
        press(Hand::left, &Pad::menu);
        choose("Settings");
    }

    // From the head to the panel's middle, along the head's axes.
    Vec3 panel_from_head() {
        return fake.head().rotation.inverse() * (front().panel().pose().position - fake.head().position);
    }

    std::string refusal_of(const std::string& what) {
        try {
            start(what);
            reach("no such page");
        } catch (const app::Failure& failure) {
            return failure.what();
        }
        return "";
    }
};

TEST_F(WindowVrMenus, TheSimpleControllerGoesFromTheMenuOfGamesIntoDojoAndOut) {
    fake.hold(Model::simple);
    start();
    wait(0.1);
    EXPECT_THAT(shell->menu()->items(), IsSupersetOf({"Dojo", "Skyward"}));
    EXPECT_THAT(shell->menu()->items(), Not(Contains("Ledge")));
    choose("Dojo", Hand::left);
    reach("Dojo - start");
    choose("Courtyard");
    ASSERT_EQ(page(), Page::playing);

    set(Hand::right, &Pad::trigger, true);
    swing(Hand::right, {0, 1, -6});
    set(Hand::right, &Pad::trigger, false);
    EXPECT_EQ(world().rows<Projectiles>().size(), 1U);
    for (const auto& [hand, button] : {std::pair{Hand::left, &Pad::trigger}, std::pair{Hand::right, &Pad::menu}}) {
        const Vec3 before = player().position();
        fake.put(hand, {0, -0.4F, -0.3F}, 0, -20);
        wait(0.3);
        press(hand, button);
        wait(0.3);
        EXPECT_GT(distance(player().position(), before), 1);
    }

    press(Hand::left, &Pad::menu);
    choose("Quit");
    reach("Lunge");
    point_at(Hand::right, place_of("Quit"));
    pad(Hand::right).trigger = true;
    EXPECT_FALSE(step());
    EXPECT_FALSE(shell->lost_headset());
}

TEST_F(WindowVrMenus, AScenePlayedFromNoHeadIsRefused) {
    EXPECT_THAT(refusal_of("ledge"), HasSubstr("a 2D scene cannot be played in VR"));
    EXPECT_THAT(refusal_of(folder.write("empty.toml", "version = 1\n" + ground).string()), HasSubstr("no player"));
    EXPECT_FALSE(fake.is_in_frame);
}

TEST_F(WindowVrMenus, EachModelPausesAndResumesWithEitherMainHand) {
    play_scene(ground + hero("shinobi"));
    for (const Hand off : both_hands) {
        settings().left_handed = off == Hand::right;
        for (const Model model : {Model::touch, Model::index, Model::vive, Model::simple}) {
            fake.hold(model);
            wait(0.05);
            for (const Page wanted : {Page::paused, Page::playing}) {
                press(model == Model::touch ? Hand::left : off, model == Model::index ? &Pad::upper : &Pad::menu);
                EXPECT_EQ(page(), wanted) << static_cast<int>(model);
            }
        }
    }
}

TEST_F(WindowVrMenus, ThePanelStandsStillUntilItIsRecentred) {
    play_scene(ground + hero("shinobi"));
    press(Hand::left, &Pad::menu);
    const Vec3 ahead = panel_from_head();
    EXPECT_LT(distance(ahead, {0, -0.1F, -1.6F}), 0.01F);

    const auto look_away = [this] {
        const Vec3 place = wearer().room * front().panel().pose().position;
        fake.head() = fake.head() * TrackedPose{{0.3F, -0.1F, 0.2F}, Rotation::about(up(), 71)};
        wait(0.1);
        EXPECT_LT(distance(wearer().room * front().panel().pose().position, place), 1e-4F);
    };
    look_away();
    set(Hand::left, &Pad::menu, true);
    wait(1.1);
    set(Hand::left, &Pad::menu, false);
    EXPECT_EQ(page(), Page::paused);
    EXPECT_LT(distance(panel_from_head(), ahead), 0.01F);

    choose("Settings");
    look_away();
    choose("Recentre");
    EXPECT_LT(distance(panel_from_head(), ahead), 0.01F);
}

TEST_F(WindowVrMenus, ThePanelComesInFrontOfANearWall) {
    play_scene(ground + box({-9, 0, -3}, {9, 4, -1.1F}) + hero("shinobi"));
    press(Hand::left, &Pad::menu);
    EXPECT_GT(panel_from_head().z, -1.1F);
    EXPECT_LT(panel_from_head().z, -0.9F);
    choose("Resume");
    EXPECT_EQ(page(), Page::playing);
}

TEST_F(WindowVrMenus, AMistakeInAReloadStandsAheadOfTheHeadWhilePlayGoesOn) {
    play_scene(ground + hero("shinobi"));
    fake.head().rotation = Rotation::about(up(), -101);
    folder.write("scene.toml", "version = 1\nflor = 3\n");
    wait(0.6);
    EXPECT_EQ(page(), Page::playing);
    EXPECT_LT(distance(panel_from_head(), {0, -0.1F, -1.6F}), 0.01F);
}

TEST_F(WindowVrMenus, AHoverTicksOnceInTheHandThatPoints) {
    play_scene(ground + hero("shinobi"));
    press(Hand::left, &Pad::menu);
    point_at(Hand::left, place_of("Settings"));
    EXPECT_EQ(shell->menu()->items()[shell->menu()->selected()], "Settings");
    EXPECT_GT(felt(Hand::left), 0);
    EXPECT_EQ(felt(Hand::right), 0);

    // A trembling hand does not undo what the stick does.
    flick(Hand::right, {0, 1});
    point_at(Hand::left, place_of("Settings") + Vec2{7, 3});
    EXPECT_EQ(felt(Hand::left), 0);
    EXPECT_EQ(shell->menu()->items()[shell->menu()->selected()], "Restart");
}

TEST_F(WindowVrMenus, SettingsShowComfortAndAreChangedByPointing) {
    open_settings();
    EXPECT_THAT(shell->menu()->items(), Not(Contains("Field of view")));
    choose("Snap angle", Hand::right, 240);
    choose("Vignette", Hand::right, 80);
    choose("Main hand");
    EXPECT_EQ(settings().snap_angle, 45);
    EXPECT_FLOAT_EQ(settings().vignette, 0.5F);
    EXPECT_EQ(hint("{fire}, {teleport}"), "Left trigger, Right trigger");

    app::SettingsMenu flat(settings(), [] { return std::vector<app::Binding>{}; });
    EXPECT_THAT(flat.menu().items(), Not(Contains("Snap angle")));
}

TEST_F(WindowVrMenus, ALongListScrollsByPointingAndByStick) {
    open_settings();
    EXPECT_THROW(place_of("Back"), std::out_of_range);
    point_at(Hand::right, place_of("Quality") + Vec2{0, 45});
    wait(0.7);
    choose("Controls");
    EXPECT_THAT(shell->menu()->items(), Contains("Throw"));
    press(Hand::right, &Pad::upper);

    fake.rest(Hand::right);
    EXPECT_THROW(place_of("Recentre"), std::out_of_range);
    pad(Hand::left).stick = {0.1F, 0.9F};
    wait(2.8);
    EXPECT_NO_THROW(place_of("Recentre"));
}

TEST_F(WindowVrMenus, TheMirrorsKeyboardAndMouseWorkTheMenusAndItsFocusDoesNotMatter) {
    play_scene(ground + hero("shinobi"));
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
    wait(0.1);
    EXPECT_EQ(page(), Page::playing);
    tap({SDL_SCANCODE_ESCAPE});
    wait(0.1);

    const app::View& eye = front().views()[0];
    const Vec3 line = wearer().room * front().panel().place_of(place_of("Settings")) - eye.eye;
    const float pixels =
        static_cast<float>(window.size().height) / 2 / (shell->flow()->camera().half_view * dot(line, eye.forward()));
    event = {};
    event.type = SDL_MOUSEBUTTONDOWN;
    event.button.button = SDL_BUTTON_LEFT;
    event.button.x = window.size().width / 2 + static_cast<int>(std::lround(dot(line, eye.right) * pixels));
    event.button.y = window.size().height / 2 - static_cast<int>(std::lround(dot(line, eye.above) * pixels));
    SDL_PushEvent(&event);
    reach("scene.toml - settings");
}

TEST(VrSettings, AreStoredOnlyOnceChosenAndOldFilesStillRead) {
    const std::string old = R"({"version": 1, "volume": 0.3})";
    const app::Settings before = app::parse_settings(old).settings;
    EXPECT_THAT(app::with_changed_settings(old, before, before), Not(HasSubstr("vr_")));

    app::Settings after = before;
    after.smooth_turning = after.teleport_movement = after.seated = after.left_handed = true;
    after.snap_angle = 75;
    after.turn_speed = 45;
    after.vignette = after.aim_assist = after.haptics = 0.25F;
    const app::SettingsText read = app::parse_settings(app::with_changed_settings(old, before, after));
    EXPECT_EQ(read.settings, after);
    EXPECT_TRUE(read.warnings.empty());
}

}  // namespace
}  // namespace lunge::test
