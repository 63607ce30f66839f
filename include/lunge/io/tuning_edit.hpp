#pragma once

#include "lunge/io/scene.hpp"

namespace lunge {

/// A new value for one field of a scene's tuning.
struct TuningEdit {
    std::optional<KindId> kind;  ///< In `Setup::kinds`; with none, `table` names a system.
    std::string table;           ///< The name of a part or a system.
    std::string field;
    Setting value;
    /// For a list or a table, in a scene that `apply_edit` has already changed: the value that its files give. Only
    /// what differs from that is then written.
    std::optional<Setting> before{};
};

/// Also to the kind's variants. It refuses, and changes nothing, if there is no such field or the result makes no
/// sense.
[[nodiscard]] std::optional<Error> apply_edit(const TuningEdit& edit, Setup& setup);

struct EditedFile {
    std::filesystem::path path;
    std::string bytes;
};

/// The scene's files as they are now on disk, with the edits in them. Comments, layout and line ends stay as they are.
/// An edit goes to the player, or to the actors and spawners that changed the kind, or else to the kind itself.
Result<std::vector<EditedFile>> files_with_edits(const Scene& scene, std::span<const TuningEdit> edits);

}  // namespace lunge
