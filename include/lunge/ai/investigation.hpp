#pragma once

#include "lunge/ai/brain_states.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

namespace events {

inline constexpr Name alerted{"alerted"};  ///< `actor` answers the call of `by`. A repeated call gives none.
inline constexpr Name gave_up{"gave_up"};  ///< `actor` has searched an area, and found nobody.

}  // namespace events

/// A reason to search a place. It is an effect, so a host or a part can send a guard to look.
struct Clue {
    static constexpr Name name{"lunge.clue"};

    enum class Source : std::uint32_t { noise, glimpse, lost_target, hit, call };
    static constexpr std::array<std::string_view, 5> source_names{"a noise", "a glimpse", "a lost target", "a hit",
                                                                  "a call"};

    Vec3 place{};
    Vec3 velocity{};  ///< Of the foe, if that is known.
    Source source = Source::noise;
    ActorId foe{};     ///< The search ends if this one dies.
    ActorId caller{};  ///< Of a call.

    /// A shot tells only which way it came from, so the search goes on that way.
    static Clue of_hit(const Self& victim, const Damage& hit, ActorId by);

    /// Whether it leaves no doubt that a foe is about.
    [[nodiscard]] bool is_alarming() const { return source >= Source::lost_target; }
    [[nodiscard]] bool is_valid() const;
};

/// What a brain that searches an area remembers. It comes with `brain.search_area`, with `sight.notice_time`, and with
/// every brain on a team that has `alert`.
struct Investigation {
    static constexpr Name name{"lunge.investigation"};
    static constexpr Phase phase = Phase::senses;
    using ComesWith = Brain;

    enum class Step : std::uint32_t { none, has_target, going, looking };

    struct Kept {
        Clue clue{};
        Step step = Step::none;
        std::uint32_t serial = 0;  ///< Counts its searches.
        std::uint32_t places = 0;  ///< How many it has made for, after that of the clue.
        Vec3 goal{};
        Vec3 milestone{};   ///< Where it last made headway.
        float stalled = 0;  ///< Seconds since then.
        float seconds = 0;  ///< In this step.
        float yaw = 0;      ///< The middle of its look round.
        Timer fresh{};      ///< While this runs the clue may be renewed, so it stays there.
        Flag has_asked{};   ///< For `goal`, which another searcher may have claimed in the same tick.
        Flag is_off_post{};

        [[nodiscard]] bool is_searching() const { return step >= Step::going; }
        [[nodiscard]] bool is_valid() const { return step <= Step::looking && clue.is_valid(); }
    };

    static bool comes_when(const Parts& own, const Parts& team);

    void spawn(Self& self) const;
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

/// Starts a search, or renews one. It does nothing to an actor that has a target, or no `Investigation`.
void take_clue(Self& self, const Clue& clue);

/// Goes to a clue, then to where the foe was heading and to places that are hidden from there, and looks round at each.
/// It takes the place of `Search`.
struct Investigate : BrainState<210> {
    static constexpr Name name{"lunge.search"};

    static bool comes_when(const Parts& own, const Parts& team) { return Investigation::comes_when(own, team); }

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/) const { return Search::name.text(); }
};

/// For a brain that stands when idle: walks back to where it spawned, and faces as it did.
struct ReturnToPost : BrainState<50> {
    static constexpr Name name{"lunge.return"};

    static bool comes_when(const Parts& own, const Parts& team) { return Investigation::comes_when(own, team); }

    struct Active {
        Timer turning{};  ///< Runs once it is there.
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& way_back) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/, const Active& /*way_back*/) const { return "return"; }
};

/// A place that a searcher is making for, or has looked in. It lasts as long as that search does.
struct SearchClaim {
    static constexpr Name name{"lunge.search_claim"};

    Vec3 place{};
    ActorId searcher{};
    std::uint32_t serial = 0;
    Team team{};

    [[nodiscard]] bool is_valid() const { return is_finite(place); }
};

/// Gives each place to one searcher of a team, so that several split up.
struct SearchClaims {
    static constexpr Name name{"lunge.search_claims"};
    static constexpr Phase phase = Phase::motors;
    using Row = SearchClaim;  ///< In the order of their places along x.

    [[nodiscard]] std::size_t expected_rows() const { return 64; }
    void run(Tick& tick) const;
};

/// A claim of that team from whose place this one is in plain view, or null.
const SearchClaim* claim_covering(const Context& world, Team team, Vec3 place);

}  // namespace lunge
