#pragma once

#include <gtest/gtest.h>

#include "support/play.hpp"

namespace lunge::test {

/// For behaviour that must be the same at any tick rate. Begin each scene with `rate`.
class AtEachRate : public testing::TestWithParam<int> {
public:
    const std::string rate = at_rate(GetParam());
    const float tick = 1 / static_cast<float>(GetParam());
};

// NOLINTBEGIN(bugprone-macro-parentheses): it is a name
#define SUITE_AT_EACH_RATE(Suite) \
    using Suite = AtEachRate;     \
    INSTANTIATE_TEST_SUITE_P(Rate, Suite, testing::Values(30, 60, 240))
// NOLINTEND(bugprone-macro-parentheses)

/// The highest that the player's feet go in that time.
inline float highest_in(Play& play, double seconds) {
    float highest = play.at().y;
    play.run(seconds, [&] { highest = std::max(highest, play.at().y); });
    return highest;
}

}  // namespace lunge::test
