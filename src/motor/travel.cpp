#include "motor/travel.hpp"

#include "lunge/core/angle.hpp"

namespace lunge::inline motor {
namespace {

// A face of exactly `max_slope` is walkable, however its normal was rounded.
constexpr float slope_tolerance = 0.02F;

}  // namespace

Slope::Slope(float max_slope)
    : degrees(max_slope),
      walkable_y(cos_degrees(max_slope + slope_tolerance) - 1e-6F),
      steepest_rise(std::sqrt(1 - walkable_y * walkable_y) / walkable_y) {}

Travel::Travel(Surroundings& surroundings, const CapsuleShape& shape, const Slope& slope, MotorState& state,
               MoveResult& result, Vec3 feet, float seconds)
    : surroundings_(surroundings),
      shape_(shape),
      state_(state),
      result_(result),
      feet_(feet),
      seconds_(seconds),
      walkable_y_(slope.walkable_y),
      steepest_rise_(slope.steepest_rise),
      steps_(surroundings, shape.step_height, walkable_y_) {
    if (state.grounded && !is_walkable(state.ground_normal)) steps_.stand_on_an_edge(state.ground_normal, feet.y);
}

std::optional<Hit> Travel::advance(Vec3 move, Surroundings::Blockers blockers) {
    std::optional<Hit> hit = surroundings_.sweep(feet_, move, blockers);
    feet_ += hit ? move * hit->fraction : move;
    return hit;
}

void Travel::stand_on(const Hit& hit, Vec3 normal) {
    state_.grounded = true;
    state_.ground = hit.collider;
    state_.ground_surface = hit.surface;
    state_.ground_normal = normal;
    support_ = hit.contact;
    // On a level floor, the feet are at its very height and not a rounding error from it.
    const bool level = hit.contact.normal.y == 1 && std::abs(hit.contact.point.y - feet_.y) < rounding;
    if (level) feet_.y = hit.contact.point.y;
}

// Relative to the ground, as the body's own velocity is.
Vec3 Travel::velocity_of(const Hit& hit) const {
    if (hit.neighbor != nullptr) return hit.neighbor->velocity;
    if (hit.collider == fixed_collider || hit.collider == state_.carrier() || seconds_ <= 0) return {};
    return surroundings_.motion(hit.collider, hit.contact.point) / seconds_ - state_.ground_velocity;
}

// Always from the `velocity` that the move began with: turning it wall by wall would bounce it out of a corner.
void Travel::lose_speed_to(const Hit& hit, const Walls& walls, Vec3 ground, Vec3 velocity) {
    const Vec3 normal = normalized(flat(hit.contact.normal));
    const Vec3 before = flat(velocity);
    Vec3 after = flat(walls.slide(before, ground).value_or(Vec3{}));
    // Behind something that is moving away, keep its pace rather than stopping and starting.
    after += normal * std::min(std::max(dot(before, normal), dot(velocity_of(hit), normal)), 0.0F);
    const float speed = std::max(0.0F, -dot(before, normal));
    if (hit.neighbor == nullptr && (!result_.wall || speed > result_.wall->speed)) {
        result_.wall = {surroundings_.origin() + hit.contact.point, normal, speed, hit.collider, hit.surface};
    }
    state_.velocity = after + up(state_.velocity.y);
}

}  // namespace lunge::inline motor
