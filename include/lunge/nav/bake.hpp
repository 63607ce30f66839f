#pragma once

#include "lunge/collide/triangle_mesh.hpp"
#include "lunge/core/executor.hpp"
#include "lunge/core/result.hpp"
#include "lunge/motor/motor.hpp"
#include "lunge/nav/navigation.hpp"

namespace lunge {

/// What stands in a body's way, besides the geometry.
struct Obstacles {
    static constexpr std::size_t most_doors = 16383;

    std::vector<Bounds> hazards{};      ///< The mesh keeps clear of these.
    std::vector<TriangleMesh> doors{};  ///< Each as it is when closed.
    /// Level rectangles of the geometry that are swum over. A metre there costs `water_toll` metres of walking.
    std::vector<Bounds> waters{};
    float water_toll = 1;
};

/// Bakes a navigation mesh for a body, in tiles of 256 cells: about 30 m for the default body. Geometry that
/// covers more than 16,384 tiles is refused.
Result<std::shared_ptr<const Navigation>> bake_navigation(const TriangleMesh& geometry, const CapsuleShape& body,
                                                          Executor* executor = nullptr,
                                                          const Obstacles& obstacles = {});

/// For 2D: the spans of ground that a body can walk along, up to 500 km of them. `collision` gives the ground, and
/// `region` says where to look for it.
Result<std::shared_ptr<const Navigation>> bake_spans(const Collision& collision, const Bounds& region,
                                                     const CapsuleShape& body, const Obstacles& obstacles = {});

/// The navigation that gave these bytes. Every index and count in them is checked.
Result<std::shared_ptr<const Navigation>> restore_navigation(std::span<const std::byte> stored);

/// An open place on the largest connected floor that the body can walk, if there is any floor.
std::optional<Vec3> find_largest_floor(const TriangleMesh& geometry, const CapsuleShape& body,
                                       Executor* executor = nullptr);

}  // namespace lunge
