#pragma once

#include <cstdint>
#include <string_view>

namespace lunge {

/// A name with a number that is the same in every build. It refers to its text, so make it from a literal.
class Name {
public:
    constexpr Name() = default;
    constexpr explicit Name(std::string_view text) : text_(text), id_(id_of(text, false)) {}

    static constexpr std::uint32_t id_of(std::string_view text, bool ignores_case) {
        if (text.empty()) return 0;
        std::uint32_t id = 2166136261U;  // FNV-1a
        for (const char letter : text) {
            const bool is_made_small = ignores_case && letter >= 'A' && letter <= 'Z';
            id = (id ^ static_cast<unsigned char>(is_made_small ? letter - 'A' + 'a' : letter)) * 16777619U;
        }
        return id;
    }

    [[nodiscard]] constexpr std::string_view text() const { return text_; }

    /// 0 for the empty name.
    [[nodiscard]] constexpr std::uint32_t id() const { return id_; }

    friend constexpr bool operator==(Name a, Name b) { return a.id_ == b.id_; }

private:
    std::string_view text_;
    std::uint32_t id_ = 0;
};

/// Whether two texts differ in nothing but the case of A to Z.
bool equals_ignoring_case(std::string_view one, std::string_view other);

}  // namespace lunge
