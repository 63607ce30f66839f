#include "lunge/core/text.hpp"

#include <algorithm>
#include <vector>

namespace lunge {
namespace {

constexpr std::size_t longest_word = 60;

// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

bool equals_ignoring_case(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, to_lower, to_lower);
}

std::string in_quotes(std::string_view word) {
    std::size_t end = std::min(word.size(), longest_word);
    const auto continues_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (end > 0 && end < word.size() && continues_a_letter(word[end])) --end;
    std::string shown(word.substr(0, end));
    std::ranges::replace_if(
        shown, [](char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f'; }, '?');
    return "'" + shown + (end < word.size() ? "...'" : "'");
}

std::string counted(std::size_t count, const std::string& noun) {
    const std::string number = std::to_string(count) + " ";
    if (count == 1) return number + noun;
    if (noun.ends_with('y') && !noun.ends_with("ey") && !noun.ends_with("ay"))
        return number + noun.substr(0, noun.size() - 1) + "ies";
    return number + noun + (noun.ends_with('h') ? "es" : "s");
}

std::vector<std::string_view> split(std::string_view text, std::string_view between) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(between); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(between, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(between, end);
    }
    return parts;
}

bool is_near_miss(std::string_view word, std::string_view other) {
    constexpr std::size_t shortest = 5;  // "red" and "rod" are two words
    if (word.size() > other.size()) std::swap(word, other);
    if (word.empty() || word == other || other.size() > longest_word) return false;
    const std::string stem(word);
    if (other == stem + "s" || other == stem + "es" || other == stem.substr(0, stem.size() - 1) + "ies") return true;
    if (word.ends_with("ys") && other == stem.substr(0, stem.size() - 2) + "ies") return true;
    // Sides are often told apart by a number, or by a letter that stands alone: "team 1", "side_a".
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto [slip, right] = std::ranges::mismatch(word, other);
    const bool is_within_a_word =
        is_letter(*right) && (slip == word.end() || is_letter(*slip)) &&
        ((right != other.begin() && is_letter(right[-1])) || (right + 1 != other.end() && is_letter(right[1])));
    const bool is_a_suffix =
        word.size() == other.size() && slip + 1 == word.end() && !word.ends_with('s') && !other.ends_with('s');
    return other.size() >= shortest && is_within_a_word && !is_a_suffix && edit_distance(word, other) == 1;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t most_listed = 24;
    if (known.empty()) return {};
    const std::string wanted = lowercase(word.substr(0, longest_word));
    const auto distance_to = [&](std::string_view other) {
        return edit_distance(wanted, lowercase(other.substr(0, longest_word)));
    };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance_to);
    if (distance_to(nearest) <= 1 + wanted.size() / 4) return "; did you mean " + in_quotes(nearest) + "?";
    std::string text = "; the nearest is " + in_quotes(nearest);
    if (known.size() > most_listed) return text;
    for (std::size_t i = 0; i < known.size(); ++i) text += (i == 0 ? ", of: " : ", ") + std::string(known[i]);
    return text;
}

}  // namespace lunge
