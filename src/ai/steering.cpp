#include "lunge/ai/steering.hpp"

#include "ai/avoidance.hpp"
#include "ai/blockages.hpp"
#include "ai/brain_states.hpp"
#include "ai/ground.hpp"
#include "ai/lookout.hpp"
#include "ai/scout.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"
#include "sim/wording.hpp"

namespace lunge {
namespace {

// The end of a path is reached from this far, in metres. It is wide enough to stop in without shaking.
constexpr float arrival = 0.15F;

// How far a body may swing wide of a corner, in metres. The mesh keeps it a radius from any drop.
constexpr float widest_swing = 0.25F;

// In seconds. A body that has left its path may no longer have a clear way to the next corner.
constexpr float oldest_path_in_a_crowd = 0.25F;

constexpr float oldest_path_in_the_air = 0.1F;

// In place of a link's number: the route ends with a drop that it has found for itself.
constexpr std::uint32_t own_drop = UINT32_MAX - 1;

std::string account_of(const Self& self, const Path& path, const Route& route) {
    constexpr std::array<const char*, 4> types{"drop", "jump", "climb", "flight"};
    const std::string goal = point_text(route.goal, self.is_2d());
    if (path.corners == 0) return "no path: it is nowhere that its body can walk";
    if (path.partial) return "no way to " + goal + ", so it goes as near as it can";
    if (!path.link) return "path to " + goal;
    const Link& link = links_of(self.rules(), self.actor().kind)[*path.link];
    return "path to " + goal + ", by a " + types[static_cast<std::size_t>(link.type)] + " from " +
           point_text(link.from, self.is_2d());
}

// In the air there is nothing to feel, so it steers by any mesh that is near.
bool is_off_mesh(const Self& self) {
    const MotorState& motor = self.actor().motor;
    const Vec3 feet = footing_of(self);
    return (motor.grounded || feet != self.position()) && !is_on_mesh(self, feet, motor.carrier() != fixed_collider);
}

void renew(Self& self, Route& route, Vec3 goal) {
    // A crowd that sets out together must not renew its paths together ever after.
    const bool sets_out = route.count == 0 && route.ends == 0;
    const float share = sets_out ? 1 - Random{self.actor().id.generation}.unit() : 1;
    route = {.goal = goal, .fresh = {self.tuning<Brain>()->repath_interval * share}, .detour = route.detour};
    std::uint32_t& link = self.kept<Steering>()->link;
    if (is_off_mesh(self)) {
        const ScoutedPath path = scout_a_path(self, goal, route.corners);
        route.count = static_cast<std::uint8_t>(path.corners);
        route.ends = path.ends ? 1 : 0;
        route.fresh.left = std::max(route.fresh.left, oldest_path_in_a_crowd);
        link = path.drops ? own_drop : 0;
        self.explain(Steering::name,
                     [&] { return "off its mesh, so it feels its way to " + point_text(goal, self.is_2d()); });
        return;
    }
    Pathfinder* pathfinder = pathfinder_of(self);
    const Path path = pathfinder != nullptr ? pathfinder->find_path(footing_of(self), goal, route.corners) : Path{};
    route.count = static_cast<std::uint8_t>(path.corners);
    route.ends = path.ends || path.corners == 0 ? 1 : 0;
    if (path.corners == 0) route.fresh.left = std::min(route.fresh.left, oldest_path_in_the_air);
    link = path.link && path.ends ? *path.link + 1 : 0;
    self.explain(Steering::name, [&] { return account_of(self, path, route); });
}

// Whether it is going round something, or has somewhere to go and is hardly getting there.
bool is_hindered(const Self& self, const Route& route) {
    constexpr float crawl = 0.5F;  // metres a second
    const Vec3 way = flat(route.corners[0] - self.position());
    return route.count > 0 && length(way) > arrival &&
           (route.detour != 0 || dot(self.actor().motor.velocity, normalized(way)) < crawl);
}

// Whether it pushes its stick and stays just where it is, with nobody in its way.
bool is_caught(const Self& self, Vec3 way) {
    constexpr float standstill = 0.05F;  // metres a second
    const Actor& actor = self.actor();
    const Presence* own = self.find(actor.id);
    return !self.is_2d() && own != nullptr && own->walking && actor.motor.grounded && !actor.stun.running() &&
           length(flat(actor.motor.velocity)) < standstill && Lookout(self, Lookout::look_ahead).is_clear(way);
}

// The mesh knows nothing of the corner of a stair that a round foot can catch on.
void come_at_it_afresh(Self& self, Route& route) {
    constexpr float time_to_step = 0.5F;
    const Vec3 way = turned(normalized(flat(route.corners[0] - self.position())), self.actor().random.between(60, 300));
    const Vec3 step = way * self.body().radius;
    if (route.count == 0 || !has_ground(self, way) || meets_wall(self, step)) return;
    if (route.count == route.corners.size()) {
        route.ends = 0;
        self.kept<Steering>()->link = 0;
    } else {
        ++route.count;
    }
    std::shift_right(route.corners.begin(), route.corners.end(), 1);
    route.corners[0] = self.position() + step;
    route.fresh.left = std::max(route.fresh.left, time_to_step);
}

bool is_stale(const Self& self, const Route& route, Vec3 goal) {
    constexpr float share_of_the_way = 0.2F;
    const float tolerance = std::max(2 * arrival, share_of_the_way * distance(goal, self.position()));
    return !route.fresh.running() || (route.count == 0 && route.ends == 0) || distance(goal, route.goal) > tolerance;
}

// When the body is at it, or would be within this tick; or has swung wide of it, and has a clear way to the next.
bool has_passed_a_corner(const Self& self, const Route& route) {
    const Vec3 velocity = flat(self.actor().motor.velocity);
    const Vec3 way = flat(route.corners[0] - self.position());
    if (length(way) < std::min(self.body().radius / 3, arrival) + length(velocity) * self.dt) return true;
    return route.count > 1 && dot(way, velocity) < 0 && length(way) < 1 &&
           distance(walk_end(self, footing_of(self), route.corners[1]), route.corners[1]) < arrival;
}

void drop_passed_corners(const Self& self, Route& route) {
    const int kept = route.ends != 0 ? 1 : 0;
    while (route.count > kept && has_passed_a_corner(self, route)) {
        std::shift_left(route.corners.begin(), route.corners.end(), 1);
        route.corners.back() = {};
        // It must know of a corner before it is there.
        if (--route.count == 1 && route.ends == 0) route.fresh = {};
    }
}

// The share of full speed from which the body can still take each corner, or stop at the end.
float safe_pace(const Self& self, const Route& route, Vec3 way) {
    const Move* move = self.tuning<Move>();
    if (move == nullptr || move->speed <= 0) return 1;
    float room = Bounds::infinity;
    float metres = length(way);
    for (std::size_t next = 1; next < route.count; ++next) {
        const Vec3 leg = flat(route.corners[next] - route.corners[next - 1]);
        const float straightness = dot(normalized(way), normalized(leg));
        const float turning = straightness > 0 ? 1 - straightness * straightness : 1;
        room = std::min(room, metres + widest_swing / std::max(turning, 1e-3F));
        metres += length(leg);
    }
    if (route.ends != 0) room = std::min(room, metres);
    return std::sqrt(2 * move->grip() * room) / move->speed;
}

// Straight over the edge, and slowly, so that it lands where it looked.
void step_off(Self& self, Vec3 way) {
    const float stroll = std::clamp(2 * length(way), 0.5F, 2.0F);  // metres a second
    const Move* move = self.tuning<Move>();
    self.actor().intent.yaw = yaw_of(way);
    if (move != nullptr && move->speed > 0)
        set_stick_direction(self, normalized(way) * std::min(1.0F, stroll / move->speed));
}

// Whether it goes straight along a leg of its path that is long enough to stop in, as most of a horde do.
bool is_on_course(const Self& self, const Route& route, Vec3 way) {
    constexpr float straight = 0.995F;  // a cosine
    const Move* move = self.tuning<Move>();
    const MotorState& motor = self.actor().motor;
    const float speed = length(flat(motor.velocity));
    if (move == nullptr || route.detour != 0 || motor.carrier() != fixed_collider || self.intent().aiming) return false;
    return dot(motor.velocity, way) > straight * speed * length(way) && speed * self.dt < self.body().radius / 2 &&
           speed * speed < move->grip() * length(way);
}

bool follow(Self& self, Route& route, float pace) {
    const Vec3 way = flat(route.corners[0] - self.position());
    const std::uint32_t link = self.kept<Steering>()->link;
    if (link == own_drop && route.count == 1) {
        // From the very edge, another search would find no ground to begin on.
        if (length(self.actor().moved) > 0) route.fresh.left = std::max(route.fresh.left, oldest_path_in_a_crowd);
        step_off(self, way);
        return true;
    }
    const bool to_a_link = link != 0;
    if (route.ends != 0 && route.count == 1 && length(way) < arrival) {
        if (to_a_link && !give_way(self)) ask_for_the_lane(self);
        return to_a_link;
    }
    const std::optional<Vec3> end = route.ends != 0 ? std::optional(route.corners[route.count - 1U]) : std::nullopt;
    const bool falls_short = end && !to_a_link && distance(*end, route.goal) > self.body().height;
    const bool walks = steer(self, {normalized(way), std::min(pace, safe_pace(self, route, way)), end, falls_short});
    const bool is_safe = is_on_course(self, route, way);
    if (is_safe) keep_footing_unless_knocked(self);
    if ((walks && !is_safe && brake_for_danger(self)) || route.detour != 0 ||
        self.kept<Steering>()->yield.left.running()) {
        route.fresh.left = std::min(route.fresh.left, oldest_path_in_a_crowd);
    }
    return walks;
}

}  // namespace

void Steering::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    if (std::exchange(kept.route.in_use, std::uint8_t{0}) == 0) {
        kept.route = {.detour = kept.route.detour};
        kept.link = 0;
    }
    if (kept.yield.left.advance(self.dt)) kept.yield = {};
}

