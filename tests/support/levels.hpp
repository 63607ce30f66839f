#pragma once

#include "lunge/io/level_file.hpp"
#include "support/play.hpp"

namespace lunge::test {

/// A level file with a player added; or with `keys`, as the level of a scene that has those.
inline Result<Scene> scene_of_level(const std::string& name, const std::string& bytes, const std::string& keys = "") {
    TempFolder folder;
    const std::filesystem::path level = folder.write(name, bytes);
    return load_scene(keys.empty() ? level : folder.write("scene.toml", "level = '" + name + "'\n" + keys));
}

/// Its notes and its warnings, a line each.
inline std::string account_of(const Scene& scene) {
    std::string text;
    for (const std::string& note : scene.notes) text += note + "\n";
    for (const Error& warning : scene.warnings) text += warning.message() + "\n";
    return text;
}

inline Bounds solid_bounds(const Scene& scene) {
    Bounds bounds;
    for (const Triangle& triangle : scene.setup.level.triangles) bounds.include(triangle.bounds());
    return bounds;
}

/// Of its fixed solids, as seen from above, where what faces down counts against it.
inline float upward_area(const Scene& scene) {
    float area = 0;
    for (const Triangle& face : scene.setup.level.triangles) area += cross(face.b - face.a, face.c - face.a).y / 2;
    return area;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace lunge::test
