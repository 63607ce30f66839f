#include "lunge/combat/guard.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// In seconds. Sums of ticks are a little off.
constexpr float parry_rounding = 1e-4F;

bool was_pressed_afresh(const Guard& guard, const Guard::Kept& kept) {
    return kept.between_presses + parry_rounding >= guard.parry_cooldown;
}

Vec3 way_to_attacker(const Self& self, const IncomingHit& hit) {
    return normalized(flat(hit.damage.from - self.position()));
}

void announce(Self& self, Name type, const IncomingHit& hit, Vec3 where, float amount) {
    self.emit({.type = type,
               .actor = self.actor().id,
               .position = where,
               .by = hit.by,
               .amount = amount,
               .normal = way_to_attacker(self, hit),
               .about = hit.damage.traits.attack});
}

void freeze(Self& self, const IncomingHit& hit, float seconds) {
    if (!(seconds > 0)) return;
    self.send(self.actor().id, HitStop{seconds});
    if (hit.by && hit.damage.sort == Damage::Sort::melee) self.send(hit.by, HitStop{seconds});
}

void strain(const Guard& guard, Self& self, float stamina, ActorId by) {
    const bool breaks = stamina > 0 && stamina >= stamina_of(self);
    spend_stamina(self, stamina);
    if (!breaks) return;
    const ActorId own = self.actor().id;
    self.kept(guard).raised = false;
    self.explain(Guard::name, [] { return "guard broken: its stamina has run out"; });
    self.emit({events::guard_broken, own, self.position(), by});
    self.send(own, Stun{guard.break_stun});
    if (guard.break_refill > 0) self.send(own, SetStamina{guard.break_refill * self.tuning<Stamina>()->max});
}

// Returns whether the guard is in the hit's way.
bool covers(const Guard& guard, const Self& self, const Damage& damage) {
    const auto refuse = [&self](auto why) {
        self.explain(Guard::name, [&] { return "not blocked: " + std::string(why()); });
        return false;
    };
    if (damage.sort == Damage::Sort::status) return false;
    if (self.actor().stun.running()) return refuse([] { return "it is stunned"; });
    if (running_attack(self)) return refuse([] { return "it is attacking"; });
    if (!self.kept(guard).raised)
        return refuse([&] { return guard.is_too_tired(self) ? "it is out of stamina" : "its guard is down"; });
    if (damage.traits.unblockable) return refuse([] { return "the attack is unblockable"; });
    const Vec3 line = flat(damage.from - self.position());
    if (line == Vec3{} || (damage.sort == Damage::Sort::other && damage.from == Vec3{}))
        return refuse([] { return "the hit comes from no side"; });
    const float angle = std::abs(wrap_degrees(yaw_of(line) - self.actor().yaw));
    return angle <= guard.arc / 2 ||
           refuse([&] { return rough(std::round(angle)) + " degrees of " + rough(guard.arc / 2); });
}

std::string why_no_parry(const Guard& guard, const Guard::Kept& kept) {
    if (guard.parry_time == 0 || kept.since_press == Guard::long_ago) return "";
    if (kept.since_press <= guard.parry_time && !was_pressed_afresh(guard, kept)) {
        return "; no parry: pressed again after " + hundredths_text(kept.between_presses) + " s of " +
               hundredths_text(guard.parry_cooldown);
    }
    return "; no parry: " + hundredths_text(kept.since_press) + " s of " + hundredths_text(guard.parry_time);
}

}  // namespace

std::vector<Field> Guard::fields() {
    constexpr Range times{0, 3600};
    return {
        number<&Guard::arc>("arc", "degrees", {0, 360},
                            "Whole angle, about the way that the body faces, that it covers."),
        number<&Guard::share>("share", "", zero_to_one,
                              "Share of a hit's damage that a block spares. The rest is chip damage."),
        number<&Guard::stamina>("stamina", "", zero_or_more,
                                "Stamina spent for each point of damage that is spared. Running out breaks the guard."),
        number<&Guard::break_stun>("break_stun", "s", times, "How long the actor is stunned when its guard is broken."),
        number<&Guard::break_refill>(
            "break_refill", "", zero_to_one,
            "Share of `stamina.max` that it gets back when its guard is broken. At 0 it cannot "
            "block until it has `stamina.recover_at`."),
        number<&Guard::move>("move", "", zero_to_one,
                             "Share of its walking speed that the actor keeps while it blocks."),
        number<&Guard::knockback>("knockback", "", {0, 100}, "Multiplier on the knockback of a hit that is blocked."),
        number<&Guard::parry_time>(
            "parry_time", "s", times,
            "Parry window: a swing or a shot this soon after the press does no damage and costs nothing."),
        number<&Guard::parry_cooldown>("parry_cooldown", "s", times,
                                       "A press this soon after the last blocks, but cannot parry."),
        number<&Guard::parry_stun>("parry_stun", "s", times, "How long a parry stuns a melee attacker."),
        number<&Guard::parry_strain>(
            "parry_strain", "", zero_or_more,
            "Posture damage: stamina that a parry takes from a melee attacker who has `block`, "
            "which can break that guard."),
        number<&Guard::parry_hit_stop>("parry_hit_stop", "s", {0, 10}, "Least time that a parry freezes both for."),
        flag<&Guard::deflect>("deflect",
                              "Whether a parried shot flies back at whoever fired it, as the defender's own."),
    };
}

