#include "motor/ledge_finder.hpp"

#include "lunge/core/angle.hpp"

// A ledge is the edge of a walkable face, so it is found on a slab of any thickness, and under a bevel. All here is
// about the feet, which are at the origin.

namespace lunge::inline motor {
namespace {

// How much farther than the wall its corner may be, when the wall leans back or is bevelled.
constexpr float most_setback = 0.4F;
constexpr float least_facing = 0.573F;  // the cosine of 55 degrees

// The point of the triangle that is nearest to the body's axis, seen from above, unless the axis goes through it.
std::optional<Vec3> nearest_from_above(const Triangle& triangle) {
    std::optional<Vec3> nearest;
    int sides = 0;
    for (const auto& [from, to] :
         {std::pair{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}) {
        const Vec3 along = flat(to - from);
        sides += cross(along, flat(from)).y > 0 ? 1 : -1;
        const float share = along == Vec3{} ? 0 : std::clamp(-dot(from, along) / dot(along, along), 0.0F, 1.0F);
        const Vec3 point = from + (to - from) * share;
        if (!nearest || length_squared(flat(point)) < length_squared(flat(*nearest))) nearest = point;
    }
    return std::abs(sides) == 3 ? std::nullopt : nearest;
}

// Not a seam, nor a point farther along an edge that comes nearer to the body.
bool is_brink(const Surroundings& surroundings, Vec3 point, Vec3 normal, float walkable_y) {
    constexpr float outside = 0.01F;
    constexpr float aside = 0.05F;
    constexpr float depth = 0.1F;
    return std::ranges::none_of(std::array{-aside, 0.0F, aside}, [&](float side) {
        const Vec3 spot = point + normal * outside + cross(normal, up()) * side;
        const std::optional<RayHit> ground = surroundings.raycast(spot + up(depth), spot - up(depth));
        return ground && ground->normal.y >= walkable_y;
    });
}

// So neither a face inside a wall or under a bevel, nor the underside of a slab, nor a strip of trim is a ledge.
bool has_room_for_hands(const Surroundings& surroundings, Vec3 point, Vec3 normal, float walkable_y) {
    const auto is_open = [&](float above, float inward) {
        return !surroundings.raycast(up(point.y + above), point + up(above) - normal * inward);
    };
    const Vec3 palm = point - normal * 0.02F;
    const std::optional<RayHit> top = surroundings.raycast(palm + up(0.1F), palm - up(0.1F));
    return (!top || top->normal.y >= walkable_y) && is_open(0.03F, 0.02F) && is_open(0.15F, 0.1F);
}

}  // namespace

std::optional<Corner> find_corner(Surroundings& surroundings, const Collision& collision, const CapsuleShape& shape,
                                  const LedgeSearch& search) {
    const float walkable_y = cos_degrees(shape.max_slope) - 1e-3F;
    const float farthest = search.reach + most_setback;
    surroundings.reset(collision, {shape.radius, shape.height}, search.feet,
                       {{-farthest, search.lowest, -farthest}, {farthest, search.highest, farthest}});
    const auto has_wall_in_reach = [&](Vec3 normal) {
        // A wall that leans back is nearest at the knees.
        return std::ranges::any_of(std::array{up(shape.height / 2), up(shape.radius)}, [&](Vec3 from) {
            const std::optional<RayHit> wall = surroundings.raycast(from, from - normal * search.reach);
            return wall && wall->normal.y < walkable_y;
        });
    };

    std::optional<Corner> best;
    float best_away = farthest;
    for (const LocalFace& face : surroundings.faces()) {
        if (std::abs(face.normal.y) < walkable_y) continue;
        const std::optional<Vec3> point = nearest_from_above(face.triangle);
        if (!point || point->y < search.lowest || point->y > search.highest) continue;
        const float away = length(flat(*point));
        const Vec3 normal = -normalized(flat(*point));
        if (away >= best_away || -dot(normal, search.facing) < least_facing) continue;
        if (away > search.reach && !has_wall_in_reach(normal)) continue;
        if (!is_brink(surroundings, *point, normal, walkable_y) ||
            !has_room_for_hands(surroundings, *point, normal, walkable_y))
            continue;
        best = Corner{search.feet + *point, normal, face.collider, face.triangle.surface};
        best_away = away;
    }
    return best;
}

}  // namespace lunge::inline motor
