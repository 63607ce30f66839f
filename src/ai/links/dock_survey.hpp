#pragma once

#include "lunge/ai/gangway.hpp"
#include "lunge/nav/terrain.hpp"
#include "vessel.hpp"

namespace lunge::inline ai {

/// The gangways of one vessel, in the order of their floors. There are none unless it comes near two floors.
std::vector<Gangway> survey_docks(const Kind& kind, Vessel& vessel, ColliderId platform, Pathfinder& walker,
                                  const Terrain& terrain, const Collision& ground,
                                  FunctionRef<Setup()> setup_for_its_trials);

}  // namespace lunge::inline ai
