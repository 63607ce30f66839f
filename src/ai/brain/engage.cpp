#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

bool has_attacks(const Self& self) {
    bool found = false;
    for_each_attack(self, [&found](const Attack& /*attack*/) { found = true; });
    return found;
}

// With only a saw, there is nothing to stop for.
bool only_rams(const Self& self) {
    return self.tuning<ContactDamage>() != nullptr && !has_attacks(self);
}

// Another state does the waiting for some.
bool waits_elsewhere(const Self& self) {
    const Brain& brain = *self.tuning<Brain>();
    return (brain.circle || brain.advance) && !is_ready(self);
}

// A long weapon has only a band in which it lands. Returns false if there is no room anywhere in that.
bool step_into_range(Self& self, const Presence& target, float range) {
    constexpr float pace = 0.6F;
    constexpr int headings = 12;
    const Vec3 away = normalized(flat(self.position() - target.position), -direction_of(self.actor().yaw));
    for (int heading = 0; heading < (self.is_2d() ? 1 : headings); ++heading) {
        const int turns = heading % 2 == 0 ? -heading / 2 : (heading + 1) / 2;
        const Vec3 place = target.position + turned(away, 360.0F * static_cast<float>(turns) / headings) * range;
        if (length(flat(walk_end(self, footing_of(self), place) - place)) > self.body().radius / 2) continue;
        head_along(self, normalized(flat(place - self.position())), pace);
        return true;
    }
    return false;
}

// One of any number of attacks, each as likely as its weight. With only one, it draws no random number.
class Draw {
public:
    explicit Draw(Random& random) : random_(random) {}

    void offer(const Attack& attack, Button button) {
        total_ += attack.weight;
        if (drawn != nullptr && random_.unit() * total_ >= attack.weight) return;
        drawn = &attack;
        on = button;
    }

    const Attack* drawn = nullptr;
    Button on = Button::attack;

private:
    Random& random_;
    float total_ = 0;
};

// One tick of a fight with a target that is in range.
class Fight {
public:
    Fight(Self& self, const Presence& target)
        : self_(self), target_(target), now_(running_attack(self)), away_(distance(target.position, self.position())) {}

    /// If the target is in the band of no attack, it steps into the nearest.
    void keep_distance() {
        const Attack* nearest = nullptr;
        Band band;
        float least_off = Bounds::infinity;
        for_each_attack(self_, [&](const Attack& attack) {
            if (!attack.trigger || !is_open_to_brain(self_, attack)) return;
            const Band own = band_of(self_, attack, target_);
            const float off = std::max({0.0F, own.least - away_, away_ - own.most});
            if (off >= least_off) return;
            nearest = &attack;
            band = own;
            least_off = off;
        });
        if (nearest == nullptr || least_off == 0 || band.least == 0) return;
        constexpr float well_inside = 2;  // metres
        const Move* move = self_.tuning<Move>();
        const bool is_stuck =
            !step_into_range(self_, target_, std::min((band.least + band.most) / 2, band.least + well_inside)) ||
            (!nearest->is_close() && (move == nullptr || move->speed == 0));
        if (is_stuck && !nearest->range) cornered_with_ = nearest;
    }

    void stand_its_ground() {
        for_each_attack(self_, [&](const Attack& attack) {
            if (!attack.is_close() && is_open_to_brain(self_, attack) && away_ < band_of(self_, attack, target_).least)
                cornered_with_ = &attack;
        });
    }

    /// Returns whether it faces the right way.
    bool aim_and_attack() {
        Draw draw(self_.actor().random);
        const Attack* ranged = nullptr;
        for_each_attack(self_, [&](const Attack& attack) {
            if (attack.form != Attack::Form::named && !attack.is_close()) ranged = &attack;
            if (attack.form == Attack::Form::named && is_free() && fits(attack) && is_ready(self_, attack) &&
                has_rested(self_))
                draw.offer(attack, *attack.trigger);
        });
        if (now_) offer_follow_ups(draw);
        const Attack* aimed = now_ && (now_.attack->holds() || draw.drawn == nullptr) ? now_.attack : draw.drawn;
        const Vec3 mark = mark_for(aimed != nullptr ? aimed : ranged);
        aim_at(self_, mark);
        if (now_) keep_holding();
        if (!is_facing(self_, now_ && now_.attack->is_close() ? target_.position : mark)) return false;
        press_short_forms();
        if (draw.drawn != nullptr) {
            press_for(self_, *draw.drawn, draw.on);
        } else if (!now_ && self_.active<Reload>() == nullptr) {
            take_up_an_empty_weapon();
        }
        return true;
    }

private:
    [[nodiscard]] bool is_free() const { return !now_ || (!now_.attack->holds() && now_.run->has_struck()); }

    [[nodiscard]] bool fits(const Attack& attack) const {
        return attack.trigger && (&attack == cornered_with_ || band_of(self_, attack, target_).holds(away_)) &&
               (!attack.is_close() || has_turn(self_));
    }

