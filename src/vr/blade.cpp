#include "lunge/vr/blade.hpp"

#include <bit>

#include "lunge/combat/guard.hpp"
#include "lunge/combat/threats.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/sim/reason_text.hpp"
#include "real_time.hpp"
#include "soundness.hpp"

namespace lunge {
namespace {

Hitbox moved_by(const Hitbox& hitbox, Vec3 offset) {
    return {hitbox.from + offset, hitbox.to + offset, hitbox.radius};
}

// Null unless the blade is in a tracked hand.
const HandInput* wielding_hand(const Blade& blade, const Self& self) {
    const VrBody::Kept* body = self.kept<VrBody>();
    const HandInput* hand = body != nullptr ? body->hand(blade.holder(body->head.main_hand)) : nullptr;
    return hand != nullptr && !hand->is_busy ? hand : nullptr;
}

// One tick of a blade that is drawn.
class Stroke {
public:
    Stroke(const Blade& blade, Self& self, const HandInput& hand)
        : blade_(blade), self_(self), kept_(self.kept(blade)), hand_(hand) {}

    void run() {
        follow_hand();
        if (self_.actor().stun.running() || self_.collision().blocks(self_.eye(), kept_.sweep.after.from)) return;
        const bool is_swinging = blade_.is_swinging(kept_);
        if (blade_.deflect_radius > 0) {
            SweptHitbox wide = kept_.sweep;
            wide.before.radius = wide.after.radius = blade_.deflect_radius;
            self_.post(Deflector{wide, is_swinging});
        }
        ring_on_walls();
        if (kept_.swing > 0) warn();
        for (const Presence* other : self_.find_targets(self_.team(), kept_.sweep.bounds())) {
            if (other->id != self_.actor().id) cut(*other);
        }
    }

private:
    // In the room: neither running nor turning with a stick makes a cut.
    [[nodiscard]] Vec3 velocity_at(float metres) const {
        return hand_.velocity + cross(hand_.spin, hand_.grip.forward() * metres);
    }

    void follow_hand() {
        const VrBody::Kept& body = *self_.kept<VrBody>();
        const Hitbox now = blade_.hitbox_in(hand_.grip);
        const Hitbox last = std::exchange(kept_.is_drawn, true) ? kept_.last : now;
        const Vec3 spot = body.spot(self_.actor());
        kept_.last = now;
        kept_.sweep = {moved_by(last, spot - (self_.actor().moved - body.followed)), moved_by(now, spot)};

        const Vec3 velocity = velocity_at(blade_.length);
        const bool is_fast = length(velocity) >= blade_.min_speed;
        if (dot(velocity, std::exchange(kept_.tip_velocity, velocity)) < 0 || !is_fast) kept_.swing = 0;
        if (!is_fast) return;
        if (kept_.swing == 0) {
            kept_.swing_time = 0;
            kept_.serial = static_cast<std::uint32_t>(scramble(std::bit_cast<std::uint64_t>(self_.time())));
        }
        const bool was_swinging = blade_.is_swinging(kept_);
        kept_.swing = std::min(kept_.swing + distance(now.to, last.to), widest_room);
        kept_.swing_time = std::min(kept_.swing_time + self_.dt, widest_room);
        if (!was_swinging && blade_.is_swinging(kept_))
            self_.emit({.type = events::swung,
                        .actor = self_.actor().id,
                        .position = kept_.sweep.after.to,
                        .about = Blade::name});
    }

    void ring_on_walls() {
        const std::optional<RayHit> wall = self_.collision().raycast(kept_.sweep.after.from, kept_.sweep.after.to);
        if (std::exchange(kept_.is_in_a_wall, wall.has_value()) || !wall || kept_.swing == 0) return;
        self_.emit({.type = events::struck,
                    .actor = self_.actor().id,
                    .position = wall->point,
                    .normal = wall->normal,
                    .surface = wall->surface,
                    .collider = wall->collider,
                    .about = Blade::name});
    }

    // An enemy has watched the arm draw back, which is too slow to count as a swing.
    void warn() {
        constexpr float drawing_back = 0.25F;
        constexpr float follow_through = 0.15F;
        constexpr float arms_length = 0.8F;
        if (!are_threats_heeded(self_.rules())) return;
        for (const Presence* other : self_.find_targets(self_.team(), kept_.sweep.bounds().grown(arms_length))) {
            const float gap = std::max(0.0F, approach_of(kept_.sweep.after, *other).gap);
            const float arrives = gap / std::max(length(kept_.tip_velocity), 1.0F);
            if (other->id == self_.actor().id) continue;
            self_.post(Threat{other->id, self_.actor().id, self_.position(), drawing_back + kept_.swing_time, arrives,
                              arrives + follow_through, kept_.serial});
        }
    }

