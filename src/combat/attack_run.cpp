#include "lunge/combat/attack_run.hpp"

#include <bit>

#include "deliveries.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/sim/limits.hpp"
#include "lunge/sim/progress.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// Of one tick. A wait this near its end is over.
constexpr float wait_rounding = 0.02F;

bool asks_for(const Self& self, const Attack& attack, Button button) {
    return self.intent().pressed.has(button) || (attack.starts_on_hold() && self.intent().held.has(button));
}

std::string hindrance_text(const Self& self, const Attack& attack, Hindrance hindrance) {
    switch (hindrance) {
    case Hindrance::weapon:
        return std::string(attack.weapon.text()) + " is not in hand";
    case Hindrance::place:
        return attack.when == Attack::When::air ? "it is for the air" : "it is for the ground";
    case Hindrance::dodging:
        return "it is dodging";
    case Hindrance::ammo:
        return can_reload(self, attack) ? "its magazine is empty" : "out of " + std::string(attack.ammo.text());
    case Hindrance::stamina:
        return rough(stamina_of(self)) + " stamina of " + rough(attack.stamina);
    default:
        return hundredths_text(cooldown_of(self, attack)) + " s of cooldown left";
    }
}

// A lunge stops with a foe at the end of its reach. Farther on it would end chest to chest, or slide past.
float room_to_lunge(const Self& self, const Attack& attack, Vec3 forward, float metres) {
    const Vec3 origin = swing_origin(self);
    const float width = std::max(self.body().radius, attack.radius);
    const Bounds region = Bounds{origin, origin}.grown(attack.reach + width + metres);
    for (const Presence* foe : self.find_targets(self.team(), region)) {
        const Vec3 line = foe->axis_near(origin) - origin;
        const float ahead = dot(line, forward);
        const float aside = length(flat(line) - forward * ahead);
        if (foe->id == self.actor().id || ahead <= 0 || aside > width + foe->radius) continue;
        const float apart = std::max(attack.reach, self.body().radius + foe->radius);
        const float squared = apart * apart - aside * aside - line.y * line.y;
        if (squared > 0) metres = std::clamp(ahead - std::sqrt(squared), 0.0F, metres);
    }
    return metres;
}

class Runner {
public:
    Runner(Self& self, const Attack& attack, AttackRun& run) : self_(self), attack_(attack), run_(run) {}

    bool tick() {
        if (run_.stage == AttackStage::active && is_past(attack_.windup + attack_.active)) finish_blow();
        if (attack_.rate > 0 && !follow_trigger()) return false;
        if (run_.stage == AttackStage::recovery && is_past(attack_.length())) {
            overheat();
            return false;
        }
        if (attack_.move_share() < 1) scale_stick(self_, attack_.move_share());
        if (run_.stage == AttackStage::active && attack_.commits && attack_.is_close()) hold_aim();
        if (!holds_charge()) {
            strike();
            step_in();
            run_.elapsed += self_.dt;
        }
        if (!attack_.beam) aim_with_the_look();
        telegraph(self_, attack_, run_);
        return true;
    }

    /// From so many seconds in.
    void wind_up(float elapsed) {
        run_.elapsed = elapsed;
        run_.stage = AttackStage::windup;
        run_.has_hit = 0;
        // The actor's stream of random numbers is left alone, so that an attack changes none of its other luck.
        run_.serial = static_cast<std::uint32_t>(
            scramble(self_.actor().random.state + std::bit_cast<std::uint64_t>(self_.time()) + run_.serial));
        if (attack_.is_close()) emit(events::swung, self_.position());
        if (attack_.beam) emit(events::laser_warned, aim().origin);
    }

    void aim_with_the_look() {
        const Aim look = attack_.is_close() ? Aim{{}, self_.intent().yaw, self_.intent().pitch} : aim();
        run_.yaw = look.yaw;
        run_.pitch = look.pitch;
    }

private:
    [[nodiscard]] Aim aim() const { return self_.aim(static_cast<Button>(run_.button)); }

    // Whichever tick is nearest to a moment takes it.
    [[nodiscard]] bool is_past(float moment) const { return run_.elapsed + self_.dt / 2 >= moment; }

    void emit(Name type, Vec3 position) {
        const MotorState& motor = self_.actor().motor;
        Event event{.type = type, .actor = self_.actor().id, .position = position, .about = attack_.name.id()};
        if (position == self_.position()) {
            event.normal = motor.ground_normal;
            event.surface = motor.ground_surface;
            event.collider = motor.ground;
        }
        self_.emit(event);
    }

    // Otherwise one flick of the look would strike all round, before the body had turned.
    void hold_aim() {
        Intent& intent = self_.actor().intent;
        const Vec3 stick = stick_direction(self_);
        const float most = attack_.steer * self_.dt;
        intent.pitch = turn_toward(run_.pitch, intent.pitch, most);
        intent.yaw = turn_toward(run_.yaw, intent.yaw, self_.is_2d() ? 0 : most);
        if (!self_.is_2d()) set_stick_direction(self_, stick);
    }

