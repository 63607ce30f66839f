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

class PlaygroundYard : public testing::Test {
protected:
    void start_at(Vec3 feet) {
        play.give({play.get().id, Relocate{feet}});
        play.run(0.2);
    }

    /// Steers for a point, looking at it, until `is_done`. Returns whether that came about.
    template <class IsDone>
    bool head_for(Vec3 point, IsDone is_done) {
        play.intent.move = {0, 1};
        for (const double limit = play.time() + 15; play.time() < limit && !is_done(); play.step()) {
            pilot.look_at(point);
            states.emplace(play.state());
        }
        play.intent.move = {};
        return is_done();
    }
    bool walk_to(Vec3 feet) {
        return head_for(feet + up(1.6F), [&] { return distance(play.at(), feet) < 0.4F; });
    }
    bool collect(Vec3 middle) {
        return head_for(middle, [&] { return !play.happened(events::collected).empty(); });
    }

    Pilot pilot{"playground/playground.toml", 1};
    Play& play = pilot.play;
    std::set<std::string> states;
};

TEST_F(PlaygroundYard, HasATowerToClimbAndAPoolToDiveInAndLeave) {
    EXPECT_TRUE(pilot.loaded_cleanly());
    for (const Vec3 corner : {Vec3{10, 0, 20}, {10, 0, 41.5F}, {0.5F, 0, 41.5F}, {0.5F, 6, 44.5F}, {3.3F, 6, 44}})
        ASSERT_TRUE(walk_to(corner)) << corner.x << " " << corner.z;
    EXPECT_TRUE(states.contains("ladder"));
    ASSERT_TRUE(head_for({3.3F, 7, 20}, [&] { return play.state() == "swim"; }));
    EXPECT_GT(play.happened(events::splashed).at(0).event.amount, 10);
    ASSERT_TRUE(head_for({-3.5F, -3, 37}, [&] { return distance(pilot.eye(), {-3.5F, -3, 37}) < 0.5F; }));
    ASSERT_TRUE(collect({-3.5F, -3, 30}));
    EXPECT_TRUE(walk_to({-10, 0, 28}));
}

TEST_F(PlaygroundYard, HasAPadThatLeadsToAWallRun) {
    start_at({-16, 0, 17});
    ASSERT_TRUE(head_for({-16, 1.6F, 40}, [&] { return !play.happened(events::launched).empty(); }));
    play.run(2.5);
    ASSERT_NEAR(play.at().y, 4, 0.01);
    ASSERT_TRUE(walk_to({-18.5F, 4, 30}));
    play.intent.held.set(Button::sprint);
    ASSERT_TRUE(head_for({-18.6F, 5.6F, 60}, [&] { return play.at().z > 35.3F; }));
    play.intent.held.set(Button::jump);
    ASSERT_TRUE(head_for({-18.6F, 5.6F, 60}, [&] { return play.at().z > 46; }));
    EXPECT_TRUE(states.contains("wall_run"));
    EXPECT_TRUE(collect({-16, 5, 49.6F}));
}

TEST_F(PlaygroundYard, HasABarToSlideUnder) {
    start_at({-26, 0, 18});
    play.intent.held.set(Button::sprint);
    ASSERT_TRUE(head_for({-26, 1.6F, 60}, [&] { return play.at().z > 26; }));
    play.intent.held.set(Button::crouch);
    ASSERT_TRUE(head_for({-26, 1.6F, 60}, [&] { return play.at().z > 30; }));
    EXPECT_EQ(play.state(), "slide");
}

TEST_F(PlaygroundYard, HasIceToSkidOnAndBeltsThatGoEachWay) {
    start_at({20, 0, 18});
    ASSERT_TRUE(walk_to({20, 0, 24}));
    play.run(2);
    EXPECT_GT(play.at().z, 26);
    for (const auto& [x, carried] : {std::pair{15.2F, 4.0F}, {19.6F, -4.0F}}) {
        start_at({x, 0.25F, 44});
        const float before = play.at().z;
        play.run(1);
        EXPECT_NEAR(play.at().z - before, carried, 0.1);
    }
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
