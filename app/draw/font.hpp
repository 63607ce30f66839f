#pragma once

#include <stb_truetype.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "draw/gl.hpp"

namespace lunge::app {

std::filesystem::path font_file();

/// The program's font. Throws `Failure`.
struct Typeface {
    Typeface();
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface() = default;

    std::vector<unsigned char> file;
    stbtt_fontinfo face{};
};

/// Letters as distance fields, which stay sharp at any size. Each is added to one texture when first used.
class Font {
public:
    /// Lengths are shares of the text's size, from the pen on the baseline, with y down.
    struct Glyph {
        Vec2 offset;
        Vec2 size;
        Vec2 texture_from;
        Vec2 texture_to;
        float advance = 0;
    };

    Font();

    const Glyph& glyph(char32_t letter);
    void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

    /// A byte that is not UTF-8 becomes a question mark.
    static std::u32string letters_of(std::string_view text);

private:
    Typeface type_;
    GlObject texture_{GlObject::Type::texture};
    std::map<char32_t, Glyph> glyphs_;
    int next_cell_ = 0;
};

}  // namespace lunge::app
