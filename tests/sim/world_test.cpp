#include <gtest/gtest.h>

#include "lunge/combat/health.hpp"
#include "lunge/core/timer.hpp"
#include "lunge/move/move.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

// An ability written as a user would write one.
struct Hover {
    static constexpr Name name{"hover"};
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 50;
    static constexpr Name ended{"hover_ended"};

    float duration = 1;
    bool stubborn = false;

    struct Kept {
        std::uint32_t uses = 0;
    };
    struct Active {
        Timer left;
    };

    static std::vector<Field> fields() {
        return {number<&Hover::duration>("duration", "s", above_zero, ""), flag<&Hover::stubborn>("stubborn", "")};
    }
    [[nodiscard]] bool wants(const Self& self) const { return self.intent().pressed.has(Button::dash); }
    Active enter(Self& self) const {
        ++self.kept(*this).uses;
        return {{duration}};
    }
    bool update(Self& self, Active& hover) const { return !hover.left.advance(self.dt); }
    void exit(Self& self, const Active& /*hover*/) const { self.emit(ended); }
    [[nodiscard]] bool holds(const Active& /*hover*/) const { return stubborn; }
};

Play hovering(const std::string& keys) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Hover{});
    Play play(ground + scout + keys, catalog);
    play.tap(Button::dash);
    return play;
}

std::string_view state(const Play& play) {
    return play.world.state_of(play.get(), Machine::movement);
}

TEST(Machine, AUsersStateTakesTuningAndRunsOnItsActorsClock) {
    Play play = hovering("hover = { duration = 0.5 }\ntime_scale = 0.5\n");
    EXPECT_EQ(state(play), "hover");
    EXPECT_NE(play.world.active<Hover>(play.get()), nullptr);
    play.run(2);
    EXPECT_NEAR(play.happened(Hover::ended).at(0).time, 1, 1e-6);
    EXPECT_EQ(state(play), "idle");
    EXPECT_EQ(play.world.active<Hover>(play.get()), nullptr);
    EXPECT_EQ(play.world.kept<Hover>(play.get())->uses, 1U);
}

TEST(Machine, AHigherStateInterruptsUnlessTheStateHolds) {
    for (const bool stubborn : {false, true}) {
        Play play = hovering(stubborn ? "hover = { stubborn = true }\n" : "hover = {}\n");
        play.tap(Button::jump);
        EXPECT_EQ(state(play), stubborn ? "hover" : "air");
        EXPECT_EQ(play.happened(Hover::ended).empty(), stubborn);
    }
}

TEST(Machine, DeathEndsEvenAStateThatHolds) {
    const Play play =
        hovering("hover = { stubborn = true }\n[[zone]]\ntype = 'hazard'\nmin = [-1, 0, -1]\nmax = [1, 1, 1]\n");
    EXPECT_EQ(play.happened(Hover::ended).size(), 1U);
    EXPECT_EQ(play.world.outcome(), Outcome::lost);
}

TEST(World, AnOldIdNeverNamesTheActorThatTakesItsSlot) {
    Play play(ground + actor("a", "dummy", {}) + actor("b", "dummy", {3, 0, 0}) + "health = { max = 7 }\n");
    const ActorId old = play.get("a").id;
    const Spawn spawn{.position = {5, 0, 5}, .user = 42};
    const Event event = play.world.step({.spawns = {&spawn, 1}, .removals = {&old, 1}}).back();
    EXPECT_EQ(event.type, events::spawned);
    EXPECT_EQ(event.actor.slot, old.slot);
    EXPECT_EQ(play.world.find(old), nullptr);
    EXPECT_EQ(play.world.find(event.actor)->user, 42U);
    EXPECT_EQ(play.world.kept<Health>(play.get("b"))->value, 7);
}

TEST(World, NonsenseFromTheHostIsRefusedOrIgnored) {
    Play play(ground + scout);
    const float nan = std::nanf("");
    const std::array<Spawn, 2> spawns{{{.kind = 99}, {.position = {nan, 0, 0}}}};
    const std::array<Control, 2> controls{{{play.get().id, {{nan, nan}, nan, nan}}, {{77, 3}, {}}}};
    const std::span<const Event> events = play.world.step({controls, spawns});
    EXPECT_EQ(std::ranges::count(events, events::spawn_refused, &Event::type), 2);
    EXPECT_EQ(play.world.actors().size(), 1U);
    EXPECT_EQ(play.at(), Vec3{});
    EXPECT_EQ(play.get().intent.yaw, 0);
}

TEST(Rules, TuningFromCodeIsCheckedToo) {
    Kind kind{"hasty"};
    kind.parts.set(Move{.speed = -1});
    EXPECT_EQ(Rules::build({.kinds = {kind}}).error().message(), "hasty.move.speed: must be at least 0, not -1");
    EXPECT_EQ(Rules::build({.tick_rate = 0}).error().key, "tick_rate");
    EXPECT_EQ(Rules::build({.level = {{{{}, {}, {Bounds::infinity, 0, 0}}}}}).error().key, "level.triangles");
}

TEST(Time, SlowMotionStretchesAnArcAndKeepsItsShape) {
    for (const std::string& scene : {"time_scale = 0.25\n" + ground + scout, ground + scout + "time_scale = 0.25\n"}) {
        Play play(scene);
        play.intent.held.set(Button::jump);
        float top = 0;
        play.run(4, [&] { top = std::max(top, play.at().y); });
        EXPECT_NEAR(top, 1.2F, 0.001F);
        EXPECT_NEAR(play.happened(events::landed).at(0).time, 4 * 2 * std::sqrt(2 * 1.2 / 20), 0.02);
    }
}

TEST(Time, AtScaleZeroNothingMoves) {
    Play play("time_scale = 0\n" + ground + scout + actor("g", "gunner", {0, 3, -5}));
    play.intent = {.move = {0, 1}, .held = {~0U}};
    play.run(1);
    EXPECT_EQ(play.at(), Vec3{});
    EXPECT_EQ(play.at("g"), (Vec3{0, 3, -5}));
}

TEST(Zones, NoSpeedSkipsAGoalAndTheFirstOutcomeStands) {
    Play play("tick_rate = 20\n" + ground + "[[zone]]\ntype = 'goal'\nmin = [-1, 0, -7.1]\nmax = [1, 2, -7]\n" + scout +
              "move = { speed = 200, acceleration = 100000 }\n");
    play.intent.move = {0, 1};
    play.run(6);
    EXPECT_EQ(play.happened(events::died).size(), 1U) << "it should have run off the floor";
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

TEST(Zones, AreTouchedByTheCapsuleAndNotByItsBox) {
    const auto outcome_beside = [](const std::string& corner) {
        Play play(ground + "[[zone]]\ntype = 'goal'\nmin = [" + corner + ", 0, " + corner + "]\nmax = [2, 2, 2]\n" +
                  scout);
        play.step();
        return play.world.outcome();
    };
    EXPECT_EQ(outcome_beside("0.24"), Outcome::won);
    EXPECT_EQ(outcome_beside("0.26"), Outcome::playing);
}

TEST(Zones, AFallKillsAHundredMetresBelowTheLevel) {
    Play play(ground + "[player]\nat = [30, 0, 0]\n");
    play.run(6);
    EXPECT_NEAR(play.happened(events::died).at(0).event.position.y, -101.5F, 0.5F);
    EXPECT_EQ(play.world.outcome(), Outcome::lost);
}

}  // namespace
}  // namespace lunge::test
