#include "lunge/nav/cached_bake.hpp"
#include "nav/air/air_graph.hpp"
#include "nav/air/air_points.hpp"

namespace lunge {
namespace {

class AirBaker {
public:
    AirBaker(const AirSolids& solids, std::vector<AirCell> cells, Executor* executor)
        : solids_(solids), cells_(std::move(cells)), executor_(executor) {
        cell_tree_.update(cells_.size(), [this](std::uint32_t index) { return cells_[index].bounds; });
    }

    // Each of these returns false if the host gave the bake up.

    bool place_points(const Collision& ground, std::span<const Rim> rims) {
        BoxTree rim_tree;
        rim_tree.update(rims.size(), [rims](std::uint32_t index) { return rims[index].bounds(); });
        std::vector<Housed> housed;
        const bool is_done = in_batches(cells_.size(), housed, [&](std::uint32_t first, std::uint32_t end, auto& out) {
            AirSurveyor surveyor(solids_, ground, rims, rim_tree);
            std::vector<Vec3> points;
            for (std::uint32_t cell = first; cell < end; ++cell) {
                points.clear();
                surveyor.survey(cells_[cell], points);
                for (const Vec3 point : points) out.push_back({home_of(point, cell), point});
            }
        });
        std::ranges::stable_sort(housed, {}, &Housed::cell);
        auto next = housed.begin();
        for (std::uint32_t cell = 0; cell < cells_.size(); ++cell) {
            first_points_.push_back(static_cast<std::uint32_t>(plan.points.size()));
            for (; next != housed.end() && next->cell == cell; ++next) add_unless_known(next->point);
        }
        first_points_.push_back(static_cast<std::uint32_t>(plan.points.size()));
        return is_done;
    }

    bool join_points() {
        const bool is_done =
            in_batches(cells_.size(), plan.legs, [&](std::uint32_t first, std::uint32_t end, auto& out) {
                for (std::uint32_t cell = first; cell < end; ++cell) join_cell(cell, out);
            });
        std::ranges::sort(plan.legs);
        return is_done;
    }

    // A leg is left out where two shorter ones, with no door, make nearly as short a way.
    bool thin_legs() {
        find_doorways();
        const AirGraph full(solids_, plan);
        std::vector<bool> has_a_door(plan.legs.size());
        for (const AirPlan::Doorway way : plan.doorways) has_a_door[way.leg] = true;
        std::vector<Leg> kept;
        const bool is_done = in_batches(plan.legs.size(), kept, [&](std::uint32_t first, std::uint32_t end, auto& out) {
            for (std::uint32_t leg = first; leg < end; ++leg) {
                if (!has_a_bypass(full, has_a_door, plan.legs[leg])) out.push_back(plan.legs[leg]);
            }
        });
        plan.legs = std::move(kept);
        find_doorways();
        return is_done;
    }

    AirPlan plan;

private:
    using Leg = AirPlan::Leg;

    struct Housed {
        std::uint32_t cell = 0;
        Vec3 point;
    };

    template <class Item, class Work>
    bool in_batches(std::size_t count, std::vector<Item>& all, Work work) const {
        const std::size_t batch = std::max<std::size_t>(256, count / 1024);
        std::vector<std::vector<Item>> parts((count + batch - 1) / batch);
        const bool is_done = bake_each(executor_, parts.size(), [&](std::size_t index) {
            work(static_cast<std::uint32_t>(index * batch),
                 static_cast<std::uint32_t>(std::min(count, (index + 1) * batch)), parts[index]);
        });
        for (const std::vector<Item>& part : parts) all.insert(all.end(), part.begin(), part.end());
        return is_done;
    }

    // Past the last cell, for a point that is outside the region.
    [[nodiscard]] std::uint32_t home_of(Vec3 point, std::uint32_t likely) const {
        if (cells_[likely].bounds.contains(point)) return likely;
        std::uint32_t home = UINT32_MAX;
        cell_tree_.for_each_in({point, point}, [&home](std::uint32_t cell) { home = std::min(home, cell); });
        return home;
    }

    // Each rim of a window finds the same middle.
    void add_unless_known(Vec3 point) {
        const auto is_the_same = [point](Vec3 other) { return distance(point, other) < AirBody::least_gap; };
        if (std::ranges::none_of(std::span(plan.points).subspan(first_points_.back()), is_the_same))
            plan.points.push_back(point);
    }

