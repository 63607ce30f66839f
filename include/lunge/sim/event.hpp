#pragma once

#include "lunge/core/symbol.hpp"
#include "lunge/sim/actor.hpp"

namespace lunge {

inline constexpr std::uint32_t no_zone = UINT32_MAX;

/// Something that happened in a tick, for the host to draw or play, and for parts and systems to `hear`.
struct Event {
    Name type;
    ActorId actor{};
    Vec3 position{};
    ActorId by{};
    float amount = 0;

    // The surface that it happened on or against, if any.
    Vec3 normal{};
    SurfaceId surface = 0;
    ColliderId collider = fixed_collider;

    // The world fills these in. Where there is nobody, it is `no_user`.
    std::uint64_t user = no_user;     ///< Of `actor`.
    std::uint64_t by_user = no_user;  ///< Of `by`; or with nobody there, of the collider or the zone.

    std::uint32_t zone = no_zone;  ///< The place in `Level::zones` of what was entered, left or collected.
    NameId about{};                ///< The attack, status, item or variable that it concerns.

    friend constexpr bool operator==(const Event&, const Event&) = default;
};

/// The built-in types. Any other `Name` will do for your own, and traces show it as they show these.
namespace events {

inline constexpr Name jumped{"jumped"};    ///< Of any kind. For an air jump, `amount` counts them from 1.
inline constexpr Name landed{"landed"};    ///< `amount` is the speed of the fall.
inline constexpr Name stepped{"stepped"};  ///< A footfall; `amount` is how far it is heard.
/// Each tick in which it walks into a solid that can move; `amount` is its speed against `normal`.
inline constexpr Name pushed{"pushed"};
inline constexpr Name crushed{"crushed"};
inline constexpr Name teleported{"teleported"};
inline constexpr Name blinked{"blinked"};  ///< A hop of teleport locomotion, of `amount` metres.
/// A volume, the goal that wins the game, a hazard, or a checkpoint that is new to the player.
inline constexpr Name entered_zone{"entered_zone"};
inline constexpr Name left_zone{"left_zone"};  ///< A volume. Death and removal leave it too.
inline constexpr Name collected{"collected"};  ///< A pickup, which was at `position`.
inline constexpr Name respawned{"respawned"};
inline constexpr Name dashed{"dashed"};
inline constexpr Name splashed{"splashed"};            ///< It broke the surface of water, at `amount` metres a second.
inline constexpr Name surfaced{"surfaced"};            ///< Its eyes came out of the water.
inline constexpr Name launched{"launched"};            ///< By a launch pad, at `amount` metres a second.
inline constexpr Name wall_ran{"wall_ran"};            ///< A wall run begins, on a wall with this `normal`.
inline constexpr Name slid{"slid"};                    ///< A slide begins.
inline constexpr Name ledge_grabbed{"ledge_grabbed"};  ///< `position` is the corner.
inline constexpr Name ledge_climbed{"ledge_climbed"};
inline constexpr Name climb_refused{"climb_refused"};  ///< There is no room. Once for each push of the stick.
inline constexpr Name grapple_fired{"grapple_fired"};
inline constexpr Name grapple_hit{"grapple_hit"};  ///< At `position`; `by` is the actor that was hit, if one was.
inline constexpr Name grapple_missed{"grapple_missed"};
inline constexpr Name grapple_refused{"grapple_refused"};  ///< It is cooling down, or is short of `amount` energy.
inline constexpr Name marker_thrown{"marker_thrown"};
inline constexpr Name throw_refused{"throw_refused"};  ///< A tracked hand let go of a thing that was not ready.
inline constexpr Name fidgeted{"fidgeted"};            ///< An idle clip begins; `amount` says which.
inline constexpr Name swung{"swung"};
inline constexpr Name swing_landed{"swing_landed"};  ///< The moment of a melee attack, whether or not it hits.
inline constexpr Name fired{"fired"};
inline constexpr Name struck{"struck"};    ///< A projectile of `actor` met a surface at `position`.
inline constexpr Name damaged{"damaged"};  ///< `actor` lost `amount` of health to `by`.
inline constexpr Name died{"died"};
/// A hitscan shot went `amount` metres along `normal`, and ended at `position`.
inline constexpr Name shot_traced{"shot_traced"};
inline constexpr Name exploded{"exploded"};  ///< `amount` is the radius of the splash.
inline constexpr Name charged{"charged"};    ///< An attack has reached its full charge.
// In these four, `actor` is the defender and `by` is the attacker.
inline constexpr Name blocked{"blocked"};  ///< `amount` is the damage that was spared.
inline constexpr Name parried{"parried"};
inline constexpr Name evaded{"evaded"};  ///< A dodge's i-frames let a hit pass.
inline constexpr Name guard_broken{"guard_broken"};
inline constexpr Name dodged{"dodged"};        ///< A dodge begins.
inline constexpr Name staggered{"staggered"};  ///< Its poise is worn down.
inline constexpr Name status_began{"status_began"};
inline constexpr Name status_ended{"status_ended"};
inline constexpr Name reload_began{"reload_began"};
inline constexpr Name reloaded{"reloaded"};
inline constexpr Name out_of_ammo{"out_of_ammo"};  ///< An attack's button was pressed with nothing to spend.
inline constexpr Name weapon_switched{"weapon_switched"};
inline constexpr Name item_gained{"item_gained"};  ///< `amount` is how many.
inline constexpr Name locked_on{"locked_on"};      ///< `by` is the target.
inline constexpr Name lock_released{"lock_released"};
inline constexpr Name pulsed{"pulsed"};
inline constexpr Name laser_warned{"laser_warned"};  ///< `fired` follows as it begins to burn.
inline constexpr Name overheated{"overheated"};
inline constexpr Name rush_warned{"rush_warned"};
inline constexpr Name crashed{"crashed"};          ///< A rush ended in a wall.
inline constexpr Name phase_began{"phase_began"};  ///< `amount` counts them from 1.
inline constexpr Name door_opening{"door_opening"};
inline constexpr Name door_closing{"door_closing"};
inline constexpr Name triggered{"triggered"};  ///< `amount` counts the triggers from 1.
/// `actor` came to a trigger, or used it, and lacks an item or a variable. `amount` is as for `triggered`.
inline constexpr Name trigger_refused{"trigger_refused"};
inline constexpr Name said{"said"};  ///< A trigger or a pickup has a message, which `message_of` gives.
inline constexpr Name variable_changed{"variable_changed"};  ///< `amount` is its new value.
inline constexpr Name wave_began{"wave_began"};              ///< `amount` counts them from 1.
inline constexpr Name spawned{"spawned"};
inline constexpr Name spawn_waiting{"spawn_waiting"};  ///< A spawner has no room. Once for each actor that waits.
inline constexpr Name removed{"removed"};              ///< By the host, or as a corpse whose time is up.

// An input was not carried out. `user` says which.
inline constexpr Name spawn_refused{"spawn_refused"};        ///< Its kind or numbers made no sense.
inline constexpr Name collider_refused{"collider_refused"};  ///< Its shape or numbers made no sense, or it is no door.
inline constexpr Name teleport_refused{"teleport_refused"};  ///< There was no room, or its numbers made no sense.
/// A modifier, a gauge's value or a pickup made no sense, or named a number, a status or a variable that there is not;
/// an actor had no room for an item; or none of its parts took an input, such as a head's pose.
inline constexpr Name effect_refused{"effect_refused"};

}  // namespace events

}  // namespace lunge
