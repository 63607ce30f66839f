#include "lunge/io/level_file.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/map_level.hpp"
#include "io/obj_reader.hpp"
#include "io/refusal.hpp"
#include "io/text_file.hpp"

namespace lunge {

Result<LevelFile> load_level(const std::filesystem::path& path) {
    const std::string file = path_text(path);
    return catch_refusal(file, [&] {
        if (is_tile_map(path)) {
            Scene scene;
            add_map(read_tile_map(path, {}), {}, scene);
            std::erase_if(scene.setup.level.triangles, [](const Triangle& triangle) { return triangle.surface != 0; });
            return LevelFile{std::move(scene.setup.level.triangles), std::move(scene.warnings), 2};
        }
        if (extension_of(path) != ".obj") {
            throw Refusal({.cause = "files ending in " + in_quotes(extension_of(path)) +
                                    " cannot be read: a level ends in '.obj', '.tmx', '.tmj', '.json' or '.ldtk', and "
                                    "a scene in '.toml'",
                           .file = file});
        }
        LevelFile level = read_obj(path);
        const auto slivers = std::ranges::count(level.triangles, Vec3{}, &Triangle::normal);
        if (slivers > 0) {
            const std::string count = std::to_string(slivers) + (slivers == 1 ? " triangle" : " triangles");
            level.warnings.push_back({.cause = "left out " + count + " with no area", .file = file});
        }
        return level;
    });
}

}  // namespace lunge
