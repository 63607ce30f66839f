#pragma once

#include "support/rates.hpp"

// As `SUITE_AT_EACH_RATE`, down to the slowest rate that a game may have.
// NOLINTBEGIN(bugprone-macro-parentheses): it is a name
#define SUITE_FROM_20_HZ(Suite) \
    using Suite = AtEachRate;   \
    INSTANTIATE_TEST_SUITE_P(Rate, Suite, testing::Values(20, 60, 240))
// NOLINTEND(bugprone-macro-parentheses)
