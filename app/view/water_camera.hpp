#pragma once

#include "view/pools.hpp"

namespace lunge::app {

/// Keeps a third-person camera over the water while its subject's head is out, and never lets it rest at the surface.
class WaterCamera {
public:
    /// Once a frame. `head` is where the subject's eyes are.
    Camera update(Camera camera, Vec3 head, const Pools& pools, const World& world, float seconds);

    void cut() { *this = {}; }

private:
    float lift_ = 0;
    bool is_following_ = false;
    bool is_under_ = false;
    bool rests_on_water_ = false;
};

}  // namespace lunge::app
