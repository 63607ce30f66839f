#include "io/scene/place_beside.hpp"

#include "lunge/core/angle.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/sim/fixed_ground.hpp"

namespace lunge::inline io {
namespace {

bool is_vacant(const Scene& scene, const CapsuleShape& body, Vec3 feet) {
    const Bounds box = Presence{.position = feet, .radius = body.radius, .height = body.height}.bounds();
    const auto stands_there = [&](const SceneActor& actor) {
        const Body& other = *scene.setup.kinds[actor.spawn.kind].parts.find<Body>();
        return distance(actor.spawn.position, feet) < body.radius + other.radius;
    };
    const auto ends_the_game = [&box](const Zone& zone) {
        return (zone.type == Zone::Type::hazard || zone.type == Zone::Type::goal) &&
               zone.bounds.moved(zone.motion.origin).overlaps(box);
    };
    return std::ranges::none_of(scene.actors, stands_there) &&
           std::ranges::none_of(scene.setup.level.zones, ends_the_game);
}

}  // namespace

Vec3 place_beside_the_first(const Scene& scene, const CapsuleShape& body) {
    constexpr int most_steps = 8;
    const bool is_2d = scene.setup.dimensions == 2;
    const Spawn& first = scene.actors.front().spawn;
    const float stride = 3 * body.radius;
    const Bounds region = Bounds{first.position, first.position}.grown(most_steps * stride + 2 * body.height);
    std::vector<Triangle> near;
    std::ranges::copy_if(scene.setup.level.triangles, std::back_inserter(near),
                         [&region](const Triangle& triangle) { return triangle.bounds().overlaps(region); });
    const TriangleMesh mesh(near);
    const FixedGround ground(scene.setup.level, mesh);
    CapsuleMotor capsule_motor;
    BoxMotor box_motor;
    Motor& motor = is_2d ? static_cast<Motor&>(box_motor) : capsule_motor;
    const Vec3 right = is_2d ? Vec3{1, 0, 0} : direction_of(first.yaw - 90);
    const std::array ways{right, -right, turned(right, -90), turned(right, 90)};
    const Vec3 step = up(body.step_height);
    for (int steps = 1; steps <= most_steps; ++steps) {
        for (const Vec3 way : std::span(ways).first(is_2d ? 2 : 4)) {
            const Vec3 offset = way * (stride * static_cast<float>(steps));
            const Vec3 there = first.position + offset;
            const std::optional<RayHit> floor = ground.find_floor(there + step, there - step - up(body.radius));
            if (floor && !motor.cast(ground, body, first.position + step, offset) &&
                is_vacant(scene, body, floor->point))
                return floor->point;
        }
    }
    return first.position;
}

}  // namespace lunge::inline io
