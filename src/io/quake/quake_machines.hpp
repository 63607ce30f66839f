#pragma once

#include "io/level_assembly.hpp"
#include "io/quake/quake_entity.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::inline io {

/// Makes Quake's doors, lifts, trains and teleporters out of platforms and triggers.
class QuakeMachines {
public:
    /// How the brushes of an entity are to move.
    struct Movement {
        Motion motion{};
        bool is_door = false;
        std::string noun{};
        std::string reason{};
    };

    /// The entities must outlast this.
    QuakeMachines(std::span<const PlacedEntity> entities, LevelAssembly& assembly);

    /// There is none for an entity that is no machine. `pivot` is the middle of its origin brush.
    [[nodiscard]] std::optional<Movement> movement_of(const PlacedEntity& entity, std::optional<Vec3> pivot);

    /// Once its brushes are a platform.
    void add_door(const PlacedEntity& entity, ColliderId collider);

    /// After all doors. Returns what the entity has become, if it is a teleporter or opens any door.
    std::optional<LevelAssembly::Fate> add_switch(const PlacedEntity& entity);

    /// After all switches: a door that none of them opens does so as a player comes near.
    void finish();

    /// Whether a machine depends on a point entity.
    [[nodiscard]] bool uses(const PlacedEntity& entity) const { return used_.contains(&entity); }

private:
    struct Door {
        ColliderId collider = fixed_collider;
        bool has_switch = false;
    };

    [[nodiscard]] std::span<const PlacedEntity* const> targets_of(const PlacedEntity& entity) const;
    std::optional<Movement> train_movement(const PlacedEntity& train, std::optional<Vec3> pivot);
    std::optional<LevelAssembly::Fate> add_teleporter(const PlacedEntity& entity);
    void add_trigger(const PlacedEntity& entity, Trigger trigger);

    LevelAssembly& assembly_;
    std::map<std::string, std::vector<const PlacedEntity*>> by_name_;
    std::map<const PlacedEntity*, Door> doors_;
    std::set<const PlacedEntity*> used_;
};

}  // namespace lunge::inline io
