#include "lunge/move/mantle.hpp"

namespace lunge {

bool Mantle::is_valid() const {
    constexpr float farthest = 1e4F;
    return length(way) < 2 &&
           std::ranges::all_of(std::array{rise, across, drop}, [](float left) { return left >= 0 && left < farthest; });
}

bool Mantle::advance(Self& self, float speed) {
    Actor& actor = self.actor();
    if (!running()) return false;
    const float stride = speed * self.dt;
    const float risen = std::min(rise, stride);
    // It keeps to the wall as it rises, so it follows a bank that slopes, and rounds the brink.
    const float wanted = std::min(across, stride);
    const Vec3 feet = self.carried_position() + up(risen);
    const std::optional<CastHit> wall = self.cast(feet, way * wanted);
    float gone = wall ? wanted * wall->fraction : wanted;
    // It must not get under a top that overhangs.
    if (rise > risen && self.cast(feet + way * gone, up(rise - risen))) gone = 0;
    if (rise == 0 && wall) {
        *this = {};
        return false;
    }
    rise -= risen;
    across -= gone;
    actor.motor.velocity = (way * gone + up(risen)) / self.dt;
    // A box that comes from beside the top would meet its corner on the way down.
    if (risen == 0 && across == 0 && (!self.is_2d() || gone <= self.body().radius)) {
        actor.intent.root_motion.y -= std::exchange(drop, 0.0F);
        // The last stride is a whole one, so that it walks on without a check.
        actor.motor.velocity = way * speed;
    }
    return true;
}

Mantle MantlePlan::begin(Self& self) const {
    self.actor().motor.grip = collider;
    return path;
}

std::optional<MantlePlan> plan_mantle(const Self& self, const MantleSearch& search) {
    constexpr float clearance = 0.01F;
    const Body& body = self.body();
    const Vec3 feet = self.carried_position();
    const std::optional<CastHit> wall = self.cast(feet, search.way * body.radius);
    const float to_the_wall = body.radius * (1 + (wall ? wall->fraction : 0));
    for (const float share : {0.04F, 0.15F, 0.4F, 0.7F, 1.0F}) {
        const float across = to_the_wall + search.reach * share;
        const Vec3 spot = feet + search.way * across;
        const auto top = self.collision().find_floor(spot + up(search.highest), spot + up(search.lowest));
        if (!top || top->normal.y < cos_degrees(body.max_slope)) continue;
        const float height = top->point.y - feet.y;
        const float standing = height + self.clearance(self.shape(), top->normal);
        // The higher way clears a lip, or an edge that slopes along its length.
        for (const float lift : {clearance, body.radius / 2}) {
            const float rise = std::max(0.0F, standing + lift);
            if ((rise > 0 && self.cast(feet, up(rise))) || self.cast(feet + up(rise), search.way * across)) continue;
            const float drop = std::min(rise - standing, body.radius / 2) + 2 * clearance;
            return MantlePlan{{search.way, rise, across, drop}, height, top->collider};
        }
    }
    return std::nullopt;
}

}  // namespace lunge
