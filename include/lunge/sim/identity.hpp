#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lunge/sim/spawn.hpp"

// How a save finds each thing again in a game that has been edited. docs/saves.md has the rules.

namespace lunge {

/// What its author has told a thing by. All of it may be left empty.
struct StableKey {
    std::string name{};
    std::string editor_id{};   ///< Such as a Tiled object's id.
    std::uint64_t detail = 0;  ///< A hash of its settings, for things of one sort that stand in one place.
};

/// One of the things that a game lists, as a save knows it. Saves hold these, so what is put here for a thing must
/// stay the same from one release to the next.
struct Identity {
    std::string sort{};  ///< Such as "door". It never takes the state of another sort.
    StableKey key{};
    std::string what{};  ///< Such as an actor's kind. With `where`, it finds a thing that has no name or id.
    Vec3 where{};
    /// For a spawner: how it makes its actors, whose `Actor::spawner` then follows it to its new place in the list.
    std::optional<Spawn> makes{};
};

/// One of the actors that a game begins with.
struct CastMember {
    StableKey key{};
    Vec3 written_at{};  ///< Where its author put it, before it was moved out of any solid.
    Spawn spawn{};
};

/// Where a scene came from. If it has no id of its own, this tells an edit of it from another game.
struct SceneSource {
    bool gives_id = false;
    std::string content_id{};             ///< A hash of its shapes, zones, level and cast.
    std::uint64_t file = 0;               ///< A hash of its path; or 0, for rules that were set up in code.
    std::uint64_t level_name = 0;         ///< A hash of the name of the file that editor ids belong to.
    std::vector<std::uint64_t> traits{};  ///< A hash of each shape, zone, actor, trigger and spawner.
    /// The bytes of a later save from the scene as it was when it had saves of version 1, which hold no keys.
    std::string version_1_keys{};
};

}  // namespace lunge
