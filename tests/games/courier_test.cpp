// The example in examples/courier. Its autopilot is a test of its own.

#include <gmock/gmock.h>

#include "../examples/courier/catalog.hpp"
#include "input/bindings.hpp"
#include "inspect/jump_arc.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/replay/difference.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Play courier_at(Vec3 feet) {
    Play play(value_of(load_scene(LUNGE_SOURCE_DIR "/examples/courier/courier.toml", courier_catalog())));
    EXPECT_THAT(play.scene.warnings, testing::IsEmpty());
    play.give({play.get().id, Relocate{feet}});
    play.step();
    return play;
}

TEST(Courier, ItsComboPlaysTheStrikesOfItsListAndThievesUseItToo) {
    Play play = courier_at({2, 0, -14});
    play.run(3);
    EXPECT_FALSE(play.happened(events::damaged).empty());
    std::vector<std::string_view> poses;
    for (int tick = 0; tick < 85; ++tick) {
        Control control{play.get().id, {}};
        control.intent.pressed.set(Button::attack);
        ASSERT_FALSE(step_twice(play.world, {.controls = {&control, 1}}));
        const std::string_view pose = play.world.state_of(play.get(), Machine::action);
        if (poses.empty() || poses.back() != pose) poses.push_back(pose);
    }
    EXPECT_THAT(poses, testing::ElementsAre("jab", "hook", "slam"));
}

struct NoPaths {
    static constexpr Name name{"navigator"};

    std::optional<Error> prepare(const Rules& rules, Executor* /*executor*/) const {
        return paths_of(rules.kinds().front()) ? std::optional(Error{"it would be baked"}) : std::nullopt;
    }
};

struct Whistle {
    static constexpr Name name{"whistle"};
    std::vector<Symbol> buttons{Symbol("Grab")};

    static std::vector<Field> fields() { return {name_field<&Whistle::buttons>("buttons", NameOf::button, "")}; }
};

TEST(Courier, TheBuiltInButtonsThatAUsersPartsReadGetTheirUsualKeys) {
    Kind kind{"courier"};
    kind.parts.set(Combo{});
    kind.parts.set(Whistle{});
    const Rules rules = value_of(Rules::build({.kinds = {kind}}));
    std::vector<std::string> hints;
    for (const app::ControlHint& hint : app::hints_for(rules, app::bindings_for(rules, {}), false))
        hints.push_back(hint.control + ": " + hint.action);
    EXPECT_THAT(hints, testing::IsSupersetOf({"F / Click: Combo", "E: Whistle"}));
}

TEST(Courier, TheInspectorPredictsItsJumpWithoutBakingItsPaths) {
    const Play play = courier_at({});
    const Rules& rules = play.world.rules();
    Catalog catalog = courier_catalog();
    catalog.systems.set(NoPaths{});
    EXPECT_GT(app::predict_jumps(rules.kind_of(play.get()), rules, catalog).held.height(), 0.5F);
}

TEST(Courier, AJumpAtThePostRidesTheLineToTheFarRoof) {
    Play play = courier_at({17, 3, -11});
    play.tap(Button::jump);
    EXPECT_TRUE(play.run_until("zip", 0.5));
    play.run(4);
    EXPECT_NEAR(play.at().y, 2, 0.01);
    EXPECT_GT(play.at().z, 5);
}

TEST(Courier, TheGustSpeedsItAndADoorstepPaysOnce) {
    Play play = courier_at({0, 0, -3});
    play.intent.move = {0, 1};
    play.run(1);
    EXPECT_NEAR(length(play.velocity()), 4.5 * 1.7, 0.01);
    play.intent = {};
    for (const Vec3 feet : {Vec3{-4, 0, -15.5F}, Vec3{0, 0, 0}, Vec3{-4, 0, -15.5F}}) {
        play.give({play.get().id, Relocate{feet}});
        play.run(1);
    }
    EXPECT_EQ(play.happened(Deliveries::delivered).size(), 1U);
    EXPECT_EQ(play.happened(events::collected).size(), 1U);
}

}  // namespace
}  // namespace lunge::test
