#include "lunge/ai/turns.hpp"

#include <tuple>

#include "lunge/ai/senses.hpp"
#include "lunge/ai/weapons.hpp"

namespace lunge {
namespace {

// One that has not swung in this many seconds, being hemmed in, goes to the back.
constexpr float patience = 2.5F;

struct Queue {
    std::vector<Turn> turns;
};

std::uint32_t slot_of(const Turn& turn) {
    return turn.attacker.slot;
}

const Turn* find_turn(std::span<const Turn> turns, ActorId attacker) {
    const auto found = std::ranges::lower_bound(turns, attacker.slot, {}, slot_of);
    return found != turns.end() && found->attacker == attacker ? &*found : nullptr;
}

// What becomes of a place that was asked for.
Turn renewed(Turn asked, const Turn* last, float seconds) {
    if (last == nullptr || last->target != asked.target || last->step == Turn::Step::swinging) return asked;
    if (asked.step == Turn::Step::resting || last->step == Turn::Step::resting) return asked;
    if (last->step == Turn::Step::granted && last->seconds > patience) return asked;
    asked.step = last->step;
    asked.seconds = last->seconds + seconds;
    return asked;
}

float queueing_range(const Self& self, const Presence& target) {
    float range = 0;
    for_each_attack(self, [&](const Attack& attack) {
        if (!attack.is_close() || !attack.trigger) return;
        const float most = band_of(self, attack, target).most;
        range = std::max({range, most, attack.range ? 0 : 1.5F * (most - attack.lunge)});
    });
    return range;
}

void grant(std::span<Turn> turns, int at_once) {
    const auto order = [](const Turn& turn) {
        return std::tuple(turn.target.generation, -static_cast<std::int64_t>(turn.step), -turn.seconds,
                          turn.attacker.slot);
    };
    std::ranges::sort(turns, {}, order);
    while (!turns.empty()) {
        const auto count = static_cast<std::size_t>(
            std::ranges::find_if(turns, [&](const Turn& turn) { return turn.target != turns.front().target; }) -
            turns.begin());
        for (std::size_t place = 0; place < count; ++place) {
            Turn& turn = turns[place];
            turn.crowd = static_cast<std::uint32_t>(count);
            if (turn.step != Turn::Step::waiting || std::cmp_greater_equal(place, at_once)) continue;
            turn.step = Turn::Step::granted;
            turn.seconds = 0;
        }
        turns = turns.subspan(count);
    }
}

}  // namespace

void Queueing::tick(Self& self) const {
    constexpr float beyond_the_ring = 1.5F;  // metres
    const Presence* target = target_at_hand(self);
    if (target == nullptr) return;
    bool swings = false;
    bool shoots = false;
    bool ready = false;
    for_each_attack(self, [&](const Attack& attack) {
        (attack.is_close() ? swings : shoots) = true;
        ready = ready || (attack.is_close() && attack.trigger && is_ready(self, attack));
    });
    if (!swings) return;
    const Turn* turn = turn_of(self);
    // Among those that circle, one with no place would only push in among those that wait for theirs.
    const float range = self.tuning<Brain>()->circle && !shoots
                            ? waiting_range(self, attack_band(self, *target), UINT32_MAX)
                            : queueing_range(self, *target);
    if (target_within(self, range + (turn != nullptr ? 2.0F : 1.0F) * beyond_the_ring) == nullptr) return;
    ready = ready && has_rested(self) && !self.actor().stun.running();
    self.post(Turn{self.actor().id, target->id, ready ? Turn::Step::waiting : Turn::Step::resting});
}

std::vector<Field> Turns::fields() {
    return {number<&Turns::at_once>("at_once", "", {1, 1000},
                                    "Number of enemies that may swing at the same target at once.")};
}

std::size_t Turns::expected_rows() const {
    return 64;
}

void Turns::run(Tick& tick) const {
    const std::span<const Turn> last = tick.rows(*this);
    const auto is_swinging = [&tick](const Actor& actor) {
        const RunningAttack now = running_attack(tick, actor);
        return now && now.attack->is_close();
    };
    std::vector<Turn>& turns = tick.scratch<Queue>().turns;
    turns.reserve(tick.actors().size());
    turns.clear();
    // A swing keeps its place to the end, and so does an actor whose clock has stopped.
    for (Turn turn : last) {
        if (tick.find(turn.attacker) == nullptr || !std::isfinite(turn.seconds)) continue;
        const Actor& actor = tick.actors()[turn.attacker.slot];
        if (is_swinging(actor)) turn.step = Turn::Step::swinging;
        if (is_swinging(actor) || tick.dt * actor.clock_rate == 0) turns.push_back(turn);
    }
    for (const Effect& effect : tick.effects()) {
        const std::optional<Turn> asked = effect.as<Turn>();
        if (!asked || tick.find(asked->attacker) == nullptr || is_swinging(tick.actors()[asked->attacker.slot]))
            continue;
        turns.push_back(renewed(*asked, find_turn(last, asked->attacker), tick.dt));
    }
    grant(turns, at_once);
    std::ranges::sort(turns, {}, slot_of);
    tick.update_rows(*this, [](const Turn& /*turn*/) { return false; });
    for (const Turn& turn : turns) tick.add_row(*this, turn);
}

const Presence* target_at_hand(const Self& self) {
    const Presence* target = target_of(self);
    if (target == nullptr) return nullptr;
    const Brain& brain = *self.tuning<Brain>();
    const float ring = 15 * self.body().radius;
    const float squared = length_squared(target->position - self.position());
    const auto is_within_reach = [squared](float reach) { return squared <= (1.5F * reach + 3) * (1.5F * reach + 3); };
    if (is_within_reach(std::max({brain.shooting_range(), brain.circle_range, ring}))) return target;
    float reach = 0;
    for_each_attack(self, [&](const Attack& attack) {
        if (attack.is_close()) reach = std::max(reach, attack.reach + attack.radius + attack.lunge + target->radius);
        if (attack.range) reach = std::max(reach, attack.range->y);
    });
    return is_within_reach(reach) ? target : nullptr;
}

const Turn* turn_of(const Self& self) {
    return find_turn(self.rows_of<Turns>(), self.actor().id);
}

bool has_turn(const Self& self) {
    const Turn* turn = turn_of(self);
    const Presence* target = turn != nullptr ? target_of(self) : nullptr;
    return target != nullptr && turn->step == Turn::Step::granted && turn->target == target->id;
}

float waiting_range(const Self& self, const Band& band, std::uint32_t crowd) {
    constexpr float turn_in_radians = 6.283F;
    constexpr std::uint32_t most_in_a_ring = 20;
    constexpr float just_inside = 0.85F;
    const float ring = static_cast<float>(std::min(crowd, most_in_a_ring)) * 4 * self.body().radius / turn_in_radians;
    return std::max({just_inside * (band.stop_at / begin_within), self.tuning<Brain>()->circle_range, ring});
}

}  // namespace lunge
