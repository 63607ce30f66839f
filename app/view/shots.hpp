#pragma once

#include <map>

#include "draw/picture.hpp"
#include "figures/costumes.hpp"
#include "lunge/combat/projectiles.hpp"

namespace lunge::app {

/// Draws each projectile with the look of the gun that fired it, even when its owner has left the world.
class Shots {
public:
    /// After each tick.
    void follow(const World& world, const Costumes& costumes);

    /// As they were `earlier` seconds before the last tick.
    void paint(Picture& picture, const World& world, float earlier) const;

private:
    /// By the generation of each actor that has a shot in flight.
    std::map<std::uint32_t, std::shared_ptr<const Costume>> owners_;
};

}  // namespace lunge::app
