#include "sim/hooks.hpp"

#include "sim/delivery.hpp"

namespace lunge {
namespace {

std::size_t index_of(Machine machine) {
    return static_cast<std::size_t>(machine);
}

}  // namespace

void Hooks::spawn() {
    for (const BoundPart& part : self_.layout_.parts) {
        if (part.type->kept.start != nullptr) part.type->kept.start(self_.memory_ + part.kept_offset);
    }
    respawn();
}

void Hooks::respawn() {
    for (const BoundPart& part : self_.layout_.parts) spawn(part);
}

void Hooks::spawn(const BoundPart& part) {
    if (part.type->spawn == nullptr) return;
    const std::size_t queued = self_.worker().effects.size();
    part.type->spawn(part.tuning, self_);
    hold_posts(self_.world(), queued);
}

void Hooks::tick(Phase phase) {
    for (const BoundPart& part : self_.layout_.ticking[static_cast<std::size_t>(phase)]) {
        if (runs(*part.type)) part.type->tick(part.tuning, self_);
    }
}

bool Hooks::take_input(const Effect& input) {
    bool is_taken = false;
    for (const BoundPart& part : self_.layout_.parts) {
        if (part.type->take_input != nullptr && runs(*part.type) && part.type->take_input(part.tuning, self_, input))
            is_taken = true;
    }
    return is_taken;
}

void Hooks::adjust_intent() {
    for (const BoundPart& part : self_.layout_.adjusting) {
        if (runs(*part.type)) part.type->adjust_intent(part.tuning, self_);
    }
}

// Whoever watches an attacker wants to know what became of its hits.
void Hooks::explaining_to(ActorId attacker, FunctionRef<void()> work) {
    std::vector<Reason>& reasons = self_.world().reasons;
    if (self_.watched_ || !attacker || attacker != self_.world().watched) return work();
    const std::size_t before = reasons.size();
    self_.watched_ = true;
    work();
    self_.watched_ = false;
    for (Reason& reason : std::span(reasons).subspan(before))
        reason.text.insert(0, self_.rules().kind_of(self_.actor()).name + " ");
}

void Hooks::intercept(IncomingHit& hit) {
    explaining_to(hit.by, [&] {
        for (const BoundPart& part : self_.layout_.intercepting) {
            if (hit.verdict == IncomingHit::Verdict::lands && runs(*part.type))
                part.type->intercept(part.tuning, self_, hit);
        }
    });
}

void Hooks::receive(const Effect& effect) {
    const std::optional<Damage> damage = effect.as<Damage>();
    if (!damage) return give(effect);
    IncomingHit hit{effect.source, *damage};
    if (!effect.intercepted) intercept(hit);
    if (hit.verdict == IncomingHit::Verdict::lands)
        explaining_to(hit.by, [&] { give({effect.audience, effect.source, effect.target, hit.damage}); });
}

void Hooks::give(const Effect& effect) {
    for (const BoundPart& part : self_.layout_.receiving) {
        if (runs(*part.type)) part.type->receive(part.tuning, self_, effect);
    }
}

void Hooks::hear(const Event& event, std::optional<float> away) {
    const bool is_own_death = event.type == events::died && event.actor == self_.actor().id;
    for (const BoundPart& part : self_.layout_.hearing) {
        const bool is_near = !away || (part.type->earshot != nullptr && *away <= part.type->earshot(part.tuning));
        if (is_near && (runs(*part.type) || is_own_death)) part.type->hear(part.tuning, self_, event);
    }
}

float* Hooks::time_in(Machine machine) const {
    if (machine == Machine::brain) return nullptr;
    return machine == Machine::action ? &self_.actor().action_time : &self_.actor().movement_time;
}

std::byte* Hooks::active_of(Machine machine) const {
    return self_.memory_ + self_.layout_.active_offsets[index_of(machine)];
}

void Hooks::stop(Machine machine) {
    std::uint8_t& current = self_.actor().states[index_of(machine)];
    if (current == 0) return;
    const BoundPart& state = self_.layout_.states[index_of(machine)][current - 1U];
    if (state.type->exit != nullptr) state.type->exit(state.tuning, self_, active_of(machine));
    std::fill_n(active_of(machine), state.type->active.size, std::byte{});
    current = 0;
    if (float* time = time_in(machine)) *time = 0;
}

void Hooks::enter_wanted_state(Machine machine) {
    std::span<const BoundPart> candidates = self_.layout_.states[index_of(machine)];
    std::uint8_t& current = self_.actor().states[index_of(machine)];
    if (current != 0) {
        const BoundPart& state = candidates[current - 1U];
        if (state.type->holds != nullptr && state.type->holds(state.tuning, active_of(machine))) return;
        candidates = candidates.first(current - 1U);
    }
    for (std::uint32_t index = 0; index < candidates.size(); ++index) {
        const BoundPart& state = candidates[index];
        if (!runs(*state.type) || !state.type->wants(state.tuning, self_)) continue;
        stop(machine);
        current = static_cast<std::uint8_t>(index + 1);
        if (state.type->enter != nullptr) state.type->enter(state.tuning, self_, active_of(machine));
        return;
    }
}

void Hooks::run(Machine machine) {
    // States that keep ending as they begin would otherwise never let the tick go on.
    constexpr int most_changes = 4;
    constexpr float longest_counted = 3600;  // seconds; a float could soon not count a short tick
    const std::vector<BoundPart>& states = self_.layout_.states[index_of(machine)];
    if (states.empty()) return;
    if (self_.watched_) self_.world().running = machine;
    for (int change = 0; change < most_changes; ++change) {
        enter_wanted_state(machine);
        const std::uint32_t current = self_.actor().states[index_of(machine)];
        if (current == 0) return;
        const BoundPart& state = states[current - 1U];
        if (state.type->update(state.tuning, self_, active_of(machine))) {
            if (float* time = time_in(machine)) *time = std::min(*time + self_.dt, longest_counted);
            return;
        }
        stop(machine);
    }
}

}  // namespace lunge
