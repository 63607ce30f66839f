#include "nav/air/air_view.hpp"

namespace lunge::inline nav {

AirView::AirView(const AirGraph& graph) : graph_(graph), body_(graph.solids().body()) {
    if (!graph.plan().doorways.empty()) shut_.resize(graph.plan().legs.size());
    closed_doors_.reserve(graph.solids().doors());
    constexpr std::size_t many_faces = 256;
    faces_.reserve(many_faces);
    pieces_.reserve(many_faces);
    indices_.reserve(many_faces);
    join_chambers();
}

bool AirView::close_doors(std::span<const std::uint32_t> doors) {
    if (std::ranges::equal(doors, closed_doors_)) return false;
    closed_doors_.assign(doors.begin(), doors.end());
    std::ranges::sort(closed_doors_);
    join_chambers();
    return true;
}

bool AirView::set_blockers(std::span<const AirBlocker> blockers, const Collision& collision) {
    collision_ = &collision;
    if (std::ranges::equal(std::as_bytes(blockers), std::as_bytes(std::span(blockers_)))) return false;
    blockers_.assign(blockers.begin(), blockers.end());
    blocker_tree_.update(blockers.size(), [blockers](std::uint32_t index) { return blockers[index].bounds; });
    return true;
}

void AirView::join_chambers() {
    const AirPlan& plan = graph_.plan();
    for (const AirPlan::Doorway way : plan.doorways) shut_[way.leg] = false;
    for (const AirPlan::Doorway way : plan.doorways) {
        if (std::ranges::binary_search(closed_doors_, way.door)) shut_[way.leg] = true;
    }
    const std::span<const Bounds> chambers = graph_.chamber_bounds();
    joined_.reset(chambers.size());
    for (const AirPlan::Doorway way : plan.doorways) {
        const AirPlan::Leg leg = plan.legs[way.leg];
        if (!shut_[way.leg]) joined_.join(graph_.chamber_of(leg.from), graph_.chamber_of(leg.to));
    }
    wings_.resize(chambers.size());
    wing_bounds_.assign(chambers.size(), {});
    for (std::uint32_t chamber = 0; chamber < chambers.size(); ++chamber) {
        wings_[chamber] = joined_.find(chamber);
        wing_bounds_[wings_[chamber]].include(chambers[chamber]);
    }
}

// In the order of the blockers, so that no result depends on the shape of their tree.
template <class Meets, class Test>
bool AirView::any_blocker_piece(const Bounds& box, Meets meets, Test test) {
    bool found = false;
    blocker_tree_.for_each_that(meets, [&](std::uint32_t index) {
        if (found) return;
        faces_.clear();
        collision_->gather(common_part(blockers_[index].bounds, box).grown(AirBody::least_gap), faces_);
        found = std::ranges::any_of(faces_, [&](const Face& face) {
            if (face.collider != blockers_[index].collider || collision_->is_one_way(face.triangle.surface))
                return false;
            const std::optional<Face> piece = body_.piece_of(face);
            return piece && test(*piece);
        });
    });
    return found;
}

bool AirView::meets_blocker(Vec3 from, Vec3 to, float berth) {
    if (blockers_.empty()) return false;
    const AirLane lane(body_, from, to - from, berth);
    return any_blocker_piece(lane.bounds(), lane,
                             [&](const Face& piece) { return body_.sweep(from, to - from, berth, piece).has_value(); });
}

bool AirView::is_clear(Vec3 from, Vec3 to, float berth) {
    return graph_.solids().is_clear(from, to, berth) && !meets_blocker(from, to, berth);
}

std::optional<AirHit> AirView::first_hit(Vec3 from, Vec3 move, float berth) {
    std::optional<AirHit> first = graph_.solids().first_hit(from, move, berth);
    const AirLane lane(body_, from, move, berth);
    any_blocker_piece(lane.bounds(), lane, [&](const Face& piece) {
        const std::optional<AirHit> hit = body_.sweep(from, move, berth, piece);
        if (hit && (!first || hit->fraction < first->fraction)) first = hit;
        return false;
    });
    return first;
}

std::optional<Vec3> AirView::eased(Vec3 middle, float comfort) {
    const Bounds leeway = body_.bounds(middle, comfort + AirBody::least_gap);
    const Bounds reach = leeway.grown(body_.half()).grown(comfort);
    graph_.solids().gather(reach, false, indices_, pieces_);
    any_blocker_piece(
        reach, [&reach](const Bounds& box) { return box.overlaps(reach); },
        [this](const Face& piece) {
            pieces_.push_back(piece);
            return false;
        });
    return body_.eased(middle, pieces_, comfort, leeway);
}

std::optional<std::uint32_t> AirView::entry_from(Vec3 middle) {
    const auto is_in_sight = [&](std::uint32_t point) {
        return !graph_.arcs_of(point).empty() && is_clear(middle, graph_.points()[point], 0);
    };
    BoxTree::Nearest nearest{Bounds::infinity};
    graph_.point_tree().find_nearer(middle, nearest, [](std::uint32_t /*point*/) { return true; });
    if (nearest.index == UINT32_MAX) return std::nullopt;
    if (is_in_sight(nearest.index)) return nearest.index;
    // The point of its own cell is in sight, and no farther than across that.
    const float least = std::sqrt(nearest.distance_squared);
    for (const float cell : {body_.finest_cell(), body_.largest_surface_cell()}) {
        const float range = 2 * (least + cell);
        nearest = {range * range};
        graph_.point_tree().find_nearer(middle, nearest, is_in_sight);
        if (nearest.index != UINT32_MAX) return nearest.index;
    }
    return std::nullopt;
}

std::uint32_t AirView::nearest_point(std::uint32_t start, Vec3 middle) const {
    // From inside the bounds, or for a flyer in a closet it would try each point that is between the two.
    const Vec3 mark = wing_bounds_[wings_[graph_.chamber_of(start)]].nearest_to(middle);
    BoxTree::Nearest nearest{length_squared(graph_.points()[start] - mark), start};
    graph_.point_tree().find_nearer(mark, nearest, [&](std::uint32_t point) { return are_joined(start, point); });
    return nearest.index;
}

}  // namespace lunge::inline nav
