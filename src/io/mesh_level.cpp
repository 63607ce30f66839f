#include "io/mesh_level.hpp"

#include "io/convex_hull.hpp"
#include "io/editor/water_shape.hpp"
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
        const std::vector<MeshVerdict> verdicts = judge_objects(file_, settings_, scene_);
        measure_ladders(verdicts);
        for (std::size_t index = 0; index < verdicts.size(); ++index) add_object(file_.objects[index], verdicts[index]);
        shape_zones();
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
    // One that is modelled in parts is the box round them all.
    void measure_ladders(std::span<const MeshVerdict> verdicts) {
        for (std::size_t index = 0; index < verdicts.size(); ++index) {
            const std::size_t leader = verdicts[index].leader;
            if (verdicts[leader].role != Role::ladder || !file_.objects[leader].has_children) continue;
            for (const Triangle& triangle : triangles_in(file_.objects[index]))
                ladders_[leader].include(triangle.bounds());
        }
    }

    void add_object(MeshObject& object, const MeshVerdict& verdict) {
        std::vector<Triangle> triangles = triangles_in(object);
        assembly_.measure(triangles);
        const bool is_mesh = !triangles.empty();
        const bool is_shape = verdict.role == Role::solid || verdict.role == Role::scenery;
        const std::string noun = is_mesh ? "mesh" : object.noun;
        const std::string name = stem_of(object.name);
        const bool is_a_lamp = object.lamp && (verdict.unwanted || verdict.role != Role::drop);
        if (is_a_lamp) {
            scene_.appearance.lamps.push_back(*object.lamp);
            assembly_.record({"lamp", "light", ""}, name);
        }
        if (!is_mesh && (verdict.unwanted || (is_shape && verdict.drawn))) return add_empty(object, verdict, is_a_lamp);
        if (verdict.role == Role::start && assembly_.cast().start) {
            assembly_.placer().keep(placed(object, verdict, triangles), LevelAssembly::left_out);
            return assembly_.record({LevelAssembly::left_out, noun, "as the start is taken"}, name);
        }
        const bool unseen = is_shape && !(verdict.drawn && object.visible);
        assembly_.record({fate_of(verdict.role), noun, verdict.reason + (unseen ? ", unseen" : "")}, name);
        if (!is_mesh && verdict.role != Role::drop) triangles = cube_of(object);
        if (verdict.role == Role::ladder && ladders_.contains(verdict.leader))
            triangles = box_triangles(ladders_.at(verdict.leader));
        const Placer::Object part = placed(object, verdict, triangles);
        if (verdict.role == Role::solid) {
            add_solid(object, verdict, part, std::move(triangles));
        } else if (is_zone(verdict.role)) {
            add_zone(object, verdict, part, std::move(triangles));
        } else if (verdict.role != Role::scenery && verdict.role != Role::drop) {
            assembly_.placer().add_marker(part, verdict);
        } else {
            assembly_.placer().keep(part, fate_of(verdict.role));
            if (verdict.role == Role::scenery) add_scenery(object, verdict);
        }
    }

    // One that marks nothing.
    void add_empty(const MeshObject& object, const MeshVerdict& verdict, bool is_a_lamp) {
        const bool is_left_out = !is_a_lamp && !object.has_children;
        if (is_left_out) assembly_.record({LevelAssembly::left_out, object.noun, ""}, stem_of(object.name));
        assembly_.placer().keep(placed(object, verdict, {}),
                                is_left_out ? LevelAssembly::left_out : (is_a_lamp ? "lamp" : "group"));
    }

    [[nodiscard]] Placer::Object placed(const MeshObject& object, const MeshVerdict& verdict,
                                        std::span<const Triangle> shape) const {
        const Vec3 origin = rounded(object.frame.at({}));
        Bounds box = shape.empty() ? Bounds{origin, origin} : Bounds{};
        for (const Triangle& triangle : shape) box.include(triangle.bounds());
        const Vec3 ahead =
            rounded(settings_.z_is_up.value_or(false) ? object.frame.axes[1] : object.frame.axes[2] * -1);
        return {.feet = object.runs.empty() ? box.center() : flat(box.center()) + up(box.min.y),
                .yaw = is_finite(ahead) ? yaw_of(ahead) : 0,
                .place = object.place,
                .name = object.name,
                .bounds = box,
                .properties = verdict.properties};
    }

    // It turns about its origin, as in an editor; but an origin that is far outside it has only been left behind.
    void add_solid(MeshObject& object, const MeshVerdict& verdict, const Placer::Object& part,
                   std::vector<Triangle> triangles) {
        const MeshObject& leader = file_.objects[verdict.leader];
        const Vec3 origin = rounded(leader.frame.at({}));
        const bool is_meant = &leader != &object || part.bounds.grown(0.5F).contains(origin);
        SolidKeys keys = assembly_.placer().read_solid(part, is_meant ? origin : part.bounds.center());
        if (keys.name.empty()) keys.name = leader.name;
        const ColliderId collider =
            assembly_.placer().add_solid(part, keys, verdict.convex ? convex_hull(triangles) : std::move(triangles));
        if (collider != fixed_collider) carriers_.emplace(verdict.leader, collider);
        if (verdict.drawn) draw(object, collider);
    }

    void add_scenery(MeshObject& object, const MeshVerdict& verdict) {
        if (const auto pickup = pickups_.find(verdict.leader); pickup != pickups_.end()) {
            if (object.visible) scene_.appearance.drawn_zones.insert(pickup->second);
            return draw(object, fixed_collider, pickup->second);
        }
        const auto carrier = carriers_.find(verdict.leader);
        draw(object, carrier != carriers_.end() ? carrier->second : fixed_collider);
    }

    void add_zone(MeshObject& object, const MeshVerdict& verdict, Placer::Object part,
                  std::vector<Triangle> triangles) {
        // A ladder or a key may be modelled as thin as a real one, which a body could stand beside and never touch.
        const auto widen_to = [&part](float least) {
            const auto lack = [least](float width) { return std::max(0.0F, least - width) / 2; };
            part.bounds = part.bounds.grown({lack(part.bounds.size().x), 0, lack(part.bounds.size().z)});
        };
        if (verdict.role == Role::ladder) widen_to(0.3F);
        if (verdict.role == Role::pickup && shows_itself(object, Role::pickup)) widen_to(0.8F);
        const std::size_t zone = assembly_.placer().add_zone(part, verdict.role);
        const bool moves = scene_.setup.level.zones[zone].motion.moves();
        if (verdict.role == Role::ladder && ladders_.contains(verdict.leader))
            scene_.appearance.drawn_zones.insert(zone);
        if ((verdict.role == Role::water || verdict.role == Role::hazard) && !moves)
            to_shape_.emplace_back(zone, std::move(triangles));
        if (verdict.role == Role::pickup) pickups_.emplace(verdict.leader, zone);
        const bool is_drawn =
            object.visible && shows_itself(object, verdict.role) && (!moves || verdict.role == Role::pickup);
        if (!is_drawn) return;
        if (verdict.role != Role::hazard) scene_.appearance.drawn_zones.insert(zone);
        draw(object, fixed_collider, verdict.role == Role::pickup ? std::optional(zone) : std::nullopt);
    }

    // A mesh with no material only marks out a box, and the program has its own ways to show that. Its water is also
    // better than one of a flat colour, which would hide the swimmer.
    [[nodiscard]] bool shows_itself(const MeshObject& object, Role role) const {
        return std::ranges::any_of(object.runs, [&](const MeshObject::Run& run) {
            const Scenery::Material& material = file_.materials[run.material];
            if (role == Role::water) return material.image.has_value();
            return role == Role::hazard ||
                   (run.material != 0 && (role == Role::pickup || role == Role::ladder || role == Role::launch));
        });
    }

    void draw(MeshObject& object, ColliderId collider, std::optional<std::size_t> zone = {}) {
        if (!object.visible) return;
        const Vec3 origin =
            collider != fixed_collider ? scene_.setup.level.platforms[collider - 1].motion.origin : Vec3{};
        for (MeshObject::Run& run : object.runs) {
            for (Scenery::Corner& corner : run.corners) corner.position -= origin;
            assembly_.add_drawn(std::move(run.corners), file_.materials[run.material], run.material, collider, zone);
        }
    }

    // Water and hazards, once the floors are known. Any further zones go last, so that the others keep their places.
    void shape_zones() {
        std::vector<Zone>& zones = scene_.setup.level.zones;
        WaterShaper shaper(scene_.setup.level.triangles);
        for (const auto& [zone, triangles] : to_shape_) {
            const std::vector<Bounds> boxes = zones[zone].type == Zone::Type::water
                                                  ? shaper.boxes_of(triangles)
                                                  : shaper.boxes_round(triangles, zones[zone].bounds);
            zones[zone].bounds = boxes.front();
            for (const Bounds& box : std::span(boxes).subspan(1)) {
                if (scene_.appearance.drawn_zones.contains(zone)) scene_.appearance.drawn_zones.insert(zones.size());
                zones.push_back(zones[zone]);
                zones.back().bounds = box;
            }
        }
    }

    MeshFile& file_;
    const MapSettings& settings_;
    Scene& scene_;
    LevelAssembly assembly_;
    // By the place of a leader in the file's objects.
    std::map<std::size_t, ColliderId> carriers_;
    std::map<std::size_t, std::size_t> pickups_;
    std::map<std::size_t, Bounds> ladders_;
    std::vector<std::pair<std::size_t, std::vector<Triangle>>> to_shape_;  ///< With the places of their zones.
};

}  // namespace

MapCast add_meshes(MeshFile file, const MapSettings& settings, Scene& scene) {
    return MeshLevelBuilder(file, settings, scene).build();
}

}  // namespace lunge::inline io
