#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::bench {

/// A square floor with a pillar every 10 m, grunts spread evenly over it, and players who cannot die.
struct HordePlan {
    int grunts = 1000;
    float width = 200;
    int players = 1;
    float player_speed = 5;  ///< In metres a second, round a square between the pillars.
    float spread = 1;        ///< The share of the width that the grunts start in.
    bool flies = false;      ///< Whether the grunts have `fly`, at the speed that they would walk.
    bool walls = false;      ///< Whether the floor is roofed, and cut into rooms 40 m wide with two doors in each wall.
};

class Horde {
public:
    explicit Horde(const HordePlan& plan);

    void step(Executor* executor = nullptr);

    /// Throws unless every grunt has a target, and is fighting it or has a path that leads to it.
    void require_all_engaged() const;

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const World& world() const { return world_; }

private:
    HordePlan plan_;
    World world_;
    std::vector<Control> controls_;
};

}  // namespace lunge::bench
