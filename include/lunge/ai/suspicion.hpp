#pragma once

#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {

namespace events {

// In both, `actor` has `sight.notice_time`, and `by` is the foe.
inline constexpr Name noticed{"noticed"};  ///< It has caught a glimpse, and its meter begins to fill.
inline constexpr Name spotted{"spotted"};  ///< It has its target. Finding one again while the meter is full gives none.

}  // namespace events

/// The detection meter of a kind with `sight.notice_time`. Sight gives it a foe, and it gives that back as the target
/// once it is full.
struct Suspicion {
    static constexpr Name name{"lunge.suspicion"};
    static constexpr Phase phase = Phase::senses;
    using ComesWith = Sight;

    struct Kept {
        ActorId foe{};
        Vec3 place{};     ///< Where that was last in view.
        float meter = 0;  ///< From 0 to 1.
        Timer full{};     ///< The meter does not drain while this runs, or `Sight::Kept::remembered`.
        Timer stare{};    ///< Runs while it is noticing, and for a moment after.
        Flag in_view{};
        Flag has_spotted{};  ///< Since the meter was last less than full.

        [[nodiscard]] bool is_valid() const { return meter >= 0 && meter <= 1; }
    };

    static bool comes_when(const Parts& own, const Parts& team);

    void spawn(Self& self) const;
    void tick(Self& self) const;
    /// A hit fills the meter.
    void receive(Self& self, const Effect& effect) const;
};

/// Stops, and turns toward what it half sees.
struct Notice : BrainState<250> {
    static constexpr Name name{"lunge.notice"};

    static bool comes_when(const Parts& own, const Parts& team) { return Suspicion::comes_when(own, team); }

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/) const { return "notice"; }
};

}  // namespace lunge