void Steering::receive(Self& self, const Effect& effect) const {
    if (const std::optional<MakeWay> request = effect.as<MakeWay>()) consider(self, effect.source, *request);
}

bool go_to(Self& self, Vec3 goal, float pace) {
    Steering::Kept* kept = self.kept<Steering>();
    if (kept == nullptr || !is_finite(goal)) return false;
    Route& route = kept->route;
    route.fresh.advance(self.dt);
    drop_passed_corners(self, route);
    if (is_stale(self, route, goal)) {
        const bool hindered = is_hindered(self, route);
        const Vec3 way = normalized(flat(route.corners[0] - self.position()));
        if (hindered) report_blockage(self, way);
        const bool caught = hindered && route.detour == 0 && !kept->yield.left.running() && is_caught(self, way);
        renew(self, route, goal);
        drop_passed_corners(self, route);
        if (caught) come_at_it_afresh(self, route);
    }
    route.in_use = 1;
    const bool walks = route.count > 0 && follow(self, route, pace);
    if (!walks) give_way(self);
    if (self.actor().motor.carrier() != fixed_collider) {
        for (Vec3& corner : std::span(route.corners).first(route.count)) corner = carried_along(self, corner);
    }
    return walks;
}

void head_along(Self& self, Vec3 direction, float pace) {
    steer(self, {direction, pace, std::nullopt, false});
    brake_for_danger(self);
}

void aim_at(Self& self, Vec3 point) {
    const Vec3 line = point - self.aim_origin();
    Intent& intent = self.actor().intent;
    const Vec3 stick = stick_direction(self);
    if (flat(line) != Vec3{}) intent.yaw = self.is_2d() ? side_of(yaw_of(line)) : yaw_of(line);
    intent.pitch = pitch_of(line);
    intent.aiming = true;
    set_stick_direction(self, stick);
}

Vec3 footing_of(const Self& self) {
    const Hover::Kept* hover = self.kept<Hover>();
    return self.position() - up(hover != nullptr ? hover->altitude : 0);
}

}  // namespace lunge
