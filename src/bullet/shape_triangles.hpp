#pragma once

#include <btBulletCollisionCommon.h>

#include <unordered_map>
#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge::inline bullet {

inline Vec3 from_bullet(const btVector3& v) {
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}
inline btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

/// Where to look for triangles: in a box, and if `ray` is set, only along the line from `from` to `to` in it.
struct ShapeQuery {
    Bounds region;
    bool ray = false;
    Vec3 from{};
    Vec3 to{};
};

/// Turns any Bullet shape into triangles. Those of convex shapes are made once and kept.
class ShapeTriangles {
public:
    class Visitor {
    public:
        virtual void visit(const Triangle& triangle) = 0;

    protected:
        Visitor() = default;
        Visitor(const Visitor&) = default;
        Visitor& operator=(const Visitor&) = default;
        ~Visitor() = default;
    };

    /// Makes a shape ready for `find`, and keeps it through the next `drop_unused`.
    void prepare(const btCollisionShape& shape);
    void drop_unused();

    /// Visits, in the world's coordinates, at least the triangles that the query touches. Threads may share it.
    void find(const btCollisionShape& shape, const btTransform& place, const ShapeQuery& query, Visitor& visitor) const;

private:
    struct Hull {
        // A shape may be resized, or freed and another made at its address.
        int type = 0;
        Bounds bounds;
        std::vector<Triangle> triangles;
        bool used = false;
    };

    std::unordered_map<const btCollisionShape*, Hull> hulls_;
};

}  // namespace lunge::inline bullet
