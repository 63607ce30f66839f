#pragma once

#include "lunge/ai/brain.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// One place in the queue to swing at a target. It lapses unless it is asked for in every tick.
struct Turn {
    static constexpr Name name{"turn"};

    enum class Step : std::uint32_t { resting, waiting, granted, swinging };

    ActorId attacker;
    ActorId target;
    Step step = Step::resting;
    float seconds = 0;        ///< Since it began to wait, or was granted.
    std::uint32_t crowd = 0;  ///< How many have this target.
};

/// Asks for a place, for an actor with a melee attack that is near its target.
struct Queueing {
    static constexpr Name name{"queueing"};
    static constexpr Phase phase = Phase::brains;
    using ComesWith = Brain;

    void tick(Self& self) const;
};

struct Turns {
    static constexpr Name name{"turns"};
    static constexpr std::string_view meaning =
        "Attack tokens: enemies take turns to make melee attacks, and the enemy that has waited longest goes next.";
    static constexpr Phase phase = Phase::motors;
    using Row = Turn;  ///< In the order of their attackers' slots.

    int at_once = 2;

    static std::vector<Field> fields();

    [[nodiscard]] std::size_t expected_rows() const;
    void run(Tick& tick) const;
};

/// Its target, unless that is too far off for it to attack, circle or queue. Most of a horde is.
const Presence* target_at_hand(const Self& self);

/// Null unless the actor is in a queue.
const Turn* turn_of(const Self& self);

/// Whether it may begin a swing.
bool has_turn(const Self& self);

/// How far from its target it waits: the more there are, the farther, so that there are gaps to step in through.
float waiting_range(const Self& self, const Band& band, std::uint32_t crowd);

}  // namespace lunge
