#pragma once

#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/gangway.hpp"

// Waiting for a platform and riding it are part of `go_to`, so any state does them, and may be interrupted to fight.
// Only the step on or off is a state of its own.

namespace lunge {

/// Takes the gangway that the actor waits at, once that is open and clear. Nothing interrupts it.
struct Board : BrainState<1000> {
    static constexpr Name name{"lunge.board"};

    using Active = Transfer;

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& transfer) const;
    void exit(Self& self, const Active& transfer) const;
    [[nodiscard]] bool holds(const Active& /*transfer*/) const { return true; }
    [[nodiscard]] std::string_view label(const Actor& /*actor*/, const Active& /*transfer*/) const { return "board"; }
};

/// Gets out from under a lift that is coming down.
struct StandClear : BrainState<900> {
    static constexpr Name name{"lunge.stand_clear"};

    struct Active {
        Vec3 refuge;
        Timer left;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& escape) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/, const Active& /*escape*/) const {
        return "stand_clear";
    }
};

/// A place in the queue at the start of a gangway.
struct QueuePlace {
    /// The rank of one that found every place taken.
    static constexpr std::uint32_t standing_by = 7;

    std::uint32_t gangway = 0;
    std::uint32_t rank = 0;  ///< How many stand in front.

    /// What `Steering::Kept::link` is while its route leads there.
    [[nodiscard]] constexpr std::uint32_t code() const { return first_code + gangway * (standing_by + 1) + rank; }
    static std::optional<QueuePlace> from_code(std::uint32_t code, std::span<const Gangway> gangways) {
        const QueuePlace place{(code - first_code) / (standing_by + 1), code % (standing_by + 1)};
        return code >= first_code && place.gangway < gangways.size() ? std::optional(place) : std::nullopt;
    }

    /// As the tick began.
    [[nodiscard]] Vec3 position(const Self& self) const;

private:
    static constexpr std::uint32_t first_code = 1U << 30U;
};

/// Where to wait, for an actor that has come near the start of a link by platform.
std::optional<QueuePlace> place_to_board(const Self& self, const Link& ride);

/// Whether a place is on a platform that the actor's kind rides, and that the actor is not on.
bool is_on_a_ride(const Self& self, Vec3 place);

/// For a goal that is: the link that the actor should board by. It ends where it begins.
std::optional<Link> ride_toward(const Self& self, Vec3 goal);

/// Whether its route leads to a place in a queue, ashore or aboard.
bool is_queueing_to_ride(const Self& self);

/// Whether it should get off now, and cannot since a body stands on the landing.
bool finds_the_landing_taken(const Self& self);

/// Where to wait, for an actor on a platform whose goal is best reached by getting off it.
std::optional<QueuePlace> place_to_get_off(const Self& self, Vec3 goal);

/// If its route ends at a place in a queue, and it is there: keeps it there, and returns true.
bool wait_in_queue(Self& self);

/// Asks allies to clear its far end.
void ask_for_the_gangway(Self& self, const Gangway& gangway);

/// Whether a platform that the actor's kind rides would be in the way of a leap that it began now.
bool is_crossed_by_a_platform(const Self& self, const Link& leap);

/// Makes a last resort of each leap that such a platform is nearly always in the way of. The links are in order along
/// x.
void charge_for_traffic(const Platform& platform, const Kind& kind, std::span<Link> links);

/// Whether a body in a region could soon be under a lift that the actor's kind rides.
bool is_near_a_falling_lift(const Self& self, const Bounds& region);

/// Whether a level move would take it under one, with too little time to pass, or onto one that would carry it off.
bool goes_under_a_falling_lift(const Self& self, Vec3 move);

}  // namespace lunge
