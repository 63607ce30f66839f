#include "draw/glyph_atlas.hpp"

namespace lunge::app {
namespace {

constexpr int atlas_side = 2048;  // the least that WebGL 2 allows
static_assert(2 * (Glyph::most_ems * Glyph::texels_per_em + Glyph::spread + 1) <= atlas_side);

}  // namespace

GlyphAtlas::GlyphAtlas() {
    bind();
    const std::vector<unsigned char> blank(std::size_t{atlas_side} * atlas_side);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas_side, atlas_side, 0, GL_RED, GL_UNSIGNED_BYTE, blank.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

std::optional<Rect> GlyphAtlas::place_of(const Glyph& glyph) {
    if (const auto known = places_.find(&glyph); known != places_.end()) return known->second;
    const auto [width, height] = glyph.size;
    if (left_ + width > atlas_side) {
        left_ = 0;
        top_ = bottom_;
    }
    if (top_ + height > atlas_side) return std::nullopt;
    bind();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, left_, top_, width, height, GL_RED, GL_UNSIGNED_BYTE, glyph.field.data());
    const Rect place{static_cast<float>(left_), static_cast<float>(top_), static_cast<float>(width),
                     static_cast<float>(height)};
    left_ += width;
    bottom_ = std::max(bottom_, top_ + height);
    return places_[&glyph] = place;
}

void GlyphAtlas::clear() {
    places_.clear();
    left_ = top_ = bottom_ = 0;
}

}  // namespace lunge::app
