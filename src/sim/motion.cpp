#include "sim/motion.hpp"

#include "lunge/sim/limits.hpp"
#include "lunge/sim/self.hpp"
#include "lunge/sim/surface.hpp"
#include "motor/footing.hpp"
#include "sim/hooks.hpp"
#include "sim/zones/launch_pads.hpp"

namespace lunge::inline sim {
namespace {

// The golden angle, so that any number of bodies on one spot all leave it different ways.
float escape_yaw(ActorId own, ActorId other) {
    const float yaw = static_cast<float>((own.slot + other.slot) % 1024) * 137.5F;
    return own.slot < other.slot ? yaw : yaw + 180;
}

std::span<const Neighbor> solid_neighbors(World::Data& world, Worker& worker, const Actor& actor, Vec3 displacement) {
    worker.neighbors.clear();
    const Presence* own = world.crowd.find(actor.id);
    if (own == nullptr || !own->solid) return {};
    // Another body matters as soon as half the gap to it is less than this move.
    constexpr float easing_room = 0.1F;
    const bool rides = actor.motor.grounded && actor.motor.ground != fixed_collider;
    const Bounds region = own->bounds().grown(2 * length(displacement) + easing_room);
    for (const Presence* other : world.crowd.find_neighbors(*own, region, worker.found)) {
        // Two on one platform are carried together.
        const Vec3 carry = rides ? world.collision.motion(actor.motor.ground, other->position) : Vec3{};
        worker.neighbors.push_back(
            {other->position + carry, other->velocity, other->radius, other->height, escape_yaw(own->id, other->id)});
    }
    return worker.neighbors;
}

Vec3 belt_under(const Self& self) {
    const MotorState& state = self.actor().motor;
    return state.grounded ? conveyor_of(self, state.ground_surface, state.ground) : Vec3{};
}

// A belt carries as a platform does, but by walking the body, so that it follows slopes and steps and crushes nothing.
MoveResult move_body(World::Data& world, Motor& motor, Self& self, MoveRequest request) {
    MotorState& state = self.actor().motor;
    if (!world.constants.has_conveyors) return motor.move(world.collision, self.shape(), state, request);
    const Vec3 belt = belt_under(self);
    request.displacement += belt * request.seconds;
    const MoveResult result = motor.move(world.collision, self.shape(), state, request);
    if (!state.grounded || result.landed) state.velocity += belt;
    if (!state.grounded || (request.seconds == 0 && request.collider_seconds == 0 && state.ground != fixed_collider))
        return result;
    const Vec3 carried = state.ground_velocity + belt_under(self);
    if (result.landed) join_ground(state, belt_under(self));
    state.ground_velocity = carried;
    return result;
}

// A move that would leave the body over more than a hop is not made. A round foot can ride up the side of some stairs,
// and must be let down again.
std::optional<MoveResult> move_short_of_a_drop(World::Data& world, Motor& motor, Self& self,
                                               const MoveRequest& request) {
    MotorState& state = self.actor().motor;
    const MotorState before = state;
    const CapsuleShape shape = self.shape();
    const MoveResult result = move_body(world, motor, self, request);
    if (state.grounded || result.crushed) return result;
    // Thin enough to miss the edge that it has left, but not to pass down a crack.
    const CapsuleShape leg{shape.radius / 3, shape.height / 2};
    if (motor.cast(self.collision(), leg, state.position + up(shape.radius),
                   up(-shape.radius - shape.step_height - shape.height / 2))) {
        constexpr float stepping_down = 1.5F;  // metres a second
        const Vec3 carried = flat(before.ground_velocity);
        state.velocity = carried + limited(flat(state.velocity) - carried, stepping_down) + up(state.velocity.y);
        return result;
    }
    state = before;
    return std::nullopt;
}

MoveResult move_on_the_ground(World::Data& world, Motor& motor, Self& self, MoveRequest request) {
    if (const std::optional<MoveResult> result = move_short_of_a_drop(world, motor, self, request)) return *result;
    // A belt that would take it over must not also stop it from walking away.
    if (const Vec3 belt = belt_under(self); belt != Vec3{}) {
        request.displacement -= belt * request.seconds;
        if (const std::optional<MoveResult> result = move_short_of_a_drop(world, motor, self, request)) return *result;
    }
    MotorState& state = self.actor().motor;
    state.velocity = up(state.velocity.y);
    return motor.move(self.collision(), self.shape(), state, {{}, request.seconds, {}, request.collider_seconds});
}

// The move is made again, as far as the edge of the pad, so that the flight is the same at any tick rate.
MoveResult stop_at_the_pad(Motor& motor, Self& self, const MotorState& before, MoveRequest request, Vec3 moved,
                           float moment) {
    constexpr float inside = 0.002F;  // metres, so that it does not enter a second time
    MotorState& state = self.actor().motor;
    state = before;
    const Vec3 carry = self.carried_position() - self.position();
    const bool walks = before.grounded && request.displacement.y <= 0;
    request.displacement = limited(moved - carry, length(moved - carry) * moment + inside);
    if (walks) request.displacement.y = 0;
    return motor.move(self.collision(), self.shape(), state, request);
}

}  // namespace

void move_actor(World::Data& world, Worker& worker, Self& self) {
    Actor& actor = self.actor();
    MotorState& motor = actor.motor;
    const Vec3 change = std::exchange(actor.velocity_change, {});
    const bool keeps_footing = std::exchange(actor.keeps_footing, std::uint8_t{0}) != 0;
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
    const MoveRequest request{displacement, self.dt, solid_neighbors(world, worker, actor, displacement),
                              world.tick_seconds};
    const float rise = motor.velocity.y;
    const MotorState before = motor;
    Motor& mover = world.motor_in(worker);
    MoveResult result = keeps_footing && motor.grounded && displacement.y <= 0
                            ? move_on_the_ground(world, mover, self, request)
                            : move_body(world, mover, self, request);
    const std::optional<PadTouch> touch =
        world.constants.has_launch_pads && actor.alive && world.tick_seconds > 0 && !result.crushed
            ? pad_met(world, self, result.moved)
            : std::nullopt;
    if (touch && touch->moment < 1) result = stop_at_the_pad(mover, self, before, request, result.moved, touch->moment);
    // A launch waits out a hit stop, in which the motor finds the body still standing.
    if (self.dt == 0 && rise > 0 && motor.grounded) motor.velocity.y = rise;
    actor.moved = result.moved;
    if (!actor.alive) return;
    if (result.landed) self.emit(events::landed, result.landing_speed);
    if (touch) launch_from(self, *touch->pad);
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
    Worker& worker = world.workers.front();
    Self self(world, worker, actor);
    MotorState arrived;
    if (!is_within(to.position) || !is_within(to.velocity) || !is_within(to.yaw) ||
        !world.motor_in(worker).place(world.collision, self.shape(), arrived, to.position)) {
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
    launch_if_on_a_pad(world, self);
}

}  // namespace lunge::inline sim
