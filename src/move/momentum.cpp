#include "lunge/move/momentum.hpp"

#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"

namespace lunge {

std::vector<Field> Momentum::fields() {
    return {number<&Momentum::keep_time>(
        "keep_time", "s", {0, 60},
        "How long after hitting a wall the lost speed can still be restored. 0 turns it off.")};
}

void Momentum::spawn(Self& self) const {
    self.kept(*this) = {};
}

void Momentum::tick(Self& self) const {
    constexpr float feeler = 0.02F;  // metres
    Kept& kept = self.kept(*this);
    Vec3& velocity = self.actor().motor.velocity;
    const Vec3 way = normalized(kept.velocity);
    const bool was_stopped = way != Vec3{} && dot(velocity, way) < length(kept.velocity) / 2;
    const bool gives_up =
        dot(stick_direction(self), way) < 0 || dot(velocity, way) < 0 || self.active<Ledge>() != nullptr;
    if (!was_stopped || gives_up || keep_time == 0) {
        kept = {flat(velocity), {}};
    } else if (!self.cast(self.position(), way * feeler)) {
        if (kept.left.running()) velocity = kept.velocity + up(velocity.y);
        kept = {flat(velocity), {}};
    } else if (!kept.left.running()) {
        kept.left = {keep_time};
    } else if (kept.left.advance(self.dt)) {
        kept = {};
    }
}

}  // namespace lunge
