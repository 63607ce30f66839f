#include <gmock/gmock.h>

#include "lunge/combat/projectiles.hpp"
#include "lunge/move/move.hpp"
#include "support/vr_seat.hpp"

namespace lunge::test {
namespace {

using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

class WindowVrControls : public VrSeat {
protected:
    [[nodiscard]] std::size_t shots() const { return world().rows<Projectiles>().size(); }

    void wind_up(Hand hand) {
        fake.put(hand, {0.1F, 0, 0.1F}, 11, -14);
        wait(0.3);
        set(hand, &Pad::trigger, true);
        swing(hand, {0, 1, -7});
    }

    // Returns the landing that is shown.
    Vec3 aim_marker() {
        fake.put(Hand::left, {-0.2F, -0.3F, -0.3F}, 23, -9);
        wait(0.3);
        set(Hand::left, &Pad::trigger, true);
        return wearer().aimed.value().landing.value();
    }
};

TEST_F(WindowVrControls, AShurikenIsHeldAndThrownWithTheBladePutAway) {
    play_scene(ground + hero("shinobi") + "yaw = 63\nblade = {}\n");
    EXPECT_FALSE(wearer().hands.right->is_busy);
    wind_up(Hand::right);
    EXPECT_EQ(wearer().hands.right->holding, Button::fire);
    EXPECT_EQ(shots(), 0U);
    felt(Hand::right);

    set(Hand::right, &Pad::trigger, false);
    ASSERT_EQ(shots(), 1U);
    EXPECT_NEAR(yaw_of(world().rows<Projectiles>().front().velocity), 63, 1);
    EXPECT_GT(felt(Hand::right), 0);
    EXPECT_EQ(felt(Hand::left), 0);
    EXPECT_TRUE(world().kept<VrBody>(player())->hands.right.is_busy);
    wait(0.5);
    EXPECT_FALSE(world().kept<VrBody>(player())->hands.right.is_busy);
    EXPECT_THAT(take_off().at(0).events, Contains("fired"));
}

TEST_F(WindowVrControls, AimAssistIsThePlayersChoice) {
    std::vector<float> yaws;
    for (const float assist : {0.0F, 1.0F}) {
        settings().aim_assist = assist;
        play_scene(ground + hero("shinobi") + actor("foe", "grunt", {-0.3F, 0, -6}) + "brain = false\n");
        wind_up(Hand::right);
        set(Hand::right, &Pad::trigger, false);
        ASSERT_EQ(shots(), 1U);
        yaws.push_back(yaw_of(world().rows<Projectiles>().front().velocity));
    }
    EXPECT_NEAR(yaws[0], 0, 0.1F);
    EXPECT_GT(yaws[1], 1);
}

TEST_F(WindowVrControls, AGunAndAGrappleAreAimedByTheirOwnHands) {
    settings().left_handed = true;
    play_scene(ground + box({6, 0, -20}, {7, 9, 20}) + hero("runner"));
    fake.put(Hand::left, {-0.2F, -0.2F, -0.4F}, 41, 0);
    fake.put(Hand::right, {0.2F, -0.2F, -0.4F}, -80, 20);
    set(Hand::left, &Pad::trigger, true);
    ASSERT_GT(shots(), 0U);
    EXPECT_NEAR(yaw_of(world().rows<Projectiles>().front().velocity), 41, 3);
    EXPECT_EQ(felt(Hand::right), 0);
    set(Hand::left, &Pad::trigger, false);
    EXPECT_GT(felt(Hand::left), 0);

    set(Hand::right, &Pad::trigger, true);
    wait(0.8);
    EXPECT_GT(player().position().x, 1);
    EXPECT_GT(felt(Hand::right), 0.5F);
    EXPECT_EQ(felt(Hand::left), 0);
}

TEST_F(WindowVrControls, AStillHandSendsTheMarkerToTheLandingThatWasShown) {
    play_scene(ground + hero("shinobi") + "yaw = -115\n");
    const Vec3 landing = aim_marker();
    EXPECT_GT(length(landing), 3);
    const float before = heading();
    set(Hand::left, &Pad::trigger, false);
    float darkest = 0;
    wait(0.6, [&] { darkest = std::max(darkest, front().veil().fade); });
    EXPECT_LT(distance(player().position(), landing), 0.1F);
    EXPECT_NEAR(heading(), before, 0.01F);
    EXPECT_EQ(darkest, 1);
    EXPECT_GE(felt(Hand::left), 0.5F);
}

TEST_F(WindowVrControls, AMovingHandThrowsTheMarker) {
    play_scene(ground + hero("shinobi"));
    aim_marker();
    swing(Hand::left, {4, 3, 0});
    EXPECT_FALSE(wearer().aimed);
    set(Hand::left, &Pad::trigger, false);
    EXPECT_NEAR(yaw_of(world().kept<Teleport>(player())->velocity), -90, 2);
}

TEST_F(WindowVrControls, TheMarkerIsCalledOffByTheGripOrByPointingUp) {
    play_scene(ground + hero("shinobi") + "grapple = {}\n");
    ASSERT_EQ(hint("{grapple}"), "Left grip");
    aim_marker();
    press(Hand::left, &Pad::squeeze);
    EXPECT_FALSE(wearer().aimed);
    set(Hand::left, &Pad::trigger, false);

    aim_marker();
    fake.put(Hand::left, {-0.2F, -0.3F, -0.3F}, 23, 81);
    wait(0.4);
    EXPECT_FALSE(wearer().aimed);
    set(Hand::left, &Pad::trigger, false);
    EXPECT_THAT(take_off().at(0).events, Each(Not(AnyOf("marker_thrown", "grapple_fired", "grapple_refused"))));
}

TEST_F(WindowVrControls, ABladeCutsAndRingsInItsOwnHandAndTakesNoButtons) {
    play_scene(ground + box({0.6F, 0, -3}, {2, 3, 3}) + hero("scout") + "blade = {}\nblock = {}\nlock_on = {}\n" +
               actor("straw", "dummy", {-0.9F, 0, -0.9F}));
    EXPECT_EQ(hint("{attack}, {block}, {lock_on}, {jump}, {pulse}"),
              "your blade, your blade, (no control), Right A, Left trigger");
    fake.put(Hand::right, {-0.1F, -0.4F, -0.3F});
    wait(0.5);
    felt(Hand::right);
    swing(Hand::right, {-5, 0, 0}, 10);
    EXPECT_GT(felt(Hand::right), 0.8F);
    swing(Hand::right, {0, 0, 0});
    fake.put(Hand::right, {-0.7F, -0.4F, 0.3F}, -90);
    wait(0.5);
    felt(Hand::right);
    swing(Hand::right, {5, 0, 0}, 10);
    EXPECT_GT(felt(Hand::right), 0);
    EXPECT_EQ(felt(Hand::left), 0);
    EXPECT_THAT(take_off().at(0).events, Contains("struck"));
}

TEST_F(WindowVrControls, ABlowIsFeltInBothHandsAndABlockOrAParryInOne) {
    play_scene(ground + hero("shinobi") + "blade = {}\n" + actor("foe", "grunt", {0, 0, -2}) +
               "yaw = 180\nbrain = { circle = false }\n");
    fake.put(Hand::right, {0.2F, -0.3F, 0.3F}, 180);
    const auto wait_for_a_blow = [this] {
        fake.buzzes.clear();
        for (int count = 0; count < 100 && fake.buzzes.empty(); ++count) wait(0.05);
    };
    wait_for_a_blow();
    EXPECT_GT(felt(Hand::left), 0);
    EXPECT_GT(front().veil().tint, 0);
    fake.put(Hand::right, {0.45F, -0.2F, -0.3F}, 90);
    wait(0.3);
    wait_for_a_blow();
    EXPECT_GT(felt(Hand::right), 0);
    EXPECT_EQ(felt(Hand::left), 0);

    // Swinging to and fro, it soon meets a blow on the move.
    float strongest = 0;
    for (int count = 0; count < 60 && strongest < 1; ++count) {
        swing(Hand::right, {0, count % 2 == 0 ? 5.0F : -5.0F, 0}, 7);
        strongest = felt(Hand::right);
    }
    EXPECT_EQ(strongest, 1);

    fake.buzzes.clear();
    settings().haptics = 0;
    wait(4);
    EXPECT_TRUE(fake.buzzes.empty());
}

TEST_F(WindowVrControls, EveryButtonHasAControlOfItsOwnOrAWarning) {
    program.catalog.buttons.push_back({Name("whistle")});
    play_scene(ground + hero("explorer") + "dodge = {}\n");
    EXPECT_EQ(hint("{jump}, {whistle}"), "Right A, Left X");
    for (const Model model : {Model::index, Model::vive, Model::simple, Model::touch}) {
        testing::internal::CaptureStderr();
        fake.hold(model);
        wait(0.05);
        const std::string warning = testing::internal::GetCapturedStderr();
        std::set<std::string> used;
        for (const app::Binding& binding : app::bindings_for(world().rules(), player())) {
            const std::string control = hint("{" + binding.name + "}");
            if (!binding.button) continue;
            EXPECT_EQ(control == "(no control)", warning.find("`" + binding.name + "`") != std::string::npos)
                << binding.name;
            EXPECT_TRUE(control == "(no control)" || used.insert(control).second) << control;
        }
        if (model == Model::simple) {
            EXPECT_THAT(warning, HasSubstr("`whistle`"));
        }
    }
    press(Hand::right, &Pad::lower);
    wait(1.2);
    pad(Hand::right).stick = {0.2F, -0.9F};
    wait(0.2);
    EXPECT_TRUE(player().intent.held.has(Button::crouch));
    EXPECT_THAT(take_off().at(0).events, Contains("jumped"));
}

TEST(VrLoading, AsksForTheBakesThatAScreenDoes) {
    struct Asked final : BakeHost {
        std::optional<std::vector<std::byte>> find(std::uint64_t key) override {
            keys.insert(key);
            return std::nullopt;
        }
        void keep(std::uint64_t /*key*/, std::span<const std::byte> /*bytes*/) override {}
        bool report(std::size_t /*done*/, std::size_t /*total*/) override { return true; }

        std::set<std::uint64_t> keys;
    };
    Scene scene = value_of(scene_from(ground + box({3, 0, 3}, {6, 1, 6}) + scout + actor("foe", "ninja", {0, 0, -9})));
    Asked screen;
    app::Game::build(scene, screen);
    app::fit_for_headset(scene);
    Asked headset;
    EXPECT_NE(app::Game::build(scene, headset).rules.kinds()[scene.actors[0].spawn.kind].parts.find<VrBody>(), nullptr);
    EXPECT_FALSE(screen.keys.empty());
    EXPECT_EQ(headset.keys, screen.keys);
}

TEST(VrBindings, TheVrTableBindsNoButtonsOfItsOwn) {
    const auto names_in = [](const std::string& scene) {
        const Play play(scene);
        std::vector<std::string> names;
        std::ranges::transform(app::bindings_for(play.world.rules(), play.get()), std::back_inserter(names),
                               &app::Binding::name);
        return names;
    };
    EXPECT_EQ(names_in(ground + scout + "vr = { throws = ['fire'] }\n"), names_in(ground + scout));
}

TEST_F(WindowVrControls, LosingFocusPausesAndThrowsNothing) {
    play_scene(ground + hero("shinobi"));
    wind_up(Hand::right);
    fake.now.state = State::visible;
    set(Hand::right, &Pad::trigger, false);
    EXPECT_EQ(page(), Page::paused);
    EXPECT_TRUE(fake.shown);
    fake.now.state = State::idle;
    wait(0.1);
    EXPECT_FALSE(fake.shown);

    fake.now.state = State::focused;
    wait(0.1);
    choose("Resume");
    wait(0.2);
    EXPECT_EQ(page(), Page::playing);
    EXPECT_THAT(take_off().at(0).events, Not(Contains("fired")));
}

TEST_F(WindowVrControls, ALostControllerThrowsAndPressesNothing) {
    play_scene(ground + hero("shinobi") + "jump = {}\n");
    for (const bool comes_back_down : {false, true}) {
        wind_up(Hand::right);
        fake.now.poses.hands.right.reset();
        press(Hand::right, &Pad::lower);
        set(Hand::right, &Pad::trigger, comes_back_down);
        fake.rest(Hand::right);
        swing(Hand::right, {0, 1, -7});
        EXPECT_FALSE(wearer().hands.right->holding);
        set(Hand::right, &Pad::trigger, false);
    }
    const Run run = take_off().at(0);
    EXPECT_THAT(run.events, Not(Contains("fired")));
    EXPECT_THAT(run.events, Not(Contains("jumped")));
}

TEST_F(WindowVrControls, AButtonStillHeldFromAMenuDoesNothing) {
    play_scene(ground + hero("runner"));
    press(Hand::left, &Pad::menu);
    point_at(Hand::right, place_of("Resume"));
    set(Hand::right, &Pad::trigger, true);
    fake.put(Hand::right, {0.2F, -0.2F, -0.4F}, 0, 30);
    wait(0.3);
    ASSERT_EQ(page(), Page::playing);
    EXPECT_EQ(shots(), 0U);
    set(Hand::right, &Pad::trigger, false);
    set(Hand::right, &Pad::trigger, true);
    EXPECT_GT(shots(), 0U);
}

TEST_F(WindowVrControls, TimeIsTheDisplaysAndALostRuntimeLeavesAWholeRecording) {
    play_scene(ground + hero("shinobi"));
    const std::uint64_t before = world().tick();
    pad(Hand::left).stick = {0.3F, 0.9F};
    swing(Hand::right, {}, 36);
    const std::uint64_t ticks = world().tick();
    EXPECT_NEAR(static_cast<double>(ticks - before), 30, 1);
    const Vec3 place = player().position();
    EXPECT_LT(place.z, -1);

    fake.now.state = State::lost;
    EXPECT_FALSE(step());
    EXPECT_TRUE(shell->lost_headset());
    EXPECT_FALSE(fake.is_in_frame);
    const Run run = runs_in(recording).at(0);
    EXPECT_EQ(run.player.size(), ticks);
    EXPECT_EQ(run.player.back().position(), place);
}

TEST_F(WindowVrControls, AShurikenIsThrownUnlessTheSceneListsOtherThrows) {
    for (const auto& [table, is_thrown] : {std::pair("throw_scale = 2", true), {"throws = []", false}}) {
        play_scene(ground + hero("shinobi") + "vr = { " + table + " }\n");
        EXPECT_EQ(world().tuning<VrBody>(player())->thrown_buttons.has(Button::fire), is_thrown) << table;
    }
}

TEST_F(WindowVrControls, TheDefaultBodyOutlastsAReloadAndAnEdit) {
    const std::string scene = "[game]\nview = 'third_person'\n" + ground + hero("shinobi");
    play_scene(scene);
    EXPECT_FALSE(shell->flow()->stage().third_person());
    folder.write("scene.toml", "version = 1\n" + scene + "move = { speed = 2.5 }\n");
    wait(0.6);
    ASSERT_EQ(world().tuning<Move>(player())->speed, 2.5F);
    EXPECT_TRUE(world().tuning<VrBody>(player())->thrown_buttons.has(Button::fire));

    app::Tuner tuner;
    tuner.change({player().kind, "move", "speed", 3.5}, shell->flow()->stage().session().game());
    std::unique_ptr<app::Game> tuned;
    while (tuner.is_working()) tuned = tuner.take();
    ASSERT_NE(tuned, nullptr) << tuner.status();
    EXPECT_TRUE(tuned->rules.kind_of(player()).parts.find<VrBody>()->thrown_buttons.has(Button::fire));
}

}  // namespace
}  // namespace lunge::test
