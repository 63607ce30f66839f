#include <DetourNavMeshQuery.h>

#include <array>

#include "nav/nav_mesh.hpp"

namespace lunge {
namespace {

static_assert(sizeof(Vec3) == 3 * sizeof(float), "Detour takes a point as the address of three floats");

class MeshPathfinder final : public Pathfinder {
public:
    explicit MeshPathfinder(const NavMesh& mesh) : grid_(mesh.grid()) {
        // A search that runs out of these gives a partial path toward the goal.
        constexpr int most_search_nodes = 16384;
        ready_ = dtStatusSucceed(query_.init(&mesh.detour(), most_search_nodes));
    }

    Path find_path(Vec3 from, Vec3 to, std::span<Vec3> corners) override {
        const std::optional<Place> start = place_of_body(from);
        if (!start || corners.empty()) return {};
        const std::optional<Place> goal = place_near(to);
        if (!goal) return {};
        if (sees(*start, *goal)) {
            corners[0] = goal->point + grid_.origin;
            return {1, true, false};
        }

        int length = 0;
        const dtStatus found = query_.findPath(start->polygon, goal->polygon, &start->point.x, &goal->point.x, &filter_,
                                               corridor_.data(), &length, static_cast<int>(corridor_.size()));
        if (dtStatusFailed(found) || length == 0) return {};
        const bool cut_short = dtStatusDetail(found, DT_BUFFER_TOO_SMALL);

        int count = 0;
        std::array<unsigned char, most_corners> flags{};
        std::array<dtPolyRef, most_corners> polygons{};
        query_.findStraightPath(&start->point.x, &goal->point.x, corridor_.data(), length, &points_[0].x, flags.data(),
                                polygons.data(), &count, most_corners);
        if (count == 0) return {};
        const auto last = static_cast<std::size_t>(count - 1);
        const bool has_end = (flags[last] & DT_STRAIGHTPATH_END) != 0;
        if (has_end) polygons[last] = corridor_[static_cast<std::size_t>(length - 1)];

        // The search measures between the middles of edges, so its corridor may bend where the ground is open.
        std::size_t next = std::min<std::size_t>(1, last);
        while (next < last && sees(*start, {polygons[next + 1], points_[next + 1]})) ++next;

        Path path{.partial = dtStatusDetail(found, DT_PARTIAL_RESULT)};
        for (; next <= last && path.corners < corners.size(); ++next) {
            corners[path.corners++] = points_[next] + grid_.origin;
        }
        path.ends = next > last && has_end && !cut_short;
        return path;
    }

    std::optional<Vec3> walk_straight(Vec3 from, Vec3 to) override {
        const std::optional<Place> start = place_of_body(from);
        if (!start) return std::nullopt;
        const Vec3 end = to - grid_.origin;
        const Walk walk = walk_toward(*start, end);
        const Vec3 stop = start->point + (end - start->point) * walk.fraction;
        Vec3 reached = stop;
        query_.closestPointOnPoly(walk.last_polygon, &stop.x, &reached.x, nullptr);
        return reached + grid_.origin;
    }

private:
    static constexpr int most_corners = 12;

    struct Place {
        dtPolyRef polygon = 0;
        Vec3 point;
    };
    struct Walk {
        float fraction = 0;
        dtPolyRef last_polygon = 0;
    };

    std::optional<Place> place_within(Vec3 point, Vec3 reach) const {
        const Vec3 local = point - grid_.origin;
        if (!ready_ || !is_finite(local)) return std::nullopt;
        Place place;
        query_.findNearestPoly(&local.x, &reach.x, &filter_, &place.polygon, &place.point.x);
        return place.polygon != 0 ? std::optional(place) : std::nullopt;
    }

    // A body can stand off the mesh by its radius and a little more, where it leans on a wall or over an edge.
    std::optional<Place> place_of_body(Vec3 feet) const {
        const float sideways = 2 * grid_.body.radius + 4 * grid_.cell;
        return place_within(feet, {sideways, grid_.body.height, sideways});
    }

    std::optional<Place> place_near(Vec3 point) const {
        std::optional<Place> place = place_of_body(point);
        for (float reach = 4; !place && reach <= 256; reach *= 4) place = place_within(point, {reach, reach, reach});
        return place;
    }

    Walk walk_toward(const Place& start, Vec3 end) {
        float fraction = 0;
        Vec3 normal;
        int length = 0;
        query_.raycast(start.polygon, &start.point.x, &end.x, &filter_, &fraction, &normal.x, crossed_.data(), &length,
                       static_cast<int>(crossed_.size()));
        return {std::min(fraction, 1.0F), length > 0 ? crossed_[static_cast<std::size_t>(length - 1)] : start.polygon};
    }

    // Detour's ray is flat, so it must also be seen to end on the goal's storey.
    bool sees(const Place& start, const Place& goal) {
        const Walk walk = walk_toward(start, goal.point);
        constexpr float same_place = 0.02F;
        if (length(flat(goal.point - start.point)) * (1 - walk.fraction) > same_place) return false;
        if (walk.last_polygon == goal.polygon) return true;
        Vec3 reached;
        query_.closestPointOnPoly(walk.last_polygon, &goal.point.x, &reached.x, nullptr);
        return distance(reached, goal.point) < grid_.body.radius;
    }

    const BakeGrid& grid_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    bool ready_ = false;
    std::array<dtPolyRef, 1024> corridor_{};
    std::array<dtPolyRef, 256> crossed_{};
    std::array<Vec3, most_corners> points_;
};

}  // namespace

std::unique_ptr<Pathfinder> NavMesh::make_pathfinder() const {
    return std::make_unique<MeshPathfinder>(*this);
}

}  // namespace lunge
