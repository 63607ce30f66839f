#include "figures/trinket_names.hpp"

#include <algorithm>
#include <array>

#include "lunge/core/text.hpp"

namespace lunge::app {
namespace {

constexpr Vec3 trinket_red{0.9F, 0.04F, 0.05F};
constexpr Vec3 trinket_blue{0.05F, 0.25F, 1};
constexpr Vec3 trinket_teal{0.03F, 0.7F, 0.62F};

constexpr auto trinket_colors =
    std::to_array<std::pair<std::string_view, Vec3>>({{"red ruby rubies", trinket_red},
                                                      {"blue sapphire", trinket_blue},
                                                      {"green emerald", {0.04F, 0.7F, 0.15F}},
                                                      {"purple violet", {0.55F, 0.1F, 0.95F}},
                                                      {"silver iron steel white diamond", Trinket::silver},
                                                      {"gold golden yellow brass", Trinket::gold},
                                                      {"orange bronze copper rusty", {0.8F, 0.22F, 0.04F}}});

constexpr auto trinket_words = std::to_array<std::pair<std::string_view, Trinket>>(
    {{"keycard card pass", {Trinket::Sort::card, trinket_blue}},
     {"key", {Trinket::Sort::key}},
     {"gem jewel crystal shard diamond ruby rubies sapphire emerald", {Trinket::Sort::gem, trinket_teal}},
     {"star", {Trinket::Sort::star}},
     {"potion flask elixir bottle", {Trinket::Sort::potion, trinket_red}},
     {"coin money gold", {Trinket::Sort::coin}}});

// In small letters. A capital after a small letter begins a word.
std::vector<std::string> words_of_name(std::string_view name) {
    std::vector<std::string> words(1);
    bool follows_small = false;
    for (const char letter : name) {
        const bool is_small = letter >= 'a' && letter <= 'z';
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        if (!is_small && (!is_capital || follows_small)) words.emplace_back();
        if (is_small || is_capital) words.back() += lowercase({&letter, 1});
        follows_small = is_small;
    }
    return words;
}

// Its plural counts too.
bool has_any_of(const std::vector<std::string>& words, std::string_view wanted) {
    return std::ranges::any_of(split(wanted, " "), [&](std::string_view word) {
        return std::ranges::count(words, word) + std::ranges::count(words, std::string(word) + "s") > 0;
    });
}

}  // namespace

std::optional<Trinket> trinket_named(std::string_view name) {
    const std::vector<std::string> words = words_of_name(name);
    for (auto [sort_words, trinket] : trinket_words) {
        if (!has_any_of(words, sort_words)) continue;
        for (const auto& [color_words, color] : trinket_colors) {
            if (has_any_of(words, color_words)) trinket.color = color;
        }
        return trinket;
    }
    return std::nullopt;
}

}  // namespace lunge::app
