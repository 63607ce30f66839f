#include "io/look/state_labels.hpp"

#include <algorithm>

#include "io/look/game_words.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/figure.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::figures {
namespace {

// What the built-in states' `label` hooks give.
constexpr auto labels_with_phase = std::to_array<std::string_view>({"ledge_grab", "ledge_climb", "reload"});
constexpr auto labels_without_phase = std::to_array<std::string_view>(
    {"idle", "move", "air", "crouch", "stunned", "dead", "wall_grab", "wall_climb", "wall_slide", "ledge_hold"});

}  // namespace

bool is_standard_part(std::string_view name) {
    return standard_catalog().parts.find(Name(name)) != nullptr;
}

StateLabels::StateLabels(const Parts& parts, bool of_brain, const std::set<std::string>& attacks)
    : known_(attacks.begin(), attacks.end()) {
    if (!of_brain) {
        without_phase_ = {labels_without_phase.begin(), labels_without_phase.end()};
        known_.insert(known_.end(), without_phase_.begin(), without_phase_.end());
        known_.insert(known_.end(), labels_with_phase.begin(), labels_with_phase.end());
    }
    const auto add = [this](const PartType& type) {
        // A built-in state whose name a game may have had first shows without its prefix.
        constexpr std::string_view prefix = "lunge.";
        known_.push_back(type.name.text().substr(type.name.text().starts_with(prefix) ? prefix.size() : 0));
        if (type.progress == nullptr) without_phase_.push_back(type.name.text());
    };
    const auto is_wanted = [of_brain](const PartType& type) {
        return type.wants != nullptr && (type.machine == Machine::brain) == of_brain;
    };
    // The built-in figures pose all the built-in states, whichever of them a game has.
    const Catalog standard = standard_catalog();
    for (const Part& part : standard.parts) {
        const PartType& type = part.type();
        if (is_wanted(type) && (of_brain || type.label == nullptr)) add(type);
    }
    for (const Part& part : parts) {
        const PartType& type = part.type();
        const Part* namesake = standard.parts.find(type.name);
        if (!is_wanted(type) || (namesake != nullptr && namesake->type().class_id == type.class_id)) continue;
        add(type);
        has_others_ = has_others_ || type.label != nullptr;
    }
    std::erase_if(without_phase_, [&attacks](std::string_view label) { return attacks.contains(std::string(label)); });
}

bool StateLabels::may_have_phase(std::string_view label) const {
    return std::ranges::count(without_phase_, label, lowercase) == 0;
}

bool StateLabels::may_have(std::string_view label) const {
    return std::ranges::count(known_, label, lowercase) > 0 ||
           (has_others_ && std::ranges::none_of(known_, [label](auto other) { return is_near_miss(label, other); }));
}

}  // namespace lunge::figures

namespace lunge {

bool may_be_state(std::string_view label, const Parts& parts) {
    return figures::StateLabels(parts, false, figures::attack_labels(parts)).may_have(label);
}

}  // namespace lunge
