#pragma once

#include "io/map_settings.hpp"
#include "io/quake/quake_links.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Says what the entities of a Quake map are for. It refuses a name in the settings that no entity has.
class QuakeRoles {
public:
    QuakeRoles(std::span<const PlacedEntity> entities, const MapSettings& settings);

    /// There is none for an entity that means nothing by itself.
    [[nodiscard]] std::optional<Verdict> of(const PlacedEntity& entity, const QuakeLinks& links, Scene& scene) const;

    /// Why an entity is not in the game, if it is not.
    [[nodiscard]] std::optional<std::string> absence_of(const PlacedEntity& entity) const;

private:
    const MapSettings& settings_;
    std::map<std::string, const QuakeEntity*> groups_;  ///< TrenchBroom's groups and layers, by id.
    std::set<std::string> arrivals_;                    ///< The names that the property `teleport` gives.
    const PlacedEntity* start_ = nullptr;
};

/// Those by which a scene can choose its role.
std::vector<std::string> names_in(const QuakeEntity& entity);

bool is_water_class(const std::string& type);

}  // namespace lunge::inline io
