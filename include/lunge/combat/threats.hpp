#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// A warning that a hit is on its way to a body. Attacks and projectiles post one in every tick, and a brain may defend
/// itself against it. Post your own for a danger that is neither. Its times are on the world's clock.
struct Threat {
    static constexpr Name name{"lunge.threat"};

    ActorId victim{};
    ActorId by{};
    Vec3 from{};
    float seen = 0;            ///< Seconds since it began.
    float arrives = 0;         ///< Seconds until it can hit. It is negative once it has become active.
    float ends = 0;            ///< Seconds until it can no longer hit. It is negative in an attack's recovery.
    std::uint32_t serial = 0;  ///< The same in each tick of one attack, and as good as a random number.
    Flag unblockable{};
    Flag flies{};  ///< It would follow one who backs away from it.
};

/// Holds the threats of the last tick, in a game that has anyone to heed them.
struct Threats {
    static constexpr Name name{"lunge.threats"};
    static constexpr Phase phase = Phase::damage;
    using Row = Threat;  ///< In the order of their victims' slots.

    bool are_heeded = false;  ///< Whether any kind has both a brain and a defence.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return are_heeded ? 64 : 0; }
    void run(Tick& tick) const;
};

/// If not, there is no need to post any.
bool are_threats_heeded(const Rules& rules);

std::span<const Threat> threats_to(const Context& context, ActorId victim);

}  // namespace lunge
