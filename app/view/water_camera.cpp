#include "view/water_camera.hpp"

#include "view/easing.hpp"

namespace lunge::app {

Camera WaterCamera::update(Camera camera, Vec3 head, const Pools& pools, const World& world, float seconds) {
    constexpr float clearance = 0.3F;     // metres from the surface
    constexpr float ducking = 0.45F;      // metres that a head can dip without taking the camera under
    constexpr float reluctance = 0.1F;    // metres past the surface before it changes sides
    constexpr float easing_rate = 12;     // per second
    constexpr float lowest_subject = 20;  // degrees under the middle of the view
    const float height = camera.eye.y;
    const std::optional<float> surface = pools.surface_at(camera.eye, world.time(), clearance);
    const bool is_floor = surface && head.y > *surface - ducking;
    is_under_ = surface && !is_floor && height < *surface + (is_under_ ? reluctance : -reluctance);
    float wanted = 0;
    if (surface) wanted = is_under_ ? std::min(0.0F, *surface - clearance - height) : *surface + clearance - height;
    lift_ = mix(lift_, wanted, std::exchange(is_following_, true) ? 1 - std::exp(-easing_rate * seconds) : 1);
    if (is_floor && rests_on_water_) lift_ = std::max(lift_, wanted);
    rests_on_water_ = lift_ > wanted - reluctance && !is_under_;
    if (std::abs(lift_) < 1e-4F) return camera;

    const float room = std::copysign(clearance / 2, lift_);
    const std::optional<RayHit> solid = world.collision().raycast(camera.eye, camera.eye + up(lift_ + room));
    const float lift =
        solid ? std::copysign(std::max(0.0F, std::abs(solid->point.y - height) - std::abs(room)), lift_) : lift_;
    const float subject_was = pitch_of(head - camera.eye);
    camera.eye.y += lift;
    // It tips down only as far as keeps the subject in view.
    camera.pitch =
        std::min(camera.pitch, pitch_of(head - camera.eye) + std::max(lowest_subject, camera.pitch - subject_was));
    return camera;
}

}  // namespace lunge::app
