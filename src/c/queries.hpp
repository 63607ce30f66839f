#pragma once

#include "lunge/sim/query.hpp"
#include "values.hpp"

namespace lunge::c {

template <>
inline constexpr LungeQuery defaults_of<LungeQuery>{{}, {}, {}, 0, 0, 0, 1, 1};

/// A query whose numbers have been checked. A world, a hook and the motor alone each answer it.
struct Question {
    Question(const LungeQuery* query, std::size_t size);

    /// `asked` is a `Query` or a `Context`.
    template <class Asked>
    [[nodiscard]] std::optional<QueryHit> cast(Asked& asked) const {
        return radius == 0 ? asked.raycast(from, to, filter) : asked.sweep(shape(), feet(), to - from, filter);
    }
    template <class Asked>
    [[nodiscard]] auto overlap(Asked& asked) const {
        return radius == 0 ? asked.overlap(Bounds{from, from}.include(to), filter)
                           : asked.overlap(from, radius, filter);
    }

    [[nodiscard]] CapsuleShape shape() const { return {radius, height != 0 ? height : 2 * radius}; }
    [[nodiscard]] Vec3 feet() const { return height != 0 ? from : from - up(radius); }

    /// What the host is told of a cast.
    [[nodiscard]] LungeHit answer(const std::optional<QueryHit>& hit) const;

    Vec3 from;
    Vec3 to;
    float radius = 0;
    float height = 0;
    QueryFilter filter;
};

}  // namespace lunge::c
