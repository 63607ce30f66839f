#include "lunge/ai/suspicion.hpp"

#include "lunge/ai/investigation.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

constexpr Name about_the_meter{"meter"};

// A foe that ducks out of sight and back must not have to be noticed all over again.
constexpr Timer time_on_edge{2};

float seconds_to_notice(const Self& self, const Sight& sight, const Presence& foe) {
    constexpr float share_at_no_distance = 0.2F;
    constexpr float share_when_alarmed = 0.5F;
    const float out = sight.range > 0 ? distance(foe.position, self.position()) / sight.range : 0;
    const Investigation::Kept* search = self.kept<Investigation>();
    const bool is_alarmed = search != nullptr && search->is_searching() && search->clue.is_alarming();
    return sight.notice_time * (share_at_no_distance + (1 - share_at_no_distance) * out) *
           (is_alarmed ? share_when_alarmed : 1);
}

void fill_meter(Self& self, Suspicion::Kept& kept, const Presence& foe) {
    constexpr float stare_time = 1.5F;  // seconds
    constexpr float rounding = 0.02F;   // of one step
    const Sight& sight = *self.tuning<Sight>();
    const float seconds = seconds_to_notice(self, sight, foe);
    const float step = seconds > self.dt ? self.dt / seconds : 1;
    kept.meter = kept.meter + step * (1 + rounding) < 1 ? kept.meter + step : 1;
    kept.place = foe.position;
    if (kept.meter < 1) {
        if (!kept.stare.running()) self.emit({events::noticed, self.actor().id, self.position(), foe.id});
        kept.stare = {stare_time};
        self.explain(about_the_meter, [&] {
            return "noticing: " + rough(std::round(100 * kept.meter)) + "% of " + rough(seconds) + " s";
        });
        return;
    }
    if (!kept.has_spotted) self.emit({events::spotted, self.actor().id, self.position(), foe.id});
    kept.has_spotted = true;
    kept.stare = {};
    kept.full = time_on_edge;
    self.kept<Sight>()->gain(foe);
}

void drain_meter(Self& self, Suspicion::Kept& kept) {
    if (kept.full.running() || self.kept<Sight>()->remembered.running()) return;
    const float seconds = self.tuning<Sight>()->forget_time;
    kept.meter = seconds > 0 ? std::max(0.0F, kept.meter - self.dt / seconds) : 0;
    kept.has_spotted = false;
    self.explain(about_the_meter, [&] { return "draining: " + rough(std::round(100 * kept.meter)) + "%"; });
    if (kept.meter == 0) kept = {};
}

}  // namespace

bool Suspicion::comes_when(const Parts& own, const Parts& /*team*/) {
    const Sight* sight = own.find<Sight>();
    return sight != nullptr && sight->notice_time > 0;
}

void Suspicion::spawn(Self& self) const {
    self.kept(*this) = {};
}

// It tests its one foe in every tick, so that `sight.interval` delays only the first glimpse.
void Suspicion::tick(Self& self) const {
    constexpr float worth_a_look = 0.5F;  // of the meter
    Kept& kept = self.kept(*this);
    const Sight& sight = *self.tuning<Sight>();
    if (const Sight::Kept& seen = *self.kept<Sight>(); seen.target) {
        kept = {.foe = seen.target, .place = seen.last_seen, .meter = 1, .full = time_on_edge, .has_spotted = true};
        return;
    }
    if (!kept.foe) return;
    kept.full.advance(self.dt);
    kept.stare.advance(self.dt);
    const Presence* foe = self.find(kept.foe);
    const bool was_noticing = kept.in_view && kept.stare.running();
    kept.in_view = foe != nullptr && sight.sees(self, *foe, sight.range);
    if (foe != nullptr && kept.in_view) return fill_meter(self, kept, *foe);
    if (was_noticing && kept.meter >= worth_a_look)
        take_clue(self, {.place = kept.place, .source = Clue::Source::glimpse, .foe = kept.foe});
    drain_meter(self, kept);
}

void Suspicion::receive(Self& self, const Effect& effect) const {
    if (!hit_by_a_foe(self, effect) || target_of(self) != nullptr) return;
    Kept& kept = self.kept(*this);
    kept.foe = effect.source;
    kept.meter = 1;
    kept.full = time_on_edge;
    kept.stare = {};
    self.explain(about_the_meter, [] { return "hit, so its meter is full"; });
}

}  // namespace lunge
