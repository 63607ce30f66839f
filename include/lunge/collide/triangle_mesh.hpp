#pragma once

#include <array>
#include <span>

#include "lunge/collide/collision.hpp"
#include "lunge/core/executor.hpp"

namespace lunge {

/// Triangles that never move, in a flat tree for fast queries. Ones with no area, or not finite, are left out.
class TriangleMesh final : public Collision {
public:
    TriangleMesh() = default;
    explicit TriangleMesh(std::span<const Triangle> triangles, Executor* executor = nullptr);

    void gather(const Bounds& region, std::vector<Face>& faces) const override;
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override { return raycast(from, to, {}); }

    /// It passes through each surface for which `open`, by `SurfaceId`, is not 0.
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to, std::span<const std::uint8_t> open) const;

    [[nodiscard]] std::span<const Face> faces() const { return faces_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

private:
    class Builder;

    static constexpr std::size_t width = 4;

    // Four boxes side by side, so that one pass of vector instructions tests them all.
    struct Node {
        std::array<float, width> min_x, min_y, min_z, max_x, max_y, max_z;
        std::array<std::int32_t, width> child;  // a node's index, or the complement of a face's
    };

    template <class Test, class Visit>
    void traverse(Test test, Visit visit) const;

    std::vector<Node> nodes_;
    std::vector<Face> faces_;
    Bounds bounds_;
};

}  // namespace lunge
