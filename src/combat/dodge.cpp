#include "lunge/combat/dodge.hpp"

#include "lunge/move/fly.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/sim/progress.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// It starts at one and a half times its mean speed, and ends at half of that mean.
float share_covered(float share_of_time) {
    return share_of_time * (1.5F - share_of_time / 2);
}

bool stays_aloft(const Self& self) {
    return self.tuning<Hover>() != nullptr || self.tuning<Fly>() != nullptr;
}

bool is_ready(const Dodge& dodge, const Self& self) {
    return !self.kept(dodge).cooldown.running() && (dodge.in_air || self.actor().motor.grounded || stays_aloft(self)) &&
           stamina_of(self) >= dodge.stamina;
}

// Toward the nearest place that is clear of other bodies, or none if it is at one.
std::optional<Vec3> way_out_of_bodies(const Self& self, Vec3 onward) {
    constexpr float farthest = 4;  // body widths
    const float radius = self.body().radius;
    const Presence* known = self.find(self.actor().id);
    Presence own = known != nullptr ? *known : Presence{.id = self.actor().id};
    own.radius = radius;
    own.height = self.shape().height;
    own.position = self.position();
    own.solid = true;  // as it will be once the roll ends
    const std::span<const Presence* const> near = self.find_near(own.bounds().grown(2 * radius * farthest + 1));
    const auto is_clear = [&](Vec3 offset) {
        own.position = self.position() + offset;
        return std::ranges::none_of(
            near, [&](const Presence* other) { return own.blocks(*other) && own.gap_to(*other) < 0; });
    };
    if (!self.body().solid || is_clear({})) return std::nullopt;
    const Vec3 feet = self.carried_position();
    const Vec3 step = up(self.body().step_height + radius);
    const auto is_safe = [&](Vec3 offset) {
        const bool has_floor =
            !self.actor().motor.grounded || self.collision().find_floor(feet + offset + step, feet + offset - step);
        return has_floor && !self.cast(feet + up(self.body().step_height / 2), offset) &&
               !self.meets_hazard(self.shape(), feet, offset);
    };
    for (float widths = 0.25F; widths <= farthest; widths += 0.25F) {
        for (const float turn : {0.0F, 180.0F, 45.0F, -45.0F, 90.0F, -90.0F, 135.0F, -135.0F}) {
            if (self.is_2d() && turn != 0 && turn != 180) break;
            // Going on is worth twice the distance of turning aside.
            const Vec3 way = turn == 0 ? onward * 2 : (turn == 180 ? -onward : turned(onward, turn));
            const Vec3 offset = way * (2 * radius * widths);
            if (is_clear(offset) && is_safe(offset)) return offset;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Field> Dodge::fields() {
    return {
        number<&Dodge::distance>("distance", "m", {0, 100}, "How far it goes. It is quickest at its start."),
        number<&Dodge::duration>("duration", "s", {0, 60, true}, "How long it takes."),
        number<&Dodge::invulnerable_time>(
            "invulnerable_time", "s", {0, 60},
            "Invincibility frames (i-frames): time from its start in which hits pass through, up to its `duration`."),
        number<&Dodge::cooldown>("cooldown", "s", zero_or_more,
                                 "Time from the end of a dodge until the next can start."),
        number<&Dodge::stamina>("stamina", "", zero_or_more, "Stamina that it needs, and spends."),
        flag<&Dodge::in_air>("in_air", "Whether it can start off the ground. An actor with `hover` always can."),
    };
}

void Dodge::tick(Self& self) const {
    self.kept(*this).cooldown.advance(self.dt);
}

bool Dodge::wants(const Self& self) const {
    if (!self.intent().pressed.has(Button::dodge)) return false;
    if (is_ready(*this, self)) return true;
    self.explain(name, [&]() -> std::string {
        const Timer& wait = self.kept(*this).cooldown;
        if (wait.running()) return "no dodge: " + hundredths_text(wait.left) + " s of cooldown left";
        if (stamina_of(self) < stamina) return "no dodge: " + rough(stamina_of(self)) + " stamina of " + rough(stamina);
        return "no dodge: it is in the air";
    });
    return false;
}

Dodge::Active Dodge::enter(Self& self) const {
    self.actor().intent.pressed.set(Button::dodge, false);
    self.kept(*this).rolling = true;
    spend_stamina(self, stamina);
    self.emit(events::dodged);
    const Vec3 stick = stick_direction(self);
    const Vec3 backward = -direction_of(self.actor().yaw);
    return {normalized(stick, self.is_2d() ? Vec3{backward.x < 0 ? -1.0F : 1.0F, 0, 0} : backward), 0, stick != Vec3{}};
}

bool Dodge::update(Self& self, Active& roll) const {
    constexpr float longest_overrun = 1;  // seconds, in a crowd with no room in it
    constexpr float least_speed = 4;
    Vec3& velocity = self.actor().motor.velocity;
    const Move* move = self.tuning<Move>();
    Vec3 level;
    if (roll.elapsed + self.dt / 2 < duration || roll.elapsed == 0) {
        const bool is_last = roll.elapsed + self.dt + self.dt / 2 >= duration;
        const float done = is_last ? 1 : share_covered((roll.elapsed + self.dt) / duration);
        level = roll.direction * (distance * (done - share_covered(roll.elapsed / duration)) / self.dt);
    } else if (const std::optional<Vec3> out = way_out_of_bodies(self, roll.direction);
               out && roll.elapsed < duration + longest_overrun) {
        level = limited(*out / self.dt, std::max(least_speed, distance / duration / 2));
    } else {
        const float walk =
            move != nullptr ? move->speed * std::max(0.0F, dot(stick_direction(self), roll.direction)) : 0;
        velocity = limited(flat(velocity), walk) + up(velocity.y);
        return false;
    }
    roll.elapsed += self.dt;
    velocity = level + up(velocity.y);
    if (move == nullptr) return true;
    if (stays_aloft(self)) {
        velocity.y = 0;
    } else {
        move->fall(self);
    }
    const bool follows_look = self.intent().aiming || move->face == Move::Face::look;
    if (follows_look || roll.turns)
        move->turn_to(self, follows_look ? direction_of(self.intent().yaw) : roll.direction);
    return true;
}

void Dodge::exit(Self& self, const Active& /*roll*/) const {
    self.kept(*this) = {{cooldown}, false};
}

float Dodge::progress(const Active& roll) const {
    return share_of(roll.elapsed, duration);
}

bool Dodge::evades(const Active& roll) const {
    constexpr float rounding = 1e-4F;  // seconds
    return roll.elapsed <= invulnerable_time + rounding;
}

void Dodge::intercept(Self& self, IncomingHit& hit) const {
    const Active* roll = self.active<Dodge>();
    if (roll == nullptr || hit.damage.sort == Damage::Sort::status) return;
    self.explain(name, [&] {
        return (evades(*roll) ? "dodged: " : "not dodged: ") + hundredths_text(roll->elapsed) + " s of " +
               hundredths_text(invulnerable_time);
    });
    if (!evades(*roll)) return;
    hit.verdict = IncomingHit::Verdict::missed;
    self.emit({.type = events::evaded,
               .actor = self.actor().id,
               .position = self.position(),
               .by = hit.by,
               .about = hit.damage.traits.attack});
}

Defence Dodge::defence(const Self& self) const {
    return {.button = Button::dodge,
            .is_held = false,
            .lead = invulnerable_time / 2,
            .distance = distance,
            .stops_unblockable = true,
            .ready = is_ready(*this, self)};
}

}  // namespace lunge
