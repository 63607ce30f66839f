#pragma once

#include <unordered_map>

#include "draw/gl.hpp"
#include "draw/glyph.hpp"
#include "draw/layout.hpp"

namespace lunge::app {

/// One texture, which glyphs are put in as they are drawn.
class GlyphAtlas {
public:
    GlyphAtlas();

    void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

    /// Where a glyph is, in texels. There is none if it is full: draw what is in it, and `clear` it.
    std::optional<Rect> place_of(const Glyph& glyph);
    /// Glyphs are known by their addresses, so call it too when they go.
    void clear();

private:
    GlObject texture_{GlObject::Type::texture};
    std::unordered_map<const Glyph*, Rect> places_;
    // It fills in rows.
    int left_ = 0;
    int top_ = 0;
    int bottom_ = 0;
};

}  // namespace lunge::app
