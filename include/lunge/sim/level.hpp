#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lunge/collide/triangle.hpp"
#include "lunge/sim/collider.hpp"
#include "lunge/sim/effect.hpp"
#include "lunge/sim/identity.hpp"

namespace lunge {

/// How a platform or a zone moves, on the world's clock. Its own points are about `origin`.
struct Motion {
    Vec3 travel{};    ///< It goes to this offset and back, without easing or pause.
    float speed = 0;  ///< Of that, in metres a second.
    Vec3 origin{};
    Vec3 spin{};           ///< The axis that it turns about, times its degrees a second.
    float head_start = 0;  ///< Seconds that it has moved when the game begins.
    Vec3 swing{};          ///< Of a hinged door: the axis, times the degrees that it opens by at `speed` a second.

    [[nodiscard]] constexpr bool moves() const {
        return (speed > 0 && (travel != Vec3{} || swing != Vec3{})) || spin != Vec3{};
    }
    [[nodiscard]] ColliderPose pose_at(double time) const;
};

struct Platform {
    std::vector<Triangle> triangles;
    Motion motion{};
    std::uint64_t user = no_user;
    /// A door rests at one end of its `travel` or `swing` until a `SetDoor` sends it to the other, and does not spin.
    /// It is closed where its triangles are, and then enemies find another way. It waits rather than close on a body,
    /// and one that swings also waits rather than crush. One with neither is gone while it is open.
    bool is_door = false;
    bool starts_open = false;
    StableKey key{};     ///< The leaves of one door share a name.
    bool waits = false;  ///< One that is no door stands still until a `SetRunning` names it.

    /// As the game begins; or for any but a door, later.
    [[nodiscard]] ColliderPose pose_at(double time) const {
        return is_door ? door_pose(starts_open ? 1 : 0) : motion.pose_at(time);
    }

    [[nodiscard]] constexpr bool vanishes() const {
        return is_door && motion.travel == Vec3{} && motion.swing == Vec3{};
    }

    /// A door's, when it is open by a share of its travel.
    [[nodiscard]] constexpr Vec3 door_position(float opened) const { return motion.origin + motion.travel * opened; }
    [[nodiscard]] ColliderPose door_pose(float opened) const;
};

/// A trigger volume: a box that is not solid, with a name and tags. A body enters it by touching it, at any speed. Its
/// type gives it a built-in rule, and counts as one more tag.
struct Zone {
    enum class Type {
        goal,        ///< A player wins.
        hazard,      ///< Anyone dies.
        checkpoint,  ///< A player who dies comes back at the last one that it touched.
        pickup,      ///< The first player to touch it takes it.
        slow,        ///< It scales the clocks of the actors and projectiles in it.
        ladder,      ///< An actor with `ladder` climbs it.
        volume,      ///< It has no rule. Actors that enter and leave it give events.
        water,       ///< An actor with `swim` swims in it. Its top is the surface.
        launch,      ///< It gives its `velocity` to any actor that enters.
    };
    static constexpr std::array<std::string_view, 9> type_names{"goal",   "hazard", "checkpoint", "pickup", "slow",
                                                                "ladder", "volume", "water",      "launch"};

    Type type = Type::goal;
    Bounds bounds;
    std::uint64_t user = no_user;
    Motion motion{};
    Gift gift{};               ///< Of a pickup.
    float time_scale = 0.25F;  ///< Of a slow zone: from 0 to 10.
    float yaw = 0;             ///< Of a checkpoint: the way that a player comes back facing.
    StableKey key{};           ///< It holds the zone's name.
    std::vector<std::string> tags{};
    std::vector<Keyed<int>> give{};    ///< The items of a pickup.
    std::vector<Keyed<double>> add{};  ///< What a pickup adds to the world's variables.
    std::string say{};                 ///< The message of a pickup.
    Symbol next{};                     ///< Of a goal: the scene that it leads on to.
    Vec3 velocity{};                   ///< Of a launch pad.

    [[nodiscard]] std::string_view type_name() const { return type_names[static_cast<std::size_t>(type)]; }
    /// Whether this is its name, its type or one of its tags, in any letter case.
    [[nodiscard]] bool matches(std::string_view name_or_tag) const;

    [[nodiscard]] Vec3 center_at(double time) const;
    [[nodiscard]] bool contains(Vec3 point, double time) const;
};

/// In 2D, a surface with this tag stops only feet that come from above.
inline constexpr std::string_view one_way_tag = "one_way";

struct Surface {
    std::vector<std::string> tags{};
    float friction = 1;  ///< Multiplies the acceleration and braking of whoever walks on it.
    Vec3 conveyor{};     ///< The velocity at which it carries what stands on it.

    friend bool operator==(const Surface&, const Surface&) = default;
};

struct Level {
    /// Places for a patrol to walk to in turn.
    struct Route {
        Symbol name{};
        std::vector<Vec3> points{};
    };

    std::vector<Triangle> triangles{};
    std::vector<Platform> platforms{};  ///< Their collider ids count from 1.
    std::vector<Zone> zones{};
    /// By `SurfaceId`. An id past the end has no tags, so a host's own material numbers need no table.
    std::vector<Surface> surfaces{};
    /// By `ShapeId`: meshes for the colliders that are added during play, each about its own origin.
    std::vector<std::vector<Triangle>> shapes{};
    /// `triangles` only guide enemies, because the host's own collision has them too.
    bool navigation_only = false;
    /// A body below this dies. Unless given, it is 100 m under the level, or -5,000 with a host's own collision.
    std::optional<float> fatal_height{};
    std::vector<Route> routes{};

    [[nodiscard]] std::span<const std::string> tags_of(SurfaceId surface) const;
    [[nodiscard]] bool has_tag(SurfaceId surface, std::string_view tag) const;
    /// The first zone that `matches`, by a search of them all; or null.
    [[nodiscard]] const Zone* find_zone(std::string_view name_or_tag) const;
};

}  // namespace lunge
