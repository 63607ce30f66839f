#include "lunge/move/swim.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/water.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// Metres under its floating depth within which a swimmer is at the surface.
constexpr float surface_band = 0.3F;

// A body in water. Depths are of the feet, and are those of the standing body, so that a crouch in shallows is no swim.
struct Immersion {
    Water water;
    float depth = 0;
    float floating = 0;  ///< The depth at which its eyes are just out.
    float swimming = 0;  ///< The depth at which it begins to swim.

    [[nodiscard]] bool is_at_the_surface() const { return depth < floating + surface_band; }
};

std::optional<Immersion> immersion_of(const Self& self) {
    const Body& body = self.body();
    const float floating = floating_depth(body);
    const float swimming = std::min(body.height * 2 / 3, floating * 0.93F);
    const float reach = body.height + std::abs(self.actor().motor.velocity.y) * self.dt;
    const std::optional<Water> water = find_water(self, self.position() + up(swimming), reach);
    if (!water) return std::nullopt;
    return Immersion{*water, water->surface - self.position().y, floating, swimming};
}

bool is_deep_enough(const Self& self, const Immersion& in) {
    constexpr float slack = 0.05F;  // so that it does not flicker between swimming and wading
    const MotorState& motor = self.actor().motor;
    if (self.position().y + in.swimming < in.water.bottom) return false;
    const float short_by = in.swimming - in.depth;
    if (short_by <= (self.active<Swim>() != nullptr ? slack * in.swimming : 0)) return true;
    // A fall is broken from the very moment that it is deep enough, at any tick rate.
    return !motor.grounded && short_by < -motor.velocity.y * self.dt && !self.cast(self.position(), up(-short_by));
}

void breathe(const Swim& swim, Self& self, Swim::Kept& kept) {
    constexpr float hurt_interval = 1;
    if (!kept.submerged || swim.breath == 0) {
        const float gained = swim.refill_time > 0 ? swim.breath * self.dt / swim.refill_time : swim.breath;
        kept.breath_used = std::clamp(kept.breath_used - gained, 0.0F, swim.breath);
        kept.next_hurt = {};
        return;
    }
    kept.breath_used = std::min(kept.breath_used + self.dt, swim.breath);
    kept.next_hurt.advance(self.dt);
    if (kept.breath_used < swim.breath || kept.next_hurt.running() || swim.drown_damage == 0) return;
    kept.next_hurt = {hurt_interval};
    self.explain(Swim::name, [&] { return "drowning: its " + rough(swim.breath) + " s of breath are spent"; });
    const Damage damage{.amount = swim.drown_damage * hurt_interval,
                        .from = self.position(),
                        .sort = Damage::Sort::status,
                        .traits = {.type = Swim::drowning},
                        .flinches = false};
    self.queue({self.actor().id, damage});
}

// Where it asks to swim, no longer than 1.
Vec3 stroke_of(const Swim& swim, const Self& self, bool is_diving, bool is_afloat) {
    const Intent& intent = self.intent();
    if (!self.actor().alive) return {};
    Vec3 stroke = tilted_stick_direction(self);
    // A camera that follows looks a little down, which must not duck a swimmer who only means to cross.
    const bool means_it = intent.move.y > 0 && (intent.pitch <= -swim.dive_angle || (intent.pitch > 0 && !is_afloat));
    if (!self.is_2d() && intent.tilt == Vec2{} && (is_diving || means_it)) {
        const Vec3 ahead = direction_of(intent.yaw);
        stroke += (direction_of(intent.yaw, intent.pitch) - ahead) * dot(stroke, ahead);
    }
    const float buttons = (intent.held.has(Button::jump) ? 1.0F : 0) - (intent.held.has(Button::crouch) ? 1.0F : 0);
    return limited(stroke + up(buttons), 1);
}

