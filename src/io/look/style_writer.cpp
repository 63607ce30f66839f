#include <toml++/toml.h>

#include <charconv>
#include <sstream>

#include "lunge/io/style.hpp"

namespace lunge {
namespace {

std::string member_text(bool on) {
    return on ? "true" : "false";
}

// The fewest digits that read back as the same number.
std::string member_text(float number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

std::string member_text(Vec2 pair) {
    return "[" + member_text(pair.x) + ", " + member_text(pair.y) + "]";
}

std::string member_text(Vec3 color) {
    return "[" + member_text(color.x) + ", " + member_text(color.y) + ", " + member_text(color.z) + "]";
}

std::string member_text(const std::string& words) {
    std::ostringstream text;
    text << toml::value<std::string>(words);
    return text.str();
}

bool is_switched_by(const StyleKey& key, const StyleKey& other) {
    return std::holds_alternative<bool*>(other.member) &&
           (key.name == other.name || key.name.starts_with(other.name + "."));
}

}  // namespace

std::string style_text(Style style) {
    const std::vector<StyleKey> keys = keys_of(style);
    std::string text;
    const StyleKey* last_off = nullptr;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const StyleKey& key = keys[index];
        if (last_off != nullptr && is_switched_by(key, *last_off)) continue;
        if (index + 1 < keys.size() && is_switched_by(keys[index + 1], key)) {
            if (*std::get<bool*>(key.member)) continue;  // the keys that follow turn it on
            last_off = &key;
        }
        text += key.name + " = " + std::visit([](auto* member) { return member_text(*member); }, key.member) + "\n";
    }
    return text;
}

}  // namespace lunge
