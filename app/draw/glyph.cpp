#include "draw/glyph.hpp"

#include <algorithm>
#include <array>
#include <cmath>

// FreeType makes distance fields too, but so slowly that a new line of Chinese would drop several frames.

namespace lunge::app {
namespace {

constexpr std::size_t edge_reach = Glyph::spread - 1;
constexpr std::size_t edge_window = 2 * edge_reach + 1;
constexpr float on_the_outline = 128;

using Window2d = std::array<std::array<float, edge_window>, edge_window>;

Window2d distances_from_the_middle() {
    Window2d distances{};
    for (std::size_t y = 0; y < edge_window; ++y) {
        for (std::size_t x = 0; x < edge_window; ++x)
            distances[y][x] = std::hypot(static_cast<float>(x) - edge_reach, static_cast<float>(y) - edge_reach);
    }
    return distances;
}

// How far each texel is from the outline, as the texels along it tell. One that is 70% ink is 0.2 inside.
std::vector<float> depths_of(const std::vector<float>& ink, std::size_t width) {
    static const Window2d distances = distances_from_the_middle();
    std::vector<float> to_ink(ink.size(), Glyph::spread);
    std::vector<float> to_paper(ink.size(), Glyph::spread);
    const std::size_t to_the_corner = edge_reach * width + edge_reach;
    for (std::size_t at = to_the_corner; at + to_the_corner < ink.size(); ++at) {
        const float here = ink[at];
        if (here == ink[at - 1] && here == ink[at + 1] && here == ink[at - width] && here == ink[at + width]) continue;
        const float out = here > 0 ? 0.5F - here : Glyph::spread;
        const float in = here < 1 ? here - 0.5F : Glyph::spread;
        for (std::size_t y = 0; y < edge_window; ++y) {
            const std::size_t row = at - to_the_corner + y * width;
            for (std::size_t x = 0; x < edge_window; ++x) {
                to_ink[row + x] = std::min(to_ink[row + x], distances[y][x] + out);
                to_paper[row + x] = std::min(to_paper[row + x], distances[y][x] + in);
            }
        }
    }
    for (std::size_t at = 0; at < ink.size(); ++at) to_paper[at] = ink[at] > 0.5F ? to_paper[at] : -to_ink[at];
    return to_paper;
}

}  // namespace

Glyph Glyph::of_picture(Vec2 offset, Size size, const std::function<float(int x, int y)>& cover) {
    Glyph glyph{offset - Vec2{spread, spread}, {size.width + 2 * spread, size.height + 2 * spread}, {}};
    std::vector<float> ink;
    for (int y = -spread; y < size.height + spread; ++y) {
        for (int x = -spread; x < size.width + spread; ++x)
            ink.push_back(x >= 0 && y >= 0 && x < size.width && y < size.height ? cover(x, y) : 0);
    }
    for (const float depth : depths_of(ink, static_cast<std::size_t>(glyph.size.width)))
        glyph.field.push_back(
            static_cast<unsigned char>(std::clamp(on_the_outline * (1 + depth / spread), 0.0F, 255.0F)));
    return glyph;
}

float Glyph::depth_at(Vec2 point) const {
    const auto x = static_cast<int>(std::floor(point.x));
    const auto y = static_cast<int>(std::floor(point.y));
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) return -spread;
    const int index = y * size.width + x;
    return (static_cast<float>(field[static_cast<std::size_t>(index)]) / on_the_outline - 1) * spread;
}

}  // namespace lunge::app
