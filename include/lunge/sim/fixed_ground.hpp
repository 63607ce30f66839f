#pragma once

#include "lunge/collide/triangle_mesh.hpp"
#include "lunge/sim/level.hpp"

namespace lunge {

/// A 2D level's fixed geometry as a motor meets it, one-way surfaces and all. It refers to the mesh.
class FixedGround final : public Collision {
public:
    FixedGround(const Level& level, const TriangleMesh& mesh) : mesh_(mesh) {
        for (SurfaceId surface = 0; surface < level.surfaces.size(); ++surface)
            one_way_.push_back(level.has_tag(surface, one_way_tag) ? 1 : 0);
    }

    void gather(const Bounds& region, std::vector<Face>& faces) const override { mesh_.gather(region, faces); }
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override {
        return mesh_.raycast(from, to, one_way_);
    }
    [[nodiscard]] std::optional<RayHit> find_floor(Vec3 from, Vec3 to) const override {
        return mesh_.raycast(from, to);
    }
    [[nodiscard]] bool is_one_way(SurfaceId surface) const override {
        return surface < one_way_.size() && one_way_[surface] != 0;
    }

private:
    const TriangleMesh& mesh_;
    std::vector<std::uint8_t> one_way_;
};

}  // namespace lunge
