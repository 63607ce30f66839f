#pragma once

#include <map>

#include "replay/rescue.hpp"
#include "replay/stored_state.hpp"

namespace lunge::inline replay {

/// Who is who in a save: for each list that its state refers to by place, what stood at each place.
struct KeyList {
    SceneSource source;
    bool is_2d = false;
    std::int32_t tick_rate = 0;
    std::uint64_t level_hash = 0;  ///< Of all that decides where a body fits and can walk.
    std::vector<KindKey> kinds;    ///< For `Identity::makes`.
    std::vector<Identity> cast;
    std::vector<Identity> platforms;
    std::vector<Identity> zones;                                     ///< One with no state has no sort.
    std::map<std::string, std::vector<Identity>, std::less<>> rows;  ///< By the name of their system.
    std::vector<Foothold> footholds;                                 ///< By slot. Only a save has them.

    static KeyList of(const Rules& rules);

    /// The name of the system whose rows `Actor::spawner` counts. It is empty if there is none.
    [[nodiscard]] std::string_view spawning_system() const;

    [[nodiscard]] std::vector<std::byte> write() const;
    static Result<KeyList> read(ByteSpan bytes);
};

enum class Kinship { other_game, alike, same_game };

/// Whether a save with these keys was made in this game, or in an earlier or later edit of it.
Kinship kinship_of(const std::string& saved_id, const KeyList& saved, const Rules& rules);

}  // namespace lunge::inline replay
