#include "io/convex_hull.hpp"

#include <array>
#include <set>
#include <tuple>

#include "collide/precise.hpp"

namespace lunge::inline io {
namespace {

// Starts from a triangle with two sides, and again and again takes in the point that stands farthest outside.
class HullBuilder {
public:
    HullBuilder(std::vector<Vec3> points, double tolerance) : points_(std::move(points)), tolerance_(tolerance) {}

    std::vector<Triangle> build() {
        constexpr int most_added = 255;
        const auto farthest_by = [this](auto measure) {
            return static_cast<std::size_t>(std::ranges::max_element(points_, {}, measure) - points_.begin());
        };
        const std::size_t a = farthest_by([&](Vec3 point) { return distance(point, points_[0]); });
        const std::size_t b = farthest_by([&](Vec3 point) { return distance(point, points_[a]); });
        const std::size_t c =
            farthest_by([&](Vec3 point) { return length(cross(point - points_[a], points_[b] - points_[a])); });
        sides_ = {side_of({a, b, c}), side_of({a, c, b})};
        const auto worst = [this] { return std::ranges::max_element(sides_, {}, &Side::most_height); };
        for (int added = 0; added < most_added; ++added) {
            // A point in the plane of a side is given to none, though it may lie beyond that side's edge.
            if (worst()->outside.empty()) {
                for (std::size_t point = 0; point < points_.size(); ++point) give_to_a_side(point, 0);
            }
            if (worst()->outside.empty()) break;
            take_in(worst()->farthest);
        }
        std::vector<Triangle> triangles;
        for (const Side& side : sides_) triangles.push_back(triangle_of(side.corners));
        return triangles;
    }

private:
    using Corners = std::array<std::size_t, 3>;
    struct Side {
        Corners corners{};
        Precise normal{};
        std::vector<std::size_t> outside{};
        std::size_t farthest = 0;
        double most_height = 0;
    };

    [[nodiscard]] Triangle triangle_of(const Corners& corners) const {
        return {points_[corners[0]], points_[corners[1]], points_[corners[2]]};
    }
    [[nodiscard]] Side side_of(const Corners& corners) const {
        const Triangle triangle = triangle_of(corners);
        const Precise area =
            cross(precise(triangle.b) - precise(triangle.a), precise(triangle.c) - precise(triangle.a));
        return {corners, area * (1 / std::max(1e-30, std::sqrt(dot(area, area))))};
    }
    [[nodiscard]] double height_over(const Side& side, std::size_t point) const {
        return dot(side.normal, precise(points_[point]) - precise(points_[side.corners[0]]));
    }

    void give_to_a_side(std::size_t point, std::size_t first_side) {
        for (Side& side : std::span(sides_).subspan(first_side)) {
            const double height = height_over(side, point);
            if (height <= tolerance_) continue;
            side.outside.push_back(point);
            if (height > side.most_height) std::tie(side.most_height, side.farthest) = std::pair(height, point);
            return;
        }
    }

    void take_in(std::size_t point) {
        std::set<std::pair<std::size_t, std::size_t>> rim;
        std::vector<std::size_t> orphans;
        std::erase_if(sides_, [&](const Side& side) {
            if (height_over(side, point) <= tolerance_ * 1e-6) return false;
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const std::size_t from = side.corners[edge];
                const std::size_t to = side.corners[(edge + 1) % 3];
                if (rim.erase({to, from}) == 0) rim.insert({from, to});
            }
            orphans.insert(orphans.end(), side.outside.begin(), side.outside.end());
            return true;
        });
        const std::size_t first_new = sides_.size();
        for (const auto& [from, to] : rim) sides_.push_back(side_of({from, to, point}));
        for (const std::size_t orphan : orphans) give_to_a_side(orphan, first_new);
    }

    std::vector<Vec3> points_;
    double tolerance_;
    std::vector<Side> sides_;
};

}  // namespace

std::vector<Triangle> convex_hull(std::span<const Triangle> mesh) {
    constexpr double finest_share = 1e-4;  // of its size
    std::vector<Vec3> points;
    Bounds bounds;
    for (const Triangle& triangle : mesh) {
        points.insert(points.end(), {triangle.a, triangle.b, triangle.c});
        bounds.include(triangle.bounds());
    }
    std::vector<Triangle> hull;
    if (!points.empty()) hull = HullBuilder(std::move(points), finest_share * length(bounds.size())).build();
    return hull.size() > 2 ? hull : std::vector(mesh.begin(), mesh.end());
}

}  // namespace lunge::inline io
