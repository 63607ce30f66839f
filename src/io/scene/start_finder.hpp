#pragma once

#include "io/map_cast.hpp"
#include "io/scene/standing_room.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Where the player starts when a scene does not say: on the floor at the level's own start, or else on its largest
/// floor. A warning says how a start that was buried, in the air or absent was dealt with.
std::optional<MapCast::Member> find_start(const MapCast& placed, const Body& body, StandingRoom& room, Scene& scene,
                                          Executor* executor);

}  // namespace lunge::inline io
