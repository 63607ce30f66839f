#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Finds what makes no sense in the attacks of the kinds that a scene uses. Since kinds are shared between levels, and
/// a host can give items and deal damage too, all but a part that cannot be used are warnings.
void check_attacks(std::span<const Reference> references, Scene& scene);

}  // namespace lunge::inline io
