#pragma once

#include "lunge/nav/bake.hpp"

namespace lunge {

/// What a flying body must find its way through. It need last only for the call that takes it.
struct AirLevel {
    const TriangleMesh& geometry;
    const Collision& ground;  ///< The same geometry, which in 2D knows its one-way surfaces.
    const Obstacles& obstacles;
    std::span<const Bounds> water{};  ///< That the body keeps out of.
    bool is_2d = false;
    float lowest = -Bounds::infinity;  ///< No route goes under this height.
};

/// A solid that was not baked, and is at rest.
struct AirBlocker {
    Bounds bounds;
    ColliderId collider = fixed_collider;
    std::uint32_t form = 0;  ///< It must differ if the faces do, within the same bounds.
};

/// A pathfinder whose walks are flights, from anywhere that the body fits. Points are those of the feet, and the ends
/// of a flight are moved a little clear of any surface. A path has at least one corner, and no links.
class AirPathfinder : public Pathfinder {
public:
    /// `collision` gives their faces, and must last until the next call.
    virtual void set_blockers(std::span<const AirBlocker> blockers, const Collision& collision) = 0;

    /// Whether a straight flight keeps `berth` metres from all that it comes nearer to. Under 0, it may graze.
    virtual bool is_clear(Vec3 from, Vec3 to, float berth) = 0;
};

/// The open space of a level, for one size of body: a graph of points, and straight flights between them.
class Airspace {
public:
    /// The most cells that a level may be cut into, and the most metres that it may be wide.
    static constexpr std::size_t most_cells = 4'000'000;
    static constexpr float widest = 20'000;

    virtual ~Airspace() = default;

    /// It refers to this.
    [[nodiscard]] virtual std::unique_ptr<AirPathfinder> make_pathfinder() const = 0;
    [[nodiscard]] virtual std::span<const Vec3> points() const = 0;
    [[nodiscard]] virtual std::vector<std::byte> stored() const = 0;

protected:
    Airspace() = default;
    Airspace(const Airspace&) = default;
    Airspace& operator=(const Airspace&) = default;
};

Result<std::shared_ptr<const Airspace>> bake_airspace(const AirLevel& level, const CapsuleShape& body,
                                                      Executor* executor = nullptr);

/// The airspace that gave these bytes, for the same level and body. Every index and count in them is checked.
Result<std::shared_ptr<const Airspace>> restore_airspace(const AirLevel& level, const CapsuleShape& body,
                                                         std::span<const std::byte> stored);

}  // namespace lunge
