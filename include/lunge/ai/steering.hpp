#pragma once

#include "lunge/ai/brain.hpp"
#include "lunge/nav/navigation.hpp"

// How a brain state gets somewhere. These only write the actor's intent; its own motor does the moving.

namespace lunge {

/// The next few corners of a path. It never gains a field, so others may follow it.
struct Route {
    std::array<Vec3, 3> corners{};
    Vec3 goal{};  ///< What was asked for, which the path may fall short of.
    Timer fresh{};
    std::uint8_t count = 0;
    std::uint8_t ends = 0;    ///< 1 if the last corner is the end of the path.
    std::uint8_t in_use = 0;  ///< 1 if it was followed in this tick. One that is left for a tick is forgotten.
    std::int8_t detour = 0;   ///< How far to the left of it the body last went, in steps of 15 degrees.
};

/// What the functions below remember. Every kind with a brain has it.
struct Steering {
    static constexpr Name name{"steering"};
    static constexpr Phase phase = Phase::brains;
    using ComesWith = Brain;

    /// In a jam the oldest actor has the right of way. Those that make way for it borrow its rank, so that they can
    /// ask the same of those behind them.
    struct Yield {
        ActorId asker{};
        float yaw = 0;  ///< The way that the asker is going.
        std::uint32_t rank = 0;
        Timer left{};
    };
    struct Kept {
        Route route;
        Yield yield;
        std::uint32_t link = 0;  ///< 1 more than the place in `links_of` of the one that the route leads to, or 0.

        [[nodiscard]] bool is_valid() const { return route.count <= route.corners.size(); }
        /// A route through the old level, and its link, may lead anywhere in the new one.
        bool follow_edit(const LevelEdit& /*edit*/) const { return false; }
    };

    /// In place of a link's number, for one tick: it flees for its life, and team-mates do not stop it.
    static constexpr std::uint32_t slips_past = UINT32_MAX - 2;

    void present(const Kept& kept, Presence& presence) const {
        if (kept.link == slips_past) presence.admits = Presence::Admits::everyone;
    }
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

/// Follows the navigation mesh and its links toward `goal`, or the nearest place to it, at a share of full speed. The
/// path is renewed every `brain.repath_interval`, and sooner if the goal moves far. Returns false when there is nowhere
/// nearer to go, as when others are already there.
bool go_to(Self& self, Vec3 goal, float pace = 1);

/// For a state that has taken the actor along a link, as it exits. The next `go_to` plans afresh.
void end_a_link(Self& self);

/// After `go_to` has returned false: whether that is only because the actor is in the air, where it has no path yet.
bool awaits_its_landing(const Self& self);

/// In metres a second, on foot or in flight: what a `pace` is a share of. It is 0 for one that cannot move.
float full_speed(const Self& self);

/// Walks along a level unit vector, stepping round solid actors and colliders, and giving way in a jam.
void head_along(Self& self, Vec3 direction, float pace = 1);

/// For a state that stands still: steps aside for an ally that cannot get by. Returns whether it did.
bool give_way(Self& self);

/// Turns the look, and with it the body, to a point. It keeps the way that the actor walks.
void aim_at(Self& self, Vec3 point);

/// Where the actor is on the navigation mesh: at its feet, under them if it hovers, or over them if it dives.
Vec3 footing_of(const Self& self);

/// The off-mesh links that a kind has been found able to take.
std::span<const Link> links_of(const Rules& rules, KindId kind);

/// The pathfinder for this actor's body, with the doors as they now are. For a flyer, its walks are flights. Null for a
/// kind for which nothing is baked.
Pathfinder* pathfinder_of(const Self& self);

}  // namespace lunge
