#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/context.hpp"

namespace lunge {

/// Has navigation baked for a kind that has no brain to ask for it.
struct Paths {
    static constexpr Name name{"paths"};
    static constexpr std::string_view meaning =
        "Bakes a navmesh, or with `fly` routes through the air, for a kind with no `brain`, such as the player, so "
        "that a host or a part can find paths for it.";

    bool links = true;
    float max_drop = 5;

    static std::vector<Field> fields();
};

/// What is baked for a kind that walks: by its `paths` table, or else by its `brain`. There is no answer if nothing is.
std::optional<Paths> paths_of(const Kind& kind);

/// Whether it flies and asks for paths, so that routes through open space are baked for it in place of a navmesh.
bool needs_airspace(const Kind& kind);

struct WholePath {
    struct Waypoint {
        Vec3 position;
        /// The link that leads here from the waypoint before. With none, it is a walk, or a straight flight.
        std::optional<Link> link{};
    };

    /// Without the start. There are none if the start is nowhere that the body can walk.
    std::vector<Waypoint> waypoints{};
    bool reaches_goal = false;  ///< If not, it ends at the nearest place that can be reached.
    float length = 0;  ///< Of straight lines between the waypoints, which follow no rise and fall of the ground.
};

/// Finds paths on the navigation that enemies use, with the doors as they now are, the kind's links, and the blockages
/// that enemies have run into. It changes nothing in the world. It holds working memory, so keep one, and give each
/// thread its own. In a hook, use `scratch<PathQuery>()`.
class PathQuery {
public:
    /// It fails for a kind that has no navigation.
    Result<WholePath> find(const World& world, KindId kind, Vec3 from, Vec3 to);
    Result<WholePath> find(const Context& world, KindId kind, Vec3 from, Vec3 to);

    PathQuery();
    PathQuery(PathQuery&& other) noexcept;
    PathQuery& operator=(PathQuery&& other) noexcept;
    ~PathQuery();

private:
    struct Memory;

    std::unique_ptr<Memory> memory_;
};

}  // namespace lunge
