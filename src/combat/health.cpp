#include "lunge/combat/health.hpp"

#include "lunge/sim/gauge.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {

std::vector<Field> Health::fields() {
    return {
        number<&Health::max>("max", "", above_zero, "Maximum and starting health."),
        number<&Health::invulnerable_time>(
            "invulnerable_time", "s", zero_or_more,
            "Invincibility frames (i-frames): how long after a hit the actor takes no further damage."),
        number<&Health::impact_time>("impact_time", "s", zero_or_more,
                                     "Length of the impact (hit reaction) animation."),
        number<&Health::regen>("regen", "per second", zero_or_more,
                               "Health regenerated once `regen_delay` has passed without a hit."),
        number<&Health::regen_delay>("regen_delay", "s", zero_or_more,
                                     "Time after a hit before health starts to regenerate."),
        number<&Health::stun_time>("stun_time", "s", {0, 3600}, "Hit stun: how long each hit stuns the actor."),
        number<&Health::hit_stop>("hit_stop", "s", {0, 10},
                                  "Hit stop: how long a hit freezes this actor and its attacker, in unscaled time."),
        number<&Health::knockback>("knockback", "", {0, 100},
                                   "Multiplier on the knockback that the actor takes from a hit. At 0 it takes none."),
        number<&Health::armor>("armor", "", zero_to_one,
                               "Fraction of damage that the actor ignores. Armour does not apply while it is stunned."),
        number<&Health::stunned_damage>("stunned_damage", "", {0, 1000},
                                        "Multiplier on the damage that the actor takes while it is stunned."),
    };
}

void Health::spawn(Self& self) const {
    self.kept(*this).value = self.kept(*this).peak = max;
}

void Health::tick(Self& self) const {
    Kept& health = self.kept(*this);
    health.invulnerable.advance(self.dt);
    health.impact.advance(self.dt);
    health.regen_wait.advance(self.dt);
    // A modifier may have lowered `max`.
    health.value = std::min(max, health.value + (health.regen_wait.running() ? 0 : regen * self.dt));
    health.peak = full(health);
}

void Health::receive(Self& self, const Effect& effect) const {
    Kept& health = self.kept(*this);
    if (effect.as<Kill>()) health.value = 0;
    if (const std::optional<Gift> gift = effect.as<Gift>(); gift && gift->health > 0 && health.value > 0) {
        health.value = std::min(max, health.value + gift->health);
    }
    if (health.value > 0 && set_gauge<SetHealth>(self, effect, health.value, max) && health.value == 0)
        self.queue({Effect::Audience::target, effect.source, self.actor().id, Kill{self.position()}});
    const std::optional<Damage> damage = effect.as<Damage>();
    if (!damage || health.value <= 0) return;
    if (health.invulnerable.running())
        return self.explain(name, [&] {
            return "not hurt: invulnerable for " + hundredths_text(health.invulnerable.left) + " s more";
        });
    const float amount = damage->amount * (self.actor().stun.running() ? stunned_damage : 1 - armor);
    if (!(amount > 0)) return;
    health.value = std::max(0.0F, health.value - amount);
    self.explain(name, [&] { return "hurt: " + rough(amount) + " taken, " + rough(health.value) + " left"; });
    health.invulnerable = {invulnerable_time};
    health.impact = {impact_time};
    health.regen_wait = {regen_delay};
    const ActorId victim = self.actor().id;
    self.emit({events::damaged, victim, self.position(), effect.source, amount});
    if (knockback > 0 && damage->knock != Vec3{}) self.send(victim, Impulse{damage->knock * knockback});
    if (stun_time > 0) self.send(victim, Stun{stun_time});
    for (const ActorId stopped : {victim, effect.source}) {
        if (hit_stop > 0 && stopped) self.send(stopped, HitStop{hit_stop});
    }
    if (health.value == 0) self.queue({Effect::Audience::target, effect.source, victim, Kill{self.position()}});
}

}  // namespace lunge
