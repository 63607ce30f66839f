#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Gives each player room for every item that the game gives, so that nothing that it picks up is lost. Then it warns
/// of any item that a trigger wants and that nothing gives.
void settle_items(std::span<const Reference> references, Scene& scene);

/// Whether a warning is that nothing gives this item.
bool is_of_no_source(const Error& warning, const Symbol& item);

}  // namespace lunge::inline io
