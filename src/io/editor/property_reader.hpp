#pragma once

#include "io/map_cast.hpp"
#include "lunge/core/function_ref.hpp"

namespace lunge::inline io {

/// A wrong property may be another tool's, so it is a warning, and never refuses a level.
enum class OnMistake {
    skip_the_property,
    skip_the_object,  ///< For what would be wrong without it: a lock with no condition is an open door.
};

/// Calls `read` with an object's properties as a table of a scene, and marks those that it reads as used. If it refuses
/// one, it may be called again without that, so it must change nothing until it has read all that it wants. Returns
/// whether the object was read.
bool read_properties(const MapCast::Member& object, OnMistake on_mistake, Scene& scene, MapCast& cast,
                     FunctionRef<void(const Table&)> read);

/// Adds a warning about a level file, unless there are already many or it has been given.
void warn_once(Error warning, Scene& scene);

}  // namespace lunge::inline io
