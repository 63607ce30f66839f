#pragma once

#include "nav/air/air_solids.hpp"

namespace lunge::inline nav {

/// What a bake gives, and a recording holds.
struct AirPlan {
    struct Leg {
        std::uint32_t from = 0;
        std::uint32_t to = 0;

        friend auto operator<=>(const Leg&, const Leg&) = default;  // NOLINT(*-use-nullptr): it misreads the 0
    };
    /// A leg, by its place, that is shut while a door is.
    struct Doorway {
        std::uint32_t leg = 0;
        std::uint32_t door = 0;
    };

    std::vector<Vec3> points;  ///< Of the body's middle.
    std::vector<Leg> legs;     ///< Each can be flown both ways.
    std::vector<Doorway> doorways;

    static Result<AirPlan> restore(std::span<const std::byte> stored, std::size_t doors);
};

/// Sets of numbers that have been joined. The least number of each stands for it.
class Unions {
public:
    void reset(std::size_t count);
    void join(std::uint32_t one, std::uint32_t other);
    std::uint32_t find(std::uint32_t number);

private:
    std::vector<std::uint32_t> parents_;
};

class AirGraph final : public Airspace {
public:
    /// Costs are whole numbers, so that their sums do not depend on the order of a search.
    static constexpr float cost_per_metre = 32;

    struct Arc {
        std::uint32_t to = 0;
        std::uint32_t cost = 0;
        std::uint32_t leg = 0;
    };

    AirGraph(AirSolids solids, AirPlan plan);

    [[nodiscard]] std::unique_ptr<AirPathfinder> make_pathfinder() const override;
    [[nodiscard]] std::span<const Vec3> points() const override { return plan_.points; }
    [[nodiscard]] std::vector<std::byte> stored() const override;

    [[nodiscard]] const AirSolids& solids() const { return solids_; }
    [[nodiscard]] const AirPlan& plan() const { return plan_; }
    [[nodiscard]] const BoxTree& point_tree() const { return point_tree_; }
    [[nodiscard]] std::span<const Arc> arcs_of(std::uint32_t point) const {
        return std::span(arcs_).subspan(first_arcs_[point], first_arcs_[point + 1] - first_arcs_[point]);
    }

    /// A chamber is a set of points that are joined with no door.
    [[nodiscard]] std::uint32_t chamber_of(std::uint32_t point) const { return chambers_[point]; }
    [[nodiscard]] std::span<const Bounds> chamber_bounds() const { return chamber_bounds_; }

private:
    void find_chambers();

    AirSolids solids_;
    AirPlan plan_;
    BoxTree point_tree_;
    std::vector<std::uint32_t> first_arcs_;
    std::vector<Arc> arcs_;
    std::vector<std::uint32_t> chambers_;
    std::vector<Bounds> chamber_bounds_;
};

}  // namespace lunge::inline nav
