#include "lunge/ai/investigation.hpp"

#include "lunge/ai/alert.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/sim/limits.hpp"

namespace lunge {
namespace {

// Longer than from one call to the next, and different for each actor, so that a crowd does not fan out in one tick.
Timer time_fresh(const Self& self) {
    constexpr float least = 1.25F;  // seconds
    return {least + Random{self.actor().id.generation}.unit() / 2};
}

void begin_search(Investigation::Kept& kept, const Clue& clue) {
    kept = {.clue = clue,
            .step = Investigation::Step::going,
            .serial = kept.serial + 1,
            .goal = clue.place,
            .is_off_post = true};
}

}  // namespace

Clue Clue::of_hit(const Self& victim, const Damage& hit, ActorId by) {
    // One that has died since, as a thrower may have, is still worth a look.
    return {hit.from, flat(hit.from - victim.position()), Source::hit, victim.find(by) != nullptr ? by : ActorId{}};
}

bool Clue::is_valid() const {
    return source <= Source::call && is_within(place) && is_finite(velocity);
}

bool Investigation::comes_when(const Parts& own, const Parts& team) {
    const Brain* brain = own.find<Brain>();
    return (brain != nullptr && brain->search_area) || Suspicion::comes_when(own, team) ||
           team.find<Alert>() != nullptr;
}

void Investigation::spawn(Self& self) const {
    self.kept(*this) = {.serial = self.kept(*this).serial};
}

void Investigation::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    kept.fresh.advance(self.dt);
    if (const Presence* target = target_of(self)) {
        const Vec3 seen = self.kept<Sight>()->last_seen;
        // Between two tests of its sight it learns nothing.
        if (kept.step != Step::has_target || seen == target->position)
            kept.clue = {seen, target->velocity, Clue::Source::lost_target, target->id};
        kept.clue.place = seen;
        kept.step = Step::has_target;
        kept.is_off_post = true;
    } else if (kept.step != Step::none && kept.clue.foe && self.find(kept.clue.foe) == nullptr) {
        kept.step = Step::none;  // nobody searches for the dead
    } else if (kept.step == Step::has_target) {
        begin_search(kept, Clue(kept.clue));
    }
}

void Investigation::receive(Self& self, const Effect& effect) const {
    const Hearing* hearing = self.tuning<Hearing>();
    if (const std::optional<Clue> clue = effect.as<Clue>()) {
        take_clue(self, *clue);
    } else if (const std::optional<Noise> noise = effect.as<Noise>()) {
        if (hearing != nullptr && hearing->hears(self, *noise))
            take_clue(self, {.place = noise->position, .foe = effect.source});
    } else if (const std::optional<Damage> hit = effect.as<Damage>()) {
        const bool is_from_the_host = hearing != nullptr && !effect.source && hit->sort != Damage::Sort::status;
        if (is_from_the_host || hit_by_a_foe(self, effect)) take_clue(self, Clue::of_hit(self, *hit, effect.source));
    }
}

void take_clue(Self& self, const Clue& clue) {
    constexpr float same_place = 1;  // metres
    Investigation::Kept* kept = self.kept<Investigation>();
    if (kept == nullptr || kept->step == Investigation::Step::has_target) return;
    if (!clue.is_valid()) return self.emit({events::effect_refused, self.actor().id, self.position()});
    const Clue old = kept->clue;
    const bool was_searching = kept->is_searching();
    const bool is_a_call = clue.source == Clue::Source::call;
    // Two fights in earshot must not pull it to and fro.
    if (was_searching && kept->fresh.running() && old.is_alarming() && clue.source != Clue::Source::hit &&
        old.foe != clue.foe && (!is_a_call || old.caller != clue.caller))
        return;
    if (is_a_call && !(was_searching && old.is_alarming()))
        self.emit({events::alerted, self.actor().id, self.position(), clue.caller});
    if (was_searching && kept->places == 0 && distance(clue.place, kept->goal) < same_place) {
        kept->clue = clue;
    } else {
        begin_search(*kept, clue);
    }
    // A footstep does not calm it down.
    if (was_searching && old.is_alarming() && !clue.is_alarming()) {
        kept->clue.source = old.source;
        kept->clue.caller = old.caller;
    }
    kept->fresh = time_fresh(self);
}

}  // namespace lunge