bool Guard::parries(const Kept& kept) const {
    return parry_time > 0 && kept.since_press <= parry_time + parry_rounding && was_pressed_afresh(*this, kept);
}

void Guard::spawn(Self& self) const {
    self.kept(*this) = {};
}

void Guard::adjust_intent(Self& self) const {
    Kept& kept = self.kept(*this);
    Intent& intent = self.actor().intent;
    kept.since_press = std::min(kept.since_press + self.dt, long_ago);
    if (intent.pressed.has(Button::block)) kept.between_presses = std::exchange(kept.since_press, 0.0F);
    // A tap is enough for a parry.
    const bool is_asked = intent.held.has(Button::block) || parries(kept);
    if (is_asked && is_too_tired(self)) self.explain(name, [] { return "no block: it is out of stamina"; });
    kept.raised = is_asked && !is_too_tired(self) && !self.actor().stun.running() && self.active<Dodge>() == nullptr;
    if (!kept.raised) return;
    intent.aiming = true;
    intent.held.set(Button::sprint, false);
}

bool Guard::wants(const Self& self) const {
    if (!self.kept(*this).raised) return false;
    const RunningAttack now = running_attack(self);
    return !now || cancels_now(self, *now.attack, *now.run).has(Button::block);
}

bool Guard::update(Self& self) const {
    if (!wants(self)) return false;
    scale_stick(self, move);
    if (const Move* walking = self.tuning<Move>()) walking->steer(self);
    return true;
}

bool Guard::is_too_tired(const Self& self) const {
    const Stamina::Kept* kept = self.kept<Stamina>();
    return stamina > 0 && kept != nullptr && kept->exhausted;
}

void Guard::parry(Self& self, IncomingHit& hit, Vec3 where) const {
    announce(self, events::parried, hit, where, 0);
    freeze(self, hit, std::max(parry_hit_stop, hit.damage.traits.hit_stop));
    const bool deflects = deflect && hit.damage.sort == Damage::Sort::shot;
    hit.verdict = deflects ? IncomingHit::Verdict::deflected : IncomingHit::Verdict::stopped;
    if (!hit.by || hit.damage.sort != Damage::Sort::melee) return;
    if (parry_stun > 0) self.send(hit.by, Stun{parry_stun});
    if (parry_strain > 0) self.send(hit.by, GuardStrain{parry_strain});
}

float Guard::block(Self& self, IncomingHit& hit, Vec3 where) const {
    Damage& damage = hit.damage;
    const float asked = damage.amount * share;
    const float spared = stamina > 0 ? std::min(asked, stamina_of(self) / stamina) : asked;
    announce(self, events::blocked, hit, where, spared);
    freeze(self, hit, damage.traits.hit_stop);
    if (knockback > 0 && damage.knock != Vec3{}) self.send(self.actor().id, Impulse{damage.knock * knockback});
    strain(*this, self, asked * stamina, hit.by);
    damage.amount -= spared;
    damage.flinches = false;
    damage.traits.inflicts = {};
    if (!(damage.amount > 0)) hit.verdict = IncomingHit::Verdict::stopped;
    return spared;
}

void Guard::intercept(Self& self, IncomingHit& hit) const {
    if (!covers(*this, self, hit.damage)) return;
    const Kept& kept = self.kept(*this);
    const Vec3 where = swing_origin(self) + way_to_attacker(self, hit) * (1.5F * self.body().radius);
    const bool can_be_parried = hit.damage.sort != Damage::Sort::beam && hit.damage.sort != Damage::Sort::blast;
    if (can_be_parried && parries(kept)) {
        self.explain(name, [&] {
            return "parried: " + hundredths_text(kept.since_press) + " s of " + hundredths_text(parry_time);
        });
        return parry(self, hit, where);
    }
    const float whole = hit.damage.amount;
    const float spared = block(self, hit, where);
    self.explain(name, [&] {
        return "blocked: " + rough(spared) + " of " + rough(whole) + " spared" +
               (can_be_parried ? why_no_parry(*this, kept) : "");
    });
}

void Guard::receive(Self& self, const Effect& effect) const {
    const std::optional<GuardStrain> given = effect.as<GuardStrain>();
    if (given && self.kept<Stamina>() != nullptr) strain(*this, self, given->stamina, effect.source);
}

Defence Guard::defence(const Self& self) const {
    return {.button = Button::block, .lead = parry_time / 2, .ready = !is_too_tired(self)};
}

bool is_guarding(const World& world, const Actor& actor) {
    const Guard::Kept* kept = world.kept<Guard>(actor);
    return kept != nullptr && kept->raised && actor.alive && !actor.stun.running() && !running_attack(world, actor);
}

bool is_parrying(const World& world, const Actor& actor) {
    return is_guarding(world, actor) && world.tuning<Guard>(actor)->parries(*world.kept<Guard>(actor));
}

}  // namespace lunge
