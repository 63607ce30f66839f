#pragma once

#include "io/map_settings.hpp"
#include "io/tile_map.hpp"
#include "lunge/io/scene.hpp"

namespace lunge {

/// Those whom a map places.
struct MapCast {
    struct Member {
        std::string kind{};
        Vec3 feet{};
        float yaw = 0;
        Error place{};
    };

    std::optional<Member> start{};
    std::vector<Member> actors{};
};

/// Adds a map's solids, zones, hints and art to a scene that has none yet, with notes on how it was read.
MapCast add_map(const TileMap& map, const MapSettings& settings, Scene& scene);

}  // namespace lunge
