#include "bullet/shape_triangles.hpp"

#include <LinearMath/btConvexHullComputer.h>

#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"

namespace lunge::inline bullet {
namespace {

Bounds own_bounds(const btCollisionShape& shape) {
    btVector3 min;
    btVector3 max;
    shape.getAabb(btTransform::getIdentity(), min, max);
    return {from_bullet(min), from_bullet(max)};
}

// The corners of a polyhedron. Of a round shape, its farthest points in directions 15 degrees apart.
std::vector<btVector3> outline_of(const btConvexShape& shape) {
    std::vector<btVector3> points;
    if (shape.isPolyhedral()) {
        const auto& polyhedron = static_cast<const btPolyhedralConvexShape&>(shape);
        points.resize(static_cast<std::size_t>(polyhedron.getNumVertices()));
        for (std::size_t index = 0; index < points.size(); ++index)
            polyhedron.getVertex(static_cast<int>(index), points[index]);
        return points;
    }
    constexpr int apart = 15;
    for (int pitch = -90; pitch <= 90; pitch += apart) {
        for (int yaw = 0; yaw < 360; yaw += apart) {
            points.push_back(shape.localGetSupportingVertex(
                to_bullet(direction_of(static_cast<float>(yaw), static_cast<float>(pitch)))));
        }
    }
    return points;
}

std::vector<Triangle> triangles_of(const btConvexShape& shape) {
    if (shape.getShapeType() == BOX_SHAPE_PROXYTYPE) {
        const Vec3 half = from_bullet(static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin());
        return box_triangles({-half, half});
    }
    const std::vector<btVector3> points = outline_of(shape);
    std::vector<Triangle> triangles;
    if (points.empty()) return triangles;
    btConvexHullComputer hull;
    hull.compute(&points[0].x(), sizeof(btVector3), static_cast<int>(points.size()), 0, 0);
    // The hull's own vertices are rounded to a grid.
    const auto corner = [&](int vertex) {
        return from_bullet(points[static_cast<std::size_t>(hull.original_vertex_index[vertex])]);
    };
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[face]];
        const int hub = first->getSourceVertex();
        for (auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != hub;
             edge = edge->getNextEdgeOfFace()) {
            triangles.push_back({corner(hub), corner(edge->getSourceVertex()), corner(edge->getTargetVertex())});
        }
    }
    return triangles;
}

class PlacedTriangles final : public btTriangleCallback {
public:
    PlacedTriangles(const btTransform& place, ShapeTriangles::Visitor& visitor) : place_(place), visitor_(visitor) {}

    void add(const btVector3& a, const btVector3& b, const btVector3& c) {
        visitor_.visit({from_bullet(place_ * a), from_bullet(place_ * b), from_bullet(place_ * c)});
    }
    void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
        add(corners[0], corners[1], corners[2]);
    }

private:
    const btTransform& place_;
    ShapeTriangles::Visitor& visitor_;
};

}  // namespace

void ShapeTriangles::prepare(const btCollisionShape& shape) {
    if (shape.isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(shape);
        for (int child = 0; child < compound.getNumChildShapes(); ++child) prepare(*compound.getChildShape(child));
    }
    if (!shape.isConvex()) return;
    Hull& hull = hulls_[&shape];
    const Bounds bounds = own_bounds(shape);
    if (hull.type != shape.getShapeType() || hull.bounds.min != bounds.min || hull.bounds.max != bounds.max) {
        hull = {shape.getShapeType(), bounds, triangles_of(static_cast<const btConvexShape&>(shape))};
    }
    hull.used = true;
}

void ShapeTriangles::drop_unused() {
    std::erase_if(hulls_, [](const auto& entry) { return !entry.second.used; });
    for (auto& entry : hulls_) entry.second.used = false;
}

void ShapeTriangles::find(const btCollisionShape& shape, const btTransform& place, const ShapeQuery& query,
                          Visitor& visitor) const {
    if (shape.isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(shape);
        for (int child = 0; child < compound.getNumChildShapes(); ++child) {
            find(*compound.getChildShape(child), place * compound.getChildTransform(child), query, visitor);
        }
        return;
    }
    constexpr btScalar rounding = 0.01F;
    btVector3 min;
    btVector3 max;
    btTransformAabb(to_bullet(query.region.min), to_bullet(query.region.max), rounding, place.inverse(), min, max);
    PlacedTriangles placed(place, visitor);

    if (const auto hull = hulls_.find(&shape); hull != hulls_.end()) {
        const Bounds region{from_bullet(min), from_bullet(max)};
        if (!region.overlaps(hull->second.bounds)) return;
        for (const Triangle& triangle : hull->second.triangles) {
            if (region.overlaps(triangle.bounds()))
                placed.add(to_bullet(triangle.a), to_bullet(triangle.b), to_bullet(triangle.c));
        }
    } else if (query.ray && shape.getShapeType() == TRIANGLE_MESH_SHAPE_PROXYTYPE) {
        // It changes nothing, though Bullet does not mark it const. A ray with no width could miss a box by rounding.
        auto& mesh = const_cast<btBvhTriangleMeshShape&>(static_cast<const btBvhTriangleMeshShape&>(shape));
        const btVector3 width(rounding, rounding, rounding);
        mesh.performConvexcast(&placed, place.invXform(to_bullet(query.from)), place.invXform(to_bullet(query.to)),
                               -width, width);
    } else if (shape.isConcave()) {
        static_cast<const btConcaveShape&>(shape).processAllTriangles(&placed, min, max);
    }
}

}  // namespace lunge::inline bullet
