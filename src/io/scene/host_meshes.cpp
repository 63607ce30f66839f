#include "io/scene/host_meshes.hpp"

#include "io/editor/placer.hpp"
#include "io/editor/property_reader.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

Placer::Object object_for(const HostMesh& mesh, const std::string& sort, std::size_t place) {
    Placer::Object object{.name = mesh.name};
    object.place.key = sort + " " + (mesh.name.empty() ? std::to_string(place) : in_quotes(mesh.name));
    for (const auto& [name, value] : mesh.properties) object.properties.set(name, value);
    for (const Triangle& triangle : mesh.triangles) object.bounds.include(triangle.bounds());
    return object;
}

void warn_about(const Placer::Object& object, std::string cause, Scene& scene) {
    scene.warnings.push_back({.cause = std::move(cause), .key = object.place.key});
}

SolidKeys read_host_keys(const Placer::Object& object, Placer& placer, Scene& scene) {
    SolidKeys keys = placer.read_solid(object, object.bounds.empty() ? Vec3{} : object.bounds.center());
    if (scene.setup.dimensions == 2 &&
        (object.bounds.min.z > 0 || object.bounds.max.z < 0 || object.bounds.size().z == 0))
        warn_about(object, "it does not cross the plane z = 0, so in 2D nothing collides with it", scene);
    const Properties unused = object.properties.unused();
    for (const auto& [name, entry] : unused.all()) {
        static_cast<void>(object.properties.find(name));
        const bool is_known = std::ranges::count(solid_keys, name.substr(0, name.find('.'))) > 0;
        warn_about(object,
                   "its property " + in_quotes(entry->name) +
                       (is_known ? " is not used" : " is not known" + suggestion(name, solid_keys)),
                   scene);
    }
    return keys;
}

}  // namespace

void add_host_meshes(const SceneSources& sources, MapCast& cast, SceneId& id, Scene& scene) {
    Placer placer(scene, cast);
    for (std::size_t place = 0; place < sources.solids.size(); ++place) {
        const HostMesh& mesh = sources.solids[place];
        const Placer::Object object = object_for(mesh, "solid", place);
        placer.add_solid(object, read_host_keys(object, placer, scene), mesh.triangles);
        id.add_solid(hash_bytes(std::as_bytes(std::span(mesh.triangles)), 0));
    }
    for (std::size_t place = 0; place < sources.shapes.size(); ++place) {
        const HostMesh& mesh = sources.shapes[place];
        const Placer::Object object = object_for(mesh, "shape", place);
        const SolidKeys keys = read_host_keys(object, placer, scene);
        if (keys.motion) warn_about(object, "its host moves it, so it is no platform and no door", scene);
        for (Triangle& triangle : scene.setup.level.shapes.emplace_back(mesh.triangles))
            triangle.surface = keys.surface;
    }
}

}  // namespace lunge::inline io
