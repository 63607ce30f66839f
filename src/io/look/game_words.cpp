#include "io/look/game_words.hpp"

#include "lunge/combat/attacks.hpp"
#include "lunge/core/text.hpp"

namespace lunge::figures {

std::set<std::string> attack_labels(const Parts& parts) {
    std::set<std::string> labels;
    const Attacks* attacks = parts.find<Attacks>();
    if (attacks == nullptr) return labels;
    for (const auto& [name, attack] : attacks->list) {
        labels.insert(lowercase(name.text()));
        if (!attack.clip.empty()) labels.insert(lowercase(attack.clip.text()));
    }
    return labels;
}

GameWords::GameWords(std::span<const Kind> kinds) {
    const auto add = [this](const Kind& kind) {
        attacks.merge(attack_labels(kind.parts));
        for (const Attack& attack : attacks_of(kind)) {
            if (!attack.weapon.empty()) weapons.insert(lowercase(attack.weapon.text()));
        }
    };
    for (const Kind& kind : kinds) {
        add(kind);
        std::ranges::for_each(kind.variants, add);
    }
}

}  // namespace lunge::figures
