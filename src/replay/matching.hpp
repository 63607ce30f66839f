#pragma once

#include "replay/key_list.hpp"

namespace lunge::inline replay {

/// For each thing that a save lists, its place in the game's list now, unless it is gone.
using Places = std::vector<std::optional<std::uint32_t>>;

/// Pairs things by name, then by an editor's id, then by what they are and where. Where that leaves a doubt, it
/// pairs none.
Places match_things(std::span<const Identity> saved, std::span<const Identity> now, bool use_editor_ids);

/// How a stored state's lists map to those of the rules that it is put into.
struct Matches {
    Places cast;
    Places platforms;
    Places zones;
    std::map<std::string, Places, std::less<>> rows;  ///< The rows of any other system keep their places.
    /// A leaf that an edit has added to a door: its place now, and the saved place of another leaf.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> new_leaves;
    bool level_changed = false;
    bool may_strand = false;      ///< Whether bodies must be checked for new solids and lost ground.
    std::vector<Error> warnings;  ///< Of what is gone.

    /// For a state that was written under these very rules.
    static Matches unchanged(const Rules& rules);
    static Matches between(const KeyList& saved, const KeyList& now);
};

}  // namespace lunge::inline replay
