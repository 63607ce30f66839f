#pragma once

#include "nav/air/air_graph.hpp"

namespace lunge::inline nav {

/// An airspace as it now is, with its doors and with the solids that were not baked.
class AirView {
public:
    explicit AirView(const AirGraph& graph);

    // These two return whether anything has changed.
    bool close_doors(std::span<const std::uint32_t> doors);
    bool set_blockers(std::span<const AirBlocker> blockers, const Collision& collision);

    [[nodiscard]] bool is_shut(std::uint32_t leg) const { return !shut_.empty() && shut_[leg]; }
    [[nodiscard]] bool are_joined(std::uint32_t one, std::uint32_t other) const {
        return wings_[graph_.chamber_of(one)] == wings_[graph_.chamber_of(other)];
    }

    [[nodiscard]] bool meets_blocker(Vec3 from, Vec3 to, float berth);
    [[nodiscard]] bool is_clear(Vec3 from, Vec3 to, float berth);
    [[nodiscard]] std::optional<AirHit> first_hit(Vec3 from, Vec3 move, float berth);

    /// The nearest free place, with `comfort` round it if there is room.
    [[nodiscard]] std::optional<Vec3> eased(Vec3 middle, float comfort);
    /// The nearest point that can be flown to in a straight line.
    [[nodiscard]] std::optional<std::uint32_t> entry_from(Vec3 middle);
    /// Of those that are joined to `start`.
    [[nodiscard]] std::uint32_t nearest_point(std::uint32_t start, Vec3 middle) const;

private:
    void join_chambers();

    template <class Meets, class Test>
    bool any_blocker_piece(const Bounds& box, Meets meets, Test test);

    const AirGraph& graph_;
    const AirBody& body_;
    std::vector<std::uint32_t> closed_doors_;
    std::vector<bool> shut_;  ///< By leg.
    Unions joined_;
    std::vector<std::uint32_t> wings_;  ///< By chamber: the first of those that open doors join it to.
    std::vector<Bounds> wing_bounds_;
    std::vector<AirBlocker> blockers_;
    BoxTree blocker_tree_;
    const Collision* collision_ = nullptr;
    std::vector<Face> faces_;
    std::vector<Face> pieces_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace lunge::inline nav
