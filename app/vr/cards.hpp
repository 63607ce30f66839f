#pragma once

#include "draw/picture.hpp"
#include "draw/sheet.hpp"

namespace lunge::app {

/// Where a card is shown: its middle, and the way and the length in the world of one unit to its right and up it.
struct Placing {
    Vec3 center{};
    Vec3 right{};
    Vec3 above{};

    /// Turned to a viewer. It is upright, unless it is so far above or below that it could not then be read.
    static Placing facing(Vec3 viewer, Vec3 center, float metres_per_unit);

    /// By units of a canvas, so y is down.
    [[nodiscard]] Placing moved(Vec2 by) const { return {center + right * by.x - above * by.y, right, above}; }
};

/// Shares one frame's sheet out as cards, and shows them in the world.
class Cards {
public:
    /// The sheet's units to the left of `reserved` are the caller's own.
    Cards(Sheet& sheet, float reserved) : sheet_(sheet), reserved_(reserved), next_{reserved + gap, gap} {}

    /// Keeps cards from bleeding into each other when they are seen from afar.
    static constexpr float gap = 8;

    [[nodiscard]] Canvas& canvas() { return sheet_.canvas(); }

    /// A place to draw in. There is none if the sheet is full.
    std::optional<Rect> take(Vec2 size);

    /// A card of words on a backing.
    std::optional<Rect> write(std::string_view words, const TextStyle& style, Vec2 room);

    void show(const Rect& card, const Placing& placing, float opacity = 1, bool is_over_all = false);

    /// Draws the sheet, and adds what is shown to the picture, from the farthest to the nearest.
    void finish(Picture& picture);

private:
    Sheet& sheet_;
    float reserved_;
    Vec2 next_;
    float row_height_ = 0;
    std::vector<Panel> panels_;
};

}  // namespace lunge::app
