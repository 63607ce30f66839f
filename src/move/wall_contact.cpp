#include "wall_contact.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/wall.hpp"

namespace lunge::inline move {
namespace {

constexpr float most_lean = 0.5F;  // the y of a normal that is 30 degrees from level

}  // namespace

bool is_wall(const Self& self, Vec3 normal) {
    return std::abs(normal.y) <= most_lean && normal.y < cos_degrees(self.body().max_slope);
}

bool has_wall_at(const Self& self, Vec3 feet, Vec3 normal) {
    const CapsuleShape shape = self.shape();
    const Vec3 center = feet + up(shape.height / 2);
    const float reach = shape.radius + touching_distance + shape.height / 4;  // enough for one that leans
    const std::optional<RayHit> hit = self.collision().raycast(center, center - normal * reach);
    // A bevel counts, so that a climb goes on until the ledge over it is in reach.
    return hit && hit->normal.y >= -most_lean && hit->normal.y < cos_degrees(shape.max_slope);
}

Vec3 velocity_past(const Self& self, ColliderId collider) {
    const MotorState& motor = self.actor().motor;
    return motor.velocity + motor.ground_velocity - self.velocity_of(collider);
}

void leap_from_wall(Self& self, Vec3 normal, Vec2 speed, float lock) {
    Vec3& velocity = self.actor().motor.velocity;
    const Vec3 along = flat(velocity) - normal * dot(velocity, normal);
    velocity = along + normal * speed.x + up(speed.y);
    if (Move::Kept* move = self.kept<Move>()) move->stick_lock = {lock};
    if (Wall::Kept* kept = self.kept<Wall>()) *kept = {};
    spend_jump(self);
}

}  // namespace lunge::inline move
