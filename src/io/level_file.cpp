#include "lunge/io/level_file.hpp"

#include "io/editor/dotted_names.hpp"
#include "io/editor/unused_properties.hpp"
#include "io/gltf/gltf_reader.hpp"
#include "io/level_formats.hpp"
#include "io/mesh_level.hpp"
#include "io/obj/obj_reader.hpp"
#include "io/quake/quake_level.hpp"
#include "io/scene/main_file.hpp"
#include "io/text/text_file.hpp"
#include "io/tilemap/map_level.hpp"
#include "lunge/core/text.hpp"

namespace lunge {

bool is_level_file(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 4> solid{".obj", ".gltf", ".glb", ".map"};
    return is_tile_map(path) || std::ranges::count(solid, extension_of(path)) > 0;
}

OpenLevel io::open_level(const FilePath& path, const MapSettings& settings, const Catalog& catalog) {
    const std::string extension = extension_of(path);
    if (!is_level_file(path)) {
        const std::string advice = extension == ".blend" || extension == ".fbx" ? "; export it as glTF" : "";
        throw Refusal({.cause = "files ending in " + in_quotes(extension) +
                                " cannot be read: a level ends in '.glb', '.gltf', '.map', '.obj', '.tmx', '.tmj', "
                                "'.json' or '.ldtk', and a scene in '.toml'" +
                                advice,
                       .file = path_text(path)});
    }
    if (is_tile_map(path)) {
        const auto map = std::make_shared<TileMap>(read_tile_map(path, settings));
        if (extension == ".ldtk") put_dots_in_names(*map, catalog);
        return {map->properties, [map, path](const MapSettings& chosen, Scene& scene) {
                    scene.setup.dimensions = 2;
                    MapCast cast = add_map(std::exchange(*map, {}), chosen, scene);
                    cast.fingerprint = fingerprint_of(read_text_file(path, most_map_megabytes));
                    return cast;
                }};
    }
    if (extension == ".map") {
        const auto map = std::make_shared<QuakeMap>(read_quake_map(path));
        const auto world = std::ranges::find(map->entities, "worldspawn", &QuakeEntity::type);
        return {world != map->entities.end() ? world->properties : Properties{},
                [map, path](const MapSettings& chosen, Scene& scene) {
                    return add_quake_map(std::exchange(*map, {}), path.parent_path(), chosen, scene);
                }};
    }
    const Affine to_world = Affine::of_units(settings.units_per_metre.value_or(1), settings.z_is_up.value_or(false));
    const auto meshes =
        std::make_shared<MeshFile>(extension == ".obj" ? read_obj(path, to_world) : read_gltf(path, to_world));
    return {meshes->properties, [meshes](const MapSettings& chosen, Scene& scene) {
                return add_meshes(std::move(*meshes), chosen, scene);
            }};
}

Result<Scene> load_level(const std::filesystem::path& path, const Catalog& catalog) {
    return load_level(nullptr, path, catalog);
}

Result<Scene> load_level(std::shared_ptr<const FileSystem> files, const std::filesystem::path& path,
                         const Catalog& catalog) {
    return catch_refusal(path_text(path), [&] {
        Scene scene;
        scene.file = path_text(path);
        scene.files = {path};
        scene.setup.catalog = catalog;
        scene.file_system = std::move(files);
        const MapSettings settings;
        const OpenLevel level = open_level(main_file_of(scene), settings, catalog);
        report_unused_properties(level.add_to(settings, scene), level.properties, scene);
        return scene;
    });
}

}  // namespace lunge
