#pragma once

#include "io/map_cast.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Once the scene has its cast. The deaths in `MapCast::deaths` are waited for only if a player can cause them.
void await_deaths(const MapCast& placed, Scene& scene);

}  // namespace lunge::inline io
