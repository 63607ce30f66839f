#include "lunge/ai/steering.hpp"

#include "ai/avoidance.hpp"
#include "lunge/ai/brain.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// The end of a path is reached from this far, in metres. It is wide enough to stop in without shaking.
constexpr float arrival = 0.15F;

// How far a body may swing wide of a corner, in metres. The mesh keeps it a radius from any drop.
constexpr float widest_swing = 0.25F;

void renew(Self& self, Route& route, Vec3 goal) {
    Pathfinder* pathfinder = pathfinder_of(self);
    route = {};
    if (pathfinder == nullptr) return;
    const Path path = pathfinder->find_path(self.position(), goal, route.corners);
    route.count = static_cast<std::uint32_t>(path.corners);
    route.ends = path.ends || path.corners == 0;
    route.fresh = {self.tuning<Brain>()->repath_interval};
}

// A corner is passed when the body is at it, or would be within this tick.
void drop_passed_corners(const Self& self, Route& route) {
    const float reach = self.body().radius / 3 + length(flat(self.actor().motor.velocity)) * self.dt;
    const std::uint32_t kept = route.ends ? 1 : 0;
    while (route.count > kept && length(flat(route.corners[0] - self.position())) < reach) {
        std::shift_left(route.corners.begin(), route.corners.end(), 1);
        route.corners.back() = {};
        --route.count;
    }
}

// The share of full speed from which the body can still take the next corner, or stop at the end.
float safe_pace(const Self& self, const Route& route, Vec3 way) {
    const Move* move = self.tuning<Move>();
    if (move == nullptr || move->speed <= 0) return 1;
    const float grip = std::min(move->acceleration, move->braking > 0 ? move->braking : move->acceleration);
    float room = length(way);
    if (route.count > 1) {
        const float straightness = dot(normalized(way), normalized(flat(route.corners[1] - route.corners[0])));
        const float turning = straightness > 0 ? 1 - straightness * straightness : 1;
        room += widest_swing / std::max(turning, 1e-3F);
    } else if (!route.ends) {
        return 1;
    }
    return std::sqrt(2 * grip * room) / move->speed;
}

}  // namespace

bool go_to(Self& self, Route& route, Vec3 goal, float pace) {
    if (!route.is_valid()) route = {};
    route.fresh.advance(self.dt);
    drop_passed_corners(self, route);
    if (!route.fresh.running() || (route.count == 0 && !route.ends)) {
        renew(self, route, goal);
        drop_passed_corners(self, route);
    }
    if (route.count == 0) return false;
    const Vec3 way = flat(route.corners[0] - self.position());
    if (route.ends && route.count == 1 && length(way) < arrival) return false;
    head_along(self, normalized(way), std::min(pace, safe_pace(self, route, way)));
    return true;
}

void head_along(Self& self, Vec3 direction, float pace) {
    const float yaw = clear_heading(self, yaw_of(direction));
    Intent& intent = self.actor().intent;
    intent.yaw = yaw;
    intent.pitch = 0;
    intent.move = {0, pace};
}

void aim_at(Self& self, Vec3 point) {
    const Vec3 line = point - self.aim_origin();
    Intent& intent = self.actor().intent;
    const Vec3 stick = stick_direction(intent);
    if (flat(line) != Vec3{}) intent.yaw = yaw_of(line);
    intent.pitch = pitch_of(line);
    intent.aiming = true;
    set_stick_direction(intent, stick);
}

}  // namespace lunge
