#pragma once

#include "draw/font.hpp"

namespace lunge::app {

/// Text that has been broken into lines.
struct Paragraph {
    /// From one line to the next, as a share of the text's size.
    static constexpr float line_spacing = 1.3F;

    struct Line {
        std::u32string letters;
        float width = 0;
    };

    std::vector<Line> lines;
    float size = 0;
    float width = 0;

    [[nodiscard]] float height() const { return static_cast<float>(lines.size()) * line_spacing * size; }
};

/// From one letter to the next, as a share of the text's size. `tracking` is the extra room between them.
float step_of(Fonts& fonts, char32_t letter, float tracking);

/// Breaks text at newlines, and where Unicode allows, into lines of about one length that fit a room. Text that needs
/// more room is made smaller, down to 60%, and then ends in an ellipsis. There is always room for one line.
Paragraph wrap(Fonts& fonts, std::string_view text, float size, float tracking, Vec2 room);

}  // namespace lunge::app
