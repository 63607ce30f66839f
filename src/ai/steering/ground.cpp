#include "lunge/ai/ground.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/swimming.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/surface.hpp"

namespace lunge {
namespace {

// The floor that a stride from feet at this height would come to, where it now is.
std::optional<Vec3> floor_at(const Self& self, Vec3 place, float stride) {
    const Body& body = self.body();
    constexpr float steepest = 70;  // degrees
    const Vec3 range = up(body.step_height + stride * tan_degrees(std::min(body.max_slope, steepest)) + 0.01F);
    const std::optional<RayHit> floor = self.collision().find_floor(place + range, place - range);
    return floor && floor->normal.y >= cos_degrees(body.max_slope) - 1e-3F ? std::optional(floor->point) : std::nullopt;
}

// Where a stride comes down. More than a step up or down must prove to be a slope or stairs, and a crack is no drop.
std::optional<Vec3> floor_after(const Self& self, Vec3 here, Vec3 stride) {
    constexpr int parts = 4;
    const auto floor_near = [&](Vec3 place, float metres) {
        const std::optional<Vec3> floor = floor_at(self, place, metres);
        const auto beyond =
            floor ? floor : floor_at(self, place + normalized(stride) * (self.body().radius / 4), metres);
        return beyond ? std::optional(flat(place) + up(beyond->y)) : std::nullopt;
    };
    std::optional<Vec3> next = floor_near(here + stride, length(stride));
    if (!next || std::abs(next->y - here.y) <= self.body().step_height) return next;
    next = here;
    for (int part = 0; part < parts && next; ++part) next = floor_near(*next + stride / parts, length(stride) / parts);
    return next;
}

// A body slides round another that it runs into, and one long stride can take it off a catwalk.
bool is_glanced_into_danger(const Self& self, Vec3 stride, Vec3 run) {
    const Presence* own = self.find(self.actor().id);
    if (own == nullptr || !own->solid || length(stride) < own->radius / 2) return false;
    return std::ranges::any_of(self.find_neighbors(2 * length(stride)), [&](const Presence* other) {
        const Vec3 toward = normalized(flat(other->position - own->position));
        return dot(stride, toward) > std::max(0.0F, own->gap_to(*other) / 2) &&
               is_dangerous(self, run - toward * dot(run, toward));
    });
}

}  // namespace

float grip_underfoot(const Self& self, const Move& move) {
    constexpr float slickest = 0.001F;
    return move.grip() * std::max(friction_of(self, self.actor().motor.ground_surface), slickest);
}

Vec3 stick_to_stop_at(const Self& self, const Move& move, Vec3 point) {
    const Vec3 way = flat(point - self.position());
    const float speed = std::min(std::sqrt(grip_underfoot(self, move) * length(way)), length(way) / (3 * self.dt));
    return normalized(way) * std::min(1.0F, speed / move.speed);
}

bool is_on_mesh(const Self& self, Vec3 feet, bool on_a_collider) {
    Pathfinder* pathfinder = pathfinder_of(self);
    const std::optional<Vec3> nearest = pathfinder != nullptr ? pathfinder->walk_straight(feet, feet) : std::nullopt;
    if (!nearest) return false;
    const Body& body = self.body();
    constexpr float coarseness = 0.1F;  // metres
    return length(flat(*nearest - feet)) < body.radius / 2 + coarseness &&
           std::abs(nearest->y - feet.y) <= body.step_height + (on_a_collider ? 0 : body.radius + coarseness);
}

bool is_aboard(const Self& self) {
    return self.actor().motor.carrier() != fixed_collider && !flies(self) && !is_on_mesh(self, footing_of(self), true);
}

bool passes_near_a_hazard(const Self& self, Vec3 feet, Vec3 move, float berth) {
    const CapsuleShape body = self.shape();
    if (self.meets_hazard({body.radius + berth, body.height + 2 * berth}, feet - up(berth), move)) return true;
    if (self.rules().level().zones.empty()) return false;
    // A pad would throw it off its way.
    const Vec3 girth{body.radius + berth, berth, self.is_2d() ? 1 : body.radius + berth};
    bool meets_a_pad = false;
    self.for_each_zone_near(Bounds{feet, feet + up(body.height)}.swept(move).grown(girth), [&](const Zone& zone) {
        if (zone.type != Zone::Type::launch) return;
        const Bounds pad = zone.bounds.moved(zone.center_at(self.time()) - zone.bounds.center());
        meets_a_pad = meets_a_pad || pad.swept(up(-body.height)).grown(girth).crossed_by(feet, feet + move);
    });
    return meets_a_pad;
}

FeltWalk feel_walk(const Self& self, Vec3 from, Vec3 to, float berth) {
    constexpr float most_strides = 256;
    const CapsuleShape body = self.shape();
    const Vec3 carry = self.carried_position() - self.position();
    const Vec3 way = flat(to - from);
    const float strides = std::ceil(length(way) / body.radius);
    const Vec3 stride = way / std::max(1.0F, strides);
    // A round foot rides high on a slope.
    Vec3 here = floor_at(self, from + carry, body.radius / 4).value_or(from + carry);
    for (int done = 0; done < static_cast<int>(std::min(strides, most_strides)); ++done) {
        const std::optional<Vec3> next = floor_after(self, here, stride);
        const Vec3 knees = flat(here) + up(std::max(here.y, next.value_or(here).y) + body.step_height);
        const std::optional<CastHit> wall = self.cast(knees, stride, self.actor().shortened + body.step_height);
        if (wall && wall->normal.y < cos_degrees(body.max_slope))
            return {here + stride * wall->fraction - carry, FeltWalk::Ending::wall, wall->normal};
        if (!next || passes_near_a_hazard(self, here + stride / 8, *next - here, berth))
            return {here - carry, FeltWalk::Ending::danger};
        here = *next;
    }
    return {here - carry};
}

Vec3 walk_end(const Self& self, Vec3 from, Vec3 to) {
    Pathfinder* pathfinder = is_aboard(self) ? nullptr : pathfinder_of(self);
    if (const auto end = pathfinder != nullptr ? pathfinder->walk_straight(from, to) : std::nullopt) return *end;
    if (flies(self)) return from;
    // As on the mesh, it keeps a radius from a drop.
    const Vec3 margin = normalized(flat(to - from)) * self.body().radius;
    const bool is_near_a_hazard =
        passes_near_a_hazard(self, from + self.carried_position() - self.position(), {}, hazard_berth);
    const FeltWalk walk = feel_walk(self, from, to + margin, is_near_a_hazard ? 0 : hazard_berth);
    const Vec3 back = walk.ending == FeltWalk::Ending::wall ? Vec3{} : margin;
    return from + limited(flat(to - from), std::max(0.0F, dot(walk.end - back - from, normalized(margin)))) +
           up(walk.end.y - from.y);
}

bool has_ground(const Self& self, Vec3 direction) {
    if (self.is_2d() && direction.z != 0) return false;
    const Vec3 feet = footing_of(self);
    const Vec3 probe = feet + direction * self.body().radius;
    const float miss = length(flat(walk_end(self, feet, probe) - probe));
    if (miss < self.body().radius / 2 || miss > 0.9F * self.body().radius) return miss < self.body().radius / 2;
    // One that has been jostled off the mesh may go along beside it.
    constexpr float rounding = 0.02F;
    return miss < length(flat(walk_end(self, feet, feet) - feet)) + rounding;
}

bool is_dangerous(const Self& self, Vec3 run) {
    if (flies(self)) return passes_near_a_hazard(self, self.position(), run, 0);
    const Vec3 feet = footing_of(self);
    const float radius = self.body().radius;
    Pathfinder* pathfinder = is_aboard(self) ? nullptr : pathfinder_of(self);
    const std::optional<Vec3> end = pathfinder != nullptr ? pathfinder->walk_straight(feet, feet + run) : std::nullopt;
    if (end && length(flat(feet + run - *end)) < radius / 4) return false;
    // The mesh ends at walls too. From over a brink, the way back begins with no floor.
    const Vec3 way = normalized(run);
    const bool is_over_a_brink = !floor_at(self, self.carried_position(), radius);
    const Vec3 from = is_over_a_brink ? feet + way * radius : feet;
    const Vec3 to = from + run + way * (radius / 2);
    const FeltWalk walk = feel_walk(self, from, to, 0);
    if (walk.ending != FeltWalk::Ending::wall) return walk.ending == FeltWalk::Ending::danger;
    const Vec3 normal = normalized(flat(walk.wall_normal));
    const Vec3 left = flat(to - walk.end);
    return feel_walk(self, walk.end, walk.end + left - normal * dot(left, normal), 0).ending ==
           FeltWalk::Ending::danger;
}

void keep_footing_unless_knocked(Self& self) {
    const Move* move = self.tuning<Move>();
    const Health::Kept* health = self.kept<Health>();
    const bool is_hit = self.actor().stun.running() || (health != nullptr && health->impact.running());
    if (!is_hit && move != nullptr && length(flat(self.actor().motor.velocity)) <= 1.01F * move->speed &&
        !is_nearly_afloat(self))
        self.keep_footing();
}

bool brake_for_danger(Self& self) {
    constexpr float caution = 0.7F;  // of its grip, since others may jostle it
    const Move* move = self.tuning<Move>();
    const MotorState& motor = self.actor().motor;
    if (move == nullptr || move->speed <= 0 || !motor.grounded || flies(self) || is_nearly_afloat(self)) return false;
    const Vec3 velocity = flat(motor.velocity);
    keep_footing_unless_knocked(self);
    const Vec3 stick = stick_direction(self);
    const Vec3 next = velocity + limited(stick * move->speed - velocity, move->acceleration * self.dt);
    const Vec3 run = next * (length(next) / (2 * caution * grip_underfoot(self, *move)) + self.dt);
    if (length(next) < leaning * 10 || !(is_dangerous(self, run) || is_glanced_into_danger(self, next * self.dt, run)))
        return false;
    const bool backpedals = move->acceleration > move->braking && length(velocity) > move->acceleration * self.dt;
    set_stick_direction(self, backpedals ? -normalized(velocity) : normalized(stick) * leaning);
    return true;
}

bool moves_with(const Self& self, ColliderId collider) {
    constexpr float rounding = 1e-4F;
    const ColliderId carrier = self.actor().motor.carrier();
    if (carrier == fixed_collider || collider == fixed_collider) return false;
    if (collider == carrier) return true;
    const Vec3 own = self.collision().motion(carrier, self.position());
    return own != Vec3{} && distance(own, self.collision().motion(collider, self.position())) < rounding;
}

Vec3 carried_along(const Self& self, Vec3 point) {
    const ColliderId carrier = self.actor().motor.carrier();
    if (carrier == fixed_collider) return point;
    const Vec3 moved = point + self.collision().motion(carrier, point);
    const std::optional<RayHit> floor =
        self.collision().find_floor(moved + up(self.body().step_height), moved - up(2 * self.body().height));
    return floor && moves_with(self, floor->collider) ? moved : point;
}

}  // namespace lunge
