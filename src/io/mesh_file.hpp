#pragma once

#include "io/affine.hpp"
#include "io/properties.hpp"
#include "io/text/file_path.hpp"
#include "lunge/io/rig.hpp"
#include "lunge/io/scene.hpp"

// What an OBJ or a glTF file holds, in the world's metres and axes, before anything is made of it.

namespace lunge::inline io {

struct MeshObject {
    /// Triangles that share a material.
    struct Run {
        std::uint32_t material = 0;
        std::vector<Scenery::Corner> corners{};
        std::vector<Rig::Grip> grips{};  ///< Of a skinned one: by corner, with its skin's own numbers for bones.
    };

    std::string name{};
    std::string mesh_name{};
    Properties properties{};
    Error place{};
    Affine frame{};
    std::optional<std::size_t> parent{};  ///< It comes earlier.
    bool has_children = false;
    bool visible = true;
    const char* noun = "empty";  ///< Or "camera" or "light", of one with no triangles.
    std::vector<Run> runs{};
    std::optional<Appearance::Lamp> lamp{};
};

struct MeshFile {
    static constexpr std::size_t most_objects = 1'000'000;

    /// Adds an image from a file of its own, or warns that it is missing. A file is read only once.
    std::optional<std::uint32_t> add_image(const FilePath& path);
    std::optional<std::uint32_t> add_image(std::string name, std::string bytes);
    void warn(std::string cause, int line = 0);

    std::string file{};
    std::uint64_t fingerprint = 0;
    Properties properties{};  ///< Of the whole scene.
    std::vector<MeshObject> objects{};
    std::vector<Scenery::Material> materials{{}};  ///< The first is for what has none.
    std::vector<Scenery::Image> images{};
    std::vector<std::filesystem::path> files{};  ///< The others that it names.
    std::vector<Error> warnings{};

private:
    std::map<std::filesystem::path, std::optional<std::uint32_t>> images_by_path_;
    std::size_t image_bytes_ = 0;
};

/// A colour of linear light, as a screen shows it.
Color screen_color(double red, double green, double blue);

}  // namespace lunge::inline io
