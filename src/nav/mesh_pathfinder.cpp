#include <DetourNavMeshQuery.h>

#include <array>

#include "nav/bypass_search.hpp"

namespace lunge::inline nav {
namespace {

static_assert(sizeof(Vec3) == 3 * sizeof(float), "Detour takes a point as the address of three floats");

class MeshPathfinder final : public Pathfinder {
public:
    MeshPathfinder(const NavMesh& mesh, std::span<const Link> links)
        : mesh_(mesh),
          grid_(mesh.grid()),
          ready_(dtStatusSucceed(query_.init(&mesh.detour(), unused_search_nodes))),
          search_(mesh.graph(), leaps_of(links)),
          barriers_(grid_.body, grid_.origin),
          bypass_(mesh, query_, search_, barriers_) {
        no_doors_.setIncludeFlags(plain_ground);
    }

    void close_doors(std::span<const std::uint32_t> doors) override {
        if (!search_.close_doors(doors)) return;
        last_aim_.reset();
        last_place_.reset();
    }

    void charge_for_doors(std::span<const std::uint32_t> doors, float metres) override {
        if (!search_.charge_for_doors(doors, metres)) return;
        last_aim_.reset();
        last_place_.reset();
    }

    void close_links(std::span<const std::uint32_t> links) override {
        if (search_.close_links(links)) last_aim_.reset();
    }

    void set_barriers(std::span<const Barrier> barriers) override {
        if (barriers_.set(barriers)) search_.mark_barred(barriers_);
    }

