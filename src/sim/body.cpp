#include "lunge/sim/body.hpp"

#include "lunge/core/number_text.hpp"

namespace lunge {

std::vector<Field> Body::fields() {
    return {
        number<&Body::radius>("radius", "m", {0.05, 50}, "Radius of the capsule: half the body's width."),
        number<&Body::height>("height", "m", {0.1, 100},
                              "Height of the body from feet to head. It must be at least twice `radius`."),
        number<&Body::eye_height>("eye_height", "m", {0, 100, true},
                                  "Height that the actor sees and fires from. It is kept at least half a `radius` "
                                  "below the top of the body."),
        number<&Body::step_height>("step_height", "m", {0, 50}, "Highest step that the actor walks up or down."),
        number<&Body::max_slope>("max_slope", "degrees", {0, 89},
                                 "Steepest slope that the actor can walk on. Anything steeper is a wall."),
        flag<&Body::solid>("solid", "Whether this actor and other solid actors block each other."),
        flag<&Body::crush_kills>(
            "crush_kills", "Whether being crushed kills the actor. If false, the crushing solid passes through it."),
        number<&Body::corpse_time>("corpse_time", "s", {2},
                                   "Time before a dead actor despawns. A dead player is never removed."),
        number<&Body::respawn_time>("respawn_time", "s", zero_or_more,
                                    "Time from a player's death until it respawns at a checkpoint."),
        number<&Body::lives>("lives", "", {0, 1000000},
                             "Number of deaths after which a player no longer respawns. 0 means unlimited lives."),
    };
}

std::optional<Error> Body::check() const {
    if (height >= 2 * radius) return std::nullopt;
    return Error{"a height of " + number_text(height) + " is less than twice the radius of " + number_text(radius),
                 "height"};
}

}  // namespace lunge
