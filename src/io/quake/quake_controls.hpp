#pragma once

#include "io/level_assembly.hpp"
#include "io/quake/quake_signals.hpp"

// How a player works Quake's machines: by coming near, by riding, with a key or with a shot.

namespace lunge::inline io {

/// Metres from a solid at which a body or a shot counts as touching it.
inline constexpr float touch_margin = 0.1F;
/// In Quake's units, how near a player must be to do without a gun what a shot would.
inline constexpr float within_sight = 256;

/// A shot at a box; and, since a player may have no gun, `use` from nearby.
std::vector<QuakeSignals::Cause> shots_at(const PlacedEntity& entity, const Bounds& box, float again,
                                          QuakeCircuit& circuit);

void add_controls(const QuakeMachines& machines, const QuakeLinks& links, QuakeSignals& signals, QuakeCircuit& circuit,
                  LevelAssembly& assembly);

}  // namespace lunge::inline io
