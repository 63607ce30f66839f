#pragma once

#include "sim/rules_data.hpp"

namespace lunge::inline sim {

/// All that is solid in one world: the level's fixed geometry, the colliders, and the host's own.
class LevelCollision final : public Collision {
public:
    LevelCollision(const Rules::Data& rules, const std::vector<Collider>& colliders, const Collision* host)
        : rules_(rules), colliders_(colliders), host_(host) {}

    void gather(const Bounds& region, std::vector<Face>& faces) const override;
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override {
        return cast(from, to, Ray::still);
    }
    [[nodiscard]] std::optional<RayHit> sweep_point(Vec3 from, Vec3 to) const override {
        return cast(from, to, Ray::flying);
    }
    [[nodiscard]] std::optional<RayHit> find_floor(Vec3 from, Vec3 to) const override {
        return cast(from, to, Ray::for_floor);
    }
    [[nodiscard]] bool blocks(Vec3 from, Vec3 to) const override;
    [[nodiscard]] bool is_one_way(SurfaceId surface) const override;
    [[nodiscard]] Vec3 motion(ColliderId id, Vec3 point) const override;

    /// After the colliders have changed.
    void refit() {
        tree_.update(colliders_.size(), [this](std::uint32_t place) { return colliders_[place].reach; });
    }

    /// Of the colliders' `reach`, by their places.
    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] const Collider* find(ColliderId id) const;
    [[nodiscard]] const Collision* host() const { return host_; }

private:
    /// One that is flying leaves `from` a tick ago.
    enum class Ray { still, flying, for_floor };

    [[nodiscard]] std::optional<RayHit> cast(Vec3 from, Vec3 to, Ray ray, bool with_fixed = true) const;

    const Rules::Data& rules_;
    const std::vector<Collider>& colliders_;
    const Collision* host_;
    BoxTree tree_;
};

/// What a collider's `reach` should be.
Bounds reach_of(const Collider& collider, const Rules::Data& rules);

}  // namespace lunge::inline sim
