#pragma once

#include "lunge/combat/animation.hpp"
#include "lunge/combat/gun.hpp"
#include "play/joint.hpp"

namespace lunge::app {

/// How hard a gun is kicking, from 0 to 1.
float recoil_of(const Animation& animation);

/// A gun's shape tells what it does. Returns its muzzle.
Vec3 add_gun(std::vector<Block>& blocks, const Joint& grip, const Gun& gun, float glow);

/// Adds the weapon in the hands of the actor whose eyes are the camera. `stride` is in degrees.
void paint_held_weapon(Picture& picture, const World& world, const Actor& actor, float stride);

}  // namespace lunge::app
