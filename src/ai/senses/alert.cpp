#include "lunge/ai/alert.hpp"

#include "lunge/ai/senses.hpp"
#include "lunge/collide/box_tree.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

struct CallsOfATick {
    std::vector<AlertCall> calls;
    BoxTree tree;
};

std::uint32_t slot_of_caller(const AlertCall& call) {
    return call.clue.caller.slot;
}

const AlertCall* call_from(std::span<const AlertCall> calls, ActorId caller) {
    const auto found = std::ranges::lower_bound(calls, caller.slot, {}, slot_of_caller);
    return caller && found != calls.end() && found->clue.caller == caller ? &*found : nullptr;
}

}  // namespace

std::vector<Field> Alert::fields() {
    return {number<&Alert::range>("range", "m", zero_or_more,
                                  "Distance within which team-mates hear its call. Walls do not block it.")};
}

// It goes on calling, for a team-mate that comes into range and for one whose search would end.
void Alert::tick(Self& self) const {
    constexpr float between_calls = 1;  // seconds
    constexpr float between_fights = 6;
    Kept& kept = self.kept(*this);
    kept.next_call.advance(self.dt);
    kept.fight.advance(self.dt);
    const Presence* target = target_of(self);
    if (kept.next_call.running() || (target == nullptr && !kept.was_hit)) return;
    Clue clue = target != nullptr
                    ? Clue{.place = self.kept<Sight>()->last_seen, .velocity = target->velocity, .foe = target->id}
                    : kept.hit;
    clue.source = Clue::Source::call;
    clue.caller = self.actor().id;
    if (!kept.fight.running()) self.emit({events::called, self.actor().id, self.position(), clue.foe, range});
    self.post(AlertCall{clue, self.position(), range, self.team()});
    self.explain(name, [&] {
        return "calls team-mates within " + rough(range) + " m to " + point_text(clue.place, self.is_2d());
    });
    kept = {.next_call = {between_calls}, .fight = {between_fights}};
}

void Alert::receive(Self& self, const Effect& effect) const {
    const std::optional<Damage> hit = hit_by_a_foe(self, effect);
    if (!hit || target_of(self) != nullptr) return;
    self.kept(*this).hit = Clue::of_hit(self, *hit, effect.source);
    self.kept(*this).was_hit = true;
}

void Alerts::run(Tick& tick) const {
    CallsOfATick* heard = nullptr;
    float widest = 0;
    for (const Effect& effect : tick.effects()) {
        const std::optional<AlertCall> call = effect.as<AlertCall>();
        if (!call || call->team == no_team || !is_finite(call->from)) continue;
        if (heard == nullptr) {
            heard = &tick.scratch<CallsOfATick>();
            heard->calls.clear();
        }
        heard->calls.push_back(*call);
        widest = std::max(widest, call->range);
    }
    if (heard == nullptr) return;
    std::vector<AlertCall>& calls = heard->calls;
    if (!std::ranges::is_sorted(calls, {}, slot_of_caller)) std::ranges::stable_sort(calls, {}, slot_of_caller);
    heard->tree.update(calls.size(), [&calls](std::uint32_t index) {
        return Bounds{calls[index].from, calls[index].from};
    });
    for (const Actor& actor : tick.actors()) {
        const Investigation::Kept* search = actor.alive ? tick.kept<Investigation>(actor) : nullptr;
        if (search == nullptr || search->step == Investigation::Step::has_target) continue;
        // The place may be out of the caller's range, and one that has answered must not give up there in mid-fight.
        if (const AlertCall* same = search->is_searching() ? call_from(calls, search->clue.caller) : nullptr) {
            tick.send(actor.id, same->clue);
            continue;
        }
        const Team team = tick.rules().kind_of(actor).team;
        BoxTree::Nearest nearest{widest * widest};
        heard->tree.find_nearer(actor.position(), nearest, [&](std::uint32_t index) {
            const AlertCall& call = calls[index];
            return call.team == team && call.clue.caller != actor.id &&
                   distance(call.from, actor.position()) <= call.range;
        });
        if (nearest.index < calls.size()) tick.send(actor.id, calls[nearest.index].clue);
    }
}

}  // namespace lunge
