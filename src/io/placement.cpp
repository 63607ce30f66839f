#include "io/placement.hpp"

#include "core/number_text.hpp"
#include "core/text.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/move/hover.hpp"

namespace lunge {
namespace {

// A start that is moved by less than this, in metres, is not worth a warning.
constexpr float unremarkable_move = 0.1F;

Error warning_about(const Scene& scene, const SceneActor& actor, const std::string& what) {
    return {.cause = in_quotes(actor.name) + " " + what, .file = scene.file, .line = actor.line};
}

// Every shape is closed, with its normals outward, so a point is inside if the first face overhead looks up.
std::optional<Vec3> way_out(std::span<const Triangle> shape, Vec3 feet, float radius) {
    constexpr float inward = 0.01F;
    Bounds bounds;
    for (const Triangle& triangle : shape) bounds.include(triangle.bounds());
    const Vec3 point = feet + up(inward);
    if (!bounds.contains(point)) return std::nullopt;
    const TriangleMesh mesh(shape);
    const float reach = length(bounds.size()) + 1;
    const std::optional<RayHit> top = mesh.raycast(point, point + up(reach));
    const auto holds_top = [&](const Face& face) {
        return face.normal.y > 0 && face.raycast(point, top->point + up(inward));
    };
    if (!top || std::ranges::none_of(mesh.faces(), holds_top)) return std::nullopt;
    Vec3 best = top->point;
    for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const std::optional<RayHit> side = mesh.raycast(point, point + direction_of(yaw) * reach);
        if (!side) continue;
        const Vec3 outside = side->point + direction_of(yaw) * radius - up(inward);
        // Sunk a little into a floor, the way out is up, even beside the floor's edge.
        if (distance(outside, feet) + 2 * radius < distance(best, feet)) best = outside;
    }
    return best;
}

}  // namespace

void leave_shapes(Scene& scene, SceneActor& actor, const Body& body) {
    constexpr int most_passes = 8;  // the way out of one shape may lead into another
    const Level& level = scene.setup.level;
    Vec3& feet = actor.spawn.position;
    const Vec3 asked = feet;
    for (int pass = 0; pass < most_passes; ++pass) {
        const Vec3 before = feet;
        for (const Appearance::Shape& shape : scene.appearance.shapes) {
            const Platform* platform =
                shape.collider != fixed_collider ? &level.platforms[shape.collider - 1] : nullptr;
            const std::span triangles = platform != nullptr ? platform->triangles : level.triangles;
            const ColliderPose pose = platform != nullptr ? platform->pose_at(0) : ColliderPose{};
            const std::optional<Vec3> outside = way_out(triangles.subspan(shape.first_triangle, shape.triangle_count),
                                                        pose.rotation.inverse() * (feet - pose.position), body.radius);
            if (outside) feet = pose.position + pose.rotation * *outside;
        }
        if (feet == before) break;
    }
    if (distance(feet, asked) > unremarkable_move) {
        scene.warnings.push_back(
            warning_about(scene, actor, "starts inside a solid, so it is moved to " + point_text(feet)));
    }
}

float longest_view(const TriangleMesh& geometry, Vec3 eye) {
    constexpr int headings = 24;
    constexpr float farthest = 60;
    float best_yaw = 0;
    float best_depth = 0;
    for (int heading = 0; heading < headings; ++heading) {
        const float yaw = wrap_degrees(360.0F * static_cast<float>(heading) / headings);
        float depth = 0;
        for (const float aside : {-20.0F, -10.0F, 0.0F, 10.0F, 20.0F}) {
            // A ray that meets nothing looks out of the level.
            const auto hit = geometry.raycast(eye, eye + direction_of(yaw + aside) * farthest);
            depth += hit ? hit->fraction : 0;
        }
        if (depth > best_depth) {
            best_depth = depth;
            best_yaw = yaw;
        }
    }
    return best_yaw;
}

std::vector<Error> Scene::misplaced_actors(const World& world) const {
    std::vector<Error> found;
    CapsuleMotor motor;
    for (const Actor& actor : world.actors()) {
        if (!actor.id || actor.user >= actors.size()) continue;
        const SceneActor& listed = actors[static_cast<std::size_t>(actor.user)];
        const Hover::Kept* hover = world.kept<Hover>(actor);
        const Vec3 feet = actor.position();
        Vec3 moved = feet - listed.spawn.position;
        if (hover != nullptr) moved.y = std::max(0.0F, moved.y - hover->altitude);
        if (!motor.fits(world.collision(), world.rules().body_of(actor).shape(), feet)) {
            found.push_back(
                warning_about(*this, listed, "has no room at " + point_text(feet) + ", or anywhere near it"));
        } else if (length(moved) > unremarkable_move) {
            found.push_back(warning_about(*this, listed, "starts in a surface, so it is moved to " + point_text(feet)));
        }
    }
    return found;
}

}  // namespace lunge
