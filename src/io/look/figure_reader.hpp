#pragma once

#include "io/look/figure_files.hpp"
#include "io/look/game_words.hpp"

namespace lunge::figures {

/// Throws `Refusal`.
Figure read_figure(Files& files, const Figure::Reference& name, const Catalog& catalog, const GameWords& game,
                   const Style& style);

}  // namespace lunge::figures
