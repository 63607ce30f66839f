#include "lunge/combat/melee.hpp"

#include "lunge/sim/progress.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

void strike(const Melee& melee, Self& self) {
    const Presence* own = self.find(self.actor().id);
    if (own == nullptr) return;
    const Vec3 origin = self.intent().aim_origin == Vec3{} ? own->chest() : self.aim_origin();
    const Vec3 center = origin + self.look() * melee.reach;
    self.emit({events::swing_landed, own->id, center});
    for (const Presence* other : self.find_targets(self.team(), Bounds{center, center}.grown(melee.radius))) {
        if (other == own) continue;
        const Vec3 nearest = other->axis_near(center);
        if (distance(nearest, center) > melee.radius + other->radius) continue;
        if (self.collision().raycast(origin, nearest)) continue;
        const Vec3 away = normalized(flat(other->position - own->position));
        self.send(other->id, Damage{melee.damage, self.position(), away * melee.knockback});
    }
}

void step_in(const Melee& melee, Self& self, float elapsed) {
    if (melee.lunge == 0 || melee.windup == 0 || !self.actor().motor.grounded) return;
    const auto done_by = [&](float time) { return std::clamp(3 * time / melee.windup - 2, 0.0F, 1.0F); };
    const float metres = melee.lunge * (done_by(elapsed + self.dt) - done_by(elapsed));
    if (metres == 0) return;
    const Vec3 forward = direction_of(self.actor().yaw);
    const Vec3 ahead = self.carried_position() + forward * (metres + self.body().radius);
    const Vec3 step = up(self.body().step_height + self.body().radius);
    if (self.collision().find_floor(ahead + step, ahead - step) &&
        !self.meets_hazard(self.shape(), self.carried_position(), ahead - self.carried_position()))
        self.actor().intent.root_motion += forward * metres;
}

}  // namespace

std::vector<Field> Melee::fields() {
    return {
        number<&Melee::damage>("damage", "", zero_or_more, "Damage dealt once to each enemy that the hitbox touches."),
        number<&Melee::windup>("windup", "s", zero_or_more, "Time from the button press to the hit (startup)."),
        number<&Melee::recovery>("recovery", "s", zero_or_more, "Time from the hit to the end of the swing."),
        number<&Melee::reach>("reach", "m", {0, 1000},
                              "Distance from the chest to the centre of the hitbox, along the look direction."),
        number<&Melee::radius>("radius", "m", {0, 1000}, "Radius of the hitbox."),
        number<&Melee::cooldown>("cooldown", "s", zero_or_more,
                                 "Time from the end of a swing until the next can start."),
        number<&Melee::knockback>("knockback", "m/s", {0, 1000},
                                  "Speed at which a hit pushes its victim away from the attacker."),
        number<&Melee::lunge>(
            "lunge", "m", {0, 20},
            "Distance that the attacker steps forward in the last third of the windup, if there is safe ground."),
    };
}

void Melee::tick(Self& self) const {
    self.kept(*this).cooldown.advance(self.dt);
}

bool Melee::wants(const Self& self) const {
    if (!self.intent().pressed.has(Button::attack)) return false;
    const Timer& wait = self.kept(*this).cooldown;
    if (wait.running())
        self.explain(name, [&] { return "no swing: " + hundredths_text(wait.left) + " s of cooldown left"; });
    return !wait.running();
}

Melee::Active Melee::enter(Self& self) const {
    self.actor().intent.pressed.set(Button::attack, false);
    self.emit(events::swung);
    return {};
}

bool Melee::update(Self& self, Active& swing) const {
    // Whichever tick is nearest to a moment takes it.
    const float now = swing.elapsed + self.dt / 2;
    if (swing.landed && now >= windup + recovery) return false;
    if (!swing.landed && now >= windup) {
        swing.landed = true;
        strike(*this, self);
    }
    step_in(*this, self, swing.elapsed);
    swing.elapsed += self.dt;
    return true;
}

void Melee::exit(Self& self, const Active& /*swing*/) const {
    self.kept(*this).cooldown = {cooldown};
}

bool Melee::holds(const Active& /*swing*/) const {
    return true;
}

float Melee::progress(const Active& swing) const {
    return swing.landed ? after_the_hit(swing.elapsed - windup, recovery) : before_the_hit(swing.elapsed, windup);
}

Swing Melee::swing(const Self& self) const {
    return {Button::attack, reach, radius, lunge, windup, !self.kept(*this).cooldown.running()};
}

}  // namespace lunge
