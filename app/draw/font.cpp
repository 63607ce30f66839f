#include "draw/font.hpp"

#include <bit>
#include <fstream>

#include "host/data_files.hpp"
#include "host/failure.hpp"

namespace lunge::app {
namespace {

// In pixels of the texture.
constexpr int texture_side = 2048;
constexpr int cell_side = 96;
constexpr int padding = 6;
constexpr float drawn_size = 64;

}  // namespace

std::filesystem::path font_file() {
    const std::filesystem::path own = data_folder() / "font.ttf";
    return std::filesystem::exists(own) ? own : LUNGE_FONT;
}

Typeface::Typeface() {
    const std::filesystem::path path = font_file();
    std::ifstream stream(path, std::ios::binary);
    file.assign(std::istreambuf_iterator<char>(stream), {});
    if (file.empty() || stbtt_InitFont(&face, file.data(), 0) == 0) {
        throw Failure(path.string() + ": the program's font cannot be read");
    }
}

Font::Font() {
    bind();
    const std::vector<unsigned char> blank(std::size_t{texture_side} * texture_side);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, texture_side, texture_side, 0, GL_RED, GL_UNSIGNED_BYTE, blank.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

const Font::Glyph& Font::glyph(char32_t letter) {
    const auto [entry, is_new] = glyphs_.try_emplace(letter);
    Glyph& glyph = entry->second;
    if (!is_new) return glyph;

    const int code = static_cast<int>(letter);
    const float scale = stbtt_ScaleForMappingEmToPixels(&type_.face, drawn_size);
    int advance = 0;
    stbtt_GetCodepointHMetrics(&type_.face, code, &advance, nullptr);
    glyph.advance = static_cast<float>(advance) * scale / drawn_size;

    constexpr int cells_across = texture_side / cell_side;
    constexpr unsigned char on_edge = 128;
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* field = stbtt_GetCodepointSDF(&type_.face, scale, code, padding, on_edge, float{on_edge} / padding,
                                                 &width, &height, &left, &top);
    if (field != nullptr && std::max(width, height) <= cell_side && next_cell_ < cells_across * cells_across) {
        const int x = next_cell_ % cells_across * cell_side;
        const int y = next_cell_++ / cells_across * cell_side;
        bind();
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE, field);
        const auto shares = [](int across, int down, float whole) {
            return Vec2{static_cast<float>(across) / whole, static_cast<float>(down) / whole};
        };
        glyph = {shares(left, top, drawn_size), shares(width, height, drawn_size), shares(x, y, texture_side),
                 shares(x + width, y + height, texture_side), glyph.advance};
    }
    stbtt_FreeSDF(field, nullptr);
    return glyph;
}

std::u32string Font::letters_of(std::string_view text) {
    std::u32string letters;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        const int length = std::countl_one(lead);
        char32_t letter = lead & (0x7FU >> static_cast<unsigned>(length));
        int left = std::max(0, length - 1);
        for (; left > 0 && at < text.size() && std::countl_one(static_cast<unsigned char>(text[at])) == 1; --left) {
            letter = letter << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
        }
        letters += length == 1 || length > 4 || left > 0 ? U'?' : std::max(letter, U' ');
    }
    return letters;
}

}  // namespace lunge::app
