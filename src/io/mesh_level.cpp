#include "io/mesh_level.hpp"

#include "io/convex_hull.hpp"
#include "io/level_assembly.hpp"
#include "io/mesh_roles.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

std::vector<Triangle> triangles_in(const MeshObject& object) {
    std::vector<Triangle> triangles;
    for (const MeshObject::Run& run : object.runs) {
        const std::vector<Scenery::Corner>& corners = run.corners;
        if (triangles.empty()) triangles.reserve(corners.size() / 3);
        for (std::size_t at = 0; at + 2 < corners.size(); at += 3)
            triangles.push_back({corners[at].position, corners[at + 1].position, corners[at + 2].position});
    }
    return triangles;
}

// As Blender draws an empty of the type "cube".
std::vector<Triangle> cube_of(const MeshObject& empty) {
    std::vector<Triangle> cube = box_triangles(Bounds{{}, {}}.grown(1));
    for (Triangle& triangle : cube) {
        for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c})
            *corner = in_reach(empty.frame.at(precise(*corner)), empty.place);
        if (empty.frame.mirrors()) std::swap(triangle.b, triangle.c);
    }
    return cube;
}

// No mesh file is sure to be in metres, or to have Y up.
std::optional<std::string> doubt_of_scale(const Scene& scene, const MapSettings& settings) {
    constexpr float tallest = 200;
    constexpr float widest = 10'000;
    constexpr float smallest = 3;
    const Vec3 size = scene.appearance.scenery.bounds_in_file.size();
    const std::string measures = "it measures " + hundredths_text(size.x) + " x " + hundredths_text(size.y) + " x " +
                                 hundredths_text(size.z) + " m";
    double facing_y = 0;
    double facing_z = 0;
    for (const Triangle& triangle : scene.setup.level.triangles) {
        const Vec3 area = cross(triangle.b - triangle.a, triangle.c - triangle.a);
        facing_y += std::abs(area.y);
        facing_z += std::abs(area.z);
    }
    if (!settings.z_is_up && facing_z > 2 * facing_y && size.z < std::min(size.x, size.y) / 2)
        return measures + ", and seems to stand on its edge; if Z is up in it, a scene can set [map] up = \"z\"";
    if (settings.units_per_metre) return std::nullopt;
    if (size.y > tallest || std::max(size.x, size.z) > widest)
        return measures + "; if its units are centimetres, say, a scene can set [map] units_per_metre = 100";
    if (std::max({size.x, size.y, size.z}) < smallest)
        return measures + ", which is tiny; a scene can enlarge it with [map] units_per_metre = 0.1, say";
    return std::nullopt;
}

class MeshLevelBuilder {
public:
    MeshLevelBuilder(MeshFile& file, const MapSettings& settings, Scene& scene)
        : file_(file),
          settings_(settings),
          scene_(scene),
          assembly_(scene, file.file, settings.units_per_metre.value_or(1), settings.z_is_up.value_or(false)) {}

    MapCast build() {
        const std::vector<MeshVerdict> verdicts = judge_objects(file_, settings_);
        for (std::size_t index = 0; index < verdicts.size(); ++index) add_object(file_.objects[index], verdicts[index]);
        if (scene_.appearance.scenery.triangles_in_file == 0)
            refuse_at({.file = file_.file}, "it has no triangles, so nothing to stand on");
        const auto slivers =
            static_cast<std::size_t>(std::ranges::count(scene_.setup.level.triangles, Vec3{}, &Triangle::normal));
        if (slivers > 0) file_.warn("left out " + counted(slivers, "triangle") + " with no area");
        if (std::optional<std::string> doubt = doubt_of_scale(scene_, settings_)) file_.warn(*std::move(doubt));
        scene_.warnings.insert(scene_.warnings.end(), file_.warnings.begin(), file_.warnings.end());
        scene_.files.insert(scene_.files.end(), file_.files.begin(), file_.files.end());
        scene_.appearance.scenery.images = std::move(file_.images);
        assembly_.cast().fingerprint = file_.fingerprint;
        return assembly_.finish();
    }

private:
    void add_object(MeshObject& object, const MeshVerdict& verdict) {
        std::vector<Triangle> triangles = triangles_in(object);
        assembly_.measure(triangles);
        const bool is_mesh = !triangles.empty();
        const bool is_shape = verdict.role == Role::solid || verdict.role == Role::scenery;
        const std::string noun = is_mesh ? "mesh" : object.noun;
        const std::string name = stem_of(object.name);
        if (object.lamp && (verdict.unwanted || verdict.role != Role::drop)) {
            scene_.appearance.lamps.push_back(*object.lamp);
            assembly_.record({"lamp", "light", ""}, name);
            if (!is_mesh && (verdict.unwanted || is_shape)) return;
        }
        if (!is_mesh && (verdict.unwanted || (is_shape && verdict.drawn))) {
            if (!object.has_children) assembly_.record({LevelAssembly::left_out, noun, ""}, name);
            return;
        }
        if (verdict.role == Role::start && assembly_.cast().start)
            return assembly_.record({LevelAssembly::left_out, noun, "as the start is taken"}, name);
        const bool unseen = is_shape && !(verdict.drawn && object.visible);
        assembly_.record({fate_of(verdict.role), noun, verdict.reason + (unseen ? ", unseen" : "")}, name);
        if (verdict.role == Role::drop) return;
        if (!is_mesh) triangles = cube_of(object);

        ColliderId collider = fixed_collider;
        if (verdict.role == Role::solid) {
            collider = assembly_.add_solid(verdict.convex ? convex_hull(triangles) : std::move(triangles),
                                           surface_of(verdict.properties), motion_of(verdict.properties, object.place),
                                           object.name);
        } else if (verdict.role != Role::scenery) {
            add_marker(object, verdict, triangles);
        }
        // Spikes and lava are worth seeing, but the program has its own ways to show the other markers.
        const bool is_still_hazard =
            verdict.role == Role::hazard && !motion_of(verdict.properties, object.place).moves();
        if (unseen || !object.visible || !(is_shape || is_still_hazard)) return;
        for (MeshObject::Run& run : object.runs)
            assembly_.add_drawn(std::move(run.corners), file_.materials[run.material], run.material, collider);
    }

    void add_marker(const MeshObject& object, const MeshVerdict& verdict, std::span<const Triangle> shape) {
        Bounds box;
        for (const Triangle& triangle : shape) box.include(triangle.bounds());
        const Vec3 feet = object.runs.empty() ? box.center() : flat(box.center()) + up(box.min.y);
        const Vec3 ahead =
            rounded(settings_.z_is_up.value_or(false) ? object.frame.axes[1] : object.frame.axes[2] * -1);
        const float yaw = is_finite(ahead) ? yaw_of(ahead) : 0;
        assembly_.add_marker(verdict, box, {{}, feet, yaw, object.place, object.name}, verdict.properties);
    }

    MeshFile& file_;
    const MapSettings& settings_;
    Scene& scene_;
    LevelAssembly assembly_;
};

}  // namespace

MapCast add_meshes(MeshFile file, const MapSettings& settings, Scene& scene) {
    return MeshLevelBuilder(file, settings, scene).build();
}

}  // namespace lunge::inline io
