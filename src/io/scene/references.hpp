#pragma once

#include "io/kinds/kind_reader.hpp"
#include "lunge/io/scene.hpp"

// Names in tuning that stand for something else in the scene.

namespace lunge::inline io {

/// Refuses a name that stands for nothing. One for a zone is only a warning, since kinds are shared between levels.
void check_references(std::span<const Reference> references, const KindReader& kinds, Scene& scene);

/// Adds the built-in kinds that tuning names, and that no actor or spawner has brought.
void add_named_kinds(const KindReader& kinds, Scene& scene);

}  // namespace lunge::inline io
