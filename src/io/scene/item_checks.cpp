#include "io/scene/item_checks.hpp"

#include "io/editor/property_reader.hpp"
#include "io/scene/pockets.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/drops.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::inline io {
namespace {

std::span<const Trigger> triggers_of(const Scene& scene) {
    const auto* system = scene.setup.catalog.systems.find<Triggers>();
    return system != nullptr ? std::span(system->triggers) : std::span<const Trigger>{};
}

// Each once, in the order in which the game names them.
std::vector<Symbol> items_given(const Scene& scene) {
    std::vector<Symbol> items;
    std::set<std::uint32_t> seen;
    const auto add = [&](const std::vector<Keyed<int>>& given) {
        for (const Keyed<int>& item : given) {
            if (seen.insert(item.key.id().id).second) items.push_back(item.key);
        }
    };
    const auto add_drops = [&add](const Kind& kind) {
        if (const Drops* drops = kind.parts.find<Drops>()) {
            for (const Drop& drop : drops->list) add(drop.give);
        }
    };
    for (const Zone& zone : scene.setup.level.zones) add(zone.give);
    for (const Trigger& trigger : triggers_of(scene)) add(trigger.give);
    for (const Kind& kind : scene.setup.kinds) {
        add_drops(kind);
        std::ranges::for_each(kind.variants, add_drops);
    }
    return items;
}

Error place_of_item(const Symbol& item, std::span<const Reference> references, const Scene& scene) {
    const auto found = std::ranges::find_if(references, [&item](const Reference& one) {
        return one.what == NameOf::item && equals_ignoring_case(one.name, item.text());
    });
    return found != references.end() ? found->place : Error{.file = scene.file};
}

}  // namespace

bool is_of_no_source(const Error& warning, const Symbol& item) {
    return lowercase(warning.cause).starts_with("nothing gives " + lowercase(in_quotes(item.text())));
}

void settle_items(std::span<const Reference> references, Scene& scene) {
    const std::vector<Symbol> given = items_given(scene);
    std::set<std::string> known;
    for (const Symbol& item : given) known.insert(lowercase(item.text()));
    for (const SceneActor& actor : scene.actors) {
        if (!actor.spawn.player) break;
        Kind& kind = scene.setup.kinds[actor.spawn.kind];
        for (const Symbol& item : given) {
            if (put_in_pockets(item, std::nullopt, kind) || kind.parts.find<Items>() == nullptr) continue;
            refuse_at(place_of_item(item, references, scene), "a player can carry " + std::to_string(Items::most) +
                                                                  " different items, and this is one more; "
                                                                  "use variables for the rest");
        }
        // A count of 0 says that the host, or an earlier scene, gives it.
        if (const Items* items = kind.parts.find<Items>()) {
            for (const Keyed<int>& item : items->start) known.insert(lowercase(item.key.text()));
        }
    }
    const std::vector<std::string_view> names(known.begin(), known.end());
    std::set<std::string> warned_of;
    constexpr std::size_t most_warnings = 100;
    for (const Trigger& trigger : triggers_of(scene)) {
        // Quake's gates ask for runes that other maps give.
        if (Variables::is_internal(trigger.key.name)) continue;
        for (const auto* wanted : {&trigger.has, &trigger.take}) {
            for (const Keyed<int>& item : *wanted) {
                const std::string name = lowercase(item.key.text());
                if (known.contains(name) || warned_of.size() == most_warnings || !warned_of.insert(name).second)
                    continue;
                Error warning = place_of_item(item.key, references, scene);
                warning.cause = "nothing gives " + in_quotes(item.key.text()) + ", which a trigger wants" +
                                suggestion(name, names) +
                                " (if an earlier scene or the host gives it, list it in the player's "
                                "'items' with a count of 0)";
                warn_once(std::move(warning), scene);
            }
        }
    }
}

}  // namespace lunge::inline io
