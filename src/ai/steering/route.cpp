#include "route.hpp"

#include "lunge/ai/blockages.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/swimming.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/reason_text.hpp"
#include "scout.hpp"

namespace lunge::inline ai {
namespace {

constexpr float oldest_path_in_the_air = 0.1F;  // seconds

std::string account_of(const Self& self, const Path& path, const Route& route) {
    const std::string goal = point_text(route.goal, self.is_2d());
    if (path.corners == 0) return "no path: it is nowhere that its body can walk";
    if (path.partial) return "no way to " + goal + ", so it goes as near as it can";
    if (!path.link) return "path to " + goal;
    const Link& link = links_of(self.rules(), self.actor().kind)[*path.link];
    return "path to " + goal + ", by a " + std::string(link.type_name()) + " from " +
           point_text(link.from, self.is_2d());
}

// In the air there is nothing to feel, so it steers by any mesh that is near.
bool is_off_mesh(const Self& self) {
    const MotorState& motor = self.actor().motor;
    if (self.active<Swim>() != nullptr) return false;
    const Vec3 feet = footing_of(self);
    return (motor.grounded || feet != self.position()) && !is_on_mesh(self, feet, motor.carrier() != fixed_collider);
}

// Places are taken and left as it goes, so it soon chooses again.
void join_a_queue(Self& self, Route& route, const QueuePlace& place, bool is_aboard) {
    const Vec3 mark = place.position(self);
    Path path;
    if (is_aboard) {
        const ScoutedPath scouted = scout_a_path(self, mark, route.corners);
        path = {scouted.drops ? 0 : scouted.corners, scouted.ends};
    } else {
        path = pathfinder_of(self)->find_path(self.position(), mark, route.corners);
    }
    if (path.corners == 0 || path.link) path = {1, true};
    if (path.ends) route.corners[path.corners - 1] = mark;
    route.count = static_cast<std::uint8_t>(path.corners);
    route.ends = path.ends ? 1 : 0;
    route.fresh = {oldest_path_in_a_crowd};
    self.kept<Steering>()->link = place.code();
}

// It must find its place in the queue for a ride before it is at the link.
void come_up_to(Self& self, Route& route, const Link& link) {
    constexpr float last_seconds = 1.5F;
    if (link.type != Link::Type::ride) return;
    if (const std::optional<QueuePlace> place = place_to_board(self, link))
        return join_a_queue(self, route, *place, false);
    const Move* move = self.tuning<Move>();
    if (move != nullptr && distance(link.from, self.position()) < last_seconds * move->speed)
        route.fresh.left = std::min(route.fresh.left, oldest_path_in_a_crowd);
}

void renew(Self& self, Route& route, Vec3 goal) {
    // A crowd that sets out together must not renew its paths together ever after.
    const bool sets_out = route.count == 0 && route.ends == 0;
    const float share = sets_out ? 1 - Random{self.actor().id.generation}.unit() : 1;
    route = {.goal = goal, .fresh = {self.tuning<Brain>()->repath_interval * share}, .detour = route.detour};
    std::uint32_t& link = self.kept<Steering>()->link;
    const bool is_carried = self.actor().motor.carrier() != fixed_collider;
    if (const std::optional<QueuePlace> place = is_carried ? place_to_get_off(self, goal) : std::nullopt)
        return join_a_queue(self, route, *place, true);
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
    const std::optional<Link> boarding = ride_toward(self, goal);
    Path path;
    if (Pathfinder* pathfinder = pathfinder_of(self))
        path = pathfinder->find_path(footing_of(self), boarding ? boarding->from : goal_for_a_swimmer(self, goal),
                                     route.corners);
    route.count = static_cast<std::uint8_t>(path.corners);
    route.ends = path.ends || path.corners == 0 ? 1 : 0;
    if (path.corners == 0) route.fresh.left = std::min(route.fresh.left, oldest_path_in_the_air);
    link = path.link && path.ends ? *path.link + 1 : 0;
    self.explain(Steering::name, [&] { return account_of(self, path, route); });
    if (link != 0) {
        come_up_to(self, route, links_of(self.rules(), self.actor().kind)[link - 1]);
    } else if (boarding) {
        come_up_to(self, route, *boarding);
    }
}

// Whether it is going round something, or has somewhere to go and is hardly getting there.
bool is_hindered(const Self& self, const Route& route) {
    constexpr float crawl = 0.5F;  // metres a second
    const Vec3 way = flat(route.corners[0] - self.position());
    return route.count > 0 && length(way) > arrival_range &&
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
    const float tolerance = std::max(2 * arrival_range, share_of_the_way * distance(goal, self.position()));
    return !route.fresh.running() || (route.count == 0 && route.ends == 0) || distance(goal, route.goal) > tolerance;
}

// When the body is at it, or would be within this tick; or has swung wide of it, and has a clear way to the next.
bool has_passed_a_corner(const Self& self, const Route& route) {
    const Vec3 velocity = flat(self.actor().motor.velocity);
    const Vec3 way = flat(route.corners[0] - self.position());
    if (length(way) < std::min(self.body().radius / 3, arrival_range) + length(velocity) * self.dt) return true;
    return route.count > 1 && dot(way, velocity) < 0 && length(way) < 1 &&
           distance(walk_end(self, footing_of(self), route.corners[1]), route.corners[1]) < arrival_range;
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

}  // namespace

void keep_route_fresh(Self& self, Route& route, Vec3 goal) {
    route.fresh.advance(self.dt);
    drop_passed_corners(self, route);
    if (is_stale(self, route, goal)) {
        const bool hindered = is_hindered(self, route);
        const Vec3 way = normalized(flat(route.corners[0] - self.position()));
        if (hindered) report_blockage(self, way);
        const bool caught =
            hindered && route.detour == 0 && !self.kept<Steering>()->yield.left.running() && is_caught(self, way);
        renew(self, route, goal);
        drop_passed_corners(self, route);
        if (caught) come_at_it_afresh(self, route);
    }
}

}  // namespace lunge::inline ai
