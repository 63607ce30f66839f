#include "sim/zones/launch_pads.hpp"

#include "lunge/sim/surface.hpp"
#include "motor/footing.hpp"
#include "sim/hooks.hpp"
#include "sim/zones/zone_contact.hpp"

namespace lunge::inline sim {
namespace {

template <class Visit>
void for_each_pad_touched(const World::Data& world, const BodyMove& move, Visit visit) {
    world.constants.zone_tree.for_each_in(move.region(), [&](std::uint32_t index) {
        const Zone& zone = world.constants.level.zones[index];
        if (zone.type != Zone::Type::launch) return;
        if (const std::optional<float> moment = first_touch(world, zone, move)) visit(PadTouch{&zone, *moment});
    });
}

}  // namespace

std::optional<PadTouch> pad_met(const World::Data& world, const Self& self, Vec3 moved) {
    std::optional<PadTouch> first;
    for_each_pad_touched(world, {self.shape(), self.position(), moved, world.tick_seconds}, [&](PadTouch touch) {
        if (touch.moment == 0) {
            const bool stands_in_it = self.actor().motor.grounded && touch.pad->velocity.y > 0 &&
                                      first_touch(world, *touch.pad, {self.shape(), self.position()});
            if (!stands_in_it) return;
            touch.moment = 1;
        }
        if (!first || touch.moment < first->moment) first = touch;
    });
    return first;
}

void launch_from(Self& self, const Zone& pad) {
    Actor& actor = self.actor();
    MotorState& motor = actor.motor;
    Vec3 velocity = pad.motion.pose_at(self.time()).rotation * pad.velocity;
    if (self.is_2d()) velocity.z = 0;
    self.emit(events::launched, length(velocity));
    Hooks(self).stop(Machine::movement);
    motor.grip = fixed_collider;
    if (velocity.y > 0 || !motor.grounded) leave_ground(motor);
    motor.velocity = velocity;
    Hooks(self).receive({actor.id, Launched{velocity}});
}

void launch_if_on_a_pad(const World::Data& world, Self& self) {
    if (!world.constants.has_launch_pads || !self.actor().alive) return;
    const Zone* first = nullptr;
    for_each_pad_touched(world, {self.shape(), self.position()},
                         [&](PadTouch touch) { first = first != nullptr ? first : touch.pad; });
    if (first != nullptr) launch_from(self, *first);
}

}  // namespace lunge::inline sim
