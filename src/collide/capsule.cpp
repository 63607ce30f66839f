#include "collide/capsule.hpp"

#include <bit>

#include "lunge/core/wide.hpp"

namespace lunge::inline collide {
namespace {

// A triangle's three edges side by side, and the first again.
struct Edges {
    explicit Edges(const Triangle& t)
        : start{Wide::of(t.a.x, t.b.x, t.c.x, t.a.x), Wide::of(t.a.y, t.b.y, t.c.y, t.a.y),
                Wide::of(t.a.z, t.b.z, t.c.z, t.a.z)},
          along(WideVec3{Wide::of(t.b.x, t.c.x, t.a.x, t.b.x), Wide::of(t.b.y, t.c.y, t.a.y, t.b.y),
                         Wide::of(t.b.z, t.c.z, t.a.z, t.b.z)} -
                start) {}

    [[nodiscard]] bool enclose(Vec3 point, Vec3 normal) const {
        return not_over(Wide::all(0), dot(cross(along, WideVec3::all(point) - start), WideVec3::all(normal))) ==
               all_lanes;
    }

    WideVec3 start;
    WideVec3 along;
};

// On each edge: the point that is nearest to the axis as seen from above, the point of the axis that is nearest to
// that, and then the point of the edge that is nearest to that.
Contact edge_contact(const Capsule& capsule, Vec3 lower, const Edges& edges, Vec3 normal) {
    const Wide tiny = Wide::all(1e-12F);
    const Wide zero = Wide::all(0);
    const float top = capsule.axis_length();
    const WideVec3 start = edges.start - WideVec3::all(lower);
    const WideVec3& along = edges.along;
    const Wide run = along.x * along.x + along.z * along.z;
    const Wide inward = zero - (start.x * along.x + start.z * along.z);
    const Wide height = clamped(start.y + along.y * clamped(inward / most(run, tiny), 0, 1), 0, top);
    const Wide share = clamped((inward + (height - start.y) * along.y) / most(run + along.y * along.y, tiny), 0, 1);
    const WideVec3 nearest = start + along * share;
    const Wide rise = clamped(nearest.y, 0, top) - nearest.y;
    std::array<std::array<float, 4>, 5> lanes;  // NOLINT(*-member-init): written before it is read
    const Wide squares = nearest.x * nearest.x + rise * rise + nearest.z * nearest.z;
    nearest.x.store(lanes[0]);
    nearest.y.store(lanes[1]);
    nearest.z.store(lanes[2]);
    rise.store(lanes[3]);
    squares.store(lanes[4]);
    const float square = std::min({lanes[4][0], lanes[4][1], lanes[4][2]});
    const auto edge = static_cast<std::size_t>(std::countr_zero(not_over(squares, Wide::all(square)) | 8U));
    const Vec3 point{lanes[0][edge], lanes[1][edge], lanes[2][edge]};
    constexpr float on_the_axis = 1e-7F;
    const float apart = std::sqrt(square);
    return {apart - capsule.radius, apart > on_the_axis ? Vec3{-point.x, lanes[3][edge], -point.z} / apart : normal,
            point + lower, true};
}

}  // namespace

bool covers(const LocalFace& face, Vec3 point) {
    return Edges(face.triangle).enclose(point, face.normal);
}

Contact closest_contact(const Capsule& capsule, Vec3 feet, const LocalFace& face) {
    const Vec3 lower = feet + up(capsule.radius);
    const float axis = capsule.axis_length();
    const float lower_side = dot(face.normal, lower) - face.offset;
    const float upper_side = lower_side + face.normal.y * axis;
    const bool lower_is_nearer = std::abs(lower_side) <= std::abs(upper_side);
    const float nearer = std::abs(lower_is_nearer ? lower_side : upper_side);
    const Vec3 normal = (lower_is_nearer ? upper_side : lower_side) >= 0 ? face.normal : -face.normal;
    const Edges edges(face.triangle);
    if (lower_side * upper_side < 0) {
        const Vec3 crossing = lower + up(axis * lower_side / (lower_side - upper_side));
        if (edges.enclose(crossing, face.normal)) return {-nearer - capsule.radius, normal, crossing};
    } else {
        const Vec3 end = lower_is_nearer ? lower : lower + up(axis);
        // In this order, so that the point on a level face has exactly its height.
        const Vec3 point = end - face.normal * dot(face.normal, end) + face.normal * face.offset;
        if (edges.enclose(end, face.normal)) return {nearer - capsule.radius, normal, point};
    }
    return edge_contact(capsule, lower, edges, face.normal);
}

// The gap is a convex function of the fraction, so Newton's method comes at its root from the safe side, and a
// tangent that stays clear proves a miss.
std::optional<Impact> sweep(const Capsule& capsule, Vec3 feet, Vec3 move, const LocalFace& face, float limit,
                            Fence& fence) {
    constexpr int most_steps = 16;
    constexpr float close_enough = 1e-5F;
    constexpr float same_plane = 2e-6F;
    // A slide along a face closes on it by rounding alone.
    const float parallel = 1e-5F * (std::abs(move.x) + std::abs(move.y) + std::abs(move.z));

    const float start_side = dot(face.normal, feet + up(capsule.height / 2)) - face.offset;
    const float plane_closing = start_side > 0 ? -dot(face.normal, move) : dot(face.normal, move);
    const float plane_room = plane_gap(capsule, feet, face) + contact_slack;
    float fraction = 0;
    if (plane_room > 0) {
        // Another face in the same plane as the one that set the limit is met no sooner.
        if (plane_closing * limit <= plane_room + same_plane) return std::nullopt;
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

}  // namespace lunge::inline collide