    void finish_blow() {
        if (is_recovering(self_, attack_, run_)) {
            run_.stage = AttackStage::recovery;
        } else {
            ++run_.repeats;
            wind_up(run_.elapsed - attack_.windup - attack_.active);
        }
    }

    [[nodiscard]] bool may_repeat() const {
        return asks_for(self_, attack_, static_cast<Button>(run_.button)) && !waits_to_switch(self_) &&
               hindrance_of(self_, attack_) == Hindrance::none;
    }

    void repeat(float elapsed) {
        spend_stamina(self_, attack_.stamina);
        run_.repeats = 0;
        wind_up(elapsed);
    }

    // Returns false if it is let go in its windup.
    bool follow_trigger() {
        if (run_.stage == AttackStage::windup) return asks_for(self_, attack_, static_cast<Button>(run_.button));
        if (run_.stage == AttackStage::recovery && may_repeat()) {
            // What a tick overshoots counts toward the next shot, if that follows at once.
            const float over = run_.elapsed - attack_.windup - attack_.active;
            repeat(attack_.windup > 0 && over < 1.6F * self_.dt ? over : 0);
        }
        return true;
    }

    // It pauses before any lunge, so that the step and the blow still come together.
    bool holds_charge() {
        if (attack_.charge == 0 || run_.released != 0 || !is_past(attack_.windup * 2 / 3)) return false;
        const bool is_full = run_.charged >= attack_.charge;
        if (!self_.intent().held.has(static_cast<Button>(run_.button)) || (is_full && !attack_.charge_waits)) {
            run_.released = 1;
            run_.stage = AttackStage::windup;
            return false;
        }
        run_.stage = AttackStage::charge;
        if (is_full) return true;
        run_.charged += self_.dt;
        if (run_.charged + self_.dt / 2 >= attack_.charge) {
            run_.charged = attack_.charge;
            emit(events::charged, self_.position());
        }
        return true;
    }

    [[nodiscard]] bool is_due() const {
        return run_.stage == AttackStage::windup && is_past(attack_.windup) &&
               (attack_.rate == 0 || cooldown_of(self_, attack_) <= self_.dt * wait_rounding);
    }

    void strike() {
        if (!is_due()) {
            if (run_.stage == AttackStage::active) deliver(false);
            if (run_.stage == AttackStage::windup && attack_.beam) shine_beam(self_, {attack_, run_});
            return;
        }
        become_active();
        // A gun may be quicker than the ticks.
        for (int more = static_cast<int>(attack_.rate * self_.dt) + 1;
             more > 0 && attack_.rate > 0 && attack_.active == 0 && is_past(2 * attack_.windup) &&
             cooldown_of(self_, attack_) <= self_.dt * wait_rounding && may_repeat();
             --more) {
            repeat(run_.elapsed - attack_.windup);
            become_active();
        }
    }

    void become_active() {
        run_.stage = AttackStage::active;
        if (attack_.rate > 0) {
            constexpr float longest_wait = 1e9F;
            set_cooldown(self_, attack_, cooldown_of(self_, attack_) + std::min(1 / attack_.rate, longest_wait));
            run_.elapsed = std::min(run_.elapsed, attack_.windup + self_.dt / 2);
        }
        spend_ammo(self_, attack_);
        if (attack_.leap != 0) self_.actor().motor.velocity.y = attack_.leap;
        if (!attack_.is_close()) emit(events::fired, aim().origin);
        if (attack_.is_close()) {
            const Vec3 look = direction_of(self_.intent().yaw, self_.intent().pitch);
            emit(events::swing_landed, swing_origin(self_) + look * attack_.reach);
        }
        deliver(true);
    }

    void deliver(bool is_first) {
        const float spent = run_.elapsed - attack_.windup;
        const bool is_last = run_.elapsed + self_.dt + self_.dt / 2 >= attack_.windup + attack_.active;
        const Blow blow{attack_, run_, is_first, is_first ? 0 : share_of(spent, attack_.active),
                        is_last ? 1 : share_of(spent + self_.dt, attack_.active)};
        if (attack_.shot) {
            if (is_first) fire_shot(self_, blow);
        } else if (attack_.beam) {
            shine_beam(self_, blow);
        } else if (attack_.uses.empty()) {
            sweep_hitbox(self_, blow);
        } else if (const PartType* part = find_part(self_.rules().kind_of(self_.actor()), attack_.uses.id());
                   part != nullptr && part->deliver != nullptr) {
            part->deliver(self_.tuning(*part), self_, blow);
        }
    }

