#include "sim/motion.hpp"

#include "lunge/sim/self.hpp"
#include "sim/hooks.hpp"
#include "sim/limits.hpp"

namespace lunge {
namespace {

// The golden angle, so that any number of bodies on one spot all leave it different ways.
float escape_yaw(ActorId own, ActorId other) {
    const float yaw = static_cast<float>((own.slot + other.slot) % 1024) * 137.5F;
    return own.slot < other.slot ? yaw : yaw + 180;
}

std::span<const Neighbor> solid_neighbors(World::Data& world, Lane& lane, const Actor& actor, Vec3 displacement) {
    lane.neighbors.clear();
    const Presence* own = world.crowd.find(actor.id);
    if (own == nullptr || !own->solid) return {};
    // Another body matters as soon as half the gap to it is less than this move.
    constexpr float easing_room = 0.1F;
    const bool rides = actor.motor.grounded && actor.motor.ground != fixed_collider;
    const Bounds region = own->bounds().grown(2 * length(displacement) + easing_room);
    for (const Presence* other : world.crowd.find_neighbors(*own, region, lane.found)) {
        // Two on one platform are carried together.
        const Vec3 carry = rides ? world.collision.motion(actor.motor.ground, other->position) : Vec3{};
        lane.neighbors.push_back(
            {other->position + carry, other->velocity, other->radius, other->height, escape_yaw(own->id, other->id)});
    }
    return lane.neighbors;
}

}  // namespace

void move_actor(World::Data& world, Lane& lane, Self& self) {
    Actor& actor = self.actor();
    MotorState& motor = actor.motor;
    const Vec3 change = std::exchange(actor.velocity_change, {});
    if (!actor.alive && actor.position().y < world.fatal_height) {
        actor.moved = motor.velocity = {};
        return;
    }
    const Vec3 animated = actor.alive && self.dt > 0 ? actor.intent.root_motion : Vec3{};
    Vec3 displacement = (motor.velocity + change * 0.5F) * self.dt;
    // The ground bears the body's weight, so gravity takes nothing from an animation that lifts it.
    if (motor.grounded && animated.y > 0) displacement.y = std::max(0.0F, displacement.y);
    displacement += animated;
    motor.velocity += change;
    if (const ColliderId carrier = motor.carrier(); carrier != fixed_collider && !world.constants.is_2d) {
        const float turn = world.collision.turn(carrier, motor.position);
        actor.yaw = wrap_degrees(actor.yaw + turn);
        actor.turned += turn;
    }
    const MoveResult result = world.motor_in(lane).move(
        world.collision, self.shape(), motor,
        {displacement, self.dt, solid_neighbors(world, lane, actor, displacement), world.tick_seconds});
    actor.moved = result.moved;
    if (!actor.alive) return;
    if (result.landed) self.emit(events::landed, result.landing_speed);
    if (const std::optional<WallHit>& wall = result.wall;
        wall && wall->collider != fixed_collider && wall->collider != motor.grip && wall->speed > 0) {
        self.emit(
            {events::pushed, actor.id, wall->point, {}, wall->speed, wall->normal, wall->surface, wall->collider});
    }
    if (result.crushed) {
        self.emit(
            {.type = events::crushed, .actor = actor.id, .position = actor.position(), .collider = motor.crushed_by});
        if (self.body().crush_kills) self.queue({Effect::Audience::target, {}, actor.id, Kill{actor.position()}});
    }
}

void relocate(World::Data& world, Actor& actor, const Relocate& to) {
    Lane& lane = world.lanes.front();
    Self self(world, lane, actor);
    MotorState arrived;
    if (!is_within(to.position) || !is_within(to.velocity) || !is_within(to.yaw) ||
        !world.motor_in(lane).place(world.collision, self.shape(), arrived, to.position)) {
        self.emit(events::teleport_refused);
        return;
    }
    Hooks(self).stop(Machine::movement);
    actor.motor = arrived;
    actor.motor.velocity = to.velocity;
    actor.yaw = actor.intent.yaw = world.facing(to.yaw);
    actor.moved = {};
    actor.turned = 0;
    self.emit(events::teleported);
}

}  // namespace lunge
