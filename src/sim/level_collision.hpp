#pragma once

#include "sim/rules_data.hpp"
#include "sim/state.hpp"

namespace lunge {

/// The level's fixed geometry and its platforms, where a world has them.
class LevelCollision final : public Collision {
public:
    LevelCollision(const Rules::Data& rules, const std::vector<PlatformPose>& poses) : rules_(rules), poses_(poses) {}

    void gather(const Bounds& region, std::vector<Face>& faces) const override;
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override;
    [[nodiscard]] Vec3 motion(ColliderId collider, Vec3 point) const override;

private:
    const Rules::Data& rules_;
    const std::vector<PlatformPose>& poses_;
};

}  // namespace lunge
