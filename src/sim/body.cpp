#include "lunge/sim/body.hpp"

#include "lunge/core/number_text.hpp"

namespace lunge {

std::vector<Field> Body::fields() {
    return {
        number<&Body::radius>("radius", "m", {0.05, 50}, "Half the body's width."),
        number<&Body::height>("height", "m", {0.1, 100}, "From soles to crown; at least twice `radius`."),
        number<&Body::eye_height>("eye_height", "m", {0, 100, true},
                                  "Where it looks and fires from. It is kept half a `radius` under the crown."),
        number<&Body::step_height>("step_height", "m", {0, 50}, "The highest step that it walks up or down."),
        number<&Body::max_slope>("max_slope", "degrees", {0, 89}, "The steepest ground. Anything steeper is a wall."),
        flag<&Body::solid>("solid", "Whether it and other solid actors block each other."),
        flag<&Body::crush_kills>("crush_kills", "If not, whatever crushes it passes through it."),
        number<&Body::corpse_time>("corpse_time", "s", {2}, "How long it stays after death. A player stays for good."),
        number<&Body::respawn_time>("respawn_time", "s", zero_or_more,
                                    "From a player's death to its return at a checkpoint."),
        number<&Body::lives>("lives", "", {0, 1000000}, "The death after which a player stays dead. 0 is no limit."),
    };
}

std::optional<Error> Body::check() const {
    if (height >= 2 * radius) return std::nullopt;
    return Error{"a height of " + number_text(height) + " is less than twice the radius of " + number_text(radius),
                 "height"};
}

}  // namespace lunge
