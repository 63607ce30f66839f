#include "lunge/combat/gun.hpp"

#include "lunge/combat/projectiles.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/sim/progress.hpp"

namespace lunge {
namespace {

// Of one tick. A wait this near its end is over.
constexpr float rounding = 0.02F;

void fire(const Gun& gun, Self& self) {
    const Intent& intent = self.intent();
    const Vec3 origin = self.aim_origin();
    const bool thrown = intent.throw_velocity != Vec3{};
    const float speed = thrown ? length(intent.throw_velocity) : gun.speed;
    const float yaw = thrown ? yaw_of(intent.throw_velocity) : intent.yaw;
    const float pitch = thrown ? pitch_of(intent.throw_velocity) : intent.pitch;
    const Vec3 carried = inherited_velocity(self);
    for (int pellet = 0; pellet < gun.pellets; ++pellet) {
        Vec3 velocity = thrown ? intent.throw_velocity : self.look() * speed;
        if (gun.spread > 0) {
            Random& random = self.actor().random;
            const float turn = random.between(0, 360);
            const float around = !self.is_2d() ? turn : (turn < 180 ? 90.0F : 270.0F);
            const float off = gun.spread / 2 * std::sqrt(random.unit());
            const Vec3 side =
                direction_of(yaw + 90) * cos_degrees(around) + direction_of(yaw, pitch + 90) * sin_degrees(around);
            velocity = velocity * cos_degrees(off) + side * (speed * sin_degrees(off));
        }
        self.post(Projectile{origin, velocity + carried, gun.gravity, gun.damage, gun.lifetime, self.actor().id,
                             self.team(), gun.knockback});
    }
    if (gun.noise > 0) self.broadcast(Noise{self.position(), gun.noise, self.team()});
    self.emit({events::fired, self.actor().id, origin});
}

}  // namespace

std::vector<Field> Gun::fields() {
    return {
        number<&Gun::rate>("rate", "per second", {0, 1000, true}, "Maximum rate of fire, in shots."),
        number<&Gun::speed>("speed", "m/s", {0, 100000, true}, "Launch speed of each projectile."),
        number<&Gun::lifetime>("lifetime", "s", {0, 600, true}, "How long a projectile flies before it disappears."),
        number<&Gun::damage>("damage", "", zero_or_more, "Damage dealt by each projectile."),
        number<&Gun::gravity>("gravity", "m/s²", {0, 10000}, "Downward acceleration of a projectile (bullet drop)."),
        number<&Gun::charge>("charge", "s", zero_or_more,
                             "Time spent aiming before each shot. Releasing `fire` restarts the charge."),
        number<&Gun::pellets>("pellets", "", {1, 100}, "Number of projectiles in each shot, as for a shotgun."),
        number<&Gun::spread>("spread", "degrees", {0, 180}, "Full angle of the cone in which projectiles scatter."),
        number<&Gun::knockback>("knockback", "m/s", {0, 1000},
                                "Speed at which each projectile pushes its victim, along its flight."),
        number<&Gun::noise>("noise", "m", zero_or_more,
                            "Distance at which a shot can be heard. At 0 the gun is silent."),
        file_field<&Gun::look>("look",
                               "Model of the gun and its projectiles: `bolt`, `arrow`, `shuriken` or a [figure "
                               "file](figures.md#guns-and-projectiles). If empty, the actor's figure chooses. It does "
                               "not affect gameplay."),
        text_field<&Gun::sound>("sound",
                                "Sound effect of each shot, such as `shot`, `throw` or `none`. If empty, the look "
                                "chooses. Enemies hear only `noise`."),
    };
}

void Gun::tick(Self& self) const {
    float& wait = self.kept(*this).wait;
    wait = wait > 0 ? wait - self.dt : 0;
}

bool Gun::wants(const Self& self) const {
    const Intent& intent = self.intent();
    const bool trigger = intent.held.has(Button::fire) || intent.pressed.has(Button::fire);
    // Aiming for the next shot may begin before the wait is over.
    return trigger && self.kept(*this).wait <= charge + self.dt * rounding;
}

Gun::Active Gun::enter(Self& /*self*/) const {
    return {};
}

bool Gun::update(Self& self, Active& aim) const {
    aim.recoil.advance(self.dt);
    if (!wants(self)) {
        aim.aimed = 0;
        return aim.recoil.running();
    }
    float& wait = self.kept(*this).wait;
    while (wait <= self.dt * rounding && aim.aimed + self.dt / 2 >= charge) {
        fire(*this, self);
        wait += 1 / rate;
        // What a tick overshoots counts toward the next shot, as with the wait.
        aim = {std::min(aim.aimed - charge, self.dt / 2), {recoil_time}};
    }
    aim.aimed += self.dt;
    return true;
}

float Gun::progress(const Active& aim) const {
    return aim.recoil.running() ? after_the_hit(recoil_time - aim.recoil.left, recoil_time)
                                : before_the_hit(aim.aimed, charge);
}

}  // namespace lunge
