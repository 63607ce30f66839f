#include "lunge/combat/game_names.hpp"

#include "lunge/combat/attack.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/statuses.hpp"

namespace lunge {

GameNames::GameNames(const Rules& rules) {
    const auto add = [this](const Symbol& name) { texts_.try_emplace(name.id().id, name.text()); };
    for (const Kind& kind : rules.kinds()) {
        for (const Part& part : kind.parts) add(Symbol(part.type().name));
        if (const Items* items = kind.parts.find<Items>()) {
            for (const Keyed<int>& item : items->start) add(item.key);
        }
        for (const Attack& attack : attacks_of(kind)) {
            for (const Symbol* name : {&attack.name, &attack.weapon, &attack.ammo}) add(*name);
        }
    }
    for (const Zone& zone : rules.level().zones) {
        for (const Keyed<int>& item : zone.give) add(item.key);
    }
    if (const Statuses* statuses = rules.systems().find<Statuses>()) {
        for (const Keyed<Status>& status : statuses->list) add(status.key);
    }
}

std::string GameNames::text_of(NameId name) const {
    const auto found = texts_.find(name.id);
    return found != texts_.end() ? found->second : "#" + std::to_string(name.id);
}

}  // namespace lunge
