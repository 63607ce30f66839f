#include "flock.hpp"
#include "lunge/ai/air_pathfinders.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/move/fly.hpp"

namespace lunge::inline ai {
namespace {

// In metres: the gap that flyers keep between them, and how far off they heed each other.
constexpr float wing_room = 0.15F;
constexpr float flock_range = 1;

struct Wingmate {
    const Presence& body;
    Vec3 toward;  // a unit vector
    float gap = 0;
};

template <class Visit>
void for_each_wingmate(const Self& self, float range, Visit visit) {
    const Presence* own = self.find(self.actor().id);
    if (own == nullptr || !own->solid) return;
    for (const Presence* other : self.find_near(own->bounds().grown(range))) {
        if (!own->blocks(*other)) continue;
        const Vec3 middle = own->position + up(own->height / 2);
        const Vec3 theirs = other->axis_near(middle);
        const Vec3 line = theirs - own->axis_near(theirs);
        const float apart = length(line);
        const float gap = apart - own->radius - other->radius;
        // Two on the very same spot part by age.
        const Vec3 toward =
            apart > 0 ? line / apart : Vec3{own->id.generation < other->id.generation ? 1.0F : -1, 0, 0};
        if (gap < range) visit(Wingmate{*other, toward, gap});
    }
}

// One that only hangs there drifts off from those that touch it, and sooner from those that are trying to get by.
Vec3 drift_of(const Self& self) {
    constexpr float eagerness = 10;  // per second
    constexpr float fastest = 2;     // metres a second
    Vec3 drift;
    for_each_wingmate(self, 2 * wing_room, [&](const Wingmate& mate) {
        const float room = mate.body.walking ? 2 * wing_room : wing_room / 2;
        if (!self.team().hunts(mate.body.team)) drift -= mate.toward * (std::max(0.0F, room - mate.gap) * eagerness);
    });
    return limited(drift, fastest);
}

// Level if it can be, and to the right, so that two that meet head on pass each other.
Vec3 right_of(const Self& self, Vec3 way) {
    return self.is_2d() ? cross(Vec3{0, 0, 1}, way) : normalized(cross(way, up()), {way.y < 0 ? -1.0F : 1.0F, 0, 0});
}

bool is_off_the_routes(const Self& self, Vec3 move) {
    const Bounds lane = Bounds{self.position(), self.position() + up(self.body().height)}
                            .grown({self.body().radius, 0, self.body().radius})
                            .swept(move);
    return self.any_collider_in(lane, [](const Collider& collider) { return !is_at_rest(collider); });
}

// Along the face that is in the way. It keeps to the side that it has begun on, so as to get round a wide one.
Vec3 swerve_along(const Self& self, Vec3 normal, Vec3 way, float look, Vec3 last) {
    constexpr int spokes = 8;
    constexpr float standoff = 0.15F;
    const Vec3 right = right_of(self, -normal);
    const Vec3 habit = last * 3;
    Vec3 best = normal * standoff;
    float best_score = -Bounds::infinity;
    for (int spoke = 0; spoke < spokes; spoke += self.is_2d() ? spokes / 2 : 1) {
        const Vec3 turn = direction_of(360.0F * static_cast<float>(spoke) / spokes);
        const Vec3 choice = normalized(right * -turn.z + cross(right, normal) * turn.x + normal * standoff);
        const float score = dot(choice, way + habit);
        if (score <= best_score || self.cast(self.carried_position(), choice * look)) continue;
        best_score = score;
        best = choice;
    }
    return best;
}

}  // namespace

Vec3 among_the_flock(Self& self, Vec3 wanted) {
    constexpr float closing_time = 0.3F;  // seconds
    constexpr float sidestep = 0.8F;      // of the speed that it gives up
    constexpr float same_way = 0.5F;      // of its speed
    if (self.intent().move == Vec2{}) return wanted + drift_of(self);
    const float speed = length(wanted);
    const Vec3 way = normalized(wanted);
    const Route& route = self.kept<Steering>()->route;
    const Vec3 mark = route.in_use != 0 && route.count > 0 ? route.corners[0] : self.position() + way * flock_range;
    const float left = length_squared(mark - self.position());
    const Presence* target = target_of(self);
    Vec3 bent = wanted;
    for_each_wingmate(self, flock_range, [&](const Wingmate& mate) {
        const float onward = dot(mate.body.velocity, way);
        // Of two that make for one window, the one behind gives way.
        const bool is_behind = mate.body.walking && onward >= 0 && length_squared(mark - mate.body.position) > left;
        if (&mate.body == target || is_behind) return;
        const float allowed = (mate.gap - wing_room) / closing_time + dot(mate.body.velocity, mate.toward) / 2;
        const float excess = dot(bent, mate.toward) - allowed;
        if (excess <= 0) return;
        bent -= mate.toward * excess;
        if (onward > same_way * speed || dot(way, mate.toward) <= 0) return;
        const Vec3 past = way - mate.toward * dot(way, mate.toward);
        bent += normalized(past + right_of(self, mate.toward) * wing_room) * (excess * sidestep);
    });
    return limited(bent, std::max(speed, 1.0F));
}

Vec3 clear_of_obstacles(Self& self, Vec3 wanted) {
    constexpr float least_look = 0.4F;  // metres
    constexpr float memory = 1;         // seconds
    Aviator::Kept& aviator = *self.kept<Aviator>();
    if (wanted == Vec3{}) return wanted;
    const Vec3 velocity = self.actor().motor.velocity;
    const float braking =
        length_squared(velocity) / (2 * self.tuning<Fly>()->acceleration) + length(velocity) * self.dt;
    const float look = least_look + braking;
    const Vec3 way = normalized(wanted);
    // A host's own solids are not known until they have stopped it.
    if (aviator.swerving.running() || aviator.stalled > self.dt || is_off_the_routes(self, way * look)) {
        const std::optional<CastHit> hit = self.cast(self.carried_position(), way * look);
        AirPathfinder* pathfinder = hit ? air_pathfinder_of(self) : nullptr;
        const Vec3 beyond = self.position() + way * (hit ? hit->fraction * look + wing_room : 0);
        if (pathfinder != nullptr && !self.collision().is_one_way(hit->surface) &&
            pathfinder->is_clear(self.position(), beyond, 0)) {
            aviator.swerving = {memory};
            aviator.swerve = swerve_along(self, hit->normal, way, look, aviator.swerve);
            self.explain(Steering::name, [] { return "it swerves round a solid that is not on its route"; });
            wanted = aviator.swerve * length(wanted);
        }
    }
    if (self.rules().level().zones.empty()) return wanted;
    const auto is_fatal = [&](Vec3 move) { return self.meets_hazard(self.shape(), self.position(), move); };
    if (!is_fatal(normalized(wanted) * (braking + wing_room))) return wanted;
    self.explain(Steering::name, [] { return "it brakes for a hazard"; });
    return {};
}

HoldUp hold_up_of(const Self& self, Vec3 corner) {
    const Vec3 way = corner - self.position();
    HoldUp found = HoldUp::nobody;
    for_each_wingmate(self, 3 * wing_room, [&](const Wingmate& mate) {
        const bool leads = mate.body.walking && distance(corner, mate.body.position) < length(way) - wing_room &&
                           dot(direction_of(mate.body.yaw), direction_of(self.actor().yaw)) > 0;
        found = leads || found == HoldUp::queue ? HoldUp::queue : HoldUp::jam;
    });
    return found;
}

bool is_crowded_out(const Self& self, Vec3 end) {
    constexpr float widest_crowd = 8;  // metres
    const Presence* own = self.find(self.actor().id);
    const float left = distance(end, self.position());
    if (own == nullptr || left > widest_crowd) return false;
    bool is_behind = left < 2 * own->radius;
    for_each_wingmate(self, flock_range,
                      [&](const Wingmate& mate) { is_behind = is_behind || distance(end, mate.body.position) < left; });
    return is_behind && std::ranges::any_of(self.find_near(own->bounds().moved(end - own->position)),
                                            [own](const Presence* other) { return own->blocks(*other); });
}

}  // namespace lunge::inline ai
