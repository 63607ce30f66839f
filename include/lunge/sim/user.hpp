#pragma once

#include <cstdint>

namespace lunge {

/// The user id of what was given none, and of nobody in an event. Every other number, 0 too, is yours.
inline constexpr std::uint64_t no_user = UINT64_MAX;

}  // namespace lunge
