#include "lunge/ai/cover.hpp"

#include "cover_search.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/spread.hpp"
#include "lunge/ai/tactics.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

using CoverStep = Cover::Step;

// In seconds: between tests of a place, and between searches that find none.
constexpr float cover_test_interval = 0.3F;
constexpr float cover_search_interval = 1;

// In metres: it is at a point from this near.
constexpr float at_its_point = 0.25F;

std::string refusal_of_cover(CoverFault fault, float range) {
    constexpr std::array<std::string_view, 6> words{"nothing would hide it",
                                                    "what would hide it is too near to its target",
                                                    "what would hide it is too far from its target to shoot from",
                                                    "it could not step out to shoot from what would hide it",
                                                    "others have the places",
                                                    "no way to a place is short, and clear of its target"};
    return "no cover within " + rough(range) + " m: " + std::string(words[static_cast<std::size_t>(fault)]);
}

std::string_view loss_of_cover(CoverFault fault) {
    constexpr std::array<std::string_view, 5> words{"it is flanked", "its target is too near",
                                                    "its target is out of range", "it has no shot from there",
                                                    "another took it first"};
    return words[static_cast<std::size_t>(fault)];
}

void leave_cover(Self& self, Cover::Kept& kept, std::string_view why) {
    self.explain(Cover::name, [why] { return "it leaves its place: " + std::string(why); });
    kept.step = CoverStep::none;
}

void begin_cover_step(const Self& self, Cover::Kept& kept, CoverStep step, float metres) {
    kept.step = step;
    kept.patience = {time_to_walk(self, metres)};
}

// Its foe, where it believes that to be; or none, if that is dead.
std::optional<Presence> believed_threat(const Self& self, Cover::Kept& kept) {
    if (const Presence* target = target_of(self)) kept.foe = target->id;
    const Presence* foe = self.find(kept.foe);
    if (foe == nullptr) return std::nullopt;
    const Body& body = *self.rules().kinds()[foe->kind].parts.find<Body>();
    return Presence{.id = foe->id,
                    .position = self.kept<Sight>()->last_seen,
                    .radius = body.radius,
                    .height = foe == target_of(self) ? foe->height : body.height,
                    .kind = foe->kind};
}

const char* hindrance_to_cover(const Self& self) {
    if (full_speed(self) <= 0) return "it cannot move";
    if (pathfinder_of(self) == nullptr) return "no navigation is baked for it";
    return is_aboard(self) ? "it is on a platform" : nullptr;
}

void search_for_cover(const Cover& cover, Self& self, const Presence& threat, const Band& band) {
    Cover::Kept& kept = self.kept(cover);
    kept.next_look = {cover_search_interval * self.actor().random.between(0.75F, 1.25F)};
    if (const char* hindrance = hindrance_to_cover(self))
        return self.explain(Cover::name, [hindrance] { return std::string("no cover: ") + hindrance; });
    const FoundCover found = find_cover(self, threat, band, self.actor().random.next());
    if (found.fault != CoverFault::none)
        return self.explain(Cover::name, [&] { return refusal_of_cover(found.fault, cover.range); });
    self.explain(Cover::name, [&] {
        return (found.place.crouches ? "it crouches at " : "it hides at ") +
               point_text(found.place.hide, self.is_2d()) + ", and shoots from " +
               point_text(found.place.peek, self.is_2d());
    });
    kept.place = found.place;
    kept.next_look = {};  // to hear at once if it is refused
    begin_cover_step(self, kept, CoverStep::going, found.way);
    claim_cover(self, found.place);
}

// One tick of the round of hiding, stepping out and shooting.
class CoverFight {
public:
    CoverFight(const Cover& cover, Self& self) : cover_(cover), self_(self), kept_(self.kept(cover)) {
        const Presence* target = target_of(self);
        const std::optional<Band> band = target != nullptr ? shooting_band(self, *target) : std::nullopt;
        if (band && kept_.step != CoverStep::hiding) mark_ = target_within(self, band->most);
    }

    /// Returns whether it attacks.
    bool run() {
        const RunningAttack now = running_attack(self_);
        if (now && now.run->has_struck() && !kept_.shooting && !kept_.rest.running()) {
            kept_.shooting = true;
            kept_.burst = {cover_.burst_time};
        }
        kept_.burst.advance(self_.dt);
        if (holds_its_aim(self_, target_of(self_))) return true;
        if (now && now.attack->holds() && now.run->stage != AttackStage::recovery) return shoot(target_of(self_));
        if (kept_.shooting && !goes_on_shooting()) end_burst();
        if (kept_.step == CoverStep::hiding) return hide();
        if (!now) kept_.patience.advance(self_.dt);
        return kept_.step == CoverStep::going ? go() : step_out();
    }

private:
    [[nodiscard]] float metres_to(Vec3 point) const {
        const Vec3 way = point - footing_of(self_);
        return std::abs(way.y) < self_.body().height / 2 ? length(flat(way)) : length(way);
    }

