#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

/// Bakes navigation for each size of body that has a brain to use it.
struct Navigator {
    static constexpr Name name{"navigator"};

    /// By `KindId`; null for a kind that needs none. Kinds of one size share theirs.
    std::vector<std::shared_ptr<const Navigation>> by_kind;

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
};

}  // namespace lunge
