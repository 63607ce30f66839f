#include "io/text/colors.hpp"

#include <charconv>

#include "lunge/core/text.hpp"

namespace lunge::inline io {

Color read_color(const Value& value) {
    const std::string text = value.text();
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        value.refuse(in_quotes(text) + " is not a colour such as \"#ff8800\"");
    }
    const auto channel = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U) / 255; };
    return {channel(16), channel(8), channel(0)};
}

Vec3 read_light(const Value& value) {
    constexpr Range brightness{0, 16};  // low enough to catch a colour that is written as bytes
    if (value.is_text()) {
        const Color color = read_color(value);
        return {color[0] * color[0], color[1] * color[1], color[2] * color[2]};
    }
    const std::vector<Value> items = value.list();
    if (items.size() != 3) {
        value.refuse("must be a colour such as \"#ff8800\", or 3 numbers, [red, green, blue], not " +
                     std::to_string(items.size()));
    }
    const auto channel = [&](std::size_t index) { return static_cast<float>(items[index].number(brightness)); };
    return {channel(0), channel(1), channel(2)};
}

}  // namespace lunge::inline io
