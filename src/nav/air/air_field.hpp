#pragma once

#include "lunge/core/function_ref.hpp"
#include "nav/air/air_graph.hpp"

namespace lunge::inline nav {

/// The shortest ways to one goal, found backward from it as far as they are asked for. The first few askers each steer
/// the search toward themselves (A*), and for a flock it then spreads evenly (a flow field). The way from a point is
/// the same whatever was asked before.
class AirField {
public:
    using IsOpen = FunctionRef<bool(std::uint32_t from, const AirGraph::Arc& arc)>;

    /// Sets memory aside, so that a search in a later tick allocates none. It is not touched until then.
    void reserve(const AirGraph& graph);
    void reset(const AirGraph& graph, std::uint32_t goal);

    /// The cost from a point, unless there is no way that costs at most `limit`. `is_open` must give the same answers
    /// until the next `reset`.
    std::optional<std::uint32_t> cost_from(std::uint32_t start, std::uint32_t limit, IsOpen is_open);

    /// For a point that has a cost, or is on the way from one. The goal leads to itself.
    [[nodiscard]] std::uint32_t next_after(std::uint32_t point) const { return marks_[point].next; }

private:
    struct Mark {
        std::uint32_t stamp = 0;  ///< `stamp_` once it is reached, and 1 more once its way is known.
        std::uint32_t cost = 0;
        std::uint32_t next = 0;
    };

    [[nodiscard]] bool is_known(std::uint32_t point) const { return marks_[point].stamp == stamp_ + 1; }
    [[nodiscard]] std::uint64_t entry_of(std::uint32_t point) const;
    void steer_toward(std::uint32_t start);
    void expand(std::uint32_t point, IsOpen is_open);

    const AirGraph* graph_ = nullptr;
    std::vector<Mark> marks_;
    std::vector<std::uint64_t> open_;  ///< A heap of estimates, each with its point in the low half.
    std::uint32_t stamp_ = 0;
    std::optional<Vec3> toward_;
    int askers_ = 0;
};

}  // namespace lunge::inline nav
