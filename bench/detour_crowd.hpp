#pragma once

#include <DetourCrowd.h>

#include "horde.hpp"
#include "lunge/nav/navigation.hpp"

namespace lunge::bench {

/// The grunts of a horde as DetourCrowd's agents, on the same mesh, with its avoidance at its lowest quality.
class DetourHorde {
public:
    explicit DetourHorde(const World& world);

    /// As a grunt does, each asks for a new path once a second.
    void step(Vec3 target);

    [[nodiscard]] int count_with_a_whole_path();

private:
    std::shared_ptr<const Navigation> navigation_;
    Vec3 origin_;
    dtCrowd crowd_;
    int ticks_ = 0;
};

}  // namespace lunge::bench
