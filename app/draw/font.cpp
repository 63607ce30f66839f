#include "draw/font.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <fstream>
#include <sstream>

#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/game.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::app {
namespace {

constexpr float box_advance = 0.72F;

std::u32string decoded(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid), U'?');
    std::u32string letters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(letters));
    return letters;
}

std::string encoded(std::u32string_view letters) {
    std::string text;
    utf8::utf32to8(letters.begin(), letters.end(), std::back_inserter(text));
    return text;
}

std::string named(char32_t letter) {
    return fmt::format("'{}' (U+{:04X})", encoded({&letter, 1}), std::uint32_t{letter});
}

// The soft hyphen, joiners, marks of direction, variation selectors and the byte order mark.
bool shows_nothing(char32_t letter) {
    constexpr std::array<std::pair<char32_t, char32_t>, 6> ranges{
        {{0xAD, 0xAD}, {0x200B, 0x200F}, {0x202A, 0x202E}, {0x2060, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}}};
    return std::ranges::any_of(ranges,
                               [letter](auto range) { return letter >= range.first && letter <= range.second; });
}

Glyph box_glyph() {
    constexpr Size size{38, 48};  // in texels
    constexpr int stroke = 4;
    return Glyph::of_picture(
        {(box_advance * Glyph::texels_per_em - size.width) / 2, 2 - size.height}, size, [=](int x, int y) {
            return std::min({x, y, size.width - 1 - x, size.height - 1 - y}) < stroke ? 1.0F : 0.0F;
        });
}

std::vector<std::string> texts_of(const Scene& scene) {
    const Appearance& look = scene.appearance;
    std::vector<std::string> texts{look.title, look.tagline, look.style.hud.goal_label};
    std::ranges::transform(look.levels, std::back_inserter(texts), &Appearance::Choice::name);
    std::ranges::transform(look.hints, std::back_inserter(texts), &Appearance::Hint::text);
    std::ranges::transform(look.hints, std::back_inserter(texts), &Appearance::Hint::vr_text);
    std::ranges::transform(look.signs, std::back_inserter(texts), &Appearance::Sign::text);
    std::ranges::transform(scene.setup.level.zones, std::back_inserter(texts), &Zone::say);
    if (const auto* system = scene.setup.catalog.systems.find<Triggers>()) {
        for (const Trigger& trigger : system->triggers)
            texts.insert(texts.end(), {trigger.say, trigger.prompt, trigger.otherwise});
    }
    return texts;
}

}  // namespace

std::filesystem::path font_file() {
    const std::filesystem::path own = data_folder() / "font.ttf";
    return std::filesystem::exists(own) ? own : LUNGE_FONT;
}

bool is_blank(char32_t letter) {
    constexpr std::u32string_view others = U"\u2028\u2029\u202F\u205F\u3000";
    return letter <= U' ' || (letter >= 0x7F && letter <= 0xA0) || (letter >= 0x2000 && letter <= 0x200A) ||
           others.find(letter) != std::u32string_view::npos;
}

Fonts::Fonts() {
    const std::filesystem::path path = font_file();
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    Result<FontFace> face = FontFace::open(std::make_shared<const std::string>(bytes.str()), 0);
    if (!face) throw Failure(path.string() + ": the program's font cannot be read");
    sources_.push_back({*std::move(face), {.file = path}});
}

void Fonts::open(const std::vector<Appearance::Font>& fonts) {
    fonts_ = fonts;
    letters_.clear();
    reported_.clear();
    sources_.erase(sources_.begin(), sources_.end() - 1);
    for (const Appearance::Font& font : fonts) {
        if (Result<FontFace> face = FontFace::open(font.bytes, font.face)) {
            sources_.insert(sources_.end() - 1, {*std::move(face), font});
        } else {
            warn_of(font, face.error().cause + ", so it is not used");
        }
    }
}

std::vector<Error> Fonts::use(const Scene& scene) {
    const Appearance& look = scene.appearance;
    const auto are_same = [](const Appearance::Font& one, const Appearance::Font& other) {
        return one.face == other.face && (one.bytes == other.bytes || *one.bytes == *other.bytes);
    };
    if (!std::ranges::equal(look.fonts, fonts_, are_same)) open(look.fonts);
    for (const std::string& text : texts_of(scene)) {
        const auto place = look.text_places.find(text);
        warn_of_missing(decoded(text), place != look.text_places.end() ? place->second : Error{.file = scene.file});
    }
    return std::exchange(warnings_, {});
}

void Fonts::warn_of(const Appearance::Font& font, const std::string& cause) {
    warnings_.push_back(font.place);
    warnings_.back().cause = text_of(font.file) + ": " + cause;
}

void Fonts::warn_of_missing(std::u32string_view letters, Error place) {
    constexpr std::size_t most_named = 24;
    constexpr std::size_t most_quoted = 24;
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const char32_t letter : letters) {
        if (find(letter).is_missing && reported_.insert(letter).second && ++count <= most_named)
            names.push_back(named(letter));
    }
    if (count == 0) return;
    if (count > most_named) names.push_back(fmt::format("and {} more", count - most_named));
    // With no line to go by, the text's own beginning says where it is.
    std::u32string quote(letters.substr(0, most_quoted));
    std::ranges::replace_if(quote, is_blank, U' ');
    const std::string where =
        place.line > 0 ? "" : fmt::format(" in \"{}{}\"", encoded(quote), letters.size() > most_quoted ? "..." : "");
    place.cause =
        fmt::format("no font has {}{}, so {}; name a font that does with `font` under [game]", fmt::join(names, ", "),
                    where, count == 1 ? "it is drawn as a box" : "they are drawn as boxes");
    warnings_.push_back(std::move(place));
}

std::u32string Fonts::letters_of(std::string_view text) {
    std::u32string letters = decoded(text);
    warn_of_missing(letters, {});
    print_warnings(std::exchange(warnings_, {}));
    return letters;
}

Fonts::Letter Fonts::look_up(char32_t letter) {
    if (shows_nothing(letter)) return {};
    const char32_t sought = letter < U' ' ? U' ' : letter;
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        Source& source = sources_[index];
        if (!source.face.has(sought)) continue;
        if (const std::optional<float> advance = source.face.advance(sought, is_blank(letter)))
            return {is_blank(letter) ? std::nullopt : std::optional(index), *advance};
        if (!std::exchange(source.is_damaged, true))
            warn_of(source.font, "it has no outline for " + named(sought) +
                                     ", and may be damaged; such letters come from the next font");
    }
    constexpr float gap = 0.3F;
    return is_blank(letter) ? Letter{.advance = gap} : Letter{.advance = box_advance, .is_missing = true};
}

Fonts::Letter& Fonts::find(char32_t letter) {
    const auto known = letters_.find(letter);
    return known != letters_.end() ? known->second : letters_.emplace(letter, look_up(letter)).first->second;
}

const Glyph& Fonts::glyph(char32_t letter) {
    static const Glyph box = box_glyph();
    Letter& found = find(letter);
    if (found.is_missing) return box;
    if (!found.glyph) found.glyph = found.source ? sources_[*found.source].face.glyph(letter) : Glyph{};
    return *found.glyph;
}

}  // namespace lunge::app
