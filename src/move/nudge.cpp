#include "move/nudge.hpp"

#include "lunge/core/angle.hpp"

namespace lunge {

void nudge_round_corner(Self& self, Vec3 move, std::initializer_list<Vec3> ways, float most) {
    constexpr int tries = 16;
    if (!self.is_2d() || most <= 0) return;
    const Vec3 feet = self.carried_position();
    const std::optional<CastHit> hit = self.cast(feet, move);
    if (!hit || hit->normal.y >= cos_degrees(self.body().max_slope)) return;
    for (int step = 1; step <= tries; ++step) {
        for (const Vec3 way : ways) {
            const Vec3 offset = way * (most * static_cast<float>(step) / tries);
            if (way != Vec3{} && !self.cast(feet, offset) && !self.cast(feet + offset, move) && self.shift(offset))
                return;
        }
    }
}

void nudge_head(Self& self, float rise, float most) {
    const float speed = self.actor().motor.velocity.x;
    if (rise <= 0) return;
    nudge_round_corner(self, up(rise), {speed <= 0 ? Vec3{-1, 0, 0} : Vec3{}, speed >= 0 ? Vec3{1, 0, 0} : Vec3{}},
                       most);
}

}  // namespace lunge
