#include "io/quake/quake_links.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

const EntityList& entities_under(const std::string& name, const std::map<std::string, EntityList>& lists,
                                 const EntityList& none) {
    const auto found = lists.find(name);
    return found != lists.end() ? found->second : none;
}

bool fires_no_target(const PlacedEntity& entity) {
    const std::string& type = entity.source.type;
    return type.starts_with("light") || type.starts_with("info_") || type.starts_with("turret_") ||
           type.starts_with("func_detail") || type.find("teleport") != std::string::npos ||
           entity.is({"func_wall", "func_illusionary", "func_group", "func_water", "func_areaportal"}) ||
           entity.is({"worldspawn", "path_corner", "point_combat", "func_train", "trigger_push", "target_laser",
                      "target_lightramp", "misc_viper", "misc_strogg_ship", "misc_actor", "func_clock"});
}

}  // namespace

QuakeLinks::QuakeLinks(EntityList entities) : entities_(std::move(entities)) {
    for (const PlacedEntity* entity : entities_) {
        if (const std::string name = entity->name(); !name.empty()) by_name_[name].push_back(entity);
        for (const std::string& name : names_fired_by(*entity)) by_fired_name_[name].push_back(entity);
        removed_.insert(lowercase(entity->source.text("killtarget")));
    }
    removed_.erase("");
}

const EntityList& QuakeLinks::named(const std::string& name) const {
    return entities_under(name, by_name_, none_);
}

const EntityList& QuakeLinks::named_by(const PlacedEntity& entity, const char* key) const {
    return named(lowercase(entity.source.text(key)));
}

const EntityList& QuakeLinks::that_fire(const std::string& name) const {
    return entities_under(name, by_fired_name_, none_);
}

std::vector<std::string> names_fired_by(const PlacedEntity& entity) {
    std::vector<std::string> names{entity.source.text("deathtarget")};
    if (!fires_no_target(entity)) names.push_back(entity.source.text("target"));
    if (entity.is({"path_corner", "point_combat"})) names.push_back(entity.source.text("pathtarget"));
    std::erase(names, "");
    for (std::string& name : names) name = lowercase(name);
    return names;
}

}  // namespace lunge::inline io
