#include "io/placement.hpp"

#include "collide/enclosure.hpp"
#include "core/number_text.hpp"
#include "core/text.hpp"
#include "io/standing_room.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/hover.hpp"
#include "nav/spans.hpp"
#include "sim/fixed_ground.hpp"

namespace lunge {
namespace {

Error warning_about(const Scene& scene, const SceneActor& actor, const std::string& what) {
    return {.cause = in_quotes(actor.name) + " " + what, .file = scene.file, .line = actor.line};
}

// Every shape is closed, with its normals outward, so a point is inside if the first face overhead looks up.
std::optional<Vec3> way_out(std::span<const Triangle> shape, Vec3 feet, float radius, bool is_2d) {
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
        if (!side || (is_2d && direction_of(yaw).x == 0)) continue;
        const Vec3 outside = side->point + direction_of(yaw) * radius - up(inward);
        // Sunk a little into a floor, the way out is up, even beside the floor's edge.
        if (distance(outside, feet) + 2 * radius < distance(best, feet)) best = outside;
    }
    return best;
}

}  // namespace

Vec3 outside_shapes(const Scene& scene, Vec3 feet, const Body& body) {
    const int most_passes = scene.setup.dimensions == 2 ? 64 : 8;  // the way out of one shape may lead into another
    const Level& level = scene.setup.level;
    const bool is_2d = scene.setup.dimensions == 2;
    for (int pass = 0; pass < most_passes; ++pass) {
        const Vec3 before = feet;
        for (const Appearance::Shape& shape : scene.appearance.shapes) {
            const Platform* platform =
                shape.collider != fixed_collider ? &level.platforms[shape.collider - 1] : nullptr;
            const std::span triangles = platform != nullptr ? platform->triangles : level.triangles;
            if (shape.triangle_count == 0 || level.has_tag(triangles[shape.first_triangle].surface, one_way_tag))
                continue;
            const ColliderPose pose = platform != nullptr ? platform->pose_at(0) : ColliderPose{};
            const std::optional<Vec3> outside =
                way_out(triangles.subspan(shape.first_triangle, shape.triangle_count),
                        pose.rotation.inverse() * (feet - pose.position), body.radius, is_2d);
            if (outside) feet = pose.position + pose.rotation * *outside;
        }
        if (feet == before) break;
    }
    return feet;
}

Vec3 Scene::outside_solids(Vec3 feet, const Body& body) const {
    feet = outside_shapes(*this, feet, body);
    if (appearance.scenery.triangles == 0 || setup.dimensions == 2) return feet;
    return StandingRoom(setup.level, false).way_out(feet, body.shape()).value_or(feet);
}

std::optional<Vec3> find_longest_floor(const Level& level, const TriangleMesh& geometry, const CapsuleShape& body) {
    const FixedGround ground(level, geometry);
    Obstacles obstacles;
    for (const Zone& zone : level.zones) {
        if (zone.type == Zone::Type::hazard || zone.type == Zone::Type::goal)
            obstacles.hazards.push_back(zone.bounds.moved(zone.motion.origin));
    }
    Result<std::vector<Spans::Span>> spans = find_spans(ground, geometry.bounds(), body, obstacles);
    if (!spans) return std::nullopt;
    const auto middle_of = [](const Spans::Span& span) {
        return Vec3{span.x_of(span.columns.size() / 2), span.columns[span.columns.size() / 2].height, 0};
    };
    std::ranges::stable_sort(*spans, std::greater{}, [&](const Spans::Span& span) {
        return std::pair(middle_of(span).y < geometry.bounds().max.y - 0.01F, span.columns.size());
    });
    std::vector<Face> faces;
    for (const Spans::Span& span : *spans) {
        if (!is_inside_a_solid(ground, middle_of(span) + up(body.height / 2), true, faces)) return middle_of(span);
    }
    return std::nullopt;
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
    CapsuleMotor capsule_motor;
    BoxMotor box_motor;
    const bool is_2d = world.rules().is_2d();
    Motor& motor = is_2d ? static_cast<Motor&>(box_motor) : capsule_motor;
    for (const SceneActor& listed : actors) {
        const std::size_t member = listed.spawn.member;
        const Actor* spawned =
            member != 0 && member <= world.cast().size() ? world.find(world.cast()[member - 1]) : nullptr;
        if (spawned == nullptr) continue;
        const Actor& actor = *spawned;
        const Hover::Kept* hover = world.kept<Hover>(actor);
        const Vec3 feet = actor.position();
        Vec3 moved = feet - listed.spawn.position;
        if (hover != nullptr) moved.y = std::max(0.0F, moved.y - hover->altitude);
        if (!motor.fits(world.collision(), world.rules().body_of(actor).shape(), feet)) {
            found.push_back(
                warning_about(*this, listed, "has no room at " + point_text(feet, is_2d) + ", or anywhere near it"));
        } else if (length(moved) > unremarkable_move) {
            found.push_back(
                warning_about(*this, listed, "starts in a surface, so it is moved to " + point_text(feet, is_2d)));
        }
    }
    return found;
}

}  // namespace lunge
