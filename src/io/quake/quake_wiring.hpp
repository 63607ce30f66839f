#pragma once

#include "io/level_assembly.hpp"
#include "io/quake/quake_machines.hpp"

namespace lunge::inline io {

/// What some entities have already become.
struct QuakePlacings {
    std::map<const PlacedEntity*, std::size_t> actors{};  ///< Places in `MapCast::actors`.
    std::map<const PlacedEntity*, std::size_t> zones{};   ///< Places in `Level::zones`.
    std::set<const PlacedEntity*> dropped{};
};

/// Once all that is solid is in the scene, makes the keys, the teleporters, and the triggers that work the machines.
/// Returns the entities that it had a use for.
std::set<const PlacedEntity*> wire_quake_map(const QuakeLinks& links, const QuakeMachines& machines,
                                             const QuakePlacings& placings, LevelAssembly& assembly,
                                             const FilePath& folder);

}  // namespace lunge::inline io
