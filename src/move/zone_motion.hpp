#pragma once

#include "lunge/sim/self.hpp"

namespace lunge::inline move {

/// A zone's motion in this tick. Zones have moved before the abilities run, and the body has yet to.
struct ZoneMotion {
    ZoneMotion(const Self& self, const Zone& zone)
        : seconds(self.dt / self.actor().clock_rate),
          before(zone.motion.pose_at(std::max(0.0, self.time() - seconds))),
          after(zone.motion.pose_at(self.time())) {}

    [[nodiscard]] Rotation turn() const { return after.rotation * before.rotation.inverse(); }

    /// How far it carries a point.
    [[nodiscard]] Vec3 travel(Vec3 point) const {
        const Vec3 shift = after.position - before.position;
        const Vec3 arm = point - before.position;
        return after.rotation == before.rotation ? shift : shift + (turn() * arm - arm);
    }

    float seconds;  ///< On the world's clock.
    ColliderPose before;
    ColliderPose after;
};

}  // namespace lunge::inline move
