#pragma once

#include "roamers.hpp"

namespace lunge::bench {

/// The same roamers on Bullet's btKinematicCharacterController, set up to be as fast as it can be.
class BulletRoamers {
public:
    BulletRoamers(const Arena& arena, std::uint64_t seed);
    BulletRoamers(const BulletRoamers&) = delete;
    BulletRoamers& operator=(const BulletRoamers&) = delete;
    ~BulletRoamers();

    void step();

    /// Of each roamer's feet.
    [[nodiscard]] std::vector<Vec3> positions() const;

private:
    struct Scene;
    std::unique_ptr<Scene> scene_;
};

}  // namespace lunge::bench
