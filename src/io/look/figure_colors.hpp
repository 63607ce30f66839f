#pragma once

#include "io/look/figure_files.hpp"

namespace lunge::figures {

/// A figure's `[colors]`. Each has four channels.
class Colors {
public:
    /// Red, green and blue as linear light, and glow.
    using Paint = std::array<float, 4>;

    Colors(const Layers& layers, Style style, Figure& figure);

    /// Of a colour as a style writes it, a name, or a table that makes one of those brighter or glow.
    [[nodiscard]] Paint paint_of(const Value& value) const { return paint_of(value, 0); }
    [[nodiscard]] Vec3 light_of(const Value& value) const;

    /// `place` is where the name is written.
    [[nodiscard]] std::uint32_t channel_named(const std::string& name, const Value& place) const;

    /// Those of a named colour, so that poses change it; or else new ones.
    std::uint32_t channel_for(const Value& value);

    /// When all else is read: warns of each colour that only the last file has, and that nothing has named.
    void warn_of_unused(const Layers& layers) const;

private:
    struct Named {
        Value value;
        std::uint32_t channel = 0;
        mutable bool is_used = false;
    };

    [[nodiscard]] const Named& find(const std::string& name, const Value& place) const;
    [[nodiscard]] Paint paint_of(const Value& value, int depth) const;

    Figure& figure_;
    std::map<std::string, Named> named_;
    std::map<std::string, Vec3> palette_;  ///< Of the style, as in "palette.alarm".
};

}  // namespace lunge::figures
