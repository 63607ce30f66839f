#include "lunge/combat/health.hpp"

#include "lunge/combat/statuses.hpp"
#include "lunge/sim/gauge.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// Returns whether the hit moves the actor off its feet.
bool wear_poise(const Health& health, Self& self, const Damage& damage, ActorId by) {
    Health::Kept& kept = self.kept(health);
    if (health.poise == 0 || self.actor().stun.running()) return true;
    kept.poise_lost += damage.traits.poise >= 0 ? damage.traits.poise : damage.amount;
    kept.poise_wait = {health.poise_delay};
    const bool staggers = kept.poise_lost >= health.poise;
    self.explain(Health::name, [&] {
        return (staggers ? "staggered: " : "not staggered: ") + rough(kept.poise_lost) + " poise of " +
               rough(health.poise);
    });
    if (!staggers) return false;
    kept.poise_lost = 0;
    self.send(self.actor().id, Stun{health.stagger_time});
    self.emit({.type = events::staggered,
               .actor = self.actor().id,
               .position = self.position(),
               .by = by,
               .about = damage.traits.attack});
    return true;
}

void react(const Health& health, Self& self, const Damage& damage, ActorId by) {
    const ActorId victim = self.actor().id;
    const bool hurts = damage.amount > 0;
    if (hurts) self.kept(health).invulnerable = {health.invulnerable_time};
    if (hurts) self.kept(health).impact = {health.impact_time};
    Vec3 knock = damage.knock * health.knockback;
    if (wear_poise(health, self, damage, by) && damage.traits.launch > 0 && health.knockback > 0)
        knock.y += damage.traits.launch * health.knockback - self.actor().motor.velocity.y;
    if (knock != Vec3{}) self.send(victim, Impulse{knock});
    if (hurts && health.stun_time > 0 && health.poise == 0) self.send(victim, Stun{health.stun_time});
    const float both = hurts ? health.hit_stop : 0;
    const float own = std::max(both, damage.traits.hit_stop);
    const float theirs = damage.sort == Damage::Sort::melee ? own : both;
    if (own > 0) self.send(victim, HitStop{own});
    if (theirs > 0 && by) self.send(by, HitStop{theirs});
}

// The last step of the hit pipeline.
void take_hit(const Health& health, Self& self, const Damage& damage, ActorId by) {
    Health::Kept& kept = self.kept(health);
    if (kept.invulnerable.running() && damage.sort != Damage::Sort::status) {
        return self.explain(Health::name, [&] {
            return "not hurt: invulnerable for " + hundredths_text(kept.invulnerable.left) + " s more";
        });
    }
    const Keyed<float>* resisted = damage.traits.type ? find_entry(health.resist, damage.traits.type) : nullptr;
    float amount = damage.amount * (self.actor().stun.running() ? health.stunned_damage : 1 - health.armor);
    if (resisted != nullptr) amount *= 1 - resisted->value;
    const auto resistance = [&] {
        return resisted == nullptr
                   ? std::string()
                   : ", resisting " + hundredths_text(resisted->value) + " of " + std::string(resisted->key.text());
    };
    // A hit that was never meant to hurt still pushes and inflicts, but one that is shrugged off does nothing.
    if (!(amount > 0) && damage.amount != 0)
        return self.explain(Health::name,
                            [&] { return "not hurt: all " + rough(damage.amount) + " is spared" + resistance(); });
    const ActorId victim = self.actor().id;
    if (amount > 0) {
        kept.value = std::max(0.0F, kept.value - amount);
        kept.regen_wait = {health.regen_delay};
        self.explain(Health::name, [&] {
            return "hurt: " + rough(amount) + " taken, " + rough(kept.value) + " left" + resistance();
        });
        self.emit({.type = events::damaged,
                   .actor = victim,
                   .position = self.position(),
                   .by = by,
                   .amount = amount,
                   .about = damage.traits.attack});
    }
    if (damage.flinches) react(health, self, damage, by);
    if (damage.traits.inflicts) self.post(Inflict{victim, damage.traits.inflicts, by});
    if (kept.value == 0) self.queue({Effect::Audience::target, by, victim, Kill{self.position()}});
}

}  // namespace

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
        with_keys(NameOf::damage_type,
                  number<&Health::resist>(
                      "resist", "", {-1000, 1},
                      "For a damage type, the share of it that the actor is spared. A negative share is a weakness.")),
        number<&Health::poise>(
            "poise", "", zero_or_more,
            "If over 0, hits stun and launch the actor only when they have worn this down (super armour)."),
        number<&Health::poise_delay>("poise_delay", "s", zero_or_more,
                                     "Time with no hit after which poise is whole again."),
        number<&Health::stagger_time>("stagger_time", "s", {0, 3600},
                                      "How long the actor is stunned when its poise is worn down."),
    };
}

void Health::spawn(Self& self) const {
    self.kept(*this).value = self.kept(*this).peak = max;
    self.kept(*this).poise_lost = 0;
}

void Health::tick(Self& self) const {
    Kept& health = self.kept(*this);
    health.invulnerable.advance(self.dt);
    health.impact.advance(self.dt);
    health.regen_wait.advance(self.dt);
    health.poise_wait.advance(self.dt);
    if (!health.poise_wait.running()) health.poise_lost = 0;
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
    if (damage && health.value > 0) take_hit(*this, self, *damage, effect.source);
}

}  // namespace lunge
