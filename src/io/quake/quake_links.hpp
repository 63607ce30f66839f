#pragma once

#include <map>
#include <set>
#include <span>

#include "io/quake/quake_entity.hpp"

namespace lunge::inline io {

using EntityList = std::vector<const PlacedEntity*>;

/// Finds entities by the names with which they refer to one another.
class QuakeLinks {
public:
    /// Of those that are in the game. They must outlast this.
    explicit QuakeLinks(EntityList entities);

    [[nodiscard]] const EntityList& all() const { return entities_; }
    /// For a name in small letters.
    [[nodiscard]] const EntityList& named(const std::string& name) const;
    /// Those whose name is the value of one of its keys.
    [[nodiscard]] const EntityList& named_by(const PlacedEntity& entity, const char* key = "target") const;
    [[nodiscard]] const EntityList& that_fire(const std::string& name) const;
    /// Whether it is any entity's `killtarget`.
    [[nodiscard]] bool is_removable(const PlacedEntity& entity) const { return removed_.contains(entity.name()); }

private:
    EntityList entities_;
    std::map<std::string, EntityList> by_name_;
    std::map<std::string, EntityList> by_fired_name_;
    EntityList none_;
    std::set<std::string> removed_;
};

/// The names that an entity fires, in small letters. Not every `target` is one: some are only places to go or to face.
std::vector<std::string> names_fired_by(const PlacedEntity& entity);

}  // namespace lunge::inline io