    void cut(const Presence& body) {
        const auto waits = [&body](const Blade::Victim& victim) { return victim.generation == body.id.generation; };
        const auto free = std::ranges::find(kept_.victims, 0U, &Blade::Victim::generation);
        if (std::ranges::any_of(kept_.victims, waits) || free == kept_.victims.end()) return;
        const auto approach_at = [&](float moment) {
            Presence then = body;
            then.position -= body.moved * (1 - moment);
            return approach_of(kept_.sweep.at(moment), then);
        };
        const std::optional<float> moment =
            first_contact(kept_.sweep.travel() + length(body.moved), [&](float at) { return approach_at(at).gap; });
        if (!moment) return;
        const Approach touch = approach_at(*moment);
        const Vec3 hilt = kept_.sweep.at(*moment).from;
        const Vec3 velocity = velocity_at(distance(touch.on_hitbox, hilt));
        const float speed = length(velocity);
        const bool is_walled_off =
            self_.collision().blocks(self_.eye(), hilt) || self_.collision().blocks(hilt, touch.on_body);
        self_.explain(Blade::name, [&]() -> std::string {
            const std::string pace = rough(speed) + " m/s of ";
            if (is_walled_off) return "no cut: a wall is between";
            if (speed < blade_.min_speed) return "no cut: " + pace + rough(blade_.min_speed);
            if (blade_.is_swinging(kept_)) return "cut: " + pace + rough(blade_.full_speed);
            return "no cut: a swing of " + hundredths_text(kept_.swing) + " m of " + hundredths_text(blade_.min_swing);
        });
        if (is_walled_off || speed < blade_.min_speed || !blade_.is_swinging(kept_)) return;
        *free = {body.id.generation, {blade_.interval}};
        const float share = std::min(1.0F, speed / blade_.full_speed);
        // A cut takes the weight out of a swing, or a blade that is whirled would only ever strike heavily.
        const float weight = std::exchange(kept_.swing, std::max(blade_.min_swing, 0.001F)) >= blade_.wide_swing
                                 ? blade_.wide_damage
                                 : 1;
        const Vec3 away = normalized(flat(body.position - self_.position()));
        self_.send(body.id, Damage{blade_.damage * share * weight,
                                   self_.position(),
                                   normalized(away + normalized(flat(velocity)) / 2) * (blade_.knockback * share),
                                   Damage::Sort::melee,
                                   {.attack = Blade::name,
                                    .type = blade_.type.id(),
                                    .inflicts = blade_.inflicts.id(),
                                    .hit_stop = blade_.hit_stop}});
    }

