#include <gtest/gtest.h>

#include "support/play.hpp"

namespace lunge::test {
namespace {

TEST(Cadence, SawsAndLasersHitAsOftenAtAnyTickRate) {
    for (const double interval : {0.057, 0.013}) {
        const std::string every = "interval = " + std::to_string(interval);
        for (const std::string& weapon :
             {"contact = { " + every, "laser = { burn_time = 20, warning = 0.4, " + every}) {
            for (const int tick_rate : {20, 30, 60, 240}) {
                Play play(at_rate(tick_rate) + ground + scout + "health = { max = 1e6 }\n" +
                          actor("e", "gunner", {0, 0, -1.5F}) + "gun = false\n" + weapon + " }\n");
                play.run(2);
                const std::size_t before = play.happened(events::damaged).size();
                play.run(3);
                EXPECT_NEAR(static_cast<double>(play.happened(events::damaged).size() - before), 3 / interval, 1.01)
                    << weapon << " at " << tick_rate;
            }
        }
    }
}

}  // namespace
}  // namespace lunge::test
