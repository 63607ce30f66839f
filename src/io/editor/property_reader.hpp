#pragma once

#include "io/map_cast.hpp"
#include "lunge/core/function_ref.hpp"

namespace lunge::inline io {

/// How sure it is that an object's properties are meant for Lunge.
enum class Meant { perhaps, surely };

/// Calls `read` with an object's properties as a table of a scene, and marks those that it reads as used.
///
/// A property whose name is one plain word, such as `speed`, may be another tool's. If `read` refuses one, and it is
/// only `perhaps` meant, that is a warning and `read` is called again without it. So `read` must change nothing until
/// it has read all that it wants.
void read_properties(const MapCast::Member& object, Meant meant, Scene& scene, MapCast& cast,
                     FunctionRef<void(const Table&)> read);

/// Adds a warning about a level file, unless there are already many or it has been given.
void warn_once(Error warning, Scene& scene);

/// Fills in `Scene::objects`, once all that reads properties has run. `of_the_file` are the file's own.
void report_unused_properties(MapCast cast, const Properties& of_the_file, Scene& scene);

}  // namespace lunge::inline io
