#include "lunge/combat/game_names.hpp"

#include "lunge/combat/attack.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/statuses.hpp"

namespace lunge {

GameNames::GameNames(const Rules& rules) {
    for (const Kind& kind : rules.kinds()) {
        for (const Part& part : kind.parts) add(Symbol(part.type().name));
        if (const Items* items = kind.parts.find<Items>()) add_items(items->start);
        for (const Attack& attack : attacks_of(kind)) {
            add(attack.name);
            for (const Symbol* item : {&attack.weapon, &attack.ammo}) add_item(*item);
        }
    }
    for (const Zone& zone : rules.level().zones) add_items(zone.give);
    if (const Statuses* statuses = rules.systems().find<Statuses>()) {
        for (const Keyed<Status>& status : statuses->list) add(status.key);
    }
}

void GameNames::add(const Symbol& name) {
    texts_.try_emplace(name.id().id, name.text());
}

void GameNames::add_item(const Symbol& item) {
    add(item);
    if (!item.empty() && item_ids_.insert(item.id().id).second) items_.push_back(item);
}

void GameNames::add_items(std::span<const Keyed<int>> items) {
    for (const Keyed<int>& item : items) add_item(item.key);
}

std::string GameNames::text_of(NameId name) const {
    const auto found = texts_.find(name.id);
    return found != texts_.end() ? found->second : "#" + std::to_string(name.id);
}

}  // namespace lunge
