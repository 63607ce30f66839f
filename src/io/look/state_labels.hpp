#pragma once

#include <set>

#include "lunge/sim/part.hpp"

namespace lunge::figures {

bool is_standard_part(std::string_view name);

/// What the states of a game show as, to tell a pose for one of them from a slip.
class StateLabels {
public:
    /// Those of the brain, or else of the movement and action machines. It refers to `attacks`.
    StateLabels(const Parts& parts, bool of_brain, const std::set<std::string>& attacks = {});

    [[nodiscard]] bool may_have(std::string_view label) const;
    [[nodiscard]] bool may_have_phase(std::string_view label) const;
    [[nodiscard]] const std::vector<std::string_view>& known() const { return known_; }

private:
    std::vector<std::string_view> known_;
    std::vector<std::string_view> without_phase_;
    bool has_others_ = false;  ///< A user's state has a `label` hook, which may give anything.
};

}  // namespace lunge::figures
