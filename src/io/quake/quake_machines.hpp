#pragma once

#include "io/quake/quake_links.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// The brushes of one entity, as a platform.
struct QuakeMover {
    enum class Type {
        door,    ///< It goes to its other end when it is fired. So does a train that stops.
        lift,    ///< It rises under a player.
        runner,  ///< It keeps moving once it has started.
        wall,    ///< It vanishes or appears.
    };

    Type type = Type::door;
    Motion motion{};
    Vec3 about{};  ///< The place in the world that its triangles are to be measured from.
    std::string noun = "door";
    std::string reason{};
    std::optional<float> wait{};  ///< Seconds before a door goes back, if it does.
    bool starts_open = false;     ///< Or, for a runner, waiting.
    bool blocks = false;          ///< Firing it shuts a way.
    bool toggles = false;
    const PlacedEntity* entity = nullptr;
    ColliderId collider = fixed_collider;

    [[nodiscard]] SetDoor when_fired() const { return {collider, !starts_open}; }
    /// From one end to the other.
    [[nodiscard]] float seconds() const;
    /// As the game begins, but for a door that has swung.
    [[nodiscard]] Bounds bounds() const { return entity->bounds.moved(motion.origin - about); }
};

/// Movers that work as one.
using QuakeMachine = std::vector<QuakeMover>;

/// Makes platforms of Quake's doors, lifts, trains and walls that come and go.
class QuakeMachines {
public:
    QuakeMachines(const QuakeLinks& links, Scene& scene) : links_(links), scene_(scene) {}

    /// There is none for an entity that never moves.
    [[nodiscard]] std::optional<QuakeMover> mover_of(const PlacedEntity& entity);
    /// For one that does not move, but may come or go.
    [[nodiscard]] std::optional<QuakeMover> wall_of(const PlacedEntity& entity) const;

    /// Once its brushes are a platform, which it gives its motion.
    void add(const PlacedEntity& entity, QuakeMover mover, ColliderId collider);

    /// After all have been added, joins the doors that touch or that are a team.
    void join(const Error& place);

    [[nodiscard]] const std::vector<QuakeMachine>& all() const { return machines_; }
    /// May be null.
    [[nodiscard]] const QuakeMachine* of(const PlacedEntity& entity) const;

    /// Whether it is a corner of a train's path.
    [[nodiscard]] bool uses(const PlacedEntity& entity) const { return corners_.contains(&entity); }

private:
    std::optional<QuakeMover> train_of(const PlacedEntity& train);
    QuakeMover hinged_door_of(const PlacedEntity& door);

    const QuakeLinks& links_;
    Scene& scene_;
    std::vector<QuakeMover> movers_;
    std::vector<QuakeMachine> machines_;
    std::map<const PlacedEntity*, std::size_t> places_;
    std::set<const PlacedEntity*> corners_;
};

}  // namespace lunge::inline io
