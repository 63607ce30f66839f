#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "lunge/core/vector.hpp"

namespace lunge::app {

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Vec2 middle() const { return {x + width / 2, y + height / 2}; }

    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
    }

    [[nodiscard]] bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    [[nodiscard]] bool overlaps_any(std::span<const Rect> others) const {
        return std::ranges::any_of(others, [this](const Rect& other) { return overlaps(other); });
    }
};

/// The parts of a screen that panels have taken in one frame, so that later ones keep clear of them.
class Layout {
public:
    explicit Layout(Vec2 extent = {}) : extent_(extent) {}

    /// Takes a place as it is.
    Rect take(const Rect& place) { return taken_.emplace_back(place); }

    /// The place, moved down until it is free.
    [[nodiscard]] Rect free_below(Rect place) const;
    Rect take_below(const Rect& place) { return take(free_below(place)); }

    /// The place, moved the least way that leaves it on the screen and free. There is none if one move will not do.
    [[nodiscard]] std::optional<Rect> free_near(const Rect& place) const;

    [[nodiscard]] std::span<const Rect> taken() const { return taken_; }

private:
    Vec2 extent_;
    std::vector<Rect> taken_;
};

}  // namespace lunge::app
