#pragma once

#include "lunge/ai/debug.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// It outranks `chase` and `search`, and stands back only for a foe that is within the leash.
struct Follow {
    static constexpr Name name{"follow"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "An AI state for a companion: with nothing to fight, the actor keeps near the nearest player of its team, and "
        "out of that player's way. It needs a `brain`.";
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 310;
    static constexpr Phase phase = Phase::brains;

    float distance = 3;
    float leash = 15;
    float teleport_after = 0;

    Presence::Admits admits = Presence::Admits::its_players;  ///< `resolve` sets it.

    struct Kept {
        ActorId leader;  ///< It stays while that player is dead, until there is another.
        ActorId quarry;  ///< The target, if it may chase that.
        Vec3 goal;  ///< The floor under its leader; or if it is lost, the nearest place to that which it can reach.
        Timer next_look;
        float seconds_apart = 0;  ///< For which it has been lost, or beyond its leash.
        Flag lost;                ///< There is no way to its leader.
        Timer provoked;           ///< It runs after a foe has hit it.
        Vec3 hit_from;

        [[nodiscard]] bool is_valid() const { return length(goal) + length(hit_from) < 1e12F; }
    };

    struct Active {
        enum class Step : std::uint32_t { trail, step_aside, stand };

        Vec3 spot;    ///< Where it stands, or steps aside to.
        Vec3 anchor;  ///< Its goal when it stopped trailing.
        Timer review;
        float seconds_stalled = 0;
        Step step = Step::trail;

        [[nodiscard]] bool is_valid() const { return step <= Step::stand && length(spot) + length(anchor) < 1e12F; }
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;
    void resolve(const Rules& rules);

    void present(const Kept& /*kept*/, Presence& presence) const {
        presence.admits = (std::max)(presence.admits, admits);
    }
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& active) const;
};

/// Breaks off whatever has left a follower beyond its leash, until it is half way back.
struct Regroup {
    static constexpr Name name{"lunge.regroup"};
    using ComesWith = Follow;
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 480;

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/) const { return Follow::name.text(); }
};

/// The living player that an actor with `follow` keeps near, or null.
const Presence* leader_of(const Self& self);

/// Whether it may go after the foe that it sees. One with `follow` may only within its leash.
bool may_pursue(const Self& self);

/// The part of `add_debug_lines` that shows whom it follows.
void add_leader_line(const World& world, const Actor& actor, std::vector<DebugLine>& lines);

}  // namespace lunge
