#include "lunge/ai/rush.hpp"

#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

bool nears_a_drop(const Self& self, Vec3 way) {
    const Move* move = self.tuning<Move>();
    if (move == nullptr) return true;
    const float speed = length(flat(self.actor().motor.velocity)) + move->acceleration * self.dt;
    return is_dangerous(self, way * (speed * speed / (2 * std::max(1.0F, move->braking)) + speed * self.dt));
}

}  // namespace

std::vector<Field> Rush::fields() {
    return {
        number_pair<&Rush::range>("range", "m", zero_or_more,
                                  "Minimum and maximum distance to the target at which a rush starts."),
        number<&Rush::warning>(
            "warning", "s", zero_or_more,
            "How long the actor stands still (the telegraph) before it runs. Its aim is locked for the last third."),
        number<&Rush::duration>("duration", "s", above_zero,
                                "Longest that the run lasts. Hitting the target or reaching a drop ends it early."),
        number<&Rush::crash_stun>("crash_stun", "s", {0, 3600},
                                  "How long the actor is stunned after running into a wall."),
        number<&Rush::cooldown>("cooldown", "s", zero_or_more, "Time from one rush until the next is allowed."),
        number<&Rush::from_phase>("from_phase", "", {1, Phases::most},
                                  "First of the actor's `phases` in which it can rush."),
    };
}

std::optional<Error> Rush::check() const {
    if (range.x <= range.y) return std::nullopt;
    return Error{"the nearest is more than the farthest", "range"};
}

void Rush::tick(Self& self) const {
    self.kept(*this).cooldown.advance(self.dt);
}

bool Rush::wants(const Self& self) const {
    if (self.kept(*this).cooldown.running() || phase_of(self) < from_phase) return false;
    if (self.busy(Machine::action) || self.actor().stun.running()) return false;
    const Presence* target = target_within(self, range.y);
    return target != nullptr && distance(target->position, self.position()) >= range.x && can_run_into(self, *target);
}

Rush::Active Rush::enter(Self& self) const {
    self.emit(events::rush_warned);
    return {yaw_of(target_of(self)->position - self.position()), {warning}, false};
}

bool Rush::update(Self& self, Active& rush) const {
    if (self.actor().stun.running() || (rush.running && !rush.left.running())) return false;
    const Presence* target = target_of(self);
    if (!rush.left.running()) rush = {rush.yaw, {duration}, true};
    if (!rush.running && target != nullptr && rush.left.left > warning / 3)
        rush.yaw = yaw_of(target->position - self.position());

    if (self.is_2d()) rush.yaw = side_of(rush.yaw);

    Intent& intent = self.actor().intent;
    if (rush.running) {
        const Vec3 way = direction_of(rush.yaw);
        const Presence* own = self.find(self.actor().id);
        if (target != nullptr && own != nullptr && own->gap_to(*target) <= ContactDamage::touching) return false;
        if (meets_wall(self, way * (ContactDamage::touching + length(self.actor().motor.velocity) * self.dt))) {
            self.send(self.actor().id, Stun{crash_stun});
            self.emit({events::crashed, self.actor().id, self.position() + way * self.body().radius});
            return false;
        }
        if (nears_a_drop(self, way)) return false;
        intent.move = self.is_2d() ? Vec2{way.x, 0} : Vec2{0, 1};
        intent.held.set(Button::sprint);
    }
    intent.yaw = rush.yaw;
    intent.pitch = 0;
    intent.aiming = true;
    rush.left.advance(self.dt);
    return true;
}

void Rush::exit(Self& self, const Active& /*rush*/) const {
    // Never none, or one that cannot start would begin again within the tick.
    self.kept(*this).cooldown = {std::max(cooldown, self.dt)};
}

std::string_view Rush::label(const Actor& /*actor*/, const Active& /*rush*/) const {
    return Engage::name.text();
}

}  // namespace lunge
