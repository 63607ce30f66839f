#include "lunge/combat/laser.hpp"

#include "lunge/combat/cadence.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/progress.hpp"

namespace lunge {
namespace {

void follow_look(const Laser& laser, const Self& self, Laser::Active& beam) {
    constexpr float aiming_speed = 180;  // degrees a second
    if (!beam.burning && beam.left.left < laser.lock_time) return;
    const Vec3 off{wrap_degrees(self.intent().yaw - beam.yaw), self.intent().pitch - beam.pitch};
    const Vec3 turn = limited(off, (beam.burning ? laser.sweep_speed : aiming_speed) * self.dt);
    beam.pitch += turn.y;
    if (!self.is_2d()) beam.yaw = wrap_degrees(beam.yaw + turn.x);
}

// Returns the body that stops the beam, if one does.
const Presence* shine(const Laser& laser, const Self& self, Laser::Active& beam) {
    const Vec3 from = self.aim_origin();
    Vec3 to = from + direction_of(beam.yaw, beam.pitch) * laser.range;
    if (const std::optional<RayHit> cover = self.collision().raycast(from, to)) to = cover->point;
    const Presence* victim = nullptr;
    float nearest = 1;
    for (const Presence* other : self.find_targets(self.team(), Bounds{from, from}.include(to))) {
        if (other->id == self.actor().id) continue;
        Presence standing = *other;
        standing.moved = {};
        const std::optional<float> fraction = standing.hit_fraction(from, to);
        if (!fraction || *fraction >= nearest) continue;
        nearest = *fraction;
        victim = other;
    }
    beam.end = from + (to - from) * nearest;
    return victim;
}

}  // namespace

std::vector<Field> Laser::fields() {
    return {
        number<&Laser::range>("range", "m", {0, 10000, true}, "Farthest that the beam reaches."),
        number<&Laser::warning>("warning", "s", zero_or_more,
                                "Time spent aiming harmlessly (the telegraph) before each burn."),
        number<&Laser::lock_time>(
            "lock_time", "s", zero_or_more,
            "Final part of `warning`, during which the aim holds still. This is the target's chance to dodge."),
        number<&Laser::burn_time>("burn_time", "s", above_zero, "Length of each burn."),
        number<&Laser::sweep_speed>("sweep_speed", "degrees/s", zero_or_more,
                                    "How quickly the beam follows the look direction while it burns."),
        number<&Laser::damage>("damage", "", zero_or_more, "Damage dealt by each hit of the beam."),
        number<&Laser::interval>("interval", "s", above_zero, "Time from one hit of the beam to the next."),
        number<&Laser::knockback>("knockback", "m/s", {0, 1000},
                                  "Speed at which each hit pushes its victim, along the beam."),
        number<&Laser::overheat>("overheat", "s", {0, 3600}, "How long the actor is stunned after its last burn."),
        number<&Laser::cooldown>("cooldown", "s", zero_or_more,
                                 "Time from the end of the overheat until the next warning can start."),
    };
}

void Laser::tick(Self& self) const {
    if (!self.actor().stun.running()) self.kept(*this).cooldown.advance(self.dt);
}

bool Laser::wants(const Self& self) const {
    const bool trigger = self.intent().held.has(Button::fire) || self.intent().pressed.has(Button::fire);
    return trigger && !self.kept(*this).cooldown.running();
}

Laser::Active Laser::enter(Self& self) const {
    self.emit({events::laser_warned, self.actor().id, self.aim_origin()});
    return {self.intent().yaw, self.intent().pitch, self.aim_origin(), {warning}, {}, false, 0};
}

bool Laser::update(Self& self, Active& beam) const {
    const ActorId own = self.actor().id;
    if (!beam.left.running()) {
        if (beam.burning && std::cmp_greater_equal(++beam.burns, phase_of(self))) {
            if (overheat > 0) self.send(own, Stun{overheat});
            if (overheat > 0) self.emit(events::overheated);
            return false;
        }
        beam.burning = !beam.burning;
        beam.left = {beam.burning ? burn_time : warning};
        self.emit({beam.burning ? events::fired : events::laser_warned, own, self.aim_origin()});
    }
    if (Move::Kept* move = self.kept<Move>()) move->stick_lock.left = std::max(move->stick_lock.left, self.dt / 2);
    follow_look(*this, self, beam);
    const Presence* victim = shine(*this, self, beam);
    Cadence cadence(beam.next_hit, self.dt);
    for (int hits = beam.burning && victim != nullptr ? cadence.take_hits(interval) : 0; hits > 0; --hits)
        self.send(victim->id, Damage{damage, self.position(), direction_of(beam.yaw) * knockback});
    beam.left.advance(self.dt);
    return true;
}

void Laser::exit(Self& self, const Active& /*beam*/) const {
    self.kept(*this).cooldown = {cooldown};
}

bool Laser::holds(const Active& /*beam*/) const {
    return true;
}

float Laser::progress(const Active& beam) const {
    return beam.burning ? after_the_hit(burn_time - beam.left.left, burn_time)
                        : before_the_hit(warning - beam.left.left, warning);
}

}  // namespace lunge
