#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/threats.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// The same number in every tick of one threat, so that a brain makes up its mind once and needs no memory of it.
enum class Question : std::uint64_t { whether, parry, which, side };

float chance_for(const Self& self, const Threat& threat, Question question) {
    return Random{scramble(std::uint64_t{threat.serial} << 32U | self.actor().id.generation) +
                  static_cast<std::uint64_t>(question)}
        .unit();
}

// Threats were posted a tick ago, on the world's clock.
float own_seconds(const Self& self, float seconds) {
    return seconds * self.actor().clock_rate;
}

bool sees(const Self& self, const Threat& threat) {
    const Sight* sight = self.tuning<Sight>();
    const Vec3 line = threat.from - self.position();
    if (sight == nullptr || length(line) > sight->lose_range) return false;
    return length(line) <= sight->near_range ||
           std::abs(wrap_degrees(yaw_of(line) - self.actor().yaw)) <= sight->fov / 2;
}

bool heeds(const Self& self, const Threat& threat) {
    constexpr float rounding = 1e-4F;  // seconds
    const Brain& brain = *self.tuning<Brain>();
    const float seen = own_seconds(self, threat.seen);
    const bool has_reacted = seen + rounding >= brain.reaction_time;
    const bool means_to = chance_for(self, threat, Question::whether) < brain.defend;
    const bool is_seen = sees(self, threat);
    if (threat.arrives <= self.dt && threat.ends >= 0 && !(has_reacted && means_to && is_seen)) {
        self.explain(Brain::name, [&]() -> std::string {
            if (!is_seen) return "no defence: it does not see the attack";
            if (!means_to) return "no defence: its chance of " + hundredths_text(brain.defend) + " did not come up";
            return "no defence: " + hundredths_text(seen) + " s of its reaction time of " +
                   hundredths_text(brain.reaction_time);
        });
    }
    return has_reacted && means_to && is_seen;
}

// Aside if it can; and otherwise back from a swing, or through a shot.
std::optional<Vec3> way_to_dodge(const Self& self, const Threat& threat, float metres) {
    const Vec3 away = normalized(flat(self.position() - threat.from), -direction_of(self.actor().yaw));
    const Vec3 side = cross(up(), away) * (chance_for(self, threat, Question::side) < 0.5F ? 1.0F : -1.0F);
    const std::array ways{side, -side, threat.flies ? -away : away};
    for (const Vec3 way : std::span(ways).last(self.is_2d() ? 1 : ways.size())) {
        if (!is_dangerous(self, way * (metres + self.body().radius))) return way;
    }
    return std::nullopt;
}

bool can_use(const Self& self, const Threat& threat, const Defence& defence) {
    const RunningAttack now = running_attack(self);
    const bool is_free = !now || !now.attack->holds() || cancels_now(self, *now.attack, *now.run).has(defence.button);
    return defence.ready && is_free && (defence.stops_unblockable || !threat.unblockable) &&
           (defence.is_held || threat.ends > 0) &&
           (defence.distance == 0 || way_to_dodge(self, threat, defence.distance));
}

std::optional<Defence> defence_against(const Self& self, const Threat& threat) {
    std::optional<Defence> chosen;
    float least = 1;
    Random random{static_cast<std::uint64_t>(chance_for(self, threat, Question::which) * 1e7F)};
    for (const Part& part : self.rules().kind_of(self.actor()).parts) {
        if (part.type().defence == nullptr) continue;
        const Defence defence = part.type().defence(self.tuning(part.type()), self);
        const float lot = random.unit();
        if (lot >= least || !can_use(self, threat, defence)) continue;
        chosen = defence;
        least = lot;
    }
    return chosen;
}

bool can_strike_back(const Self& self) {
    const Presence* target = target_of(self);
    return target != nullptr && is_ready(self) && target_within(self, attack_band(self, *target).stop_at) != nullptr;
}

struct Plan {
    Threat threat;
    Defence defence;
};

// Against the soonest threat. One that is over still puts a wary actor on its guard.
std::optional<Plan> plan_of(const Self& self) {
    constexpr float foresight = 0.7F;  // seconds
    const Brain& brain = *self.tuning<Brain>();
    if (brain.defend == 0 || self.actor().stun.running()) return std::nullopt;
    std::optional<Plan> plan;
    const auto urgency = [](const Threat& threat) { return std::pair(threat.ends < 0, threat.arrives); };
    for (const Threat& threat : threats_to(self, self.actor().id)) {
        if (own_seconds(self, threat.arrives) > foresight || (plan && urgency(threat) >= urgency(plan->threat)))
            continue;
        if (!heeds(self, threat) || (threat.ends < 0 && (brain.wary_time == 0 || can_strike_back(self)))) continue;
        if (const std::optional<Defence> defence = defence_against(self, threat)) plan = {threat, *defence};
    }
    return plan;
}

void carry_out(Self& self, const Plan& plan, Defend::Active& active) {
    const auto& [threat, defence] = plan;
    const Brain& brain = *self.tuning<Brain>();
    Intent& intent = self.actor().intent;
    const bool is_timed =
        !defence.is_held || (threat.ends >= 0 && chance_for(self, threat, Question::parry) < brain.parry);
    const bool is_time = own_seconds(self, threat.arrives) - self.dt <= defence.lead + self.dt / 2;
    active.from = threat.from;
    if (is_timed && is_time && std::exchange(active.pressed_for, threat.serial) != threat.serial) {
        intent.pressed.set(defence.button);
        if (defence.distance > 0) set_stick_direction(self, *way_to_dodge(self, threat, defence.distance));
        if (!defence.is_held) active = {.from = threat.from, .pressed_for = threat.serial, .left = {2 * defence.lead}};
    }
    if (defence.is_held && (!is_timed || is_time)) {
        constexpr float follow_through = 0.1F;  // seconds
        active.held = {};
        active.held.set(defence.button);
        active.left = {std::max(follow_through, brain.wary_time)};
    }
}

}  // namespace

bool Defend::wants(const Self& self) const {
    return self.tuning<Brain>()->defend > 0 && plan_of(self).has_value();
}

Defend::Active Defend::enter(Self& self) const {
    self.because("it sees an attack coming");
    return {};
}

bool Defend::update(Self& self, Active& defence) const {
    defence.left.advance(self.dt);
    if (const std::optional<Plan> plan = plan_of(self)) {
        carry_out(self, *plan, defence);
    } else if (!defence.left.running() || (defence.held != Buttons{} && can_strike_back(self))) {
        self.because("the danger is over");
        return false;
    }
    self.actor().intent.held = defence.held;
    self.keep_footing();
    const Presence* target = target_of(self);
    // It closes in behind its guard, or a foe could pin it from out of reach.
    if (defence.held != Buttons{} && target != nullptr && has_rested(self) &&
        distance(target->position, self.position()) > attack_band(self, *target).stop_at)
        go_to(self, self.kept<Sight>()->last_seen);
    const bool is_the_target = target != nullptr && distance(target->position, defence.from) < 4 * target->radius;
    aim_at(self, flat(is_the_target ? target->position : defence.from) + up(self.eye().y));
    return true;
}

}  // namespace lunge
