#pragma once

#include "sim/crowd.hpp"

namespace lunge::inline sim {

/// Finds those that a team hunts. A large team that is searched again and again is put in a tree, so each thread
/// has one of these.
class FoeSearch {
public:
    struct Query {
        Team hunters;
        Vec3 position;
        float range = 0;
    };

    /// By team, and then by slot. The answer lies at the start of `room`, which only ever grows.
    std::span<const Presence* const> find(const Crowd& crowd, const Query& query, std::vector<const Presence*>& room);

    /// Of two that are as near, the one that `find` gives first.
    const Presence* find_nearest(const Crowd& crowd, const Query& query, FunctionRef<bool(const Presence&)> accept);

private:
    struct Index {
        BoxTree tree;  ///< By place in the roster.
        std::uint64_t filling = 0;
        int searches = 0;  ///< Since then.
    };

    /// Null for as long as it is quicker to look at them all.
    const BoxTree* tree_of(const Crowd& crowd, std::size_t roster);

    std::vector<Index> indices_;  ///< By roster.
};

}  // namespace lunge::inline sim
