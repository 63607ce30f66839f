#include "draw/panel_renderer.hpp"

#include "draw/sheet.hpp"

namespace lunge::app {
namespace {

struct PanelQuad {
    Vec3 center;
    Vec3 half_x;
    Vec3 half_y;
    Rect source;  // in shares of the sheet, from its bottom left; of no width with no sheet
    Vec3 color;
    float opacity = 0;
};

Rect shares_of_sheet(const Panel& panel) {
    if (panel.sheet == nullptr) return {};
    const Rect whole = panel.sheet->whole();
    const auto& [x, y, width, height] = panel.source;
    return {x / whole.width, 1 - (y + height) / whole.height, width / whole.width, height / whole.height};
}

}  // namespace

void PanelRenderer::upload(std::span<const Panel> panels, bool over_all) {
    run_count_ = 0;
    std::vector<PanelQuad> quads;
    const Sheet* sheet = nullptr;
    const auto end_run = [&] {
        if (quads.empty()) return;
        if (run_count_ == runs_.size()) runs_.push_back({sheet, {{3, 3, 3, 4, 4}, VertexArray::Step::per_instance}});
        Run& run = runs_[run_count_++];
        run.sheet = sheet;
        run.quads.fill<PanelQuad>(quads);
        quads.clear();
    };
    for (const Panel& panel : panels) {
        if (panel.is_over_all != over_all || panel.opacity <= 0) continue;
        if (panel.sheet != nullptr) {
            if (panel.source.width <= 0) continue;
            if (sheet != nullptr && sheet != panel.sheet) end_run();
            sheet = panel.sheet;
        }
        quads.push_back({panel.center, panel.half_x, panel.half_y, shares_of_sheet(panel), panel.color, panel.opacity});
    }
    end_run();
}

void PanelRenderer::draw(const Brush& brush) const {
    for (const Run& run : std::span(runs_).first(run_count_)) {
        if (run.sheet != nullptr) run.sheet->bind();
        run.quads.draw_instances(GL_TRIANGLE_STRIP, 4, brush.views);
    }
}

}  // namespace lunge::app
