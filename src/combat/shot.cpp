#include "deliveries.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/move/jump.hpp"

namespace lunge {

void combat::fire_shot(Self& self, const Blow& blow) {
    const Shot& shot = *blow.attack.shot;
    const Aim aim = self.aim(static_cast<Button>(blow.run.button));
    const bool thrown = aim.throw_velocity != Vec3{};
    const float speed = shot.hitscan ? shot.range : (thrown ? length(aim.throw_velocity) : shot.speed);
    const float yaw = thrown ? yaw_of(aim.throw_velocity) : aim.yaw;
    const float pitch = thrown ? pitch_of(aim.throw_velocity) : aim.pitch;
    const Vec3 aimed = thrown && !shot.hitscan ? aim.throw_velocity : direction_of(yaw, pitch) * speed;
    const Vec3 carried = shot.hitscan ? Vec3{} : inherited_velocity(self);
    const Damage hit = blow.damage(self, {});
    Projectile projectile{.position = aim.origin,
                          .gravity = shot.gravity,
                          .damage = hit.amount,
                          .seconds_left = shot.hitscan ? 1 : shot.flight_time(),
                          .owner = self.actor().id,
                          .team = self.team(),
                          .knockback = blow.attack.knockback,
                          .traits = hit.traits,
                          .bounce = shot.bounce,
                          .splash = shot.splash,
                          .pierce = shot.pierce,
                          .fused = shot.fuse > 0,
                          .hitscan = shot.hitscan,
                          .age = blow.attack.windup};
    for (int pellet = 0; pellet < shot.pellets; ++pellet) {
        Vec3 velocity = aimed;
        if (shot.spread > 0) {
            Random& random = self.actor().random;
            const float turn = random.between(0, 360);
            const float around = !self.is_2d() ? turn : (turn < 180 ? 90.0F : 270.0F);
            const float off = shot.spread / 2 * std::sqrt(random.unit());
            const Vec3 side =
                direction_of(yaw + 90) * cos_degrees(around) + direction_of(yaw, pitch + 90) * sin_degrees(around);
            velocity = velocity * cos_degrees(off) + side * (speed * sin_degrees(off));
        }
        projectile.velocity = velocity + carried;
        self.post(projectile);
    }
    if (shot.noise > 0) self.broadcast(Noise{self.position(), shot.noise, self.team()});
}

}  // namespace lunge
