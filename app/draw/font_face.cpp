#include "draw/font_face.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>

namespace lunge::app {
namespace {

constexpr FT_Pos steps_per_texel = 64;  // FreeType's fixed point

}  // namespace

Result<FontFace> FontFace::open(std::shared_ptr<const std::string> bytes, int index) {
    FontFace font;
    font.bytes_ = std::move(bytes);
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return Error{"FreeType cannot be started"};
    font.library_.reset(library, FT_Done_FreeType);

    const auto open_face = [&](int wanted) {
        return FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.bytes_->data()),
                                  static_cast<FT_Long>(font.bytes_->size()), wanted, &font.face_) == 0;
    };
    const Error damaged{"it is damaged, or is not a TrueType or OpenType font"};
    if (!open_face(0)) return damaged;
    if (const FT_Long count = font.face_->num_faces; index >= count)
        return Error{fmt::format("it has no face {}, since its last is face {}", index, count - 1)};
    if (index > 0 && !open_face(index)) return damaged;
    if (!FT_IS_SCALABLE(font.face_))
        return FT_HAS_FIXED_SIZES(font.face_) ? Error{"it has only bitmaps, and no outlines"} : damaged;
    if (FT_Select_Charmap(font.face_, FT_ENCODING_UNICODE) != 0) return Error{"it has no table of Unicode letters"};
    if (FT_Set_Pixel_Sizes(font.face_, 0, Glyph::texels_per_em) != 0) return damaged;
    return font;
}

bool FontFace::has(char32_t letter) const {
    return FT_Get_Char_Index(face_, letter) != 0;
}

bool FontFace::load(char32_t letter) {
    constexpr FT_Pos farthest = steps_per_texel * Glyph::texels_per_em * Glyph::most_ems;
    if (FT_Load_Char(face_, letter, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return false;
    FT_BBox box{};
    FT_Outline_Get_CBox(&face_->glyph->outline, &box);
    const FT_Pos advance = face_->glyph->advance.x;
    return advance >= 0 && std::max({-box.xMin, -box.yMin, box.xMax, box.yMax, advance}) <= farthest;
}

std::optional<float> FontFace::advance(char32_t letter, bool blank) {
    // Letters that were cut off the end of a file load well, but are empty.
    if (!load(letter) || (!blank && face_->glyph->outline.n_contours == 0)) return std::nullopt;
    return static_cast<float>(face_->glyph->advance.x) / (steps_per_texel * Glyph::texels_per_em);
}

Glyph FontFace::glyph(char32_t letter) {
    FT_GlyphSlot slot = face_->glyph;
    const FT_Bitmap& bitmap = slot->bitmap;
    if (!load(letter) || FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0 || bitmap.width == 0 || bitmap.rows == 0)
        return {};
    return Glyph::of_picture({static_cast<float>(slot->bitmap_left), static_cast<float>(-slot->bitmap_top)},
                             {static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)}, [&bitmap](int x, int y) {
                                 return static_cast<float>(bitmap.buffer[y * bitmap.pitch + x]) / 255;
                             });
}

}  // namespace lunge::app