    void step_in() {
        if (attack_.lunge == 0 || !self_.actor().motor.grounded) return;
        const auto done_by = [&](float time) {
            if (attack_.windup > 0) return std::clamp(3 * time / attack_.windup - 2, 0.0F, 1.0F);
            return attack_.active > 0 ? share_of(time, attack_.active) : 0;
        };
        const Vec3 forward = direction_of(self_.actor().yaw);
        float metres = attack_.lunge * (done_by(run_.elapsed + self_.dt) - done_by(run_.elapsed));
        if (metres > 0 && attack_.lunge_stops) metres = room_to_lunge(self_, attack_, forward, metres);
        if (metres == 0) return;
        const Vec3 feet = self_.carried_position();
        const Vec3 ahead = feet + forward * (metres + self_.body().radius);
        const Vec3 step = up(self_.body().step_height + self_.body().radius);
        if (self_.collision().find_floor(ahead + step, ahead - step) &&
            !self_.meets_hazard(self_.shape(), feet, ahead - feet))
            self_.actor().intent.root_motion += forward * metres;
    }

    void overheat() {
        if (attack_.overheat == 0) return;
        self_.send(self_.actor().id, Stun{attack_.overheat});
        emit(events::overheated, self_.position());
    }

    Self& self_;
    const Attack& attack_;
    AttackRun& run_;
};

}  // namespace

bool AttackRun::is_valid() const {
    constexpr float largest = 1e15F;
    return stage <= AttackStage::charge && is_within({elapsed, charged, next_hit.left}, largest) &&
           is_within({yaw, pitch}, largest) && is_within(end, largest) && charged >= 0;
}

Damage Blow::damage(const Self& self, Vec3 way) const {
    const float scale = attack.charge > 0 ? 1 + (attack.charge_damage - 1) * share_of(run.charged, attack.charge) : 1;
    Damage hit{attack.damage * scale, self.position(), way * attack.knockback, Damage::Sort::melee, attack.traits()};
    if (attack.poise) hit.traits.poise *= scale;
    if (attack.shot) hit.sort = Damage::Sort::shot;
    if (attack.beam) hit.sort = Damage::Sort::beam;
    return hit;
}

Hindrance hindrance_of(const Self& self, const Attack& attack) {
    if (!attack.weapon.empty() && weapon_in_hand(self) != attack.weapon.id()) return Hindrance::weapon;
    if (attack.when != Attack::When::any && (attack.when == Attack::When::ground) != self.actor().motor.grounded)
        return Hindrance::place;
    if (attack.commits && self.active<Dodge>() != nullptr) return Hindrance::dodging;
    if (!has_ammo(self, attack)) return Hindrance::ammo;
    // Aiming for the next shot may begin before the wait is over.
    if (cooldown_of(self, attack) > (attack.rate > 0 ? attack.windup : 0) + self.dt * wait_rounding)
        return Hindrance::cooldown;
    return attack.stamina > 0 && stamina_of(self) < attack.stamina ? Hindrance::stamina : Hindrance::none;
}

bool may_begin(const Self& self, const Attack& attack) {
    const Hindrance hindrance = hindrance_of(self, attack);
    // The wait between two shots is no refusal.
    if (hindrance != Hindrance::none && (hindrance != Hindrance::cooldown || attack.rate == 0)) {
        self.explain(attack.name.name(), [&] {
            return "no " + std::string(attack.form == Attack::Form::melee ? "swing" : attack.name.text()) + ": " +
                   hindrance_text(self, attack, hindrance);
        });
    }
    return hindrance == Hindrance::none;
}

bool is_asked_for(const Self& self, const Attack& attack) {
    return attack.trigger && asks_for(self, attack, *attack.trigger);
}

bool is_wanted(const Self& self, const Attack& attack) {
    return is_asked_for(self, attack) && may_begin(self, attack);
}

AttackRun begin_attack(Self& self, const Attack& attack, Button button) {
    AttackRun run{
        .end = self.aim(button).origin, .attack = attack.name.id(), .button = static_cast<std::uint8_t>(button)};
    if (attack.rate == 0 && attack.is_close()) self.actor().intent.pressed.set(button, false);
    spend_stamina(self, attack.stamina);
    Runner runner(self, attack, run);
    runner.aim_with_the_look();
    runner.wind_up(0);
    return run;
}

bool run_attack(Self& self, const Attack& attack, AttackRun& run) {
    return Runner(self, attack, run).tick();
}

void end_attack(Self& self, const Attack& attack) {
    if (attack.cooldown > 0) set_cooldown(self, attack, std::max(attack.cooldown, cooldown_of(self, attack)));
}

bool is_recovering(const Self& self, const Attack& attack, const AttackRun& run) {
    if (run.stage != AttackStage::active) return run.stage == AttackStage::recovery;
    return run.elapsed + self.dt / 2 >= attack.windup + attack.active &&
           (!attack.per_phase || run.repeats + 1 >= phase_of(self));
}

Buttons cancels_now(const Self& self, const Attack& attack, const AttackRun& run) {
    return run.stage == AttackStage::charge || is_recovering(self, attack, run) ? attack.cancels : Buttons{};
}

float progress_of(const Attack& attack, const AttackRun& run) {
    return run.has_struck() ? after_the_hit(run.elapsed - attack.windup, attack.active + attack.recovery)
                            : before_the_hit(run.elapsed, attack.windup);
}

}  // namespace lunge
