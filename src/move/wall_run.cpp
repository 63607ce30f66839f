#include "lunge/move/wall_run.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/sim/progress.hpp"
#include "lunge/sim/reason_text.hpp"
#include "wall_contact.hpp"

namespace lunge {
namespace {

// The cosine of the widest angle between two faces of one wall, and between a wall and a run along it.
constexpr float same_way = 0.7F;

struct Runway {
    Vec3 normal;  ///< Level, and toward the body.
    Vec3 along;   ///< The way that it runs.
    float speed = 0;
    float gap = 0;
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
};

std::optional<Runway> runway_toward(const WallRun& run, const Self& self, Vec3 direction) {
    constexpr float leaving_speed = 1;
    constexpr float rounding = 0.002F;
    const MotorState& motor = self.actor().motor;
    const bool is_running = self.active<WallRun>() != nullptr;
    const Vec3 feet = self.carried_position();
    const float reach = run.reach / same_way + rounding;
    const std::optional<CastHit> hit = self.cast(feet, direction * reach);
    if (!hit || !is_wall(self, hit->normal)) return std::nullopt;
    const Vec3 normal = normalized(flat(hit->normal));
    const float facing = -dot(direction, normal);
    const float gap = hit->fraction * reach * facing;
    if (facing < same_way || gap > run.reach + rounding || !has_wall_at(self, feet - normal * gap, normal))
        return std::nullopt;
    const Vec3 velocity = flat(is_running ? motor.velocity : velocity_past(self, hit->collider));
    if (!is_running && dot(velocity, normal) > leaving_speed) return std::nullopt;
    const Vec3 along = velocity - normal * dot(velocity, normal);
    // A bend takes none of its speed.
    return Runway{normal, normalized(along), length(is_running ? velocity : along), gap, hit->collider, hit->surface};
}

std::optional<Runway> find_runway(const WallRun& run, const Self& self) {
    const Vec3 right = cross(normalized(flat(self.actor().motor.velocity)), up());
    if (right == Vec3{}) return std::nullopt;
    const std::optional<Runway> first = runway_toward(run, self, right);
    const std::optional<Runway> second = runway_toward(run, self, -right);
    const auto is_spent = [&](const Runway& wall) { return dot(wall.normal, self.kept(run).normal) > same_way; };
    if (!first || !second) return first ? first : second;
    if (is_spent(*first) != is_spent(*second)) return is_spent(*first) ? second : first;
    return first->gap <= second->gap ? first : second;
}

bool pushes_along(const Self& self, const Runway& wall) {
    constexpr float forward = 0.4F;
    return dot(stick_direction(self), wall.along) >= forward && !asks_to_go_down(self);
}

float time_used(const WallRun::Kept& kept, const Runway& wall) {
    return dot(wall.normal, kept.normal) > same_way ? kept.used : 0;
}

bool is_over(const WallRun& run, const Self& self, float used) {
    return used > run.duration - self.dt / 2;
}

// A jump rises as it would have, and from its top the body sinks by no more than `drop`.
float sink_change(const WallRun& run, const Move& move, float upward, float seconds) {
    const float rising = move.gravity > 0 ? std::clamp(upward / move.gravity, 0.0F, seconds) : 0;
    const float sinking = std::min(move.gravity, 2 * run.drop / (run.duration * run.duration));
    return -move.gravity * rising - sinking * (seconds - rising);
}

}  // namespace

std::vector<Field> WallRun::fields() {
    constexpr Range speeds{0, 1000};
    return {
        number<&WallRun::duration>("duration", "s", {0, 3600},
                                   "Longest run along one wall. Landing, or running on another wall, renews it."),
        number<&WallRun::min_speed>("min_speed", "m/s", speeds, "Least speed along the wall."),
        number<&WallRun::reach>("reach", "m", {0, 10}, "Widest gap between the side of the body and the wall."),
        number<&WallRun::drop>("drop", "m", {0, 1000}, "Most height that the actor loses in a whole run."),
        number_pair<&WallRun::jump_speed>(
            "jump_speed", "m/s", speeds,
            "Speed of the leap off: away from the wall, and upward. The speed along the wall is kept."),
        number<&WallRun::jump_lock>("jump_lock", "s", zero_or_more,
                                    "How long the move stick is ignored after the leap."),
    };
}

void WallRun::tick(Self& self) const {
    if (self.actor().motor.grounded || is_in_deep_water(self)) self.kept(*this) = {};
}

bool WallRun::wants(const Self& self) const {
    const Move::Kept* move = self.kept<Move>();
    if (self.actor().motor.grounded || self.is_2d() || move == nullptr || self.intent().move == Vec2{} ||
        self.actor().motor.grip != fixed_collider || is_in_deep_water(self) || is_thrown_upward(self) ||
        self.active<Ladder>() != nullptr)
        return false;
    const std::optional<Runway> wall = find_runway(*this, self);
    if (!wall) return false;
    const auto refuse = [&](auto words) {
        self.explain(name, [&] { return std::string("no wall run: ") + words(); });
        return false;
    };
    if (wall->speed < min_speed)
        return refuse([&] { return rough(wall->speed) + " m/s along the wall, " + rough(min_speed) + " needed"; });
    if (!pushes_along(self, *wall)) return refuse([] { return "the move stick is not along the wall"; });
    if (is_over(*this, self, time_used(self.kept(*this), *wall)))
        return refuse([] { return "it has had its time on this wall, and must land or reach another"; });
    return true;
}

WallRun::Active WallRun::enter(Self& self) const {
    const std::optional<Runway> wall = find_runway(*this, self);
    if (!wall) return {};
    Kept& kept = self.kept(*this);
    kept = {wall->normal, time_used(kept, *wall)};
    MotorState& motor = self.actor().motor;
    motor.velocity = wall->along * wall->speed + up(std::max(0.0F, velocity_past(self, wall->collider).y));
    motor.ground_velocity = self.velocity_of(wall->collider);
    motor.grip = wall->collider;
    self.emit({events::wall_ran,
               self.actor().id,
               self.position(),
               {},
               wall->speed,
               wall->normal,
               wall->surface,
               wall->collider});
    return {.side = dot(cross(wall->along, up()), wall->normal) < 0 ? 1.0F : -1.0F};
}

bool WallRun::update(Self& self, Active& run) const {
    constexpr float closing_speed = 2;
    constexpr float rounding = 0.99F;
    Kept& kept = self.kept(*this);
    Actor& actor = self.actor();
    const Move* move = self.tuning<Move>();
    if (actor.motor.grounded || move == nullptr || is_in_deep_water(self)) return false;
    if (asks_to_jump(self)) {
        kept.used = duration;
        leap_from_wall(self, kept.normal, jump_speed, jump_lock);
        return false;
    }
    const auto stop = [&](const char* cause) {
        self.because(cause);
        return false;
    };
    const std::optional<Runway> wall = runway_toward(*this, self, -kept.normal);
    if (!wall) return stop("the wall has ended");
    if (is_over(*this, self, kept.used)) return stop("its time on the wall is up");
    if (wall->speed < min_speed * rounding) return stop("it is too slow");
    if (!pushes_along(self, *wall)) return stop("the move stick is not along the wall");
    kept = {wall->normal, kept.used + self.dt};
    run.done = share_of(kept.used, duration);
    actor.motor.grip = wall->collider;
    actor.motor.velocity = wall->along * wall->speed + up(actor.motor.velocity.y);
    actor.velocity_change.y += sink_change(*this, *move, actor.motor.velocity.y, self.dt);
    actor.intent.root_motion -= wall->normal * std::min(wall->gap, closing_speed * self.dt);
    move->turn(self, wall->along);
    return true;
}

void WallRun::exit(Self& self, const Active& /*run*/) const {
    self.actor().motor.let_go();
}

}  // namespace lunge
