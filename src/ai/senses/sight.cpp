#include "lunge/ai/senses.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// Of its target, or else of the nearest foe.
std::string account_of(const Sight& sight, const Self& self, const Presence* target, float range) {
    const std::span<const Presence* const> foes = self.find_foes(self.team(), self.position(), Bounds::infinity);
    if (foes.empty()) return "not seen: no foe is alive";
    const auto away_of = [&self](const Presence* foe) { return distance(foe->position, self.position()); };
    const Presence* foe = target != nullptr ? target : std::ranges::min(foes, {}, away_of);
    std::string text = (target != nullptr ? "seen: " : "not seen: ") + rough(away_of(foe)) + " m of " + rough(range);
    if (sight.fov < 360) {
        const float angle = std::abs(wrap_degrees(yaw_of(foe->position - self.position()) - self.actor().yaw));
        text += ", " + rough(std::round(angle)) + " degrees of " + rough(sight.fov / 2);
    }
    if (const std::optional<RayHit> wall =
            sight.through_walls ? std::nullopt : self.collision().raycast(self.eye(), foe->chest()))
        text += ", blocked by " + solid_text(self, wall->collider, wall->surface, wall->point);
    return text;
}

const Presence* nearest_visible(const Sight& sight, const Self& self, float range) {
    return self.find_nearest_foe(self.team(), self.position(), range,
                                 [&](const Presence& foe) { return sight.sees(self, foe, range); });
}

}  // namespace

std::vector<Field> Sight::fields() {
    return {
        number<&Sight::range>("range", "m", zero_or_more,
                              "Aggro range: the distance within which the actor acquires a target."),
        number<&Sight::lose_range>("lose_range", "m", zero_or_more,
                                   "Distance beyond which the actor loses its target. It must be at least `range`."),
        number<&Sight::fov>("fov", "degrees", {0, 360},
                            "Field of view: the full angle of the vision cone, centred on the body's yaw."),
        number<&Sight::interval>("interval", "s", zero_or_more,
                                 "Time from one sight test to the next. At 0 sight is tested in every tick."),
        flag<&Sight::through_walls>(
            "through_walls",
            "Whether the actor sees through walls. If false, it needs line of sight from its eye to the foe's chest."),
        number<&Sight::near_range>("near", "m", zero_or_more,
                                   "Distance within which the actor also sees foes outside its vision cone."),
        number<&Sight::memory>("memory", "s", zero_or_more,
                               "How long the actor searches at a lost target's last known position. A search of an "
                               "area takes as long as it needs."),
        number<&Sight::notice_time>("notice_time", "s", {0, 3600},
                                    "How long it must see a foe at the edge of `range` to acquire it. That falls "
                                    "evenly to a fifth at no distance. At 0 the kind has no detection meter."),
        number<&Sight::forget_time>("forget_time", "s", {0, 3600}, "How long a full detection meter takes to drain."),
    };
}

std::optional<Error> Sight::check() const {
    if (lose_range >= range) return std::nullopt;
    return Error{number_text(lose_range) + " is less than range, which is " + number_text(range), "lose_range"};
}

bool Sight::sees(const Self& self, const Presence& other, float within) const {
    const Vec3 offset = other.position - self.position();
    const float away = length(offset);
    if (away > within) return false;
    const bool in_cone =
        fov >= 360 || away <= near_range || std::abs(wrap_degrees(yaw_of(offset) - self.actor().yaw)) <= fov / 2;
    return in_cone && (through_walls || has_clear_line(self, other));
}

// Each actor's tests fall on ticks of its own, which spreads their cost.
void Sight::spawn(Self& self) const {
    self.kept(*this).next_test = {interval * self.actor().random.unit()};
}

void Sight::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    kept.remembered.advance(self.dt);
    kept.next_test.advance(self.dt);
    const Presence* target = self.find(kept.target);
    if (target == nullptr) kept.target = {};  // nobody searches for the dead
    if (kept.next_test.running()) return;
    kept.next_test = {interval};
    const float tested_range = target != nullptr ? lose_range : range;

    if (target != nullptr && !sees(self, *target, lose_range)) {
        target = nullptr;
        kept.target = {};
        kept.remembered = {memory};
    }
    // Another must be much nearer to take a target's place, or it would dither between two.
    const float within = target != nullptr ? std::min(range, distance(target->position, self.position()) / 2) : range;
    if (const Presence* nearer = nearest_visible(*this, self, within)) target = nearer;
    self.explain(name, [&] { return account_of(*this, self, target, tested_range); });
    if (target == nullptr) return;
    if (Suspicion::Kept* suspicion = kept.target ? nullptr : self.kept<Suspicion>()) {
        suspicion->foe = target->id;
    } else {
        kept.gain(*target);
    }
}

const Presence* target_of(const Self& self) {
    const Sight::Kept* sight = self.kept<Sight>();
    return sight != nullptr ? self.find(sight->target) : nullptr;
}

std::optional<Damage> hit_by_a_foe(const Self& self, const Effect& effect) {
    const std::optional<Damage> hit = effect.as<Damage>();
    if (!hit || hit->sort == Damage::Sort::status || !effect.source || effect.source == self.actor().id)
        return std::nullopt;
    const Presence* by = self.find(effect.source);
    return by == nullptr || by->team != self.team() ? hit : std::nullopt;
}

bool has_clear_line(const Self& self, const Presence& other) {
    return !self.collision().blocks(self.eye(), other.chest());
}

}  // namespace lunge
