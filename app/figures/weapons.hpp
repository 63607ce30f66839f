#pragma once

#include "figures/joint.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/combat/gun.hpp"

namespace lunge::app {

/// How hard a gun is kicking, from 0 to 1.
float recoil_of(const Animation& animation);

/// A gun's shape tells what it does. Returns its muzzle.
Vec3 add_gun(std::vector<Block>& blocks, const Joint& grip, const Gun& gun, float glow);

/// A four-pointed star, about the joint's y.
void add_shuriken(std::vector<Block>& blocks, const Joint& middle, float radius, float glow);

/// It points along the joint's -z, with its tip at the joint.
void add_arrow(std::vector<Block>& blocks, const Joint& tip);

/// Held at the joint and aimed along its -z. `drawn` is from 0 to 1. Returns the tip of its arrow.
Vec3 add_bow(std::vector<Block>& blocks, const Joint& grip, float drawn);

/// Where the ropes of a grapple leave the hands of the actor whose eyes are the camera.
std::array<Vec3, 2> held_rope_ends(const Camera& camera);

/// Adds the weapon in the hands of the actor whose eyes are the camera. `stride` is in degrees.
void paint_held_weapon(Picture& picture, const World& world, const Actor& actor, float stride);

}  // namespace lunge::app