    // Until a weapon has cooled. One that is empty counts, since it is reloaded only when it is taken up.
    [[nodiscard]] float wait_for_a_weapon(bool must_be_loaded) const {
        float least = Bounds::infinity;
        if (self_.active<Reload>() != nullptr) return least;
        for_each_attack(self_, [&](const Attack& attack) {
            if (!attack.is_close() && attack.trigger && is_open_to_brain(self_, attack) &&
                (!must_be_loaded || has_ammo(self_, attack)))
                least = std::min(least, cooldown_of(self_, attack) - (attack.rate > 0 ? attack.windup : 0));
        });
        return least;
    }

    // After even one shot it stays out for a moment, or nobody could shoot back.
    [[nodiscard]] bool goes_on_shooting() const {
        constexpr float moment = 0.4F;  // seconds
        const bool has_more =
            wait_for_a_weapon(true) < kept_.burst.left && (running_attack(self_) || has_rested(self_));
        return mark_ != nullptr && kept_.burst.running() && (has_more || cover_.burst_time - kept_.burst.left < moment);
    }

    void begin_rest() {
        kept_.shooting = false;
        kept_.rest = {std::max(self_.dt, self_.actor().random.between(cover_.hide_time.x, cover_.hide_time.y))};
    }

    void end_burst() {
        begin_rest();
        if (kept_.step == CoverStep::out) begin_cover_step(self_, kept_, CoverStep::going, metres_to(kept_.place.hide));
    }

    // Attacks if there is anyone to attack, and otherwise watches where its foe was.
    bool shoot(const Presence* target) {
        if (target != nullptr) {
            attack_target(self_, *target);
        } else {
            aim_at(self_, self_.kept<Sight>()->last_seen + self_.body().eye());
        }
        return target != nullptr;
    }

    void give_up(std::string_view why) {
        kept_.shunned = kept_.place.hide;
        kept_.has_shunned = true;
        leave_cover(self_, kept_, why);
    }

    // It fires on the way, so that one who keeps it on the move is not safe.
    bool go() {
        const float metres = metres_to(kept_.place.hide);
        if (metres > distance(kept_.place.hide, kept_.place.peek) + 2 * at_its_point) kept_.rest.advance(self_.dt);
        go_to(self_, kept_.place.hide);
        if (metres < at_its_point) {
            kept_.step = CoverStep::hiding;
            if (kept_.shooting) begin_rest();
            kept_.rest.left = std::max(kept_.rest.left, cover_.hide_time.x / 2);
            return shoot(nullptr);
        }
        if (!kept_.patience.running()) give_up("it cannot get there");
        const bool is_due = !kept_.rest.running() && wait_for_a_weapon(false) < cover_test_interval;
        return shoot(kept_.shooting || is_due ? mark_ : nullptr);
    }

    bool hide() {
        constexpr float time_to_aim = 0.3F;  // seconds, so that one that stands up is seen before it fires
        const float metres = metres_to(kept_.place.hide);
        const float out = distance(kept_.place.hide, kept_.place.peek);
        Intent& intent = self_.actor().intent;
        if (metres > at_its_point / 2) {
            go_to(self_, kept_.place.hide);
        } else {
            give_way(self_);
        }
        intent.held.set(Button::crouch, kept_.place.crouches);
        intent.pressed.set(Button::reload, self_.tuning<Attacks>() != nullptr && !self_.busy(Machine::action));
        kept_.rest.advance(self_.dt);
        if (metres > 4 * at_its_point) {
            begin_cover_step(self_, kept_, CoverStep::going, metres);  // it has been knocked, or has dodged
        } else if (!kept_.rest.running() && has_rested(self_) && wait_for_a_weapon(false) * full_speed(self_) <= out) {
            begin_cover_step(self_, kept_, CoverStep::out, out);
            kept_.rest = {time_to_aim};
        }
        return shoot(nullptr);
    }

    bool step_out() {
        go_to(self_, kept_.place.peek);
        kept_.rest.advance(self_.dt);
        const bool is_out = metres_to(kept_.place.peek) < at_its_point && !kept_.rest.running();
        if (is_out && mark_ == nullptr) {
            // It may not have tested its sight yet.
            kept_.patience.left = std::min(kept_.patience.left, cover_.look_time + self_.tuning<Sight>()->interval);
        }
        if (kept_.patience.running() || kept_.shooting) return shoot(is_out || kept_.shooting ? mark_ : nullptr);
        if (target_of(self_) == nullptr && is_out) {
            leave_cover(self_, kept_, "its target is no longer there");
        } else {
            give_up("it cannot shoot from there");
        }
        return shoot(nullptr);
    }

    const Cover& cover_;
    Self& self_;
    Cover::Kept& kept_;
    const Presence* mark_ = nullptr;  // its target, if it could hit that from here
};

bool can_strike_from_here(const Self& self) {
    const Presence* target = target_of(self);
    bool found = false;
    for_each_attack(self, [&](const Attack& attack) {
        found = found || (target != nullptr && attack.is_close() && attack.trigger && is_open_to_brain(self, attack) &&
                          target_within(self, band_of(self, attack, *target).most) != nullptr);
    });
    return found;
}

}  // namespace

