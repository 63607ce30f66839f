#pragma once

#include <algorithm>

#include "draw/font.hpp"
#include "draw/size.hpp"

namespace lunge::app {

/// A colour as a screen shows it, and how opaque it is.
struct Ink {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    [[nodiscard]] constexpr Ink faded(float share) const { return {red, green, blue, alpha * share}; }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
    }

    [[nodiscard]] bool overlaps_any(std::span<const Rect> others) const {
        return std::ranges::any_of(others, [this](const Rect& other) {
            return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
                   other.y < y + height;
        });
    }
};

struct TextStyle {
    enum class Align { left, center, right };

    float size = 16;
    Ink ink{};
    Align align = Align::left;
    float tracking = 0;  ///< Extra room between letters, as a share of `size`.
};

/// Flat shapes and text over the world. It is at least 1100 units wide and 720 high at any size, with y down.
class Canvas {
public:
    Canvas();

    void begin(Size size);
    [[nodiscard]] float width() const { return extent_.x; }
    [[nodiscard]] float height() const { return extent_.y; }
    [[nodiscard]] float units_per_pixel() const { return units_per_pixel_; }

    void fill(const Rect& rect, Ink ink, float corner = 0);
    void outline(const Rect& rect, Ink ink, float corner, float thickness);
    void ring(Vec2 center, float radius, Ink ink, float thickness);
    /// Darkens or tints the screen, from nothing in the middle to `ink` in the corners.
    void vignette(Ink ink);
    /// The opposite: `ink` in the middle, thinning toward the corners.
    void spotlight(Ink ink);

    /// `at` is level with the middle of a capital letter.
    void text(Vec2 at, std::string_view words, const TextStyle& style);
    float text_width(std::string_view words, const TextStyle& style);

    void draw();

private:
    enum class Form { box, glyph, vignette, spotlight };

    struct Quad {
        Rect rect;
        Ink ink;
        Rect detail;  // a box's corner and thickness, or a glyph's place in the texture
        float form = 0;
    };

    void add(Form form, const Rect& rect, Ink ink, const Rect& detail);

    Font font_;
    Program shapes_;
    Program glyphs_;
    VertexArray array_{{4, 4, 4, 1}, VertexArray::Step::per_instance};
    std::vector<Quad> quads_;
    Vec2 extent_;
    float units_per_pixel_ = 1;
};

}  // namespace lunge::app
