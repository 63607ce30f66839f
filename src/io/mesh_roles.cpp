#include "io/mesh_roles.hpp"

#include "io/editor/placer.hpp"
#include "io/editor/property_reader.hpp"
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

bool stands_upright(const MeshObject& object) {
    Bounds box;
    for (const MeshObject::Run& run : object.runs) {
        for (const Scenery::Corner& corner : run.corners) box.include(corner.position);
    }
    return box.size().y > std::max({1.0F, box.size().x, box.size().z});
}

// A mesh goes only by its whole name, since "Exit sign" and "Water tower" are what they seem.
Guess by_mesh_name(const MeshObject& object, const MapSettings& settings) {
    const std::string stem = lowercase(stem_of(object.name));
    const std::string reason = "by its name";
    if (stem == "player") return for_all_under(Role::start, reason);
    if (!object.runs.empty()) {
        if (stem == "navmesh") return MeshVerdict{{Role::drop, "as Lunge bakes its own navigation"}};
        const bool is_water = stem == "water" || mentions({object.name}, {"water plane", "water surface",
                                                                          "water volume", "pool water", "water zone"});
        if (is_water) return MeshVerdict{{Role::water, reason}};
        if (mentions({object.name}, {"ladder"}) && stem.ends_with("ladder") && stands_upright(object))
            return MeshVerdict{{Role::ladder, reason}};
        return std::nullopt;
    }
    if (object.has_children && stem == "ladder") return for_all_under(Role::ladder, reason);
    if (object.has_children || object.noun != std::string_view("empty")) return std::nullopt;
    if (std::ranges::count(settings.known_kinds, stem) > 0) return MeshVerdict{{Role::actor, reason, stem}};
    const std::optional<Role> role = role_in({object.name});
    if (role && role != Role::one_way && (role != Role::ladder || stem == "ladder"))
        return MeshVerdict{{*role, reason}};
    if (stem == "water") return MeshVerdict{{Role::water, reason}};
    return is_start({object.name}) ? Guess(MeshVerdict{{Role::start, reason}}) : std::nullopt;
}

Guess by_property(const MeshObject& object, const MapSettings& settings, Scene& scene) {
    const Properties& properties = object.properties;
    if (const auto said = role_by_properties(properties, object.runs.empty(), settings, object.place, scene)) {
        if (said->role == Role::actor && lowercase(stem_of(object.name)) == "player")
            return for_all_under(Role::start, "by its name");
        const bool is_a_note = said->role == Role::hint || said->role == Role::waypoint;
        Guess named = is_a_note && !mentions({object.name}, {"hint", "sign", "route", "waypoint", "point"})
                          ? by_mesh_name(object, settings)
                          : std::nullopt;
        if (named) return named;
        // What is parented to a trigger, such as its lever, is still itself.
        return said->role >= Role::trigger || said->role == Role::hint
                   ? MeshVerdict{*said}
                   : for_all_under(said->role, said->reason, said->kind);
    }
    if (const auto mark = solid_mark(properties))
        return for_all_under(mark->first ? Role::solid : Role::scenery, "by the property " + in_quotes(mark->second));
    if (properties.contains("walkable") && !is_on(properties.text("walkable")))
        return for_all_under(Role::scenery, "by the property 'walkable'");
    return std::nullopt;
}

// For what nothing else has given a role.
Guess by_what_it_does(const Properties& properties) {
    const std::string* trigger = properties.peek("trigger");
    if (trigger != nullptr && is_on(*trigger) && is_on(properties.text("trigger")))
        return MeshVerdict{{Role::trigger, "by the property 'trigger'"}};
    const bool gives = std::ranges::any_of(properties.all(), [](const auto& entry) {
        return entry.first.starts_with("give.") || entry.first.starts_with("add.");
    });
    return gives ? Guess(for_all_under(Role::pickup, "as it gives something")) : std::nullopt;
}

