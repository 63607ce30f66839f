#pragma once

#include "sim/rules_data.hpp"
#include "sim/state.hpp"

namespace lunge {

/// The level's fixed geometry and its platforms, where a world has them.
class LevelCollision final : public Collision {
public:
    LevelCollision(const Rules::Data& rules, const std::vector<PlatformPose>& poses) : rules_(rules), poses_(poses) {}

    void gather(const Bounds& region, std::vector<Face>& faces) const override;
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override { return cast(from, to, 0); }
    [[nodiscard]] std::optional<RayHit> sweep_point(Vec3 from, Vec3 to) const override { return cast(from, to, 1); }
    [[nodiscard]] Vec3 motion(ColliderId collider, Vec3 point) const override;

private:
    /// The point leaves `from` this share of a tick ago.
    [[nodiscard]] std::optional<RayHit> cast(Vec3 from, Vec3 to, float ticks) const;

    const Rules::Data& rules_;
    const std::vector<PlatformPose>& poses_;
};

}  // namespace lunge
