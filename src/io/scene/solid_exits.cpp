#include "io/scene/solid_exits.hpp"

#include "lunge/core/angle.hpp"

namespace lunge::inline io {
namespace {

constexpr float inward = 0.01F;  // metres

// Every shape is closed, with its normals outward, so a point is inside if the first face overhead looks up.
std::optional<Vec3> way_out(std::span<const Triangle> shape, Vec3 feet, float radius, bool is_2d) {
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

SolidExits::SolidExits(const Scene& scene, StandingRoom& room) : scene_(scene), room_(room) {
    const Level& level = scene.setup.level;
    std::vector<Bounds> boxes;
    for (const Appearance::Shape& shape : scene.appearance.shapes) {
        const Platform* platform = shape.collider != fixed_collider ? &level.platforms[shape.collider - 1] : nullptr;
        const std::span triangles = platform != nullptr ? platform->triangles : level.triangles;
        if (shape.triangle_count == 0 || level.has_tag(triangles[shape.first_triangle].surface, one_way_tag)) continue;
        const ColliderPose pose = platform != nullptr ? platform->pose_at(0) : ColliderPose{};
        solids_.push_back({triangles.subspan(shape.first_triangle, shape.triangle_count), pose});
        Bounds& box = boxes.emplace_back();
        for (const Triangle& one : solids_.back().triangles) {
            for (const Vec3 corner : {one.a, one.b, one.c}) box.include(pose.position + pose.rotation * corner);
        }
    }
    tree_ = BoxTree(boxes);
}

Vec3 SolidExits::outside(Vec3 feet, const Body& body) {
    constexpr int most_passes = 256;  // the way out of one shape may lead into another
    const bool is_2d = scene_.setup.dimensions == 2;
    for (int pass = 0; pass < most_passes; ++pass) {
        const Vec3 before = feet;
        tree_.for_each_in(Bounds{feet, feet}.grown(2 * inward), [&](std::uint32_t index) {
            const ColliderPose& pose = solids_[index].pose;
            const std::optional<Vec3> outside =
                way_out(solids_[index].triangles, pose.rotation.inverse() * (feet - pose.position), body.radius, is_2d);
            if (outside) feet = pose.position + pose.rotation * *outside;
        });
        if (feet == before) break;
    }
    if (scene_.appearance.scenery.triangles == 0 || is_2d) return feet;
    return room_.way_out(feet, body.shape()).value_or(feet);
}

}  // namespace lunge::inline io
