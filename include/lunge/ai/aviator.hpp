#pragma once

#include "lunge/ai/steering.hpp"

namespace lunge {

/// How a brain flies. Its states steer on the level, as they do a walker, or call `go_to`. This then adds the height,
/// and keeps the body clear of its flock and of moving solids, whichever state it is in. A state that tilts the stick,
/// or holds `jump` or `crouch`, chooses the height itself.
struct Aviator {
    static constexpr Name name{"lunge.aviator"};
    static constexpr Phase phase = Phase::brains;
    using ComesWith = Brain;

    struct Kept {
        float climb = 0;          ///< The upward part of the stick that `go_to` asks for in this tick.
        float stalled = 0;        ///< Seconds for which it has got nowhere.
        Timer glance;             ///< Until it next looks for a straight way past its corner.
        Timer rest;               ///< It has come as near to its goal as it can, and stays for this long.
        Timer squeeze;            ///< While it runs, the body passes through its team-mates, to break a jam.
        std::uint32_t doors = 0;  ///< A hash of those that were closed when its route was found.
        Flag routed;              ///< `go_to` was called in this tick.
        Flag falls_short;         ///< Its route leads only to the nearest place.
        Flag taking_off;
        Vec3 swerve;     ///< The way that it last went round a solid that its route does not know of.
        Timer swerving;  ///< Until it forgets that.

        [[nodiscard]] bool is_valid() const { return std::abs(climb) <= 2 && length(swerve) <= 2; }
    };

    static bool comes_when(const Parts& own, const Parts& team);

    void spawn(Self& self) const;
    void tick(Self& self) const;
    void adjust_intent(Self& self) const;
    void present(const Kept& kept, Presence& presence) const;
};

/// Whether its brain flies it.
inline bool flies(const Self& self) {
    return self.kept<Aviator>() != nullptr;
}

/// What `go_to` does for a flyer. At a pace over 1 it sprints.
bool fly_to(Self& self, Vec3 goal, float pace);

/// Where to go to fight a target whose feet are at `place`: there for a walker; and for a flyer, over that if it
/// shoots, and otherwise level with the chest.
Vec3 station_over(const Self& self, const Presence& target, Vec3 place);

/// Where to go to be at a place on the ground: there for a walker, and for a flyer up to `fly.height` over it.
Vec3 station_over(const Self& self, Vec3 place);

}  // namespace lunge
