#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge {

/// A solid that goes to `travel` and back, without easing or pause, on the world's clock.
struct Platform {
    std::vector<Triangle> triangles;
    Vec3 travel;
    float speed = 0;  ///< Metres a second.
    std::uint64_t user = 0;

    /// From where its triangles are given to where they are at `time`.
    [[nodiscard]] Vec3 offset_at(double time) const;
};

/// A box that is not solid. A body enters it by touching it, at any speed.
struct Zone {
    enum class Type { goal, hazard };

    Type type = Type::goal;
    Bounds bounds;
    std::uint64_t user = 0;
};

struct Surface {
    std::vector<std::string> tags{};
};

struct Level {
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

    [[nodiscard]] std::span<const std::string> tags_of(SurfaceId surface) const;
    [[nodiscard]] bool has_tag(SurfaceId surface, std::string_view tag) const;
};

}  // namespace lunge
