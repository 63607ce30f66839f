#pragma once

#include "lunge/nav/airspace.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// Bakes the open space of the level for each size of body that flies and has a brain or `paths`.
struct Airways {
    static constexpr Name name{"lunge.airways"};

    /// All that an airspace takes from a kind.
    struct Wingspan {
        float radius = 0;
        float height = 0;
        Flag swims;

        friend bool operator==(const Wingspan&, const Wingspan&) = default;
    };

    std::vector<std::pair<Wingspan, std::shared_ptr<const Airspace>>> made;
    std::vector<const Airspace*> by_kind;  ///< Null for a kind that needs none.
    std::vector<std::size_t> doors;        ///< Their places among the level's platforms.
    /// From a recording, for `prepare` to use in place of baking.
    std::vector<std::pair<Wingspan, std::vector<std::byte>>> adopted;

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::vector<std::byte> baked() const;
    std::optional<Error> adopt(std::span<const std::byte> bytes);
};

/// Null for a kind for which none is baked.
const Airspace* airspace_of(const Rules& rules, KindId kind);

/// The pathfinder for this flyer's body, with the doors and colliders as they now are; or null.
AirPathfinder* air_pathfinder_of(const Self& self);

}  // namespace lunge