// It takes short steps of the same length at any tick rate, because drag changes a fast fall within a few of them.
void glide(const Swim& swim, Self& self, const Immersion& in, Vec3 wanted) {
    constexpr float steps_a_second = 240;
    constexpr float drag = 4;          // per second
    constexpr float fast_drag = 1;     // per metre: it stops any fall within about 3 m
    constexpr float buoyancy = 4;      // per second, toward the floating depth
    constexpr float levelling = 8;     // per second: it comes up to that depth, and never bobs past it
    constexpr float settled = 0.002F;  // more than a position is rounded by, 5 km out
    Actor& actor = self.actor();
    const float own_rise = 1.05F * std::max(swim.speed, swim.float_speed);
    const float steps = std::max(1.0F, std::round(self.dt * steps_a_second));
    const float step = self.dt / steps;
    Vec3 velocity = actor.motor.velocity - in.water.flow;
    Vec3 moved;
    for (int count = 0; count < static_cast<int>(steps); ++count) {
        const float depth = in.depth - moved.y;
        if (depth >= in.swimming || velocity.y > -own_rise) {
            const float under = std::abs(depth - in.floating) < settled ? 0 : depth - in.floating;
            const Vec3 target = flat(wanted) + up(std::min(wanted.y, under * buoyancy));
            const Vec3 excess = velocity - target;
            const float size = length(excess);
            velocity = size < settled ? target : target + excess / (1 + (drag + fast_drag * size) * step);
            if (velocity.y <= own_rise) velocity.y = std::min(velocity.y, std::max(0.0F, under) * levelling);
        }
        moved += velocity * step;
    }
    // The motor moves it by the mean of the first velocity and the last.
    const Vec3 change = (velocity - moved / self.dt) * 2;
    actor.motor.velocity = velocity - change + in.water.flow;
    actor.velocity_change += change;
}

// A wall ahead, or else the edge of a pier that its head would pass under.
std::optional<CastHit> bank_ahead(const Swim& swim, const Self& self, Vec3 way) {
    constexpr float feeler = 0.1F;
    const Vec3 feet = self.carried_position();
    const Vec3 move = way * (feeler + std::max(0.0F, dot(self.actor().motor.velocity, way)) * self.dt);
    const std::optional<CastHit> wall = self.cast(feet, move);
    return wall && wall->normal.y >= 0 ? wall : self.cast(feet + up(swim.bank_height + self.body().radius), move);
}

std::optional<MantlePlan> way_out(const Swim& swim, const Self& self, const Immersion& in) {
    constexpr float firm = 0.3F;       // of the stick
    constexpr float square_on = 0.5F;  // the cosine of the widest angle at which a stick is toward the bank
    constexpr float widest_bank = 1.2F;
    constexpr float rounding = 0.01F;
    const Vec3 stick = stick_direction(self);
    if (length(stick) < firm || !self.actor().alive) return std::nullopt;
    const std::optional<CastHit> bank = bank_ahead(swim, self, normalized(stick));
    // It walks up a beach, and a round foot slides over a low edge.
    if (!bank || bank->normal.y >= cos_degrees(self.body().max_slope)) return std::nullopt;
    const Vec3 way = -normalized(flat(bank->normal));
    if (dot(way, normalized(stick)) < square_on) return std::nullopt;
    const std::optional<MantlePlan> plan =
        plan_mantle(self, {way, widest_bank, rounding, in.depth + swim.bank_height + rounding});
    if (plan) return self.actor().motor.grounded && plan->height <= self.body().step_height ? std::nullopt : plan;
    self.explain(Swim::name, [&] {
        return "no climb out: there is no room to stand within " + hundredths_text(swim.bank_height) +
               " m over the surface";
    });
    return std::nullopt;
}

// Water that is too shallow to swim in must not be a trap, so a wader climbs a bank that it could not jump onto.
std::optional<MantlePlan> waders_way_out(const Swim& swim, const Self& self) {
    if (!self.actor().motor.grounded || self.intent().move == Vec2{} || self.kept(swim).is_deep) return std::nullopt;
    const std::optional<Immersion> in = immersion_of(self);
    if (!in || in->depth < in->swimming / 2 || in->water.bottom > self.position().y + in->swimming / 2)
        return std::nullopt;
    const std::optional<MantlePlan> plan = way_out(swim, self, *in);
    const Jump* jump = self.tuning<Jump>();
    return plan && (jump == nullptr || plan->height >= jump->height) ? plan : std::nullopt;
}

// A body stands where its eyes are out, rather than float a hair over the bottom.
Immersion standing_if_it_can(const Self& self, Immersion in) {
    constexpr float least_freeboard = 0.05F;
    const float deepest = self.body().eye().y - least_freeboard;
    if (in.depth < deepest && self.cast(self.position(), up(in.depth - deepest)))
        in.floating = std::max(in.floating, deepest);
    return in;
}

bool leaps_out(const Swim& swim, const Self& self, const Immersion& in) {
    const Jump* jump = self.tuning<Jump>();
    return swim.jump_out && jump != nullptr && jump->height > 0 && self.actor().alive && in.is_at_the_surface() &&
           !self.kept(swim).submerged && self.intent().pressed.has(Button::jump);
}

}  // namespace

