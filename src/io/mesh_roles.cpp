#include "io/mesh_roles.hpp"

#include "io/marks.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

using Guess = std::optional<MeshVerdict>;

std::vector<std::string> names_of(const MeshObject& object) {
    std::vector<std::string> names{object.name, stem_of(object.name), object.mesh_name};
    std::erase(names, "");
    return names;
}

MeshVerdict for_all_under(Role role, std::string reason, std::string kind = {}) {
    MeshVerdict verdict{{role, std::move(reason), std::move(kind)}};
    verdict.passes_down = true;
    return verdict;
}

Guess by_suffix(const MeshObject& object) {
    struct Suffix {
        std::string_view word;
        Role role;
        bool drawn = true;
        bool convex = false;
    };
    constexpr std::array<Suffix, 10> suffixes{{{"noimp", Role::drop},
                                               {"navmesh", Role::drop},
                                               {"occonly", Role::drop},
                                               {"col", Role::solid},
                                               {"colonly", Role::solid, false},
                                               {"convcol", Role::solid, true, true},
                                               {"convcolonly", Role::solid, false, true},
                                               {"rigid", Role::solid},
                                               {"vehicle", Role::solid},
                                               {"wheel", Role::solid}}};
    for (const std::string* name : {&object.name, &object.mesh_name}) {
        const std::string stem = lowercase(stem_of(*name));
        const std::size_t mark = stem.find_last_of("-_$");
        if (mark == std::string::npos) continue;
        const auto suffix = std::ranges::find(suffixes, std::string_view(stem).substr(mark + 1), &Suffix::word);
        const bool is_empty_shape = suffix != suffixes.end() && !suffix->drawn && !object.has_children;
        if (suffix == suffixes.end() || (object.runs.empty() && suffix->word != "noimp" && !is_empty_shape)) continue;
        const bool is_body = suffix - suffixes.begin() >= 7;
        std::string reason = "by the suffix '-" + std::string(suffix->word) + "'";
        if (is_body) reason += ", but it stands still";
        return MeshVerdict{{suffix->role, reason}, suffix->drawn, suffix->convex, false, suffix->word == "noimp"};
    }
    return std::nullopt;
}

Guess by_property(const MeshObject& object) {
    constexpr std::array zones{Role::hazard, Role::goal, Role::checkpoint, Role::pickup, Role::slow};
    const Properties& properties = object.properties;
    if (properties.contains("kind"))
        return for_all_under(Role::actor, "by the property 'kind'", properties.text("kind"));
    if (properties.contains("zone")) {
        std::vector<std::string_view> known;
        for (const Role role : zones) {
            known.push_back(role_names[static_cast<std::size_t>(role)]);
            if (lowercase(properties.text("zone")) == known.back())
                return for_all_under(role, "by the property 'zone'");
        }
        refuse_at(object.place, "there is no zone " + in_quotes(properties.text("zone")) +
                                    suggestion(properties.text("zone"), known));
    }
    if (const auto mark = solid_mark(properties))
        return for_all_under(mark->first ? Role::solid : Role::scenery, "by the property " + in_quotes(mark->second));
    if (properties.contains("walkable") && !is_on(properties.text("walkable")))
        return for_all_under(Role::scenery, "by the property 'walkable'");
    return std::nullopt;
}

// A mesh goes only by its whole name, since "Exit sign" and "Water tower" are what they seem.
Guess by_name(const MeshObject& object, const MapSettings& settings) {
    const std::string stem = lowercase(stem_of(object.name));
    const std::string reason = "by its name";
    if (stem == "player") return for_all_under(Role::start, reason);
    if (!object.runs.empty()) {
        if (stem == "navmesh") return MeshVerdict{{Role::drop, "as Lunge bakes its own navigation"}};
        if (stem == "water") return MeshVerdict{{Role::scenery, "as water neither blocks nor hurts"}};
        return std::nullopt;
    }
    if (object.has_children || object.noun != std::string_view("empty")) return std::nullopt;
    if (std::ranges::count(settings.known_kinds, stem) > 0) return MeshVerdict{{Role::actor, reason, stem}};
    const std::optional<Role> role = role_in({object.name});
    if (role && role != Role::one_way && role != Role::ladder) return MeshVerdict{{*role, reason}};
    return is_start({object.name}) ? Guess(MeshVerdict{{Role::start, reason}}) : std::nullopt;
}

MeshVerdict from_parent(const MeshVerdict& parent) {
    const bool is_marker = parent.role != Role::solid && parent.role != Role::scenery && parent.role != Role::drop;
    return is_marker ? for_all_under(Role::drop, "as its parent is a marker")
                     : for_all_under(parent.role, parent.reason);
}

MeshVerdict judge_object(const MeshObject& object, const MeshVerdict* parent, const MapSettings& settings) {
    Guess verdict = by_suffix(object);
    if (const MapSettings::Choice* choice = settings.choice_for(names_of(object)))
        return for_all_under(choice->role, "as the scene says", choice->kind);
    const bool inherits = parent != nullptr && parent->passes_down;
    if (inherits && parent->role == Role::drop) return from_parent(*parent);
    if (!verdict) verdict = by_property(object);
    if (!verdict && inherits && (!object.runs.empty() || object.has_children)) verdict = from_parent(*parent);
    if (!verdict) verdict = by_name(object, settings);
    if (verdict) return *std::move(verdict);
    if (object.runs.empty()) return {{Role::drop}, false, false, true};
    if (!settings.guesses_solids) return {{Role::scenery, "as the scene does not list it as solid"}};
    return {{Role::solid, "as nothing says otherwise"}};
}

}  // namespace

std::string stem_of(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789._ ") + 1);
}

std::vector<MeshVerdict> judge_objects(const MeshFile& file, const MapSettings& settings) {
    constexpr std::array inherited{"tags", "travel_x", "travel_y", "travel_z", "speed", "head_start"};
    std::set<std::string> names;
    std::vector<MeshVerdict> verdicts;
    for (const MeshObject& object : file.objects) {
        for (const std::string& name : names_of(object)) names.insert(lowercase(name));
        const MeshVerdict* parent = object.parent ? &verdicts[*object.parent] : nullptr;
        MeshVerdict verdict = judge_object(object, parent, settings);
        verdict.properties = object.properties;
        for (const char* key : inherited) {
            if (parent != nullptr) verdict.properties.inherit(parent->properties, key);
        }
        verdicts.push_back(std::move(verdict));
    }
    settings.check_names(names);
    return verdicts;
}

}  // namespace lunge::inline io
