#include "motor/footing.hpp"

#include <algorithm>

namespace lunge {
namespace {

void leave_carrier(MotorState& state) {
    state.velocity += flat(state.ground_velocity) + up(std::max(0.0F, state.ground_velocity.y));
    state.ground_velocity = {};
}

}  // namespace

void motor::store_position(MotorState& state, Vec3 offset) {
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double exact = static_cast<double>(state.position.*axis) + offset.*axis;
        state.position.*axis = static_cast<float>(exact);
        state.remainder.*axis = static_cast<float>(exact - state.position.*axis);
    }
}

void motor::leave_ground(MotorState& state) {
    if (state.grip == fixed_collider) leave_carrier(state);
    state.grounded = false;
    state.ground = fixed_collider;
    state.ground_surface = 0;
    state.ground_normal = {};
}

void motor::join_ground(MotorState& state, Vec3 ground_velocity) {
    const Vec3 relative = flat(state.velocity - ground_velocity);
    state.velocity = flat(state.velocity);
    if (length_squared(relative) < length_squared(state.velocity)) state.velocity = relative;
    state.ground_velocity = ground_velocity;
}

void MotorState::let_go() {
    if (!grounded) leave_carrier(*this);
    grip = fixed_collider;
}

}  // namespace lunge
