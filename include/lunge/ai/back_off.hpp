#pragma once

#include "lunge/ai/brain_states.hpp"

namespace lunge {

/// Keeps a shooter at `brain.keep_distance`, or outside the least `range` of its attacks. It walks backward by real
/// paths while it attacks, and stands and fights when it is cornered.
struct BackOff : BrainState<410> {
    static constexpr Name name{"lunge.back_off"};

    struct Active {
        Vec3 goal{};
        Timer next_look{};  ///< For a better goal.
        Timer run{};        ///< Until it may stop for an attack that roots it.
        Timer wait{};       ///< For a target that it has backed out of sight of.
        Flag has_goal{};

        [[nodiscard]] bool is_valid() const { return length(goal) < 1e9F; }
    };

    static bool comes_when(const Parts& own, const Parts& team);

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& retreat) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& retreat) const;
};

}  // namespace lunge
