#pragma once

#include "lunge/sim/context.hpp"

namespace lunge {

/// A surface's `friction`. It is 1 for an id that the level has no entry for.
inline float friction_of(const Context& context, SurfaceId surface) {
    const std::vector<Surface>& surfaces = context.rules().level().surfaces;
    return surface < surfaces.size() ? surfaces[surface].friction : 1;
}

/// The level velocity at which a surface of a solid carries what stands on it. It turns as the solid does.
Vec3 conveyor_of(const Context& context, SurfaceId surface, ColliderId collider);

/// What an actor's parts receive at once when a launch pad has set its velocity, and ended its movement state.
struct Launched {
    static constexpr Name name{"lunge.launched"};
    Vec3 velocity;
};

}  // namespace lunge
