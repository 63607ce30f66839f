#include "lunge/move/crouch.hpp"

#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// A cast passes through what it starts in, so it starts only as far on as a platform can carry the body.
bool has_room_to_stand(const Self& self) {
    const Vec3 carry = self.carried_position() - self.position();
    const std::optional<CastHit> stop = carry != Vec3{} ? self.cast(self.position(), carry) : std::nullopt;
    const bool is_stopped = stop && stop->collider != self.actor().motor.carrier();
    return !self.cast(self.position() + carry * (is_stopped ? stop->fraction : 1), up(self.actor().shortened));
}

}  // namespace

std::vector<Field> Crouch::fields() {
    return {
        number<&Crouch::height>("height", "m", {0, 100, true},
                                "Height of the crouching body, never less than its width. If the body is no taller "
                                "than this, crouching halves it."),
        number<&Crouch::speed>("speed", "m/s", {0, 1000}, "Maximum speed while crouching."),
    };
}

float Crouch::shortening(const Body& body) const {
    return body.height - std::max(height < body.height ? height : body.height / 2, 2 * body.radius);
}

void Crouch::tick(Self& self) const {
    Actor& actor = self.actor();
    if (actor.motor.grounded && asks_to_go_down(self)) {
        actor.shortened = shortening(self.body());
    } else {
        stand_if_there_is_room(self);
    }
}

void stand_if_there_is_room(Self& self) {
    if (self.actor().shortened > 0 && has_room_to_stand(self)) self.actor().shortened = 0;
}

}  // namespace lunge
