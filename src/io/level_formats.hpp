#pragma once

#include <functional>

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "io/text/file_path.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// A level file that has been parsed. Its own properties may define the kinds that its objects then become.
struct OpenLevel {
    Properties properties{};
    /// Adds it, once, to a scene that has no shapes yet.
    std::function<MapCast(const MapSettings&, Scene&)> add_to{};
};

/// In the format that its extension names.
OpenLevel open_level(const FilePath& path, const MapSettings& settings, const Catalog& catalog);

}  // namespace lunge::inline io
