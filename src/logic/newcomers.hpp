#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge::inline logic {

/// The bodies that a search would miss, since this tick has made or teleported them, in a grid.
class Newcomers {
public:
    /// Finds those that there are so far. It does nothing more until the system that asks has run.
    void find(const Tick& tick);
    void add(const Tick& tick, const Actor& actor);

    /// Whether `test` holds for any whose side may be within `reach` of a place, seen from above.
    [[nodiscard]] bool any_near(Vec3 place, float reach, FunctionRef<bool(const Actor&)> test, const Tick& tick) const;

private:
    struct Entry {
        std::uint32_t slot = 0;
        std::uint32_t next = 0;  ///< 1 more than the place of the next in its bucket, or 0.
    };

    std::array<std::uint32_t, 4096> buckets_{};  ///< As `Entry::next`.
    std::vector<Entry> entries_;
    float widest_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace lunge::inline logic