std::vector<Field> Swim::fields() {
    constexpr Range speeds{0, 1000};
    return {
        number<&Swim::speed>("speed", "m/s", speeds, "Swimming speed, in any direction."),
        number<&Swim::breath>("breath", "s", {0, 3600},
                              "How long the eyes can be under water before the actor drowns. 0 means no limit."),
        number<&Swim::drown_damage>("drown_damage", "per second", zero_or_more,
                                    "Damage once the breath is spent. Its type is \"drowning\"."),
        number<&Swim::refill_time>("refill_time", "s", zero_or_more, "Time in the air to regain all of the breath."),
        number<&Swim::float_speed>("float_speed", "m/s", speeds,
                                   "Speed at which the actor floats up when left alone. At 0 it keeps its depth."),
        number<&Swim::dive_angle>("dive_angle", "degrees", {0, 90},
                                  "How far down the actor must look to dive from the surface."),
        number<&Swim::bank_height>("bank_height", "m", {0, 100},
                                   "Highest bank, over the surface, that the actor climbs by pushing toward it."),
        flag<&Swim::jump_out>("jump_out", "Whether pressing `jump` at the surface is an ordinary jump."),
    };
}

void Swim::spawn(Self& self) const {
    self.kept(*this) = {};
}

void Swim::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    const std::optional<Immersion> in = immersion_of(self);
    kept.is_deep = in && is_deep_enough(self, *in);
    if (!self.actor().alive) return;
    const Vec3 eye = self.eye();
    const bool submerged = in && eye.y < in->water.surface && eye.y >= in->water.bottom;
    if (kept.submerged && !submerged) self.emit({events::surfaced, self.actor().id, eye});
    kept.submerged = submerged;
    breathe(*this, self, kept);
}

bool Swim::wants(const Self& self) const {
    if (self.tuning<Move>() == nullptr) return false;
    if (!self.kept(*this).is_deep) return waders_way_out(*this, self).has_value();
    const std::optional<Immersion> in = immersion_of(self);
    if (!in || leaps_out(*this, self, *in)) return false;
    return self.active<Jump>() == nullptr || self.kept(*this).submerged;
}

Swim::Active Swim::enter(Self& self) const {
    if (const std::optional<MantlePlan> plan = waders_way_out(*this, self)) return {.mantle = plan->begin(self)};
    self.because("it is in water up to the chest");
    const std::optional<Immersion> in = immersion_of(self);
    return {.diving = in && !in->is_at_the_surface() && self.actor().motor.velocity.y > -speed};
}

bool Swim::update(Self& self, Active& swim) const {
    constexpr float sinking_speed = 0.5F;  // of a corpse
    constexpr float downward = -0.1F;      // of a stroke
    const Move* move = self.tuning<Move>();
    if (move == nullptr) return false;
    const float climb_speed = std::max(speed, 1.0F);
    if (swim.mantle.advance(self, climb_speed)) return true;
    if (self.actor().motor.grip != fixed_collider) self.actor().motor.let_go();
    const std::optional<Immersion> in = immersion_of(self);
    if (!in || !self.kept(*this).is_deep) return false;
    refill_air_moves(self);
    if (leaps_out(*this, self, *in)) {
        allow_ground_jump(self);
        return false;
    }
    const bool is_afloat = in->is_at_the_surface();
    const bool was_diving = swim.diving && self.kept(*this).submerged;
    const Vec3 stroke = stroke_of(*this, self, was_diving, is_afloat);
    swim.diving = was_diving || stroke.y < downward;
    if (self.actor().alive) move->turn(self, flat(stroke));
    if (const auto plan = is_afloat && stroke.y >= downward ? way_out(*this, self, *in) : std::nullopt) {
        swim.mantle = plan->begin(self);
        return swim.mantle.advance(self, climb_speed);
    }

    Vec3 wanted = stroke * speed;
    if (!self.actor().alive) {
        wanted.y = -sinking_speed;
    } else if (!swim.diving || stroke == Vec3{}) {
        wanted.y = std::max(wanted.y, float_speed);
    }
    glide(*this, self, standing_if_it_can(self, *in), wanted);
    return true;
}

void Swim::exit(Self& self, const Active& /*swim*/) const {
    if (self.actor().motor.grip != fixed_collider) self.actor().motor.let_go();
}

std::string_view Swim::label(const Actor& actor, const Active& /*swim*/) const {
    return actor.alive ? name.text() : Move{}.label(actor);
}

float floating_depth(const Body& body) {
    constexpr float freeboard = 0.15F;
    return std::max(body.eye().y - std::min(freeboard, body.height / 10), body.height / 5);
}

bool is_in_deep_water(const Self& self) {
    const Swim::Kept* kept = self.kept<Swim>();
    return kept != nullptr && kept->is_deep;
}

}  // namespace lunge
