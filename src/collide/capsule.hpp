#pragma once

#include <optional>

#include "collide/precise.hpp"
#include "lunge/collide/collision.hpp"

// Exact tests of an upright capsule against a triangle. They work near a chosen origin, where floats are fine
// to a micrometre however far that origin is from the world's.

namespace lunge::inline collide {

/// How deep a sweep lets a capsule sink before it counts a hit. It is what makes seams and grazes unfelt.
inline constexpr float contact_slack = 0.0005F;

/// An upright capsule. Tests place it by its feet, the lowest point.
struct Capsule {
    float radius = 0;
    float height = 0;

    [[nodiscard]] float axis_length() const { return std::max(0.0F, height - 2 * radius); }
    [[nodiscard]] Bounds bounds(Vec3 feet) const {
        return {feet - Vec3{radius, 0, radius}, feet + Vec3{radius, height, radius}};
    }
};

/// A face in coordinates about an origin.
struct LocalFace {
    LocalFace(const Face& face, Vec3 origin) : LocalFace(face, origin, offset_of(face, origin)) {}
    LocalFace(const Face& face, Vec3 origin, float plane_offset)
        : normal(face.normal), offset(plane_offset), triangle(face.triangle.moved(-origin)), collider(face.collider) {
        bounds = triangle.bounds();
    }

    static float offset_of(const Face& face, Vec3 origin) {
        return static_cast<float>(dot(precise(face.normal), precise(face.triangle.a) - precise(origin)));
    }

    Bounds bounds;
    Vec3 normal;
    float offset;  ///< The plane holds the points p with dot(normal, p) == offset.
    Triangle triangle;
    ColliderId collider;
};

/// Whether a point lies over the face, seen along its normal.
bool covers(const LocalFace& face, Vec3 point);

struct Contact {
    float gap = 0;  ///< Between the surfaces; negative when they overlap.
    Vec3 normal;    ///< The way to move the capsule to widen the gap.
    Vec3 point;     ///< On the face.
    bool on_edge = false;
};

/// Where the capsule and the face are nearest.
Contact closest_contact(const Capsule& capsule, Vec3 feet, const LocalFace& face);

/// A cheap figure that the gap is never below: the gap to the face's whole plane.
inline float plane_gap(const Capsule& capsule, Vec3 feet, const LocalFace& face) {
    const float lower = dot(face.normal, feet + up(capsule.radius)) - face.offset;
    const float upper = lower + face.normal.y * capsule.axis_length();
    return std::max(std::min(lower, upper), -std::max(lower, upper)) - capsule.radius;
}

struct Impact {
    float fraction = 0;  ///< Of the move, at which the capsule is `contact_slack` deep.
    Contact contact;
};

/// What one contact proves about all other places: the gap is nowhere less than it is to this plane.
struct Fence {
    Vec3 normal;
    float offset = Bounds::infinity;

    /// A contact of an axis that passes through the face proves nothing.
    static Fence from(const Contact& contact, const Capsule& capsule, Vec3 feet) {
        if (contact.gap < -capsule.radius / 2) return {};
        return {contact.normal, dot(contact.normal, feet) - contact.gap};
    }

    [[nodiscard]] float gap(Vec3 feet) const { return dot(normal, feet) - offset; }
};

/// Where a move first takes the capsule deeper into the face than `contact_slack`, if that is before `limit`.
/// A capsule that starts deeper may still move along the face, or away from it.
/// It leaves in `fence` the last thing that it learned.
std::optional<Impact> sweep(const Capsule& capsule, Vec3 feet, Vec3 move, const LocalFace& face, float limit,
                            Fence& fence);

}  // namespace lunge::inline collide
