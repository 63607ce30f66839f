#pragma once

#include <memory>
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

    [[nodiscard]] bool blocks(Vec3 from, Vec3 to) const override { return blocks(from, to, {}); }
    [[nodiscard]] bool blocks(Vec3 from, Vec3 to, std::span<const std::uint8_t> open) const;

    [[nodiscard]] std::span<const Face> faces() const { return faces_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

private:
    class Builder;

    struct Tree;

    std::shared_ptr<const Tree> tree_;
    std::vector<Face> faces_;
    Bounds bounds_;
};

}  // namespace lunge
