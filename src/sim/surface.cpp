#include "lunge/sim/surface.hpp"

namespace lunge {

Vec3 conveyor_of(const Context& context, SurfaceId surface, ColliderId collider) {
    const std::vector<Surface>& surfaces = context.rules().level().surfaces;
    if (surface >= surfaces.size() || surfaces[surface].conveyor == Vec3{}) return {};
    Vec3 velocity = surfaces[surface].conveyor;
    const std::span<const Collider> colliders = context.colliders();
    const auto solid = std::ranges::lower_bound(colliders, collider, {}, &Collider::id);
    if (solid != colliders.end() && solid->id == collider) velocity = solid->rotation * velocity;
    return {velocity.x, 0, context.is_2d() ? 0 : velocity.z};
}

}  // namespace lunge
