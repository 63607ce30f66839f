#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// Gives `entered_zone` and `left_zone` for zones of the type `volume`, for every actor. One that crosses a volume
/// within a tick gives both.
struct Volumes {
    static constexpr Name name{"volumes"};
    static constexpr Phase phase = Phase::hits;

    /// One actor in one volume.
    struct Row {
        ActorId actor;
        std::uint64_t user = no_user;  ///< For the event after the actor is removed.
        std::uint64_t volume = 0;      ///< Its key, which outlasts an edit of the level as its place would not.
    };

    std::vector<std::uint64_t> keys{};                              ///< By place in `Level::zones`.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> places{};  ///< Of the volumes, in the order of their keys.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return places.empty() ? 0 : 64; }
    void run(Tick& tick) const;
};

}  // namespace lunge
