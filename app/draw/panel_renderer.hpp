#pragma once

#include <vector>

#include "draw/brush.hpp"

namespace lunge::app {

/// Draws one layer of a picture's panels: those in the world, or those over all.
class PanelRenderer {
public:
    void upload(std::span<const Panel> panels, bool over_all);

    [[nodiscard]] bool empty() const { return run_count_ == 0; }

    /// With a brush whose vertex stage is panel.vert.
    void draw(const Brush& brush) const;

private:
    /// Panels that follow each other, and need no more than one sheet.
    struct Run {
        const Sheet* sheet;
        VertexArray quads;
    };

    std::vector<Run> runs_;  ///< Kept from frame to frame, so only the first `run_count_` are in use.
    std::size_t run_count_ = 0;
};

}  // namespace lunge::app
