#include "deliveries.hpp"
#include "lunge/combat/cadence.hpp"
#include "lunge/move/strike.hpp"

namespace lunge {
namespace {

void follow_aim(const Self& self, const Aim& aim, const Attack& attack, AttackRun& run) {
    constexpr float aiming_speed = 180;  // degrees a second
    const bool burns = run.stage == AttackStage::active;
    if (!burns && attack.windup - run.elapsed < attack.beam->lock_time) return;
    const Vec3 off{wrap_degrees(aim.yaw - run.yaw), aim.pitch - run.pitch};
    const Vec3 turn = limited(off, (burns ? attack.beam->sweep_speed : aiming_speed) * self.dt);
    run.pitch += turn.y;
    if (!self.is_2d()) run.yaw = wrap_degrees(run.yaw + turn.x);
}

}  // namespace

void combat::shine_beam(Self& self, const Blow& blow) {
    const Beam& beam = *blow.attack.beam;
    AttackRun& run = blow.run;
    const Aim aim = self.aim(static_cast<Button>(run.button));
    follow_aim(self, aim, blow.attack, run);
    const Vec3 from = aim.origin;
    const Vec3 way = direction_of(run.yaw, run.pitch);
    const std::optional<RayHit> cover = self.collision().raycast(from, from + way * beam.range);
    run.end = cover ? cover->point : from + way * beam.range;
    const std::optional<Strike> body = first_strike(self, from, run.end, std::nullopt);
    if (body) run.end = body->hit.point;
    Cadence cadence(run.next_hit, self.dt);
    for (int hits = run.stage == AttackStage::active && body ? cadence.take_hits(beam.interval) : 0; hits > 0; --hits)
        self.send(body->actor, blow.damage(self, direction_of(run.yaw)));
}

}  // namespace lunge
