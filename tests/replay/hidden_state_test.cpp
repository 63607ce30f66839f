#include <gtest/gtest.h>

#include "lunge/replay/difference.hpp"
#include "lunge/sim/self.hpp"
#include "support/skirmish.hpp"

namespace lunge::test {
namespace {

enum class Leak { static_variable, mutable_member, scratch, into_motor, into_event };

struct Leaky {
    static constexpr Name name{"leaky"};

    struct Kept {
        float value = 0;
    };
    struct Memo {
        static constexpr Name name{"memo"};
        float count = 0;
    };

    Leak leak = Leak::static_variable;
    mutable float member = 0;

    void tick(Self& self) const {
        static float hidden = 0;
        if (leak == Leak::static_variable) self.kept(*this).value = ++hidden;
        if (leak == Leak::mutable_member) self.kept(*this).value = ++member;
        if (leak == Leak::scratch) self.kept(*this).value = ++self.scratch<Memo>().count;
        if (leak == Leak::into_motor) self.actor().motor.velocity.y = ++member;
        if (leak == Leak::into_event) self.emit(name, ++member);
    }
};

std::string first_leak(Leak leak) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Leaky{leak});
    Play play(skirmish(3) + actor("odd", "dummy", {15, 5, 15}) + "leaky = true\n", catalog);
    for (int tick = 0; tick < 5; ++tick) {
        if (const std::optional<Difference> found = step_twice(play.world)) return found->message();
    }
    return "none";
}

TEST(HiddenState, EachWayOfKeepingItIsCaughtAndNamed) {
    EXPECT_EQ(first_leak(Leak::static_variable), "tick 1: the actor with user id 4 differs in leaky");
    EXPECT_EQ(first_leak(Leak::mutable_member), "tick 1: the actor with user id 4 differs in leaky");
    EXPECT_EQ(first_leak(Leak::scratch), "tick 2: the actor with user id 4 differs in leaky");
    EXPECT_EQ(first_leak(Leak::into_motor), "tick 1: the actor with user id 4 differs in motor");
    EXPECT_EQ(first_leak(Leak::into_event), "tick 1: the actor with user id 4 differs in events");
}

TEST(HiddenState, NoBuiltInPartHasAny) {
    Play play(skirmish());
    BusyHost host;
    for (int tick = 0; tick < 600; ++tick) {
        const std::optional<Difference> found = step_twice(play.world, host.inputs_for(play.world));
        ASSERT_FALSE(found) << found->message();
    }
    EXPECT_EQ(play.world.tick(), 600U);
}

}  // namespace
}  // namespace lunge::test
