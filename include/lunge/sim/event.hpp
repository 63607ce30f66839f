#pragma once

#include "lunge/sim/actor.hpp"

namespace lunge {

/// Something that happened in a tick, for the host to draw or play. Nothing in the world depends on events.
struct Event {
    Name type;
    ActorId actor{};
    Vec3 position{};
    ActorId by{};
    float amount = 0;
};

/// The built-in types. Any other `Name` will do for your own.
namespace events {

inline constexpr Name jumped{"jumped"};
inline constexpr Name landed{"landed"};    ///< `amount` is the speed of the fall.
inline constexpr Name stepped{"stepped"};  ///< A footfall; `amount` is how far it is heard.
inline constexpr Name crushed{"crushed"};
inline constexpr Name swung{"swung"};
inline constexpr Name fired{"fired"};
inline constexpr Name struck{"struck"};    ///< A projectile of `actor` met a surface at `position`.
inline constexpr Name damaged{"damaged"};  ///< `actor` lost `amount` of health to `by`.
inline constexpr Name died{"died"};
inline constexpr Name pulsed{"pulsed"};
inline constexpr Name spawned{"spawned"};
inline constexpr Name spawn_refused{"spawn_refused"};  ///< Its kind or numbers made no sense.

}  // namespace events

}  // namespace lunge
