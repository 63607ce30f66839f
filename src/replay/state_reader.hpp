#pragma once

#include "replay/matching.hpp"

// Each puts a stored state into a world, and returns warnings of what had to be left out. A refusal leaves the world
// as it was.

namespace lunge::inline replay {

/// For a state that was written under the same lists as the world's, as those of a recording are. The world keeps its
/// events.
Result<std::vector<Error>> read_state(ByteSpan bytes, std::uint32_t version, World& world);

/// For one whose game may have been edited. `saved` is who was who in it, and `now` in the world's rules. The world's
/// events become those of the actors that have appeared or been moved.
Result<std::vector<Error>> read_state(const StoredState& state, const KeyList& saved, const KeyList& now,
                                      const Matches& matches, World& world);

}  // namespace lunge::inline replay
