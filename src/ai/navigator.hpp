#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// Bakes navigation for each size of body that has a brain to use it, and lists the doors that are closed.
struct Navigator {
    static constexpr Name name{"navigator"};
    static constexpr Phase phase = Phase::senses;
    using Row = std::uint32_t;  ///< A closed door's place among the level's doors.

    struct Mesh {
        CapsuleShape body;
        std::shared_ptr<const Navigation> navigation;
    };

    std::vector<Mesh> meshes;
    /// By `KindId`; null for a kind that needs none. Kinds of one size share theirs.
    std::vector<const Navigation*> by_kind;
    /// From a recording, for `prepare` to use in place of baking.
    std::optional<std::vector<Mesh>> adopted;

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::vector<std::byte> baked() const;
    std::optional<Error> adopt(std::span<const std::byte> bytes);
    void run(Tick& tick) const;
};

}  // namespace lunge
