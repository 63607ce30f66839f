#pragma once

#include "lunge/sim/query.hpp"
#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// Answers the questions of a `Query` and of a `Context`. Each list lasts until the worker's next search.
struct Searcher {
    using Found = std::span<const Presence* const>;

    const World::Data& world;
    const Crowd& crowd;
    Worker& worker;

    [[nodiscard]] std::optional<QueryHit> raycast(Vec3 from, Vec3 to, const QueryFilter& filter) const;
    [[nodiscard]] std::optional<QueryHit> sweep(CapsuleShape shape, Vec3 feet, Vec3 move,
                                                const QueryFilter& filter) const;

    [[nodiscard]] Found overlap(Vec3 center, float radius, const QueryFilter& filter) const;
    [[nodiscard]] Found overlap(const Bounds& box, const QueryFilter& filter) const;
    [[nodiscard]] Found overlap(const Zone& zone, const QueryFilter& filter) const;

    // A pickup that has been taken is not there.
    void for_each_zone_at(Vec3 point, FunctionRef<void(const Zone&)> visit) const;
    void for_each_zone_of(const CapsuleShape& shape, Vec3 feet, FunctionRef<void(const Zone&)> visit) const;
};

}  // namespace lunge::inline sim
