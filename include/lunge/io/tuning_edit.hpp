#pragma once

#include "lunge/io/scene.hpp"

namespace lunge {

/// A new value for one field of a scene's tuning.
struct TuningEdit {
    std::optional<KindId> kind;  ///< In `Setup::kinds`; with none, `table` names a system.
    std::string table;           ///< The name of a part or a system.
    std::string field;           ///< Empty for a table whose keys are the user's own, such as `attacks`.
    Setting value;
    /// The value that it was changed from, as the scene's files give it. Of a list or a table, only what differs from
    /// that is then applied and written, so the rest stays as each variant, or a later edit of the files, has it.
    std::optional<Setting> before{};
};

/// Also to the kind's variants. It refuses, and changes nothing, if there is no such field or the result makes no
/// sense.
[[nodiscard]] std::optional<Error> apply_edit(const TuningEdit& edit, Setup& setup);

/// What the field now is; of a kind with variants, in the first that has it.
std::optional<Setting> value_in(const Setup& setup, const TuningEdit& edit);

struct EditedFile {
    std::filesystem::path path;
    std::string bytes;
};

/// The scene's files as they are now on disk, with the edits in them. Comments, layout and line ends stay as they are.
/// An edit goes to the player, or to the actors and spawners that changed the kind, or else to the kind itself.
Result<std::vector<EditedFile>> files_with_edits(const Scene& scene, std::span<const TuningEdit> edits);

}  // namespace lunge