    Path find_path(Vec3 from, Vec3 to, std::span<Vec3> corners) override {
        const std::optional<Place> start = place_of_body(from);
        if (!start || corners.empty() || !is_finite(to)) return {};
        const Aim aim = aim_for(*start, to);
        if (sees(*start, aim.place)) {
            corners[0] = aim.place.point + grid_.origin;
            return {1, true, aim.partial};
        }
        const GraphSearch::Corridor corridor = corridor_for(*start, aim.place, corners.size());
        if (corridor.polygons.empty()) return {};
        const BypassSearch::Way bypass = corridor.barred ? bypass_.find(*start, aim.place) : BypassSearch::Way{};
        Path path =
            bypass.places.empty() ? along(corridor, *start, aim.place, corners) : along(bypass, *start, corners);
        path.partial = aim.partial;
        if (corridor.barred && bypass.places.empty()) {
            if (corridor.leap != nullptr && corridor.leap->is_barred_by(barriers_)) path.link.reset();
            stop_at_a_barrier(path, start->point, corners);
        }
        for (Vec3& corner : corners.first(path.corners)) corner += grid_.origin;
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
    static constexpr int unused_search_nodes = 4;

    using Place = NavMesh::Place;

    struct Aim {
        Vec3 asked;
        std::uint32_t from_region = 0;
        Place place;
        bool partial = false;
    };
    struct Walk {
        float fraction = 0;
        dtPolyRef last_polygon = 0;
        std::size_t polygons = 0;  ///< How many of `crossed_` it went over.
    };

    [[nodiscard]] std::uint32_t index_of(dtPolyRef polygon) const {
        return mesh_.graph().index_of(mesh_.detour(), polygon);
    }
    [[nodiscard]] std::uint32_t region_of(dtPolyRef polygon) const {
        return mesh_.graph().polygons[index_of(polygon)].region;
    }
    [[nodiscard]] float toll_of(dtPolyRef polygon) const { return mesh_.graph().polygons[index_of(polygon)].toll; }
    [[nodiscard]] bool is_closed(dtPolyRef polygon) const {
        return polygon != 0 && search_.has_shut_doors() &&
               (search_.is_closed(region_of(polygon)) || search_.is_charged_for(region_of(polygon)));
    }

    Path along(const GraphSearch::Corridor& way, const Place& start, Place goal, std::span<Vec3> corners) {
        Path path;
        if (way.cut_at) goal.point = *way.cut_at;
        if (way.leap != nullptr) {
            goal.point = way.leap->from;
            path.link = way.leap->link;
        }
        int count = 0;
        std::array<unsigned char, most_corners> flags{};
        std::array<dtPolyRef, most_corners> polygons{};
        query_.findStraightPath(&start.point.x, &goal.point.x, way.polygons.data(),
                                static_cast<int>(way.polygons.size()), &points_[0].x, flags.data(), polygons.data(),
                                &count, most_corners);
        if (count == 0) return {};
        const auto last = static_cast<std::size_t>(count - 1);
        const bool has_end = (flags[last] & DT_STRAIGHTPATH_END) != 0;
        if (has_end) polygons[last] = way.polygons.back();

        // The search enters each polygon at just one point, so its corridor may bend where the ground is open.
        std::size_t next = std::min<std::size_t>(1, last);
        while (next < last && sees(start, {polygons[next + 1], points_[next + 1]})) ++next;

        for (; next <= last && path.corners < corners.size(); ++next) corners[path.corners++] = points_[next];
        path.ends = next > last && has_end && !way.cut_at;
        return path;
    }

    Path along(const BypassSearch::Way& way, Place here, std::span<Vec3> corners) {
        Path path;
        if (way.leap != nullptr) path.link = way.leap->link;
        std::size_t next = 0;
        for (; next < way.places.size() && path.corners < corners.size(); ++next) {
            while (next + 1 < way.places.size() && sees(here, way.places[next + 1])) ++next;
            here = way.places[next];
            corners[path.corners++] = here.point;
        }
        path.ends = next == way.places.size();
        return path;
    }

    // With no way round, it waits there.
    void stop_at_a_barrier(Path& path, Vec3 here, std::span<Vec3> corners) const {
        path.partial = true;
        for (std::size_t index = 0; index < path.corners; here = corners[index++]) {
            const float share = barriers_.free_share(here, corners[index]);
            if (share == 1) continue;
            const Vec3 way = (corners[index] - here) * share;
            corners[index] = here + way - limited(way, grid_.body.radius / 2);
            path = {index + 1, true, true};
        }
    }

    [[nodiscard]] std::vector<GraphSearch::Leap> leaps_of(std::span<const Link> links) const {
        std::vector<GraphSearch::Leap> leaps;
        for (std::uint32_t index = 0; index < links.size(); ++index) {
            const Place from = nearest_place(links[index].from, filter_);
            const Place to = nearest_place(links[index].to, filter_);
            if (from.polygon == 0 || to.polygon == 0) continue;
            leaps.push_back({index_of(from.polygon), index_of(to.polygon), from.point, to.point, cost_of(links[index]),
                             index, can_be_barred(links[index])});
        }
        return leaps;
    }

    // A body can stand off the mesh by its radius and a little more, where it leans on a wall or over an edge.
    [[nodiscard]] Place nearest_place(Vec3 feet, const dtQueryFilter& filter) const {
        const float sideways = 2 * grid_.body.radius + 4 * grid_.cell;
        const Vec3 reach{sideways, grid_.body.height, sideways};
        const Vec3 local = feet - grid_.origin;
        Place place;
        if (ready_ && is_finite(local))
            query_.findNearestPoly(&local.x, &reach.x, &filter, &place.polygon, &place.point.x);
        // Detour takes a point that is over or under a whole tile to be at its top or bottom.
        return std::abs(place.point.y - local.y) <= reach.y ? place : Place{};
    }

    // One actor asks several things from one spot, so the last answer is kept.
    [[nodiscard]] std::optional<Place> place_of_body(Vec3 feet) {
        if (!last_place_ || last_place_->first != feet) {
            Place place = mesh_.floor_under(feet - grid_.origin).value_or(Place{});
            if (place.polygon == 0) place = nearest_place(feet, filter_);
            if (is_closed(place.polygon)) place = nearest_place(feet, no_doors_);
            last_place_ = {feet, place};
        }
        return last_place_->second.polygon != 0 ? std::optional(last_place_->second) : std::nullopt;
    }

    // It is not worth a drop that there is no way back up from.
    [[nodiscard]] Place nearest_reachable(const Place& start, Vec3 goal) {
        const PolygonGraph& graph = mesh_.graph();
        const auto gap_to = [goal](const Bounds& box) { return length_squared(goal - box.nearest_to(goal)); };
        Place best = start;
        float least = Bounds::infinity;
        const auto look_in = [&](const PolygonGraph::Cluster& cluster) {
            for (const std::uint32_t index : cluster.polygons) {
                if (gap_to(graph.polygons[index].bounds) >= least) continue;
                Place place{graph.polygons[index].reference, {}};
                query_.closestPointOnPoly(place.polygon, &goal.x, &place.point.x, nullptr);
                if (!(length_squared(place.point - goal) < least)) continue;
                least = length_squared(place.point - goal);
                best = place;
            }
        };
        const std::uint32_t region = region_of(start.polygon);
        const auto gap_of = [&](const PolygonGraph::Cluster& cluster) {
            return search_.leads_there_and_back(region, cluster.region) ? gap_to(cluster.bounds) : Bounds::infinity;
        };
        // The likeliest first, which rules out most of the rest.
        const auto likeliest = std::ranges::min_element(graph.clusters, {}, gap_of);
        if (gap_of(*likeliest) < least) look_in(*likeliest);
        for (const PolygonGraph::Cluster& cluster : graph.clusters) {
            if (&cluster != &*likeliest && gap_of(cluster) < least) look_in(cluster);
        }
        return best;
    }

    // A crowd asks for the same goal, so the last answer is kept. It depends only on the goal, the region and the
    // doors.
    Aim aim_for(const Place& start, Vec3 to) {
        const std::uint32_t region = region_of(start.polygon);
        if (last_aim_ && last_aim_->asked == to && last_aim_->from_region == region) return *last_aim_;
        const std::optional<Place> goal = place_of_body(to);
        const bool partial = !goal || !search_.leads(region, region_of(goal->polygon));
        const Aim aim{to, region, partial ? nearest_reachable(start, to - grid_.origin) : *goal, partial};
        if (aim.place.point != start.point) last_aim_ = aim;
        return aim;
    }

    // Fields are shared by all the goals in a square that are in plain sight of its middle.
    Place landmark_for(const Place& goal) {
        constexpr float square = 8;  // metres
        const auto middle = [](float metres) { return (std::floor(metres / square) + 0.5F) * square; };
        const Vec3 point{middle(goal.point.x), goal.point.y, middle(goal.point.z)};
        for (const Vec3 aside : {Vec3{}, Vec3{2, 0, 2}, Vec3{-2, 0, -2}, Vec3{2, 0, -2}, Vec3{-2, 0, 2}}) {
            const std::optional<Place> landmark = mesh_.floor_under(point + aside);
            if (landmark && sees(goal, *landmark)) return *landmark;
        }
        return goal;
    }

    GraphSearch::Corridor corridor_for(const Place& start, const Place& goal, std::size_t corners) {
        constexpr float far_off = 30;  // metres
        constexpr std::size_t polygons_for_each_corner = 6;
        const std::uint32_t first = index_of(start.polygon);
        if (distance(start.point, goal.point) <= far_off || corners > Pathfinder::few_corners)
            return search_.corridor(first, start.point, index_of(goal.polygon), goal.point);
        const Place landmark = landmark_for(goal);
        GraphSearch::Corridor corridor =
            search_.far_corridor(first, index_of(landmark.polygon), polygons_for_each_corner * (corners + 1));
        if (corridor.leap == nullptr && !corridor.cut_at && landmark.point != goal.point)
            corridor.cut_at = landmark.point;
        return corridor;
    }

    Walk walk_toward(const Place& start, Vec3 end) {
        const float free_share = barriers_.empty() ? 1 : barriers_.free_share(start.point, end);
        if (free_share < 1) end = start.point + (end - start.point) * free_share;
        float fraction = 0;
        int length = 0;
        const auto cast = [&](const dtQueryFilter& filter) {
            Vec3 normal;
            query_.raycast(start.polygon, &start.point.x, &end.x, &filter, &fraction, &normal.x, crossed_.data(),
                           &length, static_cast<int>(crossed_.size()));
            return std::span(crossed_).first(static_cast<std::size_t>(length));
        };
        // A walk with a closed door on its way ends at the first door of any sort.
        if (std::ranges::any_of(cast(filter_), [this](dtPolyRef polygon) { return is_closed(polygon); }))
            cast(no_doors_);
        return {std::min(fraction, 1.0F) * free_share,
                length > 0 ? crossed_[static_cast<std::size_t>(length - 1)] : start.polygon,
                static_cast<std::size_t>(length)};
    }

    // Detour's ray is flat, so it must also be seen to end on the goal's storey.
    bool sees(const Place& start, const Place& goal) {
        const Walk walk = walk_toward(start, goal.point);
        constexpr float same_place = 0.02F;
        if (length(flat(goal.point - start.point)) * (1 - walk.fraction) > same_place) return false;
        // A straight way through water may be slower than one round it.
        const auto is_dearer = [&](dtPolyRef polygon) { return toll_of(polygon) != toll_of(start.polygon); };
        if (has_tolls_ && std::ranges::any_of(std::span(crossed_).first(walk.polygons), is_dearer)) return false;
        if (walk.last_polygon == goal.polygon) return true;
        Vec3 reached;
        query_.closestPointOnPoly(walk.last_polygon, &goal.point.x, &reached.x, nullptr);
        return distance(reached, goal.point) < grid_.body.radius;
    }

    const NavMesh& mesh_;
    const BakeGrid& grid_;
    bool has_tolls_ = mesh_.graph().has_tolls;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    dtQueryFilter no_doors_;
    std::optional<Aim> last_aim_;
    std::optional<std::pair<Vec3, Place>> last_place_;
    bool ready_;
    GraphSearch search_;
    Barriers barriers_;
    BypassSearch bypass_;
    std::array<dtPolyRef, 256> crossed_{};
    std::array<Vec3, most_corners> points_;
};

}  // namespace

std::unique_ptr<Pathfinder> NavMesh::make_pathfinder(std::span<const Link> links) const {
    return std::make_unique<MeshPathfinder>(*this, links);
}

}  // namespace lunge::inline nav
