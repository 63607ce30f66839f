#include "roamers.hpp"

#include <algorithm>

#include "lunge/core/angle.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/nav/bake.hpp"

namespace lunge::bench {
namespace {

// Random points of the walkable faces, by area, where the body fits and from which it can walk to `hub`.
std::vector<Spawn> spread(const TriangleMesh& geometry, const CapsuleShape& shape, Pathfinder& pathfinder, Vec3 hub,
                          Random random) {
    std::vector<float> areas_so_far;
    float area = 0;
    for (const Face& face : geometry.faces()) {
        const Triangle& corners = face.triangle;
        if (std::abs(face.normal.y) >= cos_degrees(shape.max_slope)) {
            area += length(cross(corners.b - corners.a, corners.c - corners.a));
        }
        areas_so_far.push_back(area);
    }
    std::vector<Spawn> starts;
    CapsuleMotor motor;
    std::array<Vec3, 1> corner;
    for (int attempt = 0; attempt < 1000 * roamer_count && starts.size() < roamer_count; ++attempt) {
        const auto index = std::ranges::lower_bound(areas_so_far, random.unit() * area) - areas_so_far.begin();
        const Triangle& face = geometry.faces()[static_cast<std::size_t>(index)].triangle;
        const float outward = std::sqrt(random.unit());
        const Vec3 feet = face.a + (face.b - face.a + (face.c - face.b) * random.unit()) * outward + up(0.15F);
        if (!motor.fits(geometry, shape, feet)) continue;
        const Path path = pathfinder.find_path(feet, hub, corner);
        const std::optional<Vec3> on_mesh = pathfinder.walk_straight(feet, feet);
        if (path.corners == 0 || path.partial || !on_mesh || distance(*on_mesh, feet) > shape.radius) continue;
        starts.push_back({.position = feet, .user = starts.size()});
    }
    return starts;
}

}  // namespace

Result<Arena> Arena::load(const std::filesystem::path& level, std::uint64_t seed) {
    Result<Scene> scene = load_scene(level);
    if (!scene) return scene.error();
    const Result<Rules> rules = Rules::build({.catalog = standard_catalog(),
                                              .level = {.triangles = std::move(scene->setup.level.triangles)},
                                              .kinds = {*builtin_kind("roamer")}});
    if (!rules) return rules.error();

    const TriangleMesh& geometry = rules->fixed_geometry();
    const CapsuleShape shape = rules->kinds().front().parts.find<Body>()->shape();
    const auto navigation = bake_navigation(geometry, shape);
    if (!navigation) return navigation.error();
    const Vec3 hub = find_largest_floor(geometry, shape).value_or(Vec3{});
    Arena arena{*rules, spread(geometry, shape, *(*navigation)->make_pathfinder(), hub, {seed}),
                geometry.bounds().min.y - 2};
    if (arena.starts.size() < roamer_count) return Error{.cause = "it has too little floor", .file = level.string()};
    return arena;
}

void Roamers::step() {
    fallen_.clear();
    returning_.clear();
    for (const Actor& actor : world_.actors()) {
        if (actor.position().y >= arena_.bottom) continue;
        fallen_.push_back(actor.id);
        returning_.push_back(arena_.starts[actor.user]);
    }
    world_.step({.spawns = returning_, .removals = fallen_});
}

}  // namespace lunge::bench
