#include "nav/air/air_body.hpp"

#include <array>

#include "collide/capsule.hpp"

namespace lunge::inline nav {
namespace {

// By separating axes, so that the gap is to a box with square corners.
AirContact box_contact(const AirBody& body, Vec3 middle, const Face& piece) {
    AirContact widest{-Bounds::infinity};
    for (const Vec3 axis : {piece.normal, Vec3{1, 0, 0}, up()}) {
        const float first = dot(middle - piece.triangle.a, axis);
        const float second = dot(middle - piece.triangle.b, axis);
        const float side = first + second < 0 ? -1.0F : 1.0F;
        const float gap = std::min(first * side, second * side) - body.support(axis);
        if (gap > widest.gap) widest = {gap, axis * side};
    }
    return widest;
}

template <class Visit>
void for_each_contact(const AirBody& body, Vec3 middle, std::span<const Face> pieces, float range, Visit visit) {
    const Bounds reach = body.bounds(middle, range);
    for (const Face& piece : pieces) {
        if (std::abs(dot(middle - piece.triangle.a, piece.normal)) - body.support(piece.normal) >= range ||
            !piece.triangle.bounds().overlaps(reach))
            continue;
        if (const AirContact contact = body.contact(middle, piece); contact.gap < range) visit(contact);
    }
}

struct Crowding {
    Vec3 push;
    float squares = 0;  // of what each piece takes from its comfort
    float least = Bounds::infinity;
};

Crowding crowding_at(const AirBody& body, Vec3 middle, std::span<const Face> pieces, float comfort) {
    Crowding sum;
    for_each_contact(body, middle, pieces, comfort, [&](const AirContact& contact) {
        const float lack = comfort - contact.gap;
        sum = {sum.push + contact.normal * lack, sum.squares + lack * lack, std::min(sum.least, contact.gap)};
    });
    return sum;
}

}  // namespace

std::optional<Face> AirBody::piece_of(const Face& face) const {
    if (!is_2d) return face;
    const std::array corners{face.triangle.a, face.triangle.b, face.triangle.c};
    std::array<Vec3, 2> ends;
    std::size_t count = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 from = corners[index];
        const Vec3 to = corners[(index + 1) % corners.size()];
        if ((from.z > 0) == (to.z > 0)) continue;
        ends[count] = from + (to - from) * (from.z / (from.z - to.z));
        ends[count++].z = 0;
    }
    const Vec3 normal = normalized(Vec3{face.normal.x, face.normal.y, 0});
    if (count < 2 || ends[0] == ends[1] || normal == Vec3{}) return std::nullopt;
    return Face{{ends[0], ends[1], ends[1]}, normal, face.collider};
}

AirContact AirBody::contact(Vec3 middle, const Face& piece) const {
    if (is_2d) return box_contact(*this, middle, piece);
    const Contact found = closest_contact({radius, height}, up(-height / 2), LocalFace(piece, middle));
    return {found.gap, found.normal};
}

// The gap is a convex function of the fraction, so each tangent leads safely on, or proves a miss.
std::optional<AirHit> AirBody::sweep(Vec3 from, Vec3 move, float berth, const Face& piece) const {
    constexpr int most_steps = 12;
    constexpr float rounding = 0.002F;  // metres
    const float start = dot(from - piece.triangle.a, piece.normal);
    const float end = start + dot(move, piece.normal);
    const float reach = support(piece.normal) + berth;
    if (std::min(start, end) >= reach || std::max(start, end) <= -reach) return std::nullopt;
    float fraction = std::abs(start) > reach ? (std::abs(start) - reach) / std::abs(end - start) : 0;
    for (int step = 1;; ++step) {
        const AirContact now = contact(from + move * fraction, piece);
        const float closing = -dot(now.normal, move);
        const float spare = now.gap - berth;
        if (closing * (1 - fraction) <= std::max(spare, 0.0F) + rounding) return std::nullopt;
        if (spare <= rounding || step == most_steps) return AirHit{fraction, now.normal};
        fraction += spare / closing;
    }
}

AirContact AirBody::nearest(Vec3 middle, std::span<const Face> pieces, float range) const {
    AirContact least;
    for_each_contact(*this, middle, pieces, range, [&least](const AirContact& contact) {
        if (contact.gap < least.gap) least = contact;
    });
    return least;
}

std::optional<Vec3> AirBody::eased(Vec3 middle, std::span<const Face> pieces, float comfort,
                                   const Bounds& within) const {
    constexpr int most_pushes = 8;
    constexpr int most_tries = 5;
    constexpr float beyond = 0.005F;  // metres
    middle = within.nearest_to(middle);
    for (int pushes = 0;; ++pushes) {
        const AirContact deepest = nearest(middle, pieces, least_gap);
        if (deepest.gap >= least_gap) break;
        const Vec3 next = within.nearest_to(middle + deepest.normal * (least_gap + beyond - deepest.gap));
        if (pushes == most_pushes || next == middle) return std::nullopt;
        middle = next;
    }
    if (comfort <= least_gap) return middle;
    Crowding here = crowding_at(*this, middle, pieces, comfort);
    // No step is long enough to pass through a wall.
    float longest = std::min(comfort, radius);
    for (int tries = 0; tries < most_tries && length(here.push) > beyond; ++tries) {
        const Vec3 step = limited(here.push * (here.squares / length_squared(here.push)), longest);
        const Vec3 next = within.nearest_to(middle + step);
        const Crowding there = crowding_at(*this, next, pieces, comfort);
        if (there.squares < here.squares && there.least >= least_gap) {
            middle = next;
            here = there;
        } else {
            longest = length(step) / 3;
        }
    }
    return middle;
}

AirLane::AirLane(const AirBody& body, Vec3 from, Vec3 move, float berth)
    : bounds_(body.bounds(from, std::max(berth, 0.0F) + AirBody::least_berth)),
      middle_(from + move / 2),
      half_(bounds_.size() / 2),
      move_(move),
      size_{std::abs(move.x), std::abs(move.y), std::abs(move.z)} {
    bounds_ = bounds_.swept(move);
}

}  // namespace lunge::inline nav
