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
    const float scale = stbtt_ScaleForMappingEmToPixels(&type_.face, style.size);
    const std::u32string letters = Font::letters_of(words);
    const auto advance_of = [&](char32_t letter) {
        int advance = 0;
        stbtt_GetCodepointHMetrics(&type_.face, static_cast<int>(letter), &advance, nullptr);
        return static_cast<float>(advance) * scale;
    };
    float total = 0;
    for (const char32_t letter : letters) total += advance_of(letter);
    float pen = at.x - total * static_cast<float>(style.align) / 2;
    for (const char32_t letter : letters) {
        Size size;
        int left = 0;
        int top = 0;
        unsigned char* cover =
            stbtt_GetCodepointBitmapSubpixel(&type_.face, scale, scale, pen - std::floor(pen), 0,
                                             static_cast<int>(letter), &size.width, &size.height, &left, &top);
        for (int index = 0; index < size.width * size.height; ++index) {
            blend(static_cast<int>(std::floor(pen)) + left + index % size.width,
                  static_cast<int>(at.y) + top + index / size.width,
                  style.ink.faded(static_cast<float>(cover[index]) / 255));
        }
        stbtt_FreeBitmap(cover, nullptr);
        pen += advance_of(letter);
    }
    return total;
}

std::string Raster::png() const {
    return png_of(rgb_, size_);
}

}  // namespace lunge::app
