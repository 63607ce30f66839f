#include "io/scene/references.hpp"

#include <algorithm>
#include <set>

#include "lunge/combat/statuses.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::inline io {
namespace {

using Names = std::set<std::string>;

template <class Owner, class List>
void add_keys_of(const Setup& setup, List Owner::*list, Names& names) {
    const Owner* system = setup.catalog.systems.find<Owner>();
    if (system == nullptr) return;
    for (const auto& entry : system->*list) names.insert(lowercase(entry.key.text()));
}

void add_modifier_names(const Catalog& catalog, Names& names) {
    for (const Part& part : catalog.parts) {
        for (const Field& field : part.type().fields()) {
            if (const std::optional<std::string> name = modifier_name(part.type(), field)) names.insert(*name);
        }
    }
}

Names known_names(NameOf what, const KindReader& kinds, const Scene& scene) {
    const Setup& setup = scene.setup;
    Names names;
    if (what == NameOf::kind) {
        for (const std::string& name : kinds.names()) names.insert(name);
    } else if (what == NameOf::button) {
        for (const std::string_view name : button_names) names.emplace(name);
        for (const OwnButton& button : setup.catalog.buttons) names.insert(lowercase(button.name.text()));
    } else if (what == NameOf::status) {
        add_keys_of(setup, &Statuses::list, names);
    } else if (what == NameOf::variable) {
        add_keys_of(setup, &Variables::start, names);
    } else if (what == NameOf::route) {
        for (const Level::Route& route : setup.level.routes) names.insert(lowercase(route.name.text()));
    } else if (what == NameOf::door) {
        for (const auto& door : scene.doors) names.insert(lowercase(door.first));
    } else if (what == NameOf::zone) {
        for (const Zone& zone : setup.level.zones) {
            names.insert({lowercase(zone.key.name), std::string(zone.type_name())});
            for (const std::string& tag : zone.tags) names.insert(lowercase(tag));
        }
        names.erase("");
    } else {
        add_modifier_names(setup.catalog, names);
    }
    return names;
}

bool may_name_a_kind(const Field& field) {
    return field.name_of == NameOf::kind || std::ranges::any_of(field.inner, may_name_a_kind);
}

class KindNames {
public:
    template <class Type>
    void add_from(const TunedList<Type>& list) {
        for (const Tuned<Type>& entry : list) {
            const auto [fields, is_new] = naming_fields_.try_emplace(entry.type().class_id);
            if (is_new)
                std::ranges::copy_if(entry.type().fields(), std::back_inserter(fields->second), may_name_a_kind);
            for (const Field& field : fields->second) {
                for (const std::string& name : field.names_in(field.get(entry.tuning()), NameOf::kind))
                    names.insert(lowercase(name));
            }
        }
    }

    Names names;

private:
    std::map<std::uint32_t, std::vector<Field>> naming_fields_;  ///< By class id.
};

}  // namespace

void check_references(std::span<const Reference> references, const KindReader& kinds, Scene& scene) {
    // Others see to items, attacks and types of damage.
    const std::map<NameOf, std::string> wanted{
        {NameOf::kind, "a known kind"},
        {NameOf::zone, "the name or a tag of any zone"},
        {NameOf::door, "the name of a door"},
        {NameOf::button, "a known button"},
        {NameOf::number, "a number that can be modified"},
        {NameOf::status, "a status in the scene's [status] table"},
        {NameOf::variable, "in the scene's [variables] table, nor a property 'variables.NAME' of the whole level"},
        {NameOf::route, "the name of a route"}};
    constexpr std::size_t most_warnings = 100;
    std::map<NameOf, Names> known;
    Names warned_of;
    for (const auto& [what, name, place] : references) {
        if (!wanted.contains(what)) continue;
        if (!known.contains(what)) known[what] = known_names(what, kinds, scene);
        const Names& names = known[what];
        if (names.contains(lowercase(name))) continue;
        const bool is_the_levels = what == NameOf::zone || what == NameOf::door;  // and levels share kinds
        if (is_the_levels && (warned_of.size() == most_warnings || !warned_of.insert(name).second)) continue;
        Error error = place;
        error.cause = in_quotes(name) + " is not " + wanted.at(what) +
                      suggestion(name, std::vector<std::string_view>(names.begin(), names.end()));
        if (!is_the_levels) throw Refusal(error);
        scene.warnings.push_back(std::move(error));
    }
}

void add_named_kinds(const KindReader& kinds, Scene& scene) {
    std::vector<Kind>& listed = scene.setup.kinds;
    KindNames named;
    named.add_from(scene.setup.catalog.systems);
    for (const Kind& kind : listed) {
        named.add_from(kind.parts);
        for (const Kind& variant : kind.variants) named.add_from(variant.parts);
    }
    named.names.erase("");
    for (const Kind& kind : listed) {
        if (kind.made_for.empty()) named.names.erase(lowercase(kind.name));
    }
    for (const std::string& name : named.names) listed.push_back(kinds.find(name, {.file = scene.file}));
}

}  // namespace lunge::inline io
