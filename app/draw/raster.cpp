#include "draw/raster.hpp"

#include "draw/image.hpp"

namespace lunge::app {

Raster::Raster(Size size, Ink background)
    : size_(size), rgb_(static_cast<std::size_t>(3 * size.width) * static_cast<std::size_t>(size.height)) {
    fill({0, 0, static_cast<float>(size.width), static_cast<float>(size.height)}, background);
}

void Raster::blend(int x, int y, Ink ink) {
    if (x < 0 || y < 0 || x >= size_.width || y >= size_.height || ink.alpha <= 0) return;
    std::size_t at =
        3 * (static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width) + static_cast<std::size_t>(x));
    for (const float channel : {ink.red, ink.green, ink.blue}) {
        const float mixed = std::lerp(static_cast<float>(rgb_[at]), 255 * std::clamp(channel, 0.0F, 1.0F), ink.alpha);
        rgb_[at++] = static_cast<unsigned char>(std::lround(mixed));
    }
}

void Raster::line(Vec2 from, Vec2 to, float width, Ink ink) {
    const Vec3 along{to.x - from.x, to.y - from.y, 0};
    for_each_pixel({std::min(from.x, to.x) - width, std::min(from.y, to.y) - width},
                   {std::max(from.x, to.x) + width, std::max(from.y, to.y) + width}, [&](int x, int y, Vec2 center) {
                       const Vec3 offset{center.x - from.x, center.y - from.y, 0};
                       const float share =
                           along != Vec3{} ? std::clamp(dot(offset, along) / length_squared(along), 0.0F, 1.0F) : 0;
                       blend(x, y,
                             ink.faded(std::clamp(width / 2 + 0.5F - distance(offset, along * share), 0.0F, 1.0F)));
                   });
}

void Raster::fill(const Rect& rect, Ink ink) {
    for_each_pixel({rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height},
                   [&](int x, int y, Vec2 /*center*/) { blend(x, y, ink); });
}

float Raster::text(Vec2 at, std::string_view words, const TextStyle& style) {
    const float scale = style.size / Glyph::texels_per_em;
    const std::u32string letters = fonts_.letters_of(words);
    float total = 0;
    for (const char32_t letter : letters) total += fonts_.advance(letter) * style.size;
    Vec2 pen{at.x - total * static_cast<float>(style.align) / 2, std::floor(at.y)};
    for (const char32_t letter : letters) {
        const Glyph& glyph = fonts_.glyph(letter);
        const Vec2 corner = pen + glyph.offset * scale;
        const Vec2 size{static_cast<float>(glyph.size.width), static_cast<float>(glyph.size.height)};
        for_each_pixel(corner, corner + size * scale, [&](int x, int y, Vec2 center) {
            const float inside = glyph.depth_at((center - corner) * (1 / scale)) * scale;
            blend(x, y, style.ink.faded(std::clamp(inside + 0.5F, 0.0F, 1.0F)));
        });
        pen.x += fonts_.advance(letter) * style.size;
    }
    return total;
}

std::string Raster::png() const {
    return png_of(rgb_, size_);
}

}  // namespace lunge::app
