#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::figures {

/// Reads the figure files that the scene's kinds name, and adds those and their warnings to it. The references say
/// where each is named. Throws `Refusal`.
void check_outfits(std::span<const Reference> references, Scene& scene);

}  // namespace lunge::figures
