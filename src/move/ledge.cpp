#include "lunge/move/ledge.hpp"

#include "lunge/move/crouch.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/sim/progress.hpp"
#include "lunge/sim/reason_text.hpp"

// The body is moved as root motion moves it, so the motor still sweeps it, and it has no speed when it lets go.

namespace lunge {
namespace {

// How far from where it belongs a body may hang: out from a wall that leans, or twice that if it must,
// and up from a floor.
constexpr float most_outward = 0.45F;
constexpr float most_upward = 0.5F;
// How far a hanging body can be from its place, and still hold on.
constexpr float grip_slack = 0.35F;
constexpr float clearance = 0.01F;

struct Hold {
    Corner corner;
    Vec3 feet;
};

float half_height(const Self& self) {
    return self.body().height / 2;
}

float hang_distance(const Ledge& ledge, const Self& self) {
    return std::max(ledge.hang_offset.x, self.body().radius);
}

std::optional<Hold> hold_on(const Ledge& ledge, const Self& self, const std::optional<Corner>& corner) {
    if (!corner) return std::nullopt;
    const Vec3 ideal =
        corner->point + corner->normal * hang_distance(ledge, self) - up(ledge.hang_offset.y + half_height(self));
    if (self.fits(ideal, 0)) return Hold{*corner, ideal};
    const Vec3 out = corner->normal * most_outward;
    for (const Vec3 offset : {out, up(most_upward), out + up(most_upward), out * 2 + up(most_upward)}) {
        Vec3 feet = ideal + offset;
        if (!self.fits(feet, 0)) continue;
        for (const Vec3 back : {up(-offset.y), -flat(offset)}) {
            const std::optional<CastHit> hit = back != Vec3{} ? self.cast(feet, back, 0) : std::nullopt;
            feet += hit ? limited(back, std::max(0.0F, length(back) * hit->fraction - clearance)) : back;
        }
        return Hold{*corner, feet};
    }
    return std::nullopt;
}

// Anywhere along the last tick's move and the coming fall, so that no speed skips a ledge.
std::optional<Hold> find_hold(const Ledge& ledge, const Self& self) {
    constexpr float most_looks = 16;
    const Actor& actor = self.actor();
    const float reach = std::max(ledge.reach, self.body().radius + 2 * clearance);
    const float lowest = std::min({0.0F, -actor.moved.y, actor.motor.velocity.y * self.dt}) + half_height(self);
    const float highest = std::max(0.0F, -actor.moved.y) + half_height(self) + ledge.probe_height;
    const float looks = std::clamp(std::ceil(length(flat(actor.moved)) / reach), 1.0F, most_looks);
    for (int look = 0; look < static_cast<int>(looks); ++look) {
        const Vec3 feet = self.position() - flat(actor.moved) * (static_cast<float>(look) / looks);
        const std::optional<Hold> hold =
            hold_on(ledge, self, self.find_ledge({feet, direction_of(actor.yaw), reach, lowest, highest}));
        const Vec3 center = up(half_height(self));
        if (hold && !self.collision().raycast(self.position() + center, hold->feet + center)) return hold;
    }
    return std::nullopt;
}

// The ledge is found afresh each tick, so the body follows it as it moves, turns or bends, and drops if it goes.
std::optional<Hold> find_again(const Ledge& ledge, const Self& self, const Ledge::Active& active, Vec3 aside = {}) {
    const Vec3 feet = self.carried_position() + active.hang + aside;
    const Vec3 corner = active.corner - active.hang;
    const float slack = grip_slack + length(aside);
    return hold_on(
        ledge, self,
        self.find_ledge({feet, -active.normal, length(flat(corner)) + slack, corner.y - slack, corner.y + slack}));
}

void remember(Ledge::Active& active, const Hold& hold, Vec3 feet) {
    active.normal = hold.corner.normal;
    active.corner = hold.corner.point - feet;
    active.hang = hold.feet - feet;
}

void move_by(Self& self, Ledge::Active& active, Vec3 step) {
    self.actor().intent.root_motion = step;
    active.corner -= step;
    active.hang -= step;
    active.elapsed += self.dt;
    self.tuning<Move>()->turn_to(self, -active.normal);
}

// On top, `stand_offset` past the corner, or nearer on a wall that is thinner than that.
std::optional<Vec3> place_to_stand(const Ledge& ledge, const Self& self, const Corner& corner) {
    const float walkable_y = cos_degrees(self.body().max_slope) - 1e-3F;
    for (const float share : {1.0F, 0.5F, 0.25F, 0.05F}) {
        const float inward = std::max(ledge.stand_offset * share, clearance);
        const Vec3 spot = corner.point - corner.normal * inward;
        const Vec3 range = up(1.2F * inward + 0.05F);
        const std::optional<RayHit> top = self.collision().raycast(spot + range, spot - range);
        if (top && top->normal.y >= walkable_y) return top->point + up(self.clearance(self.shape(), top->normal));
    }
    return std::nullopt;
}

bool is_taken(const Self& self, Vec3 feet) {
    const Body& body = self.body();
    const Bounds place = Bounds{feet, feet + up(body.height)}.grown({body.radius, 0, body.radius});
    const Presence* own = self.find(self.actor().id);
    return own != nullptr && std::ranges::any_of(self.find_near(place), [&](const Presence* other) {
               return own->blocks(*other) && length(flat(other->position - feet)) < other->radius + body.radius;
           });
}

// Straight up, across, and down onto the top: standing if there is room all the way, or else crouching.
bool plan_climb(const Ledge& ledge, const Self& self, const Hold& hold, Ledge::Active& active) {
    const std::optional<Vec3> stand = place_to_stand(ledge, self, hold.corner);
    if (!stand || is_taken(self, *stand)) return false;
    const Vec3 feet = self.carried_position();
    const Crouch* crouch = self.tuning<Crouch>();
    for (const float shortened : {0.0F, crouch != nullptr ? crouch->shortening(self.body()) : 0}) {
        // The higher way clears a lip, or an edge that slopes along its length.
        for (const float lift : {clearance / 2, self.body().radius / 2}) {
            const float top = std::max({hold.corner.point.y, stand->y, feet.y}) + lift;
            const Vec3 risen{feet.x, top, feet.z};
            const float across = std::max(0.0F, dot(feet - *stand, active.normal));
            if (self.cast(feet, risen - feet, shortened) || self.cast(risen, -active.normal * across, shortened))
                continue;
            active.step = Ledge::Step::climb;
            active.elapsed = active.shimmy = 0;
            active.rise = top - feet.y;
            active.across = across;
            active.drop = top - stand->y + 2 * clearance;
            active.shortened = shortened;
            return true;
        }
    }
    return false;
}

std::string why_no_climb(const Ledge& ledge, const Self& self, const Hold& hold) {
    const std::optional<Vec3> stand = place_to_stand(ledge, self, hold.corner);
    if (!stand) return "no climb: the top is too steep or too narrow to stand on";
    if (is_taken(self, *stand)) return "no climb: a body stands on top";
    const Crouch* crouch = self.tuning<Crouch>();
    const float needed = self.body().shape(crouch != nullptr ? crouch->shortening(self.body()) : 0).height;
    // A very low roof is taken for the top. Then the way in is open at the level of the corner.
    const Vec3 level{stand->x, std::min(stand->y, hold.corner.point.y), stand->z};
    const Vec3 floor =
        self.collision().blocks(hold.corner.point + up(clearance), level + up(clearance)) ? *stand : level;
    const std::optional<RayHit> roof = self.collision().raycast(floor + up(clearance), floor + up(needed));
    if (!roof) return "no climb: something is in the way up";
    return "no climb: " + rough(roof->point.y - floor.y) + " m of headroom, " + rough(needed) + " needed";
}

bool climb(const Ledge& ledge, Self& self, Ledge::Active& active, bool told_to_end) {
    Actor& actor = self.actor();
    if (told_to_end) active.elapsed = std::max(active.elapsed, ledge.climb_time);
    if (active.drop == 0) {
        self.emit(actor.motor.grounded ? events::ledge_climbed : events::climb_refused);  // if something got in the way
        return false;
    }
    actor.shortened = active.shortened;
    active.normal = turned(active.normal, self.collision().turn(actor.motor.carrier(), self.position()));
    const float ticks_left = std::max(1.0F, std::round((ledge.climb_time - active.elapsed) / self.dt));
    const float stride = (active.rise + active.across) / ticks_left;
    // A tick never cuts the corner from one leg to the next, and the way up leaves one for the way across.
    Vec3 step;
    if (active.rise > 0) {
        step = up(ticks_left <= 2 ? active.rise : std::min(stride, active.rise));
        active.rise -= step.y;
    } else {
        const float across = std::min(stride, active.across);
        step = -active.normal * across;
        active.across -= across;
        // The feet come down only at the end, where the motor lands them.
        // A box that comes from beside the top would meet its corner on the way down.
        const bool is_over_it = !self.is_2d() || across <= self.body().radius;
        if (active.across == 0 && is_over_it) step.y = -std::exchange(active.drop, 0.0F);
    }
    move_by(self, active, step);
    return true;
}

void shimmy(const Ledge& ledge, Self& self, Ledge::Active& active, float stick) {
    const Vec3 feet = self.carried_position();
    const Vec3 aside = cross(up(), active.normal) * (stick * ledge.shimmy_speed * self.dt);
    const std::optional<Hold> next = find_again(ledge, self, active, aside);
    if (!next || distance(next->feet, feet) > 2 * length(aside) + clearance || self.cast(feet, next->feet - feet))
        return;
    active.shimmy = dot(next->feet - feet, cross(up(), active.normal)) / self.dt;
    remember(active, *next, feet);
}

// Returns false when it lets go.
bool obey(const Ledge& ledge, Self& self, const Hold& hold, Ledge::Active& active) {
    constexpr float dead_zone = 0.3F;
    constexpr float square_on = 0.5F;  // the cosine of the widest angle at which a stick is toward the wall, or away
    const Intent& intent = self.intent();
    if (asks_to_go_down(self) || intent.pressed.has(Button::crouch)) return false;
    if (asks_to_jump(self)) {
        jump_off_wall(self, active.normal);
        return false;
    }
    const Vec3 stick = length(stick_direction(self)) > dead_zone ? stick_direction(self) : Vec3{};
    const float toward = -dot(normalized(stick), active.normal);
    const bool refused = toward >= square_on && !plan_climb(ledge, self, hold, active);
    if (refused && !active.refused) {
        self.emit(events::climb_refused);
        self.explain(Ledge::name, [&] { return why_no_climb(ledge, self, hold); });
    }
    active.refused = refused;
    if (stick != Vec3{} && std::abs(toward) < square_on)
        shimmy(ledge, self, active, dot(stick, cross(up(), active.normal)));
    return true;
}

}  // namespace

bool Ledge::Active::is_valid() const {
    constexpr float farthest = 1e4F;
    return step <= Step::climb && elapsed >= 0 && length(normal) < 2 && length(corner) + length(hang) < farthest &&
           std::ranges::all_of(std::array{rise, across, drop, shortened},
                               [](float left) { return left >= 0 && left < farthest; });
}

std::vector<Field> Ledge::fields() {
    constexpr Range lengths{0, 100};
    constexpr Range times{0, 3600};
    return {
        number<&Ledge::reach>("reach", "m", lengths,
                              "Farthest that a ledge can be grabbed, from the body's centre to the wall. It is never "
                              "less than the body's radius."),
        number<&Ledge::probe_height>(
            "probe_height", "m", lengths,
            "Highest that a ledge can be grabbed, above the body's centre. At 0 the actor grabs no ledges."),
        number_pair<&Ledge::hang_offset>(
            "hang_offset", "m", lengths,
            "Offset from the ledge's corner to the centre of the hanging body: outward, and down."),
        number<&Ledge::stand_offset>("stand_offset", "m", lengths,
                                     "Distance past the ledge's corner at which a climb ends."),
        number<&Ledge::grab_time>(
            "grab_time", "s", times,
            "Time from catching a ledge to hanging from it. The move stick is ignored meanwhile."),
        number<&Ledge::climb_time>("climb_time", "s", times,
                                   "Time to climb from hanging to the top. A climb takes at least two ticks."),
        number<&Ledge::regrab_time>("regrab_time", "s", zero_or_more,
                                    "Time after letting go before the actor can grab a ledge again."),
        number<&Ledge::shimmy_speed>("shimmy_speed", "m/s", {0, 100}, "Speed of moving sideways along a ledge."),
        number<&Ledge::max_rise_speed>("max_rise_speed", "m/s", {0, 1000},
                                       "The actor grabs no ledge while it is rising faster than this."),
    };
}

void Ledge::tick(Self& self) const {
    self.kept(*this).regrab.advance(self.dt);
}

void Ledge::receive(Self& self, const Effect& effect) const {
    if (effect.as<EndClip>()) self.kept(*this).told_to_end = true;
}

bool Ledge::wants(const Self& self) const {
    const Actor& actor = self.actor();
    return !actor.motor.grounded && !actor.stun.running() && actor.shortened == 0 && probe_height > 0 &&
           actor.motor.velocity.y <= max_rise_speed && !self.kept(*this).regrab.running() &&
           self.tuning<Move>() != nullptr && !is_in_deep_water(self) && self.active<Swim>() == nullptr &&
           self.tuning<Fly>() == nullptr && find_hold(*this, self);
}

Ledge::Active Ledge::enter(Self& self) const {
    Active ledge;
    self.kept(*this).told_to_end = false;
    if (const std::optional<Hold> hold = find_hold(*this, self)) {
        const Corner& corner = hold->corner;
        self.actor().motor.grip = corner.collider;
        remember(ledge, *hold, self.carried_position());
        self.emit({events::ledge_grabbed,
                   self.actor().id,
                   corner.point,
                   {},
                   0,
                   corner.normal,
                   corner.surface,
                   corner.collider});
    }
    return ledge;
}

bool Ledge::update(Self& self, Active& ledge) const {
    constexpr float settled = 0.002F;  // more than a position is rounded by, 5 km out
    const bool told_to_end = std::exchange(self.kept(*this).told_to_end, false);
    self.actor().motor.velocity = {};
    if (self.tuning<Move>() == nullptr) return false;
    if (ledge.step == Step::climb) return climb(*this, self, ledge, told_to_end);

    const std::optional<Hold> hold = find_again(*this, self, ledge);
    if (!hold) {
        self.because("the ledge is gone");
        return false;
    }
    self.actor().motor.grip = hold->corner.collider;
    remember(ledge, *hold, self.carried_position());
    ledge.shimmy = 0;
    const float left = grab_time - ledge.elapsed;
    if (ledge.step == Step::grab && !told_to_end && left > self.dt / 2) {
        // It slows as it arrives.
        const float still_to_go = std::max(0.0F, 1 - self.dt / left);
        move_by(self, ledge, ledge.hang * (1 - still_to_go * still_to_go));
        return true;
    }
    if (ledge.step == Step::hold && length(ledge.hang) > grip_slack) return false;
    if (std::exchange(ledge.step, Step::hold) == Step::grab) {
        ledge.elapsed = 0;
    } else if (!obey(*this, self, *hold, ledge)) {
        return false;
    }
    if (ledge.step == Step::climb) return climb(*this, self, ledge, false);
    move_by(self, ledge, length(ledge.hang) > settled || ledge.shimmy != 0 ? ledge.hang : Vec3{});
    return true;
}

void Ledge::exit(Self& self, const Active& ledge) const {
    self.actor().motor.let_go();
    if (ledge.step != Step::climb) self.kept(*this).regrab = {std::max(regrab_time, self.dt)};
}

bool Ledge::holds(const Active& ledge) const {
    return ledge.step == Step::climb;
}

std::string_view Ledge::label(const Actor& /*actor*/, const Active& ledge) const {
    constexpr std::array<std::string_view, 3> labels{"ledge_grab", "ledge_hold", "ledge_climb"};
    return labels[static_cast<std::size_t>(ledge.step)];
}

float Ledge::progress(const Active& ledge) const {
    return ledge.step == Step::hold ? 0 : share_of(ledge.elapsed, ledge.step == Step::grab ? grab_time : climb_time);
}

}  // namespace lunge