std::vector<Field> Cover::fields() {
    return {
        number<&Cover::range>("range", "m", {0, 100, true}, "Farthest from the actor that it looks for cover."),
        number<&Cover::min_distance>(
            "min_distance", "m", {0, 1000},
            "The actor leaves a place when its target comes this near to it, or within `brain.keep_distance`."),
        number_pair<&Cover::hide_time>("hide_time", "s", {0, 3600},
                                       "Least and most time that the actor hides. It also waits for its weapon."),
        number<&Cover::burst_time>("burst_time", "s", {0, 3600},
                                   "Longest time that the actor keeps shooting after its first shot, before it hides."),
        number<&Cover::look_time>(
            "look_time", "s", {0, 3600, true},
            "How long the actor looks for a target that is gone when it steps out, before it goes to search."),
    };
}

std::optional<Error> Cover::check() const {
    if (hide_time.x <= hide_time.y) return std::nullopt;
    return Error{"the least, " + number_text(hide_time.x) + ", is more than the most", "hide_time"};
}

// Each actor's searches fall on ticks of its own, which spreads their cost.
void Cover::spawn(Self& self) const {
    self.kept(*this) = {.next_look = {cover_test_interval * self.actor().random.unit()}};
}

void Cover::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    const bool had_a_place = kept.step != Step::none;
    if (had_a_place) keep_in_mind(self);
    kept.next_look.advance(self.dt);
    if (kept.next_look.running()) return;
    kept.next_look = {cover_test_interval};
    if (!had_a_place) {
        kept.rest = {};
        kept.shooting = false;
        if (target_of(self) == nullptr || is_spreading(self) || !may_pursue(self)) return;
    }
    const std::optional<Presence> threat = believed_threat(self, kept);
    if (!threat) return leave_cover(self, kept, "its target is gone");
    const std::optional<Band> band = shooting_band(self, *threat);
    if (!band) {
        kept.step = Step::none;
        return self.explain(name, [] { return "no cover: it has nothing that it can shoot"; });
    }
    if (had_a_place) {
        const CoverFault fault = fault_of_cover(self, *threat, *band, kept.place);
        if (fault == CoverFault::none) return;
        leave_cover(self, kept, loss_of_cover(fault));
        if (fault == CoverFault::too_near) kept.rest = {};
    }
    search_for_cover(*this, self, *threat, *band);
}

void Cover::receive(Self& self, const Effect& effect) const {
    constexpr float same_way = 0.8F;  // a cosine
    const Kept& kept = self.kept(*this);
    if (kept.step == Step::none || effect.source != kept.foe || target_of(self) != nullptr) return;
    Vec3& believed = self.kept<Sight>()->last_seen;
    const Hearing* hearing = self.tuning<Hearing>();
    const std::optional<Noise> noise = hearing != nullptr ? effect.as<Noise>() : std::nullopt;
    if (noise && hearing->hears(self, *noise)) {
        // A shot is heard from the gun, which is over the feet.
        const Vec3 heard = noise->position;
        const std::optional<RayHit> floor = self.collision().find_floor(heard + up(0.1F), heard - up(2));
        believed = floor ? floor->point : heard;
    }
    // A shot tells only which way it came from.
    const std::optional<Damage> hit = effect.as<Damage>();
    if (!hit || hit->sort == Damage::Sort::status || hit->sort == Damage::Sort::blast) return;
    const Vec3 line = flat(believed - self.position());
    const Vec3 way = normalized(flat(hit->from - self.position()), normalized(line));
    if (dot(way, normalized(line)) < same_way) believed += way * length(line) - line;
}

bool Cover::wants(const Self& self) const {
    return self.kept(*this).step != Step::none && !can_strike_from_here(self);
}

Cover::Active Cover::enter(Self& self) const {
    self.because("it has a place to hide");
    return {};
}

bool Cover::update(Self& self, Active& cover) const {
    if (!wants(self)) {
        self.because(self.kept(*this).step == Step::none ? "it has no place to hide" : "it can strike its target");
        return false;
    }
    cover.attacks = CoverFight(*this, self).run();
    return true;
}

std::string_view Cover::label(const Actor& /*actor*/, const Active& cover) const {
    return cover.attacks ? Engage::name.text() : name.text();
}

void add_cover_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines) {
    const Cover::Kept* kept = world.kept<Cover>(actor);
    if (kept == nullptr || kept->step == CoverStep::none) return;
    constexpr int sides = 12;
    const Body& body = world.rules().body_of(actor);
    const Vec3 hide = kept->place.hide + up(0.08F);
    const Vec3 peek = kept->place.peek + up(0.08F);
    const auto add = [&lines](Vec3 from, Vec3 to) { lines.push_back({from, to, DebugLine::Shows::cover}); };
    const auto rim = [&](int side) {
        return hide + direction_of(360.0F * static_cast<float>(side) / sides) * body.radius;
    };
    for (int side = 0; side < sides; ++side) add(rim(side), rim(side + 1));
    add(hide, peek);
    add(peek, peek + body.eye());
    add(peek + body.eye(), peek + body.eye() + limited(world.kept<Sight>(actor)->last_seen - peek, 1.5F));
}

}  // namespace lunge
