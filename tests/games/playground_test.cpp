#include <gmock/gmock.h>

#include "input/bindings.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;

class PlaygroundDummy : public testing::Test {
protected:
    PlaygroundDummy() {
        play.run(1);
        step_up();
    }

    /// The living one, or null.
    [[nodiscard]] const Actor* dummy() const { return pilot.nearest_in_sight(100); }

    void step_up() {
        play.give({play.get().id, Relocate{dummy()->position() + Vec3{0, 0, 2}}});
        play.step();
    }

    void press(Button button, double held, double rest) {
        const auto watch = [this] {
            if (dummy() != nullptr) highest = std::max(highest, dummy()->position().y);
            for (const Event& event : play.world.events()) {
                if (event.type == events::damaged) hits.push_back(event.amount);
            }
        };
        play.intent.held.set(button);
        play.run(held, watch);
        play.intent.held.set(button, false);
        play.run(rest, watch);
    }

    Pilot pilot{"playground/playground.toml", 1};
    Play& play = pilot.play;
    std::vector<float> hits;
    float highest = 0;
};

TEST_F(PlaygroundDummy, TakesACombo) {
    for (int click = 0; click < 3; ++click) press(Button::attack, 0.05, 0.3);
    EXPECT_THAT(hits, ElementsAre(10, 12, 24));
}

TEST_F(PlaygroundDummy, IsLaunchedAndStruckInTheAir) {
    press(Button::attack, 0.05, 0.2);
    press(Button::heavy, 0.05, 0.4);
    press(Button::jump, 0.25, 0);
    press(Button::attack, 0.05, 0.2);
    press(Button::attack, 0.05, 1);
    EXPECT_THAT(hits, ElementsAre(10, 14, 12, 26));
    EXPECT_GT(highest, 2);
}

TEST_F(PlaygroundDummy, ComesBackWhenChargedBlowsCutItDown) {
    const ActorId first = dummy()->id;
    for (int blow = 0; blow < 6; ++blow) {
        step_up();
        press(Button::heavy, 1.3, 1);
    }
    EXPECT_THAT(hits, testing::AllOf(testing::SizeIs(6), testing::Each(75)));
    ASSERT_NE(dummy(), nullptr);
    EXPECT_NE(dummy()->id, first);
}

TEST(PlaygroundSword, TakesNoControlFromTheWaysOfMoving) {
    const auto controls_in = [](const Play& play) {
        std::vector<std::string> controls;
        for (const app::Binding& binding : app::bindings_for(play.world.rules(), play.get(), {}))
            controls.push_back(binding.name + ": " + binding.keys_text() + ", " + binding.pad_text());
        return controls;
    };
    EXPECT_THAT(controls_in(Pilot("playground/playground.toml", 1).play),
                testing::IsSupersetOf(controls_in(Play(ground + hero("explorer")))));
}

}  // namespace
}  // namespace lunge::test