    const Blade& blade_;
    Self& self_;
    Blade::Kept& kept_;
    const HandInput& hand_;
};

struct BladeMeeting {
    float gap = Bounds::infinity;
    Vec3 point{};
    float sine = 0;  ///< Of the angle between the blade and the line.
};

// Where the blade came nearest, in the last tick, to the lines from an attacker's chest to the head and to the chest.
BladeMeeting meeting_of(const SweptHitbox& sweep, Vec3 attacker, std::array<Vec3, 2> marks) {
    constexpr int moments = 4;
    constexpr int refinements = 6;
    BladeMeeting best;
    for (const Vec3 mark : marks) {
        const Hitbox line{mark, attacker};
        for (int moment = 0; moment <= moments; ++moment) {
            const Hitbox blade = sweep.at(static_cast<float>(moment) / moments);
            Vec3 point = (blade.from + blade.to) / 2;
            for (int pass = 0; pass < refinements; ++pass) point = axis_near(blade, axis_near(line, point));
            const Vec3 way = normalized(attacker - mark);
            const float gap = distance(point, axis_near(line, point));
            if (gap < best.gap && dot(point - mark, way) > 0)
                best = {gap, point, length(cross(way, normalized(blade.to - blade.from)))};
        }
    }
    return best;
}

}  // namespace

std::vector<Field> Blade::fields() {
    constexpr Range speeds{0, 1000};
    constexpr Range sizes{0, 10};
    return {
        choice<&Blade::hand>("hand", {"main", "off"}, "Which of the player's hands holds it."),
        number<&Blade::length>("length", "m", {0, 10, true}, "From the middle of the fist to the tip."),
        number<&Blade::radius>("radius", "m", sizes, "Radius of the hitbox."),
        number<&Blade::damage>("damage", "", zero_or_more,
                               "Damage of a cut at `full_speed` or more. A slower cut does less, in proportion."),
        number<&Blade::min_speed>("min_speed", "m/s", speeds,
                                  "The part of the blade that touches must move this fast to hurt at all."),
        number<&Blade::full_speed>("full_speed", "m/s", {0, 1000, true}, "Speed at which a cut does all its damage."),
        number<&Blade::min_swing>(
            "min_swing", "m", sizes,
            "The tip must have gone this far one way to hurt or to parry, so that shaking the blade does neither."),
        number<&Blade::wide_swing>(
            "wide_swing", "m", {0, 100},
            "A swing whose tip has gone this far, as from behind the shoulder, is a heavy attack."),
        number<&Blade::wide_damage>("wide_damage", "", {0, 1000}, "Multiplier on the damage of such a swing."),
        number<&Blade::interval>("interval", "s", {0.05, 3600},
                                 "Least time between two cuts on one body, in unscaled time."),
        number<&Blade::knockback>("knockback", "m/s", speeds, "Speed at which a full cut pushes its victim."),
        number<&Blade::hit_stop>("hit_stop", "s", {0, 10}, "How long a cut freezes its victim."),
        name_field<&Blade::type>("type", NameOf::anything, "Damage type, for `health.resist`."),
        name_field<&Blade::inflicts>("inflicts", NameOf::status, "A status that a cut gives."),
        number<&Blade::parry_reach>(
            "parry_reach", "m", sizes,
            "The blade meets a melee attack when it is this near the line from the attacker. At 0 it never does."),
        number<&Blade::deflect_radius>("deflect_radius", "m", sizes,
                                       "A shot that passes this near the blade is deflected. At 0 none is."),
        text_field<&Blade::look>("look", "The figure that the hand holds: a built-in one, or a figure file."),
    };
}

std::optional<Error> Blade::check() const {
    if (wide_swing < min_swing)
        return Error{number_text(wide_swing) + " is less than the min_swing of " + number_text(min_swing),
                     "wide_swing"};
    if (full_speed >= min_speed) return std::nullopt;
    return Error{number_text(full_speed) + " is less than the min_speed of " + number_text(min_speed), "full_speed"};
}

bool Blade::Kept::is_valid() const {
    constexpr float largest = 1e15F;
    return std::ranges::all_of(std::array{sweep.before, sweep.after, last},
                               [](const Hitbox& hitbox) {
                                   return is_within(hitbox.from, largest) && is_within(hitbox.to, largest) &&
                                          is_within(hitbox.radius);
                               }) &&
           is_within(tip_velocity) && is_within({swing, swing_time});
}

void Blade::spawn(Self& self) const {
    self.kept(*this) = {};
}

// The spot that the last pose is measured from has moved, and the room may have turned. The input is still `vr`'s.
bool Blade::take_input(Self& self, const Effect& input) const {
    Kept& kept = self.kept(*this);
    if (const std::optional<HeadInput> head = input.as<HeadInput>(); head && is_sound(*head) && kept.is_drawn) {
        for (Vec3* end : {&kept.last.from, &kept.last.to}) *end = turned(*end, head->turn) - flat(head->step);
        kept.tip_velocity = turned(kept.tip_velocity, head->turn);
        kept.is_drawn = !head->recenters;
    }
    return false;
}

void Blade::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    for (Victim& victim : kept.victims) {
        if (victim.wait.advance(real_seconds(self))) victim = {};
    }
    if (const HandInput* holding = wielding_hand(*this, self)) return Stroke(*this, self, *holding).run();
    if (kept.is_drawn) kept = {.victims = kept.victims};
}

// What a parry or a block then does is the `block` table's business, or that of its defaults.
void Blade::intercept(Self& self, IncomingHit& hit) const {
    constexpr float across = 0.6F;  // the sine of the least angle at which a still blade is in a blow's way
    const Kept& kept = self.kept(*this);
    if (hit.damage.sort != Damage::Sort::melee || !kept.is_drawn || parry_reach == 0) return;
    const auto refuse = [&self](auto why) { self.explain(name, [&] { return "not parried: " + std::string(why()); }); };
    if (self.actor().stun.running()) return refuse([] { return "it is stunned"; });
    if (hit.damage.traits.unblockable) return refuse([] { return "the attack is unblockable"; });
    const VrBody::Kept& body = *self.kept<VrBody>();
    const Vec3 head = body.spot(self.actor()) + up(body.head.height);
    const Vec3 chest = head - up(self.shape().height / 4);
    const Presence* attacker = self.find(hit.by);
    const Vec3 from = attacker != nullptr ? attacker->chest() : flat(hit.damage.from) + up(chest.y);
    const BladeMeeting meeting = meeting_of(kept.sweep, from, {head, chest});
    if (meeting.gap > parry_reach) {
        return refuse([&] {
            return meeting.gap == Bounds::infinity
                       ? std::string("the blow comes from behind the blade")
                       : "the blade is " + hundredths_text(meeting.gap) + " m from the blow";
        });
    }
    static constexpr Guard plain_guard;
    const Guard& guard = self.tuning<Guard>() != nullptr ? *self.tuning<Guard>() : plain_guard;
    if (is_swinging(kept)) {
        self.explain(name, [] { return "parried: the blade was swung into the blow"; });
        return guard.parry(self, hit, meeting.point);
    }
    if (meeting.sine < across) return refuse([] { return "the blade is still, and points along the blow"; });
    if (guard.is_too_tired(self)) return refuse([] { return "the blade is still, and it is out of stamina"; });
    self.explain(name, [] { return "blocked: the blade was still"; });
    guard.block(self, hit, meeting.point);
}

}  // namespace lunge
