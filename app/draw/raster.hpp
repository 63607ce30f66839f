#pragma once

#include "draw/canvas.hpp"

namespace lunge::app {

/// A picture that is drawn with no graphics driver. Places are in pixels, with y down.
class Raster {
public:
    Raster(Size size, Ink background);

    [[nodiscard]] Size size() const { return size_; }

    /// As `Fonts::use`.
    std::vector<Error> use_fonts(const Scene& scene) { return fonts_.use(scene); }

    void blend(int x, int y, Ink ink);
    /// With round ends, so one of no length is a dot.
    void line(Vec2 from, Vec2 to, float width, Ink ink);
    void fill(const Rect& rect, Ink ink);
    /// `at` is on the baseline. Returns the text's width.
    float text(Vec2 at, std::string_view words, const TextStyle& style);

    /// Calls `visit(x, y, height)` for each pixel of a triangle, whose corners' z are heights.
    template <class Visit>
    void cover(Vec3 a, Vec3 b, Vec3 c, Visit visit) const {
        const float area = cross(b - a, c - a).z;
        if (area == 0) return;
        for_each_pixel({std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y})},
                       {std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y})}, [&](int x, int y, Vec2 center) {
                           const Vec3 point{center.x, center.y, 0};
                           const float of_a = cross(c - b, point - b).z / area;
                           const float of_b = cross(a - c, point - c).z / area;
                           if (std::min({of_a, of_b, 1 - of_a - of_b}) >= -1e-4F)
                               visit(x, y, a.z * of_a + b.z * of_b + c.z * (1 - of_a - of_b));
                       });
    }

    template <class Visit>
    void for_each_pixel(Vec2 low, Vec2 high, Visit visit) const {
        const auto within = [](float place, int side) {
            return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(side)));
        };
        for (int y = within(low.y, size_.height); y < within(high.y + 1, size_.height); ++y) {
            for (int x = within(low.x, size_.width); x < within(high.x + 1, size_.width); ++x)
                visit(x, y, Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        }
    }

    [[nodiscard]] std::string png() const;

private:
    Size size_;
    std::vector<unsigned char> rgb_;
    Fonts fonts_;
};

}  // namespace lunge::app
