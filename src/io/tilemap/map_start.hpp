#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// How surely an object is the player's start, from the least sure.
enum class StartClaim {
    none,
    in_spawn_layer,
    mentions_player,  ///< Such as "Player knight".
    spawn_name,
    in_player_layer,
    player_name,
    chosen,  ///< By the scene.
};

/// By its names, or its property `type`.
StartClaim own_start_claim(const MapLayer& layer, const MapObject& object);

/// By its layer's name, for an object that has no other role.
StartClaim layer_start_claim(const MapLayer& layer, const MapObject& object);

}  // namespace lunge::inline io
