#pragma once

#include "lunge/sim/rules.hpp"

namespace lunge::app {

/// A running jump on level ground, with a point for each tick: metres ahead, and metres up.
struct JumpArc {
    std::vector<Vec2> points;
    float seconds = 0;

    [[nodiscard]] float height() const;
    [[nodiscard]] float length() const { return points.empty() ? 0 : points.back().x; }
};

struct JumpArcs {
    JumpArc held;
    JumpArc tapped;
};

/// Found by playing it, so every part of the kind has its say. They are empty if it does not jump.
JumpArcs predict_jumps(Kind kind, const Rules& like, const Catalog& catalog);

}  // namespace lunge::app
