#include "nav/air/air_points.hpp"

#include "collide/capsule.hpp"

namespace lunge::inline nav {
namespace {

// The cosine of the widest angle between two directions that count as one.
constexpr float much_alike = 0.9F;

// In metres: the room that a point has round it, where it can.
constexpr float point_comfort = 0.3F;

Vec3 nearest_on_piece(const Face& piece, Vec3 point, bool is_2d) {
    if (!is_2d) return point + closest_contact({}, {}, LocalFace(piece, point)).point;
    const Vec3 along = piece.triangle.b - piece.triangle.a;
    return piece.triangle.a +
           along * std::clamp(dot(point - piece.triangle.a, along) / length_squared(along), 0.0F, 1.0F);
}

}  // namespace

void AirSurveyor::survey(const AirCell& cell, std::vector<Vec3>& points) {
    tried_.clear();
    openings_.clear();
    bool has_pieces = false;
    rim_tree_.for_each_in(cell.bounds, [&](std::uint32_t index) {
        if (!std::exchange(has_pieces, true))
            solids_.gather(cell.bounds.grown(2 * body_.half().y + point_comfort), false, indices_, pieces_);
        add_openings(cell.bounds, rims_[index], points);
    });
    add_rooms(cell, points);
}

// The rim is tried at steps of less than the body's width, so that one of them is in any opening that it fits.
void AirSurveyor::add_openings(const Bounds& cell, const Rim& rim, std::vector<Vec3>& points) {
    constexpr float least_step = 0.1F;  // metres
    const float metres = distance(rim.from, rim.to);
    const float steps = std::max(1.0F, std::ceil(metres / std::max(1.8F * body_.radius, least_step)));
    const Vec3 along = normalized(rim.to - rim.from);
    const auto step_at = [&](float side) {
        const float place = dot(cell.center() - rim.from, along) + side * length(cell.size()) / 2;
        return static_cast<int>(std::clamp(place / std::max(metres, least_step) * steps + side, 0.0F, steps - 1));
    };
    for (int step = step_at(-1), last = step_at(1); step <= last; ++step) {
        const Vec3 on_rim = rim.from + along * (metres * (static_cast<float>(step) + 0.5F) / steps);
        const auto is_the_same = [&](const Opening& other) {
            return length_squared(other.middle - on_rim) < body_.radius * body_.radius / 4 &&
                   dot(other.normal, rim.outward) > much_alike;
        };
        if (!cell.contains(on_rim) || std::ranges::any_of(tried_, is_the_same)) continue;
        tried_.push_back({on_rim, rim.outward});
        add_opening(on_rim, rim, points);
    }
}

std::optional<AirHit> AirSurveyor::probe(Vec3 from, Vec3 move) const {
    return solids_.first_hit(from, move, AirBody::least_gap - AirBody::least_berth / 2);
}

// A place beside the rim, in the plane of its surface.
std::optional<Vec3> AirSurveyor::fit_beside(Vec3 on_rim, const Rim& rim) const {
    constexpr int most_pushes = 12;
    constexpr float beyond = 0.005F;  // metres
    constexpr float least_purchase = 0.2F;
    const Vec3 start = on_rim + rim.outward * (body_.support(rim.outward) + AirBody::least_gap + beyond);
    Vec3 middle = start;
    for (int pushes = 0; pushes < most_pushes && distance(middle, start) < body_.height / 2 + beyond * 10; ++pushes) {
        const AirContact deepest = body_.nearest(middle, pieces_, AirBody::least_gap);
        if (deepest.gap >= AirBody::least_gap) return middle;
        const Vec3 way = deepest.normal - rim.normal * dot(deepest.normal, rim.normal);
        if (length(way) < least_purchase) break;
        middle += normalized(way) * (AirBody::least_gap + beyond - deepest.gap);
    }
    return std::nullopt;
}

// Half way between the sides that are near along an axis; or with only one, comfortably clear of it.
Vec3 AirSurveyor::centred(Vec3 middle, Vec3 axis) const {
    const float range = 1.25F * body_.finest_cell();
    const std::optional<AirHit> ahead = probe(middle, axis * range);
    const std::optional<AirHit> behind = probe(middle, axis * -range);
    if (ahead && behind) return middle + axis * ((ahead->fraction - behind->fraction) * range / 2);
    const float lack = std::max(0.0F, point_comfort - (ahead ? ahead : behind).value_or(AirHit{}).fraction * range);
    return middle + axis * (ahead ? -lack : lack);
}

void AirSurveyor::add_opening(Vec3 on_rim, const Rim& rim, std::vector<Vec3>& points) {
    constexpr float hair = 0.02F;       // metres
    constexpr float opposite = -0.35F;  // a cosine
    const std::optional<Vec3> beside = fit_beside(on_rim, rim);
    if (!beside) return;
    // The cells' own points find any opening that is wider.
    const std::optional<AirHit> across = probe(*beside, rim.outward * (1.25F * body_.finest_cell()));
    if (!across || dot(across->normal, rim.outward) > opposite) return;
    // Where a wall stands on a floor, what is beyond its rim is the inside of that floor.
    const auto is_buried = [&](Vec3 lift) {
        return ground_.blocks(on_rim - rim.outward * hair + lift, *beside + lift);
    };
    if (is_buried(rim.normal * hair) && is_buried(rim.normal * -hair)) return;

    Vec3 middle = centred(*beside, rim.outward);
    if (!body_.is_2d) middle = centred(centred(middle, cross(rim.outward, rim.normal)), rim.outward);
    const auto serves = [&](const Opening& other) {
        return std::abs(dot(other.normal, rim.normal)) > much_alike &&
               std::abs(dot(other.middle - middle, rim.normal)) < body_.radius &&
               solids_.is_clear(middle, other.middle, AirBody::least_berth);
    };
    if (std::ranges::any_of(openings_, serves)) return;
    openings_.push_back({middle, rim.normal});
    points.push_back(middle);
    const float clear = body_.support(rim.normal);
    const float wanted = clear + point_comfort;
    for (const Vec3 way : {rim.normal, -rim.normal}) {
        const float room = probe(middle, way * (2 * wanted)).value_or(AirHit{}).fraction * 2 * wanted;
        if (room > clear / 2) points.push_back(middle + way * std::min(wanted, (room + std::min(room, clear)) / 2));
    }
}

void AirSurveyor::offer(Vec3 seed, const Bounds& cell, std::vector<Vec3>& points, std::size_t first) const {
    const std::optional<Vec3> place = body_.eased(seed, pieces_, 0, cell);
    if (!place) return;
    const auto sees_it = [&](Vec3 point) {
        return std::ranges::none_of(pieces_, [&, lane = AirLane(body_, point, *place - point, 0)](const Face& piece) {
            return lane(piece.triangle.bounds()) && body_.sweep(point, *place - point, AirBody::least_berth, piece);
        });
    };
    if (std::ranges::none_of(std::span(points).subspan(first), sees_it))
        points.push_back(body_.eased(*place, pieces_, point_comfort, cell).value_or(*place));
}

// Seeds lie at the middle of the cell and of its eighths, and on both sides of each plane in it.
void AirSurveyor::add_rooms(const AirCell& cell, std::vector<Vec3>& points) {
    constexpr std::size_t most_planes = 24;
    const Bounds& box = cell.bounds;
    const std::size_t first = points.size();
    solids_.gather(box.grown(body_.half()).grown(point_comfort), true, indices_, pieces_);
    offer(box.center(), box, points, first);
    if (pieces_.empty()) return;
    for (int eighth = 0; eighth < (body_.is_2d ? 4 : 8); ++eighth) {
        const auto side = [eighth](int bit) { return (eighth & bit) != 0 ? 0.3F : -0.3F; };
        const Vec3 seed = box.center() + Vec3{box.size().x * side(1), box.size().y * side(2), box.size().z * side(4)};
        if (body_.nearest(seed, pieces_, 0).gap >= 0) offer(seed, box, points, first);
    }
    planes_.clear();
    for (const Face& piece : pieces_) {
        const Vec3 foot = nearest_on_piece(piece, box.center(), body_.is_2d);
        const auto is_the_same = [&](const Face& plane) {
            return std::abs(dot(plane.normal, piece.normal)) > much_alike &&
                   std::abs(dot(foot - plane.triangle.a, plane.normal)) < body_.radius &&
                   distance(foot, plane.triangle.a) < cell.size / 2;
        };
        if (planes_.size() == most_planes) break;
        if (std::ranges::any_of(planes_, is_the_same)) continue;
        planes_.push_back({{foot, foot, foot}, piece.normal});
        const Vec3 off = piece.normal * (body_.support(piece.normal) + 2 * AirBody::least_gap);
        for (const Vec3 seed : {foot + off, foot - off}) {
            if (box.grown(body_.radius).contains(seed)) offer(seed, box, points, first);
        }
    }
}

}  // namespace lunge::inline nav
