#include "draw/layout.hpp"

#include <cmath>
#include <limits>

namespace lunge::app {
namespace {

constexpr float panel_gap = 6;

// With the gap round it, less a little, so that a place that has been moved clear does not count as too near.
bool is_too_near(const Rect& place, const Rect& taken) {
    constexpr float gap = panel_gap - 0.1F;
    return place.overlaps({taken.x - gap, taken.y - gap, taken.width + 2 * gap, taken.height + 2 * gap});
}

}  // namespace

Rect Layout::free_below(Rect place) const {
    for (;;) {
        const auto other = std::ranges::find_if(taken_, [&](const Rect& taken) { return is_too_near(place, taken); });
        if (other == taken_.end()) return place;
        place.y = other->bottom() + panel_gap;
    }
}

std::optional<Rect> Layout::free_near(const Rect& place) const {
    const Vec2 most{extent_.x - place.width - panel_gap, extent_.y - place.height - panel_gap};
    if (std::min(most.x, most.y) < panel_gap) return std::nullopt;
    std::optional<Rect> best;
    float least = std::numeric_limits<float>::infinity();
    const auto consider = [&](float x, float y) {
        const Rect moved{std::clamp(x, panel_gap, most.x), std::clamp(y, panel_gap, most.y), place.width, place.height};
        const float way = std::hypot(moved.x - place.x, moved.y - place.y);
        if (way >= least || std::ranges::any_of(taken_, [&](const Rect& taken) { return is_too_near(moved, taken); }))
            return;
        least = way;
        best = moved;
    };
    consider(place.x, place.y);
    for (const Rect& taken : taken_) {
        consider(place.x, taken.bottom() + panel_gap);
        consider(place.x, taken.y - panel_gap - place.height);
        consider(taken.right() + panel_gap, place.y);
        consider(taken.x - panel_gap - place.width, place.y);
    }
    return best;
}

}  // namespace lunge::app
