#include "input/weapons.hpp"

#include "lunge/combat/attacks.hpp"
#include "lunge/combat/items.hpp"

namespace lunge::app {

std::vector<Symbol> weapons_of(const Kind& kind) {
    std::vector<Symbol> weapons;
    const Attacks* attacks = kind.parts.find<Attacks>();
    if (attacks == nullptr) return weapons;
    for (const Keyed<Attack>& entry : attacks->list) {
        const Symbol& weapon = entry.value.weapon;
        if (!weapon.empty() && std::ranges::count(weapons, weapon.id(), &Symbol::id) == 0) weapons.push_back(weapon);
    }
    return weapons;
}

NameId chosen_weapon(const World& world, const Actor& actor, WeaponChoice choice) {
    const Attacks::Kept* kept = world.kept<Attacks>(actor);
    if (kept == nullptr || (choice.number == 0 && choice.steps_back == 0)) return {};
    std::vector<Symbol> weapons = weapons_of(world.rules().kind_of(actor));
    if (choice.number > 0) return choice.number <= weapons.size() ? weapons[choice.number - 1].id() : NameId{};
    std::erase_if(weapons, [&](const Symbol& weapon) { return count_of(world, actor, weapon.id()) == 0; });
    const auto held = std::ranges::find(weapons, kept->switching_to ? kept->switching_to : kept->in_hand, &Symbol::id);
    if (held == weapons.end()) return {};
    const std::size_t count = weapons.size();
    return weapons[(static_cast<std::size_t>(held - weapons.begin()) + count - choice.steps_back % count) % count].id();
}

}  // namespace lunge::app
