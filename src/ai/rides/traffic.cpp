// A leap is proved with no platform there, and one that is stopped in mid-air falls.

#include "lunge/ai/rides.hpp"
#include "lunge/move/jump.hpp"

namespace lunge {

bool is_crossed_by_a_platform(const Self& self, const Link& leap) {
    constexpr float longest_leap = 2;  // seconds
    constexpr float range = 20;        // metres that a platform may go in that time
    constexpr int pieces = 8;
    if (gangways_of(self.rules(), self.actor().kind).empty()) return false;
    const Jump* jump = leap.type != Link::Type::drop ? self.tuning<Jump>() : nullptr;
    const Body& body = self.body();
    const float top = std::max(leap.from.y + (jump != nullptr ? jump->height : 0), leap.to.y) + body.height;
    const auto meets_the_lane = [&](const Bounds& solid) {
        for (int piece = 0; piece <= pieces; ++piece) {
            const Vec3 point = leap.take_off + (leap.to - leap.take_off) * (static_cast<float>(piece) / pieces);
            if (solid.overlaps(Bounds{point, flat(point) + up(top)}.grown({body.radius, 0, body.radius}))) return true;
        }
        return false;
    };
    return self.any_collider_in(Bounds{leap.from, leap.from}.include(leap.to).grown(range), [&](const Collider& one) {
        if (one.halted || gangways_of(self.rules(), self.actor().kind, one.id).empty()) return false;
        const Motion& motion = self.rules().level().platforms[one.id - 1].motion;
        const Bounds at_the_start = one.reach.moved(motion.origin - one.position);
        // It is no use waiting for one that never leaves.
        if (meets_the_lane(at_the_start) && meets_the_lane(at_the_start.moved(motion.travel))) return false;
        const Timetable timetable(self, one.id);
        Bounds passed = one.reach;
        for (const float seconds : {longest_leap / 2, longest_leap})
            passed.include(one.reach.moved(timetable.place_in(seconds, {}) - one.position));
        return meets_the_lane(passed);
    });
}

}  // namespace lunge
