#include "collide/capsule.hpp"

#include "collide/precise.hpp"

namespace lunge {
namespace {

// Whether a point lies over the triangle, seen along its normal.
bool covers(const LocalFace& face, Vec3 point) {
    const auto inside = [&](Vec3 from, Vec3 to) { return dot(cross(to - from, point - from), face.normal) >= 0; };
    const Triangle& corners = face.triangle;
    return inside(corners.a, corners.b) && inside(corners.b, corners.c) && inside(corners.c, corners.a);
}

// The point of an edge that is nearest to the axis that runs from the origin up to `top`.
Vec3 nearest_on_edge(Vec3 start, Vec3 end, float top) {
    constexpr float upright = 1e-12F;
    const Vec3 edge = end - start;
    const float run = edge.x * edge.x + edge.z * edge.z;
    float axis_height = 0;
    if (run > upright) {
        const Vec3 point = start + edge * std::clamp(-(start.x * edge.x + start.z * edge.z) / run, 0.0F, 1.0F);
        axis_height = std::clamp(point.y, 0.0F, top);
        if (axis_height == point.y) return point;
    }
    const float size = run + edge.y * edge.y;
    if (size <= upright) return start;
    return start + edge * std::clamp(dot(up(axis_height) - start, edge) / size, 0.0F, 1.0F);
}

Contact edge_contact(const Capsule& capsule, Vec3 lower, const LocalFace& face) {
    const float top = capsule.axis_length();
    const Triangle corners = face.triangle.moved(-lower);
    float least = Bounds::infinity;
    Vec3 point;
    Vec3 away;
    const auto consider = [&](Vec3 start, Vec3 end) {
        const Vec3 candidate = nearest_on_edge(start, end, top);
        const Vec3 to_axis = up(std::clamp(candidate.y, 0.0F, top)) - candidate;
        const float squared = length_squared(to_axis);
        if (squared < least) {
            least = squared;
            point = candidate;
            away = to_axis;
        }
    };
    consider(corners.a, corners.b);
    consider(corners.b, corners.c);
    consider(corners.c, corners.a);
    constexpr float on_the_axis = 1e-7F;
    const float apart = std::sqrt(least);
    return {apart - capsule.radius, apart > on_the_axis ? away / apart : face.normal, point + lower, true};
}

}  // namespace

LocalFace::LocalFace(const Face& face, Vec3 origin)
    : normal(face.normal),
      offset(static_cast<float>(dot(precise(face.normal), precise(face.triangle.a) - precise(origin)))),
      triangle(face.triangle.moved(-origin)),
      collider(face.collider) {
    bounds = triangle.bounds();
}

Contact closest_contact(const Capsule& capsule, Vec3 feet, const LocalFace& face) {
    const Vec3 lower = feet + up(capsule.radius);
    const float axis = capsule.axis_length();
    const float lower_side = dot(face.normal, lower) - face.offset;
    const float upper_side = lower_side + face.normal.y * axis;
    const bool lower_is_nearer = std::abs(lower_side) <= std::abs(upper_side);
    const float nearer = std::abs(lower_is_nearer ? lower_side : upper_side);
    const Vec3 normal = (lower_is_nearer ? upper_side : lower_side) >= 0 ? face.normal : -face.normal;
    if (lower_side * upper_side < 0) {
        const Vec3 crossing = lower + up(axis * lower_side / (lower_side - upper_side));
        if (covers(face, crossing)) return {-nearer - capsule.radius, normal, crossing};
    } else {
        const Vec3 end = lower_is_nearer ? lower : lower + up(axis);
        // In this order, so that the point on a level face has exactly its height.
        const Vec3 point = end - face.normal * dot(face.normal, end) + face.normal * face.offset;
        if (covers(face, end)) return {nearer - capsule.radius, normal, point};
    }
    return edge_contact(capsule, lower, face);
}

// The gap is a convex function of the fraction, so Newton's method comes at its root from the safe side, and a
// tangent that stays clear proves a miss.
std::optional<Impact> sweep(const Capsule& capsule, Vec3 feet, Vec3 move, const LocalFace& face, float limit,
                            Fence& fence) {
    constexpr int most_steps = 16;
    constexpr float close_enough = 1e-5F;
    // A slide along a face closes on it by rounding alone.
    const float parallel = 1e-5F * (std::abs(move.x) + std::abs(move.y) + std::abs(move.z));

    const float start_side = dot(face.normal, feet + up(capsule.height / 2)) - face.offset;
    const float plane_closing = start_side > 0 ? -dot(face.normal, move) : dot(face.normal, move);
    const float plane_room = plane_gap(capsule, feet, face) + contact_slack;
    float fraction = 0;
    if (plane_room > 0) {
        if (plane_closing * limit <= plane_room) return std::nullopt;
        fraction = plane_room / plane_closing;
    }
    for (int step = 1;; ++step) {
        const Contact contact = closest_contact(capsule, feet + move * fraction, face);
        fence = Fence::from(contact, capsule, feet + move * fraction);
        const float closing = -dot(contact.normal, move);
        const float room = contact.gap + contact_slack;
        if (closing <= parallel || closing * (limit - fraction) <= room) return std::nullopt;
        if (room <= close_enough || step == most_steps) return Impact{fraction, contact};
        fraction += room / closing;
    }
}

}  // namespace lunge
