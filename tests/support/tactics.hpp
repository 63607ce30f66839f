#pragma once

#include <gmock/gmock.h>

#include "lunge/combat/health.hpp"
#include "lunge/sim/event.hpp"
#include "support/rates.hpp"

namespace lunge::test {

/// Keys of a player who can be shot at all day, and of an enemy whose sight walls stop.
inline const std::string unkillable = "health = { max = 1e6, knockback = 0 }\n";
inline const std::string plain_sight =
    "yaw = 180\nsight = { through_walls = false, range = 25, lose_range = 28, fov = 140, interval = 0.2, memory = 6 "
    "}\n";

inline int hits_by(const Play& play, std::string_view name) {
    return static_cast<int>(std::ranges::count(play.happened(events::damaged), play.get(name).id,
                                               [](const Play::Happening& hit) { return hit.event.by; }));
}

/// Whether the player can see neither its head nor its chest.
inline bool is_out_of_view(const Play& play, std::string_view name) {
    const Actor& foe = play.get(name);
    const Vec3 eye = play.at() + play.world.rules().body_of(play.get()).eye();
    const float height = play.world.rules().body_of(foe).shape(foe.shortened).height;
    return play.world.collision().blocks(eye, foe.position() + up(0.95F * height)) &&
           play.world.collision().blocks(eye, foe.position() + up(0.6F * height));
}

/// All the reasons that an actor gives in so long.
inline std::string reasons_given(Play& play, std::string_view name, double seconds) {
    std::string all;
    play.world.watch(play.get(name).id);
    play.run(seconds, [&] {
        for (const Reason& reason : play.world.reasons()) all += reason.text + "\n";
    });
    return all;
}

}  // namespace lunge::test
