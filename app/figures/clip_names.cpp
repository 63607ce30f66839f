#include "figures/clip_names.hpp"

#include <algorithm>
#include <tuple>

#include "lunge/core/text.hpp"

namespace lunge::app {
namespace {

struct RoleWords {
    std::string_view role;
    std::string_view words;     // the likeliest first
    std::string_view allows{};  // of `particular_words`, besides its own
};

constexpr auto role_words = std::to_array<RoleWords>({{"idle", "idle stand"},
                                                      {"walk", "walk run jog move"},
                                                      {"run", "run sprint jog walk"},
                                                      {"crouch", "crouch"},
                                                      {"air", "fall jump air airborne midair"},
                                                      {"hang", "hang climb", "wall ladder"},
                                                      {"dash", "dash roll"},
                                                      {"attack", "attack punch slash shoot"},
                                                      {"impact", "hit impact hurt gethit hitreact"},
                                                      {"death", "death die dying dead"},
                                                      {"block", "block guard parry"},
                                                      {"dodge", "dodge roll evade dash"},
                                                      {"reload", "reload"},
                                                      {"swim", "swim tread"},
                                                      {"ladder", "ladder climb", "wall"},
                                                      {"wall_run", "wallrun", "wall"},
                                                      {"slide", "slide"},
                                                      {"fly", "fly flying flight"}});

// "Swim_Idle" is no idle, and "Wall_Slide" is no slide.
constexpr std::string_view particular_words = "swim ladder wall wallrun sit death die dying dead";

// "Armature|WallRun_01" gives armature, wallrun and wall.
std::vector<std::string> words_of_clip(std::string_view name) {
    const auto is_capital = [name](std::size_t at) { return at < name.size() && name[at] >= 'A' && name[at] <= 'Z'; };
    const auto is_small = [name](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    std::string spaced;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (at > 0 && is_capital(at) && (is_small(at - 1) || is_small(at + 1))) spaced += ' ';
        spaced += is_capital(at) || is_small(at) ? name[at] : ' ';
    }
    std::vector<std::string> words;
    for (const std::string_view word : split(spaced, " ")) words.push_back(lowercase(word));
    const auto along = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("run"); });
    if (along != words.end() && std::ranges::count(words, "wall") > 0) along->insert(0, "wall");
    return words;
}

// As "running" and "runcycle" are of "run", and "sliding" is of "slide".
bool is_form_of(std::string_view word, std::string_view stem) {
    constexpr std::array<std::string_view, 11> endings{"",     "s",    "es",      "ed",  "ing", "cycle",
                                                       "loop", "anim", "forward", "fwd", "pose"};
    if (stem.ends_with('e') && word.starts_with(stem.substr(0, stem.size() - 1))) {
        const std::string_view rest = word.substr(stem.size() - 1);
        if (rest == "ing" || rest == "ed") return true;
    }
    if (!word.starts_with(stem)) return false;
    const std::string_view rest = word.substr(stem.size());
    return std::ranges::count(endings, rest) > 0 || (rest.starts_with(stem.back()) && rest.substr(1) == "ing");
}

// The place of the first of `stems` that a word is a form of.
std::optional<std::size_t> place_among(std::string_view word, std::string_view stems) {
    const std::vector<std::string_view> all = split(stems, " ");
    const auto found = std::ranges::find_if(all, [word](std::string_view stem) { return is_form_of(word, stem); });
    return found != all.end() ? std::optional(static_cast<std::size_t>(found - all.begin())) : std::nullopt;
}

// "In_Air" and "Air_Loop" are of being in the air, but "Air_Guitar" is of something else.
bool air_only_qualifies(std::span<const std::string> words) {
    const auto air = std::ranges::find(words, "air");
    return words.end() - air > 1 && air[1].size() > 1 &&
           !place_among(air[1], "idle loop cycle anim pose up down rise fall jump move forward fwd");
}

// Less is better: the words of other roles, the place of the role's own word, and the length of the name.
using ClipRank = std::tuple<std::size_t, std::size_t, std::size_t>;

std::optional<ClipRank> rank_for(const RoleWords& wanted, const Rig::Clip& clip) {
    std::size_t others = 0;
    std::size_t best = SIZE_MAX;
    std::vector<std::string> words = words_of_clip(clip.name);
    if (wanted.role == "air" && air_only_qualifies(words)) std::erase(words, "air");
    for (const std::string& word : words) {
        if (const std::optional<std::size_t> place = place_among(word, wanted.words)) {
            best = std::min(best, *place);
        } else if (place_among(word, particular_words) && !place_among(word, wanted.allows)) {
            return std::nullopt;
        } else if (std::ranges::any_of(role_words, [&](const RoleWords& other) {
                       return place_among(word, other.words).has_value();
                   })) {
            ++others;
        }
    }
    if (best == SIZE_MAX || clip.tracks.empty()) return std::nullopt;
    return ClipRank{others, best, clip.name.size()};
}

}  // namespace

const Rig::Clip* guess_clip(std::span<const Rig::Clip> clips, std::string_view role) {
    const std::span<const RoleWords> all = role_words;
    const auto wanted = std::ranges::find(all, role, &RoleWords::role);
    const Rig::Clip* found = nullptr;
    std::optional<ClipRank> best;
    for (const Rig::Clip& clip : clips) {
        const std::optional<ClipRank> rank = wanted != all.end() ? rank_for(*wanted, clip) : std::nullopt;
        if (!rank || (best && *best <= *rank)) continue;
        best = rank;
        found = &clip;
    }
    return found;
}

}  // namespace lunge::app
