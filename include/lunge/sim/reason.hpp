#pragma once

#include <string>

#include "lunge/core/name.hpp"

namespace lunge {

/// Why the actor that a world watches did something, or did not. Nothing in the world depends on reasons.
struct Reason {
    Name about;  ///< The part that gives it; or for a change of state, "brain", "movement" or "action".
    std::string text;
};

}  // namespace lunge
