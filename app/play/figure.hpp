#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/fixed_step.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Adds an actor as a jointed figure, posed from its animation state. `walked` sets its stride.
void paint_figure(Picture& picture, const World& world, const Actor& actor, Pose pose, float walked);

/// Adds the weapon in the hands of the actor whose eyes are the camera.
void paint_held_weapon(Picture& picture, const World& world, const Actor& actor, float walked);

}  // namespace lunge::app
