#pragma once

#include "motor/surroundings.hpp"

namespace lunge::inline motor {

/// `surroundings` is only working memory.
std::optional<Corner> find_corner(Surroundings& surroundings, const Collision& collision, const CapsuleShape& shape,
                                  const LedgeSearch& search);

}  // namespace lunge::inline motor
