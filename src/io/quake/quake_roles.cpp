#include "io/quake/quake_roles.hpp"

#include "io/editor/placer.hpp"
#include "io/marks.hpp"
#include "io/quake/quake_classes.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// The higher, the likelier that it is where one player should start.
int start_rank(const PlacedEntity& entity, const MapSettings& settings) {
    const std::string& type = entity.source.type;
    if (const MapSettings::Choice* choice = settings.choice_for(names_in(entity.source)))
        return choice->role == Role::start ? 5 : 0;
    if (!entity.source.brushes.empty()) return 0;
    // Quake 2 names those that other maps lead to.
    if (type == "info_player_start") return entity.source.text("targetname").empty() ? 4 : 3;
    if (type.starts_with("info_player_")) return type == "info_player_intermission" ? 0 : 1;
    return is_start({type}) ? 2 : 0;
}

std::optional<Verdict> of_brushes(const PlacedEntity& entity, const QuakeLinks& links, const MapSettings& settings) {
    const std::string& type = entity.source.type;
    const std::string reason = "by its class";
    if (type == "trigger_changelevel") return Verdict{Role::goal, reason};
    if (type == "trigger_push") return Verdict{Role::launch, reason};
    if (type == "func_ladder" || type == "trigger_ladder") return Verdict{Role::ladder, reason};
    if (is_deadly(entity))
        return is_flip_flop(entity) || links.is_removable(entity) ? std::nullopt
                                                                  : std::optional(Verdict{Role::hazard, reason});
    if (type.starts_with("trigger") || type == "func_areaportal") {
        const std::optional<Role> role = role_in({type});
        return role > Role::ladder ? std::optional(Verdict{*role, reason}) : std::nullopt;
    }
    if (type.ends_with("illusionary") || is_water_class(type)) return Verdict{Role::scenery, reason};
    if (!settings.guesses_solids) return Verdict{Role::scenery, "as the scene does not list it as solid"};
    return Verdict{Role::solid};
}

}  // namespace

std::vector<std::string> names_in(const QuakeEntity& entity) {
    std::vector<std::string> names{entity.text("targetname"), entity.text("_tb_name"), entity.type};
    std::erase(names, "");
    return names;
}

bool is_water_class(const std::string& type) {
    return type == "water" || type == "func_water" || type == "func_liquid";
}

QuakeRoles::QuakeRoles(std::span<const PlacedEntity> entities, const MapSettings& settings) : settings_(settings) {
    std::set<std::string> names;
    for (const PlacedEntity& entity : entities) {
        for (const std::string& name : names_in(entity.source)) names.insert(lowercase(name));
        note_teleport_target(entity.source.properties, arrivals_);
        if (!entity.source.text("_tb_id").empty()) groups_.emplace(entity.source.text("_tb_id"), &entity.source);
    }
    arrivals_.erase("");
    settings.check_names(names);
    int best = 0;
    for (const PlacedEntity& entity : entities) {
        const int rank = absence_of(entity) ? 0 : start_rank(entity, settings);
        if (rank > std::exchange(best, std::max(best, rank))) start_ = &entity;
    }
}

std::optional<std::string> QuakeRoles::absence_of(const PlacedEntity& entity) const {
    constexpr std::uint32_t not_on_normal_skill = 512;
    constexpr int deepest_group = 64;
    const QuakeEntity* owner = &entity.source;
    // The default layer's mark is on the world, and is of its brushes alone.
    for (int depth = 0; owner != nullptr && depth < deepest_group; ++depth) {
        if (is_on(owner->text("_tb_layer_omit_from_export"))) return "as its layer is omitted from export";
        const auto outer =
            groups_.find(owner->text(owner->properties.contains("_tb_group") ? "_tb_group" : "_tb_layer"));
        owner = outer != groups_.end() ? outer->second : nullptr;
    }
    if (entity.source.type != "worldspawn" && entity.has_flag(not_on_normal_skill))
        return "as it is not in a game of normal skill";
    return std::nullopt;
}

std::optional<Verdict> QuakeRoles::of(const PlacedEntity& entity, const QuakeLinks& links, Scene& scene) const {
    const std::string& type = entity.source.type;
    if (&entity == start_) return Verdict{Role::start};
    if (const MapSettings::Choice* choice = settings_.choice_for(names_in(entity.source)))
        return choice->role != Role::start ? std::optional(Verdict{choice->role, "as the scene says", choice->kind})
                                           : std::nullopt;
    const bool is_bare = entity.source.brushes.empty();
    if (std::optional<Verdict> said = type != "worldspawn" ? role_by_properties(entity.source.properties, is_bare,
                                                                                settings_, entity.source.place, scene)
                                                           : std::nullopt)
        return said;
    if (!is_bare) return of_brushes(entity, links, settings_);
    if (arrivals_.contains(entity.name()) && !entity.is_item() && std::ranges::count(settings_.known_kinds, type) == 0)
        return Verdict{Role::waypoint, "as a trigger teleports to it"};
    if (std::ranges::count(settings_.known_kinds, type) > 0) return Verdict{Role::actor, "by its class", type};
    constexpr std::array zones{Role::goal, Role::checkpoint, Role::pickup};
    const std::optional<Role> role = type != "target_goal" ? role_in({type}) : std::nullopt;
    return role && std::ranges::count(zones, *role) > 0 ? std::optional(Verdict{*role, "by its class"}) : std::nullopt;
}

}  // namespace lunge::inline io
