#pragma once

#include "lunge/io/scene.hpp"

// A scene whose text and geometry come from an engine's own editor.

namespace lunge {

struct HostMesh {
    std::string name{};
    std::vector<Triangle> triangles{};
    /// Each name and value, as on an object in a level editor: {"friction", "0.05"}.
    std::vector<std::pair<std::string, std::string>> properties{};
};

struct SceneSources {
    std::filesystem::path path{};               ///< With a `text`, it only says where the scene would be.
    std::optional<std::string> text{};          ///< In place of the file at `path`.
    std::shared_ptr<const FileSystem> files{};  ///< Null for the disk.
    std::span<const HostMesh> solids{};         ///< They join the level before anyone is placed in it.
    std::span<const HostMesh> shapes{};         ///< They become `Level::shapes`, in order.
};

Result<Scene> assemble_scene(const SceneSources& sources, const Catalog& catalog = standard_catalog(),
                             Executor* executor = nullptr);

/// Every built-in kind, as a scene with this catalog has it, in the order of their names.
Result<std::vector<Kind>> all_builtin_kinds(const Catalog& catalog = standard_catalog());

}  // namespace lunge
