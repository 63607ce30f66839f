#include "draw/paragraph.hpp"

#include <linebreak.h>

#include <algorithm>

namespace lunge::app {
namespace {

constexpr std::size_t most_letters = 8192;  // more than any screen holds
constexpr char32_t ellipsis = U'…';

struct Run {
    std::size_t first = 0;
    std::size_t end = 0;
};

// Letters, with where each begins and whether a line may end after it. Widths are shares of the text's size.
class MeasuredText {
public:
    MeasuredText(Fonts& fonts, std::u32string letters, float tracking)
        : letters_(std::move(letters)), breaks_(letters_.size()), tracking_(tracking) {
        for (const char32_t letter : letters_) starts_.push_back(starts_.back() + step_of(fonts, letter, tracking));
        [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
        const std::vector<utf32_t> codes(letters_.begin(), letters_.end());
        set_linebreaks_utf32(codes.data(), codes.size(), nullptr, breaks_.data());
        breaks_.back() = LINEBREAK_MUSTBREAK;
    }

    [[nodiscard]] float width_of(Run run) const {
        return run.end > run.first ? starts_[run.end] - starts_[run.first] - tracking_ : 0;
    }
    [[nodiscard]] std::u32string letters_in(Run run) const { return letters_.substr(run.first, run.end - run.first); }

    [[nodiscard]] Run trimmed(Run run) const {
        while (run.end > run.first && is_blank(letters_[run.end - 1])) --run.end;
        return run;
    }

    [[nodiscard]] float longest_word() const {
        float longest = 0;
        for (Run word; word.end < letters_.size();) {
            if (breaks_[word.end++] == LINEBREAK_NOBREAK) continue;
            longest = std::max(longest, width_of(trimmed(word)));
            word.first = word.end;
        }
        return longest;
    }

    [[nodiscard]] std::vector<Run> lines_within(float widest) const {
        std::vector<Run> lines;
        for (std::size_t first = 0; first < letters_.size();) {
            const std::size_t end = end_of_line(first, widest);
            lines.push_back(trimmed({std::exchange(first, end), end}));
        }
        return lines;
    }

private:
    [[nodiscard]] std::size_t end_of_line(std::size_t first, float widest) const {
        constexpr float rounding = 1e-3F;
        std::size_t end = first;
        for (std::size_t at = first;; ++at) {
            if (at > first && !is_blank(letters_[at]) && width_of({first, at + 1}) > widest + rounding)
                return end > first ? end : at;  // within a word that is too long for any line
            if (breaks_[at] == LINEBREAK_MUSTBREAK) return at + 1;
            if (breaks_[at] == LINEBREAK_ALLOWBREAK) end = at + 1;
        }
    }

    std::u32string letters_;
    std::vector<char> breaks_;
    std::vector<float> starts_{0};
    float tracking_;
};

// As many lines, but as narrow as they can be, so that no word is left alone on the last.
std::vector<Run> evened(const MeasuredText& text, float widest, std::size_t count) {
    constexpr float close_enough = 0.5F;
    for (float too_narrow = std::min(widest, text.longest_word()); count > 1 && widest - too_narrow > close_enough;) {
        const float middle = (too_narrow + widest) / 2;
        (text.lines_within(middle).size() > count ? too_narrow : widest) = middle;
    }
    return text.lines_within(widest);
}

}  // namespace

float step_of(Fonts& fonts, char32_t letter, float tracking) {
    const float advance = fonts.advance(letter);
    return advance > 0 ? advance + tracking : 0;
}

Paragraph wrap(Fonts& fonts, std::string_view text, float size, float tracking, Vec2 room) {
    constexpr float smallest_share = 0.6F;
    constexpr float shrinking = 0.94F;
    constexpr std::size_t most_bytes_in_a_letter = 4;
    if (text.empty()) return {.lines = {}, .size = size};
    std::u32string letters = fonts.letters_of(text.substr(0, most_bytes_in_a_letter * (most_letters + 1)));
    if (letters.size() > most_letters) letters.replace(most_letters, std::u32string::npos, 1, ellipsis);
    const MeasuredText measured(fonts, std::move(letters), tracking);

    const float smallest = smallest_share * size;
    if (const float word = measured.longest_word(); word * size > room.x && word * smallest <= room.x)
        size = room.x / word;
    const auto most_lines = [&] {
        return static_cast<std::size_t>(std::max(1.0F, room.y / (Paragraph::line_spacing * size)));
    };
    std::vector<Run> runs = measured.lines_within(room.x / size);
    while (size > smallest && (runs.size() > most_lines() || Paragraph::line_spacing * size > room.y)) {
        size = std::max(smallest, size * shrinking);
        runs = measured.lines_within(room.x / size);
    }

    const bool is_cut = runs.size() > most_lines();
    const float ending = is_cut ? step_of(fonts, ellipsis, tracking) : 0;
    if (is_cut) {
        runs.resize(most_lines());
        Run& last = runs.back();
        while (last.end > last.first && measured.width_of(last) + ending > room.x / size)
            last = measured.trimmed({last.first, last.end - 1});
    } else {
        runs = evened(measured, room.x / size, runs.size());
    }
    Paragraph paragraph{.lines = {}, .size = size};
    for (const Run& run : runs) paragraph.lines.push_back({measured.letters_in(run), measured.width_of(run) * size});
    if (is_cut) paragraph.lines.back().letters += ellipsis;
    paragraph.lines.back().width += ending * size;
    paragraph.width = std::ranges::max_element(paragraph.lines, {}, &Paragraph::Line::width)->width;
    return paragraph;
}

}  // namespace lunge::app
