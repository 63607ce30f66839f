#include "lunge/combat/lock_on.hpp"

#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

bool is_in_sight(const Self& self, const Presence& body) {
    return !self.collision().blocks(self.eye(), body.chest());
}

// The one in sight that is nearest to a yaw, and not far off. With a `side`, it must be that way from the yaw.
const Presence* best_target(const LockOn& lock, const Self& self, float yaw, float side = 0) {
    constexpr float degrees_for_a_metre = 3;
    const ActorId held = self.kept(lock).target;
    const Presence* best = nullptr;
    std::pair<float, std::uint32_t> least{Bounds::infinity, 0};
    for (const Presence* body : self.find_victims(self.position(), lock.range)) {
        const Vec3 line = body->position - self.position();
        const float off = flat(line) != Vec3{} ? wrap_degrees(yaw_of(line) - yaw) : 0;
        const std::pair cost{std::abs(off) + degrees_for_a_metre * length(line), body->id.slot};
        const bool is_in_view = side != 0 ? off * side > 0 && std::abs(off) <= lock.fov : std::abs(off) <= lock.fov / 2;
        if (body->id == held || !is_in_view || cost >= least || !is_in_sight(self, *body)) continue;
        best = body;
        least = cost;
    }
    return best;
}

void hold_to(const LockOn& lock, Self& self, const Presence* target, const char* why) {
    LockOn::Kept& kept = self.kept(lock);
    const ActorId id = target != nullptr ? target->id : ActorId{};
    self.explain(LockOn::name, [&] {
        return (target != nullptr ? "locked on to " + self.rules().kinds()[target->kind].name : "no lock") + ": " + why;
    });
    if (id == kept.target) return;
    constexpr float between_switches = 0.3F;  // seconds
    kept = {.target = id, .look_yaw = kept.look_yaw, .switch_wait = {between_switches}};
    self.emit({id ? events::locked_on : events::lock_released, self.actor().id, self.position(), id});
}

void follow_flick(const LockOn& lock, Self& self, const Presence& target) {
    constexpr float memory = 0.2F;  // seconds
    LockOn::Kept& kept = self.kept(lock);
    kept.switch_wait.advance(self.dt);
    kept.flick = kept.flick * memory / (memory + self.dt) + wrap_degrees(self.intent().yaw - kept.look_yaw);
    if (kept.switch_wait.running()) kept.flick = 0;
    if (lock.switch_angle == 0 || std::abs(kept.flick) < lock.switch_angle) return;
    const float side = std::exchange(kept.flick, 0.0F);
    if (const Presence* other = best_target(lock, self, yaw_of(target.position - self.position()), side))
        hold_to(lock, self, other, "the look was flicked toward it");
}

void keep_or_lose(const LockOn& lock, Self& self) {
    constexpr float slack = 1.25F;  // of its range
    LockOn::Kept& kept = self.kept(lock);
    const Presence* target = self.find(kept.target);
    if (target == nullptr)
        return hold_to(lock, self, best_target(lock, self, self.actor().yaw), "the last target is dead");
    kept.hidden = is_in_sight(self, *target) ? 0 : kept.hidden + self.dt;
    if (kept.hidden > lock.lose_time) return hold_to(lock, self, nullptr, "its target is out of sight");
    if (distance(target->position, self.position()) > slack * lock.range)
        return hold_to(lock, self, nullptr, "its target is out of range");
    follow_flick(lock, self, *target);
}

// The attack that is running, or else one that is asked for, which may strike in this very tick.
const Attack* attack_to_aim(const Self& self) {
    const Attack* found = running_attack(self).attack;
    const Buttons down = self.intent().held | self.intent().pressed;
    for_each_attack(self, [&](const Attack& attack) {
        if (found == nullptr && attack.trigger && down.has(*attack.trigger) &&
            hindrance_of(self, attack) == Hindrance::none)
            found = &attack;
    });
    return found;
}

}  // namespace

std::vector<Field> LockOn::fields() {
    return {
        number<&LockOn::range>("range", "m", {0, 10000, true},
                               "Farthest target that it locks on to. It lets go at a quarter more."),
        number<&LockOn::fov>("fov", "degrees", {0, 360}, "Whole angle, about the look, in which it finds a target."),
        number<&LockOn::lose_time>("lose_time", "s", zero_or_more,
                                   "How long a target may be out of sight before it lets go."),
        number<&LockOn::switch_angle>("switch_angle", "degrees", {0, 180},
                                      "A quick turn of the look by this much switches to the next target on that side. "
                                      "At 0 it never switches."),
    };
}

void LockOn::spawn(Self& self) const {
    self.kept(*this) = {};
}

void LockOn::adjust_intent(Self& self) const {
    if (self.is_2d()) return;
    Kept& kept = self.kept(*this);
    Intent& intent = self.actor().intent;
    const ActorId held = kept.target;
    if (!intent.pressed.has(Button::lock_on)) {
        if (kept.target) keep_or_lose(*this, self);
    } else if (kept.target) {
        hold_to(*this, self, nullptr, "the button let it go");
    } else {
        const Presence* target = best_target(*this, self, intent.yaw);
        hold_to(*this, self, target,
                target != nullptr ? "it is nearest to the look" : "nobody is in range, in view and in sight");
    }
    kept.look_yaw = intent.yaw;
    const Presence* target = self.find(kept.target);
    // The host learns that a lock has ended only after this tick, so its look may still point anywhere.
    if (target == nullptr && held) intent.yaw = self.actor().yaw;
    if (target == nullptr) return;
    const Attack* attack = attack_to_aim(self);
    const Vec3 line = (attack != nullptr ? aim_point(self, *attack, *target) : target->chest()) - self.aim_origin();
    intent.yaw = flat(line) != Vec3{} ? yaw_of(line) : self.actor().yaw;
    intent.pitch = pitch_of(line);
    intent.aiming = true;
}

}  // namespace lunge
