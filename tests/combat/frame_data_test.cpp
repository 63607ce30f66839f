#include "lunge/combat/frame_data.hpp"

#include <gtest/gtest.h>

#include "lunge/combat/arsenal.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

class FrameData : public testing::TestWithParam<int> {
protected:
    [[nodiscard]] static Play fighter(const std::string& keys) {
        Play play(at_rate(GetParam()) + ground + "[kinds.one]\n" + keys + "\n" + hero("one"));
        play.run(0.1);
        return play;
    }

    // Of the ticks from a press, each with a hit from the front, those that give this event.
    static int ticks_with(Name event, Play& play, Button button) {
        play.intent.held.set(button);
        for (int tick = 0; tick < GetParam(); ++tick) {
            play.give({play.get().id, Damage{0.01F, {0, 0, -9}, {}, Damage::Sort::melee}});
            play.step();
        }
        return static_cast<int>(play.happened(event).size());
    }
};
INSTANTIATE_TEST_SUITE_P(Rate, FrameData, testing::Values(20, 30, 60, 144, 240));

TEST_P(FrameData, CountsEachStageAsTheSimulationRunsIt) {
    // Some of these fall halfway between two ticks, and some are shorter than one.
    for (const char* keys :
         {"attacks.a = { button = 'attack' }",
          "attacks.a = { button = 'attack', windup = 0.125, active = 0.025, recovery = 0.075 }",
          "attacks.a = { button = 'attack', windup = 0, active = 0, recovery = 0 }",
          "attacks.a = { button = 'attack', windup = 0.18, active = 0.001, recovery = 0.01 }",
          "attacks.a = { button = 'attack', windup = 0.3, charge = 1 }",
          "attacks.a = { button = 'attack', windup = 0, active = 0, rate = 2, recovery = 0.21, shot = {} }",
          "melee = { windup = 0.27, recovery = 0.33 }", "gun = { rate = 1 }", "laser = {}"}) {
        Play play = fighter(keys);
        const Attack attack = attacks_of(play.world.rules().kind_of(play.get())).at(0);
        std::array<int, 4> ticks{};
        play.tap(play.world.rules().find_button(attack.button.text()).value());
        for (RunningAttack now; (now = running_attack(play.world, play.get())); play.step())
            ++ticks.at(static_cast<std::size_t>(now.run->stage));
        const AttackTicks told = ticks_of(attack, GetParam());
        EXPECT_EQ(ticks, (std::array{told.startup, told.active, told.recovery, 0})) << keys;
    }
}

TEST_P(FrameData, CountsTheTicksThatParryOrDodgeAHit) {
    for (const std::string time : {"0", "0.125", "0.15", "0.3", "0.5"}) {
        Play guard = fighter("block.parry_time = " + time);
        EXPECT_EQ(ticks_with(events::parried, guard, Button::block),
                  parry_ticks(*guard.world.tuning<Guard>(guard.get()), GetParam()))
            << time;
        Play roll = fighter("dodge.invulnerable_time = " + time);
        const DodgeTicks told = ticks_of(*roll.world.tuning<Dodge>(roll.get()), GetParam());
        EXPECT_EQ(ticks_with(events::evaded, roll, Button::dodge), told.invulnerable) << time;
    }
    Play roll = fighter("dodge.duration = 0.425");
    int ticks = 0;
    for (roll.tap(Button::dodge); roll.state() == "dodge"; roll.step()) ++ticks;
    EXPECT_EQ(ticks, ticks_of(*roll.world.tuning<Dodge>(roll.get()), GetParam()).total);
}

}  // namespace
}  // namespace lunge::test
