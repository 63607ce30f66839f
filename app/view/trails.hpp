#pragma once

#include "draw/picture.hpp"
#include "view/blade_trails.hpp"

namespace lunge::app {

/// The after-images that a dash or a dodge leaves, and the trails of blades.
class Trails {
public:
    /// After each tick.
    void follow(const World& world, const Postures& postures, float seconds);

    /// As they were `earlier` seconds before the last tick, but for those of `hidden`.
    void paint(Picture& picture, float earlier, ActorId hidden = {}) const;

private:
    struct Image {
        ActorId actor;
        std::vector<Block> blocks;
        float opacity = 0;
        float age = 0;
    };

    std::vector<Image> images_;
    BladeTrails blades_;
};

}  // namespace lunge::app
