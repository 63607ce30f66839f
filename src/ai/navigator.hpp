#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

/// Bakes navigation for each size of body that has a brain to use it.
struct Navigator {
    static constexpr Name name{"navigator"};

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
};

}  // namespace lunge
