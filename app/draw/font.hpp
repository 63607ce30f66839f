#pragma once

#include <set>
#include <unordered_map>

#include "draw/font_face.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// The built-in font.
std::filesystem::path font_file();

/// A scene's fonts and then the built-in one. Each letter comes from the first that has it, or else is a box.
class Fonts {
public:
    /// With only the built-in font. Throws `Failure` if that cannot be read.
    Fonts();

    /// Returns a warning for each of the scene's fonts that cannot be used, and each of its texts that lacks letters.
    /// Nothing that has been said of these fonts is said again.
    std::vector<Error> use(const Scene& scene);

    /// A byte that is not UTF-8 becomes a question mark. It prints a warning for a letter that no font has, unless one
    /// has been given already.
    std::u32string letters_of(std::string_view text);

    /// As a share of the text's size.
    float advance(char32_t letter) { return find(letter).advance; }
    /// It is made when first asked for, and lasts until the next `use`.
    const Glyph& glyph(char32_t letter);

private:
    struct Source {
        FontFace face;
        Appearance::Font font;
        bool is_damaged = false;
    };
    struct Letter {
        std::optional<std::size_t> source{};  ///< None for a box, and for a letter that shows nothing.
        float advance = 0;
        bool is_missing = false;
        std::optional<Glyph> glyph{};
    };

    void open(const std::vector<Appearance::Font>& fonts);
    void warn_of(const Appearance::Font& font, const std::string& cause);
    void warn_of_missing(std::u32string_view letters, Error place);
    Letter& find(char32_t letter);
    Letter look_up(char32_t letter);

    std::vector<Appearance::Font> fonts_;  ///< The scene's.
    std::vector<Source> sources_;          ///< Those that opened, and last the built-in one.
    std::unordered_map<char32_t, Letter> letters_;
    std::set<char32_t> reported_;
    std::vector<Error> warnings_;  ///< That have yet to be handed on.
};

/// What `Fonts::use` says of a scene.
inline std::vector<Error> font_warnings(const Scene& scene) {
    return Fonts().use(scene);
}

/// Whether a letter is only a gap between words, which the end of a line does not need.
bool is_blank(char32_t letter);

}  // namespace lunge::app