    // From the last third of its windup a swing goes the way that the body faces, so it can be sidestepped.
    [[nodiscard]] Vec3 mark_for(const Attack* attack) const {
        if (attack == nullptr) return target_.chest();
        const Vec3 mark = aim_point(self_, *attack, target_);
        if (attack != now_.attack || !attack->is_close() || now_.run->stage == AttackStage::charge ||
            3 * now_.run->elapsed < 2 * attack->windup)
            return mark;
        const Vec3 line = mark - self_.aim_origin();
        return self_.aim_origin() + direction_of(self_.actor().yaw) * length(flat(line)) + up(line.y);
    }

    void offer_follow_ups(Draw& draw) const {
        constexpr float knocked_back = 0.5F;  // metres that it allows for what its last hit did
        if (now_.attack->next.empty() || !is_recovering(self_, *now_.attack, *now_.run)) return;
        for (const auto& [key, name] : now_.attack->next) {
            const Attack* next = self_.tuning<Attacks>()->find(name.id());
            const std::optional<Button> button = self_.rules().find_button(key.text());
            if (next == nullptr || !button || !is_ready(self_, *next)) continue;
            Band band = band_of(self_, *next, target_);
            if (!next->range) band.most += knocked_back;
            if (band.holds(away_) && (!next->is_close() || now_.attack->is_close() || has_turn(self_)))
                draw.offer(*next, *button);
        }
    }

    // It charges fully, and sees the windup of an automatic weapon through.
    void keep_holding() {
        const Attack& attack = *now_.attack;
        const AttackRun& run = *now_.run;
        if (attack.form != Attack::Form::named || run.has_struck()) return;
        if (attack.rate > 0 || run.charged < attack.charge)
            self_.actor().intent.held.set(static_cast<Button>(run.button));
    }

    // These have no weights, and their priorities settle which goes first.
    void press_short_forms() {
        bool knows_fire = false;
        for_each_attack(self_, [&](const Attack& attack) {
            knows_fire = knows_fire || attack.trigger == Button::fire;
            if (attack.form != Attack::Form::named && (!attack.is_close() || fits(attack)))
                press_for(self_, attack, *attack.trigger);
        });
        // It may have a weapon of the user's that is no attack, on either button.
        Intent& intent = self_.actor().intent;
        if (!knows_fire && self_.tuning<Attacks>() == nullptr) intent.held.set(Button::fire);
        if (!has_attacks(self_)) intent.pressed.set(Button::attack);
    }

    // Only the weapon in hand is reloaded.
    void take_up_an_empty_weapon() {
        bool is_taken = false;
        for_each_attack(self_, [&](const Attack& attack) {
            if (is_taken || attack.weapon.empty() || has_ammo(self_, attack) || !is_open_to_brain(self_, attack) ||
                !fits(attack))
                return;
            self_.send(self_.actor().id, TakeInHand{attack.weapon.id()});
            is_taken = true;
        });
    }

    Self& self_;
    const Presence& target_;
    RunningAttack now_;
    float away_;
    const Attack* cornered_with_ = nullptr;  // with no room, it attacks all the same
};

}  // namespace

bool holds_its_aim(Self& self, const Presence* target) {
    const RunningAttack now = running_attack(self);
    if (!now || now.attack->form != Attack::Form::named || now.attack->is_close() || !now.attack->holds() ||
        now.run->stage == AttackStage::recovery || (target != nullptr && has_clear_line(self, *target)))
        return false;
    aim_at(self, self.aim_origin() + direction_of(now.run->yaw, now.run->pitch));
    return true;
}

void attack_target(Self& self, const Presence& target, bool is_cornered) {
    Fight fight(self, target);
    if (is_cornered) fight.stand_its_ground();
    fight.aim_and_attack();
}

bool Engage::wants(const Self& self) const {
    const Presence* target = target_at_hand(self);
    if (target == nullptr || waits_elsewhere(self) || only_rams(self)) return false;
    return target_within(self, attack_band(self, *target).stop_at) != nullptr &&
           (!self.tuning<Brain>()->circle || is_facing(self, target->position));
}

Engage::Active Engage::enter(Self& self) const {
    self.because("target in range");
    return {};
}

bool Engage::update(Self& self, Active& attack) const {
    const Presence* target = target_of(self);
    if (holds_its_aim(self, target)) return true;
    if (target == nullptr) {
        self.because("target lost");
        return false;
    }
    const bool in_range = target_within(self, attack_band(self, *target).most) != nullptr;
    const bool busy = self.busy(Machine::action);
    // It sees a swing or a beam through, but a gun can be put up at any time.
    const RunningAttack now = running_attack(self);
    const bool committed = busy && (now ? now.attack->holds() : !can_shoot(self)) && has_clear_line(self, *target);
    if (!committed && (!in_range || (!busy && waits_elsewhere(self)))) {
        self.because(in_range ? "its weapon is not ready, or it is another's turn"
                              : "target out of range, or behind something");
        return false;
    }
    Fight fight(self, *target);
    if (!committed && !give_way(self)) fight.keep_distance();
    if (fight.aim_and_attack()) attack.has_faced = true;
    return true;
}

std::string_view Engage::label(const Actor& /*actor*/, const Active& attack) const {
    return attack.has_faced ? name.text() : Chase::name.text();
}

}  // namespace lunge