    // Of two cells that touch, the smaller joins their points.
    void join_cell(std::uint32_t cell, std::vector<Leg>& legs) const {
        if (first_points_[cell] == first_points_[cell + 1]) return;
        cell_tree_.for_each_in(cells_[cell].bounds.grown(AirBody::least_gap), [&](std::uint32_t other) {
            if (std::pair(cells_[other].size, other) < std::pair(cells_[cell].size, cell)) return;
            for (std::uint32_t from = first_points_[cell]; from < first_points_[cell + 1]; ++from) {
                for (auto to = other == cell ? from + 1 : first_points_[other]; to < first_points_[other + 1]; ++to) {
                    if (solids_.is_clear(plan.points[from], plan.points[to], AirBody::least_berth))
                        legs.push_back({std::min(from, to), std::max(from, to)});
                }
            }
        });
    }

    void find_doorways() {
        plan.doorways.clear();
        std::vector<std::uint32_t> doors;
        for (std::uint32_t leg = 0; leg < plan.legs.size() && solids_.doors() > 0; ++leg) {
            solids_.find_doors(plan.points[plan.legs[leg].from], plan.points[plan.legs[leg].to], doors);
            for (const std::uint32_t door : doors) plan.doorways.push_back({leg, door});
        }
    }

    // The arcs of a point are in falling order of where they lead, since the legs are sorted.
    static bool has_a_bypass(const AirGraph& graph, const std::vector<bool>& has_a_door, Leg leg) {
        constexpr float longest_bypass = 1.25F;
        std::span<const AirGraph::Arc> few = graph.arcs_of(leg.from);
        std::span<const AirGraph::Arc> many = graph.arcs_of(leg.to);
        const std::uint32_t cost = std::ranges::lower_bound(few, leg.to, std::greater{}, &AirGraph::Arc::to)->cost;
        if (few.size() > many.size()) std::swap(few, many);
        return std::ranges::any_of(few, [&](const AirGraph::Arc& first) {
            if (first.cost >= cost || has_a_door[first.leg]) return false;
            const auto second = std::ranges::lower_bound(many, first.to, std::greater{}, &AirGraph::Arc::to);
            return second != many.end() && second->to == first.to && second->cost < cost && !has_a_door[second->leg] &&
                   static_cast<float>(first.cost + second->cost) < longest_bypass * static_cast<float>(cost);
        });
    }

    const AirSolids& solids_;
    std::vector<AirCell> cells_;
    Executor* executor_;
    BoxTree cell_tree_;
    std::vector<std::uint32_t> first_points_;  // by cell
};

Result<AirPlan> bake_air_plan(const AirSolids& solids, const Collision& ground, Executor* executor) {
    const Vec3 size = solids.region().size();
    if (std::max({size.x, size.y, size.z}) > Airspace::widest) {
        return Error{"the level is too large to bake routes for flight: it is more than " +
                     std::to_string(static_cast<int>(Airspace::widest)) + " m across"};
    }
    const std::vector<Rim> rims = rims_of(solids);
    Result<std::vector<AirCell>> cells = cut_into_cells(solids, rims);
    if (!cells) return cells.error();
    AirBaker baker(solids, *std::move(cells), executor);
    if (!baker.place_points(ground, rims) || !baker.join_points() || !baker.thin_legs())
        return Error{"the bake was given up"};
    return std::move(baker.plan);
}

std::shared_ptr<const Airspace> graph_of(AirSolids solids, AirPlan plan) {
    return std::make_shared<AirGraph>(std::move(solids), std::move(plan));
}

}  // namespace

Result<std::shared_ptr<const Airspace>> bake_airspace(const AirLevel& level, const CapsuleShape& body,
                                                      Executor* executor) {
    AirSolids solids(level, body);
    const BakeCache cache(executor, "airspace", [&](BakeKey& key) {
        key.add(solids.pieces()).add(solids.region()).add(Vec3{body.radius, body.height, level.is_2d ? 2.0F : 3.0F});
    });
    if (const std::optional<std::vector<std::byte>> stored = cache.find()) {
        if (Result<AirPlan> plan = AirPlan::restore(*stored, solids.doors()))
            return graph_of(std::move(solids), *std::move(plan));
    }
    Result<AirPlan> plan = bake_air_plan(solids, level.ground, executor);
    if (!plan) return plan.error();
    std::shared_ptr<const Airspace> airspace = graph_of(std::move(solids), *std::move(plan));
    if (cache.keeps()) cache.keep(airspace->stored());
    return airspace;
}

Result<std::shared_ptr<const Airspace>> restore_airspace(const AirLevel& level, const CapsuleShape& body,
                                                         std::span<const std::byte> stored) {
    Result<AirPlan> plan = AirPlan::restore(stored, level.obstacles.doors.size());
    if (!plan) return plan.error();
    return graph_of(AirSolids(level, body), *std::move(plan));
}

}  // namespace lunge