MeshVerdict from_parent(const MeshVerdict& parent) {
    if (parent.role == Role::pickup || parent.role == Role::ladder || parent.role == Role::launch)
        return for_all_under(Role::scenery, "as a part of its parent's model");
    const bool is_marker = parent.role != Role::solid && parent.role != Role::scenery && parent.role != Role::drop;
    return is_marker ? for_all_under(Role::drop, "as its parent is a marker")
                     : for_all_under(parent.role, parent.reason);
}

MeshVerdict judge_object(const MeshObject& object, const MeshVerdict* parent, const MapSettings& settings,
                         Scene& scene) {
    Guess verdict = by_suffix(object);
    if (const MapSettings::Choice* choice = settings.choice_for(names_of(object)))
        return for_all_under(choice->role, "as the scene says", choice->kind);
    const bool inherits = parent != nullptr && parent->passes_down;
    if (inherits && parent->role == Role::drop) return from_parent(*parent);
    if (!verdict) verdict = by_property(object, settings, scene);
    if (!verdict && inherits && (!object.runs.empty() || object.has_children)) verdict = from_parent(*parent);
    if (!verdict) verdict = by_mesh_name(object, settings);
    if (!verdict) verdict = by_what_it_does(object.properties);
    if (verdict) return *std::move(verdict);
    if (object.runs.empty()) return {{Role::drop}, false, false, true};
    if (!settings.guesses_solids) return {{Role::scenery, "as the scene does not list it as solid"}};
    return {{Role::solid, "as nothing says otherwise"}};
}

bool moves(const Properties& properties) {
    return std::ranges::any_of(properties.all(), [](const auto& entry) {
        return entry.first.starts_with("travel") || entry.first == "spin" || entry.first == "swing";
    });
}

void take_after(const MeshVerdict& parent, std::span<const MeshVerdict> earlier, MeshVerdict& child) {
    const Role led_by = earlier[parent.leader].role;
    const bool is_a_model = (led_by == Role::pickup || led_by == Role::ladder) && child.role == Role::scenery;
    if (is_a_model || (moves(parent.properties) && !moves(child.properties))) child.leader = parent.leader;
    const bool is_a_shape = child.role == Role::solid || child.role == Role::scenery || child.unwanted;
    for (const std::string_view key : solid_keys) {
        if (key == "name" || (!is_a_shape && std::ranges::count(zone_keys, key) == 0)) continue;
        for (const char* axis : {"", "_x", "_y", "_z", ".x", ".y", ".z"})
            child.properties.inherit(parent.properties, std::string(key) + axis);
    }
}

}  // namespace

std::string stem_of(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789._ ") + 1);
}

std::vector<MeshVerdict> judge_objects(const MeshFile& file, const MapSettings& settings, Scene& scene) {
    std::set<std::string> names;
    std::set<std::string> arrivals;
    for (const MeshObject& object : file.objects) note_teleport_target(object.properties, arrivals);
    std::vector<MeshVerdict> verdicts;
    for (const MeshObject& object : file.objects) {
        for (const std::string& name : names_of(object)) names.insert(lowercase(name));
        const MeshVerdict* parent = object.parent ? &verdicts[*object.parent] : nullptr;
        MeshVerdict verdict = judge_object(object, parent, settings, scene);
        if (verdict.unwanted && arrivals.contains(lowercase(object.name)))
            verdict = {{Role::waypoint, "as a trigger teleports to it"}};
        verdict.properties = object.properties;
        verdict.leader = verdicts.size();
        if (parent != nullptr && parent->role != Role::trigger) take_after(*parent, verdicts, verdict);
        const bool stays_behind = verdict.role == Role::trigger && verdict.leader != verdicts.size();
        if (stays_behind) {
            Error warning = object.place;
            warning.cause = "a trigger does not move with its parent; make its box cover the whole way";
            warn_once(std::move(warning), scene);
        }
        verdicts.push_back(std::move(verdict));
    }
    settings.check_names(names);
    return verdicts;
}

}  // namespace lunge::inline io
