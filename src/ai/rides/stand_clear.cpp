// The floor under a lift is on the navmesh. Only the lifts that a kind rides are watched for, so a trap still crushes.

#include "lunge/ai/ground.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

enum class Passage { out_from_under, right_across };

bool is_a_lift(const Self& self, const Collider& collider) {
    return collider.is_platform() && !collider.halted && !moves_with(self, collider.id) &&
           self.rules().level().platforms[collider.id - 1].motion.travel.y != 0 &&
           !gangways_of(self.rules(), self.actor().kind, collider.id).empty();
}

// How far down a lift comes in the time that the actor would need.
Vec3 fall_of(const Self& self, const Collider& collider, Passage passage) {
    constexpr float time_to_spare = 0.6F;
    constexpr float longest_foresight = 8;  // seconds
    const Move* move = self.tuning<Move>();
    if (move == nullptr || move->speed <= 0) return {};
    const Platform& platform = self.rules().level().platforms[collider.id - 1];
    const Vec3 size = collider.reach.size();
    const float across = (self.is_2d() ? size.x : std::max(size.x, size.z)) + 2 * self.body().radius;
    // A patrol goes at half speed, and one that is passing must not be turned back half way.
    const float metres = passage == Passage::right_across ? 1.5F * across : across / 2;
    const float needed =
        std::min(longest_foresight, metres / move->speed + move->speed / move->acceleration + time_to_spare);
    const Timetable timetable(self, collider.id);
    const float lowest = timetable.seconds_until(platform.motion.travel.y > 0 ? 0 : cycle_of(platform).value_or(0) / 2);
    const Vec3 fall = timetable.place_in(std::min(needed, lowest), {}) - collider.position;
    return fall.y < 0 ? fall : Vec3{};
}

template <class Test>
bool any_lift_falls_into(const Self& self, const Bounds& region, Passage passage, Test test) {
    constexpr Vec3 farthest_lift{15, 60, 15};  // metres
    if (self.tuning<Move>() == nullptr || self.colliders().empty() ||
        gangways_of(self.rules(), self.actor().kind).empty())
        return false;
    return self.any_collider_in(region.grown(farthest_lift), [&](const Collider& collider) {
        if (!is_a_lift(self, collider)) return false;
        const Vec3 fall = fall_of(self, collider, passage);
        return collider.reach.swept(fall).overlaps(region) && test(collider, fall);
    });
}

// The body is swept up to the lift, which finds what shelters it too.
bool would_be_crushed_at(const Self& self, Vec3 feet, Passage passage) {
    const Body& body = self.body();
    const Bounds region = Bounds{feet, feet + up(body.height)}.grown({body.radius, 0, body.radius});
    return any_lift_falls_into(self, region, passage, [&](const Collider& lift, Vec3 fall) {
        if (fall == Vec3{}) return false;
        const auto hit = self.cast(feet + up(body.step_height), -fall, self.actor().shortened + body.step_height);
        return hit && hit->collider == lift.id;
    });
}

// One that never rises clear of a head can be passed only by walking over it.
bool would_be_carried_off_at(const Self& self, Vec3 feet) {
    const Body& body = self.body();
    const Vec3 step = up(body.step_height + body.radius);
    constexpr float berth = 0.15F;  // metres, since it cuts corners
    const float reach = body.radius + berth;
    const Bounds region = Bounds{feet, feet + step}.grown({reach, 0, reach});
    return any_lift_falls_into(self, region, Passage::out_from_under, [&](const Collider& lift, Vec3 /*fall*/) {
        const float rise = std::abs(self.rules().level().platforms[lift.id - 1].motion.travel.y);
        if (rise <= body.height + lift.reach.size().y) return false;
        // As it rises it would catch any part of the round foot.
        for (int yaw = 0; yaw < 360; yaw += self.is_2d() ? 180 : 45) {
            const Vec3 rim = feet + direction_of(90 + static_cast<float>(yaw)) * reach;
            const std::optional<RayHit> deck = self.collision().find_floor(rim + step, rim - step);
            if (deck && deck->collider == lift.id) return true;
        }
        return false;
    });
}

std::optional<Vec3> nearest_refuge(const Self& self) {
    constexpr float stride = 0.3F;  // metres
    constexpr int most_strides = 40;
    const int headings = self.is_2d() ? 2 : 12;
    const Vec3 feet = self.position();
    for (int strides = 1; strides <= most_strides; ++strides) {
        for (int heading = 0; heading < headings; ++heading) {
            const Vec3 way = direction_of(90 + 360 * static_cast<float>(heading) / static_cast<float>(headings));
            const Vec3 edge = feet + way * (stride * static_cast<float>(strides));
            const Vec3 refuge = edge + way * stride;
            if (!would_be_crushed_at(self, edge, Passage::out_from_under) &&
                length(flat(walk_end(self, feet, refuge) - refuge)) < stride)
                return refuge;
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_near_a_falling_lift(const Self& self, const Bounds& region) {
    return any_lift_falls_into(self, region, Passage::right_across,
                               [](const Collider& /*lift*/, Vec3 /*fall*/) { return true; });
}

bool goes_under_a_falling_lift(const Self& self, Vec3 move) {
    const Vec3 next = self.position() + move;
    return (would_be_crushed_at(self, next, Passage::right_across) || would_be_carried_off_at(self, next)) &&
           !would_be_crushed_at(self, self.position(), Passage::right_across);
}

bool StandClear::wants(const Self& self) const {
    if (!self.actor().motor.grounded || !would_be_crushed_at(self, self.position(), Passage::out_from_under) ||
        !nearest_refuge(self))
        return false;
    self.because("a lift is coming down on it");
    return true;
}

StandClear::Active StandClear::enter(Self& self) const {
    constexpr float time_to_spare = 0.5F;
    const Vec3 refuge = nearest_refuge(self).value_or(self.position());
    return {refuge, {distance(refuge, self.position()) / self.tuning<Move>()->speed + time_to_spare}};
}

bool StandClear::update(Self& self, Active& escape) const {
    constexpr float near_enough = 0.15F;  // metres
    const Move* move = self.tuning<Move>();
    const Vec3 way = flat(escape.refuge - self.position());
    escape.left.advance(self.dt);
    if (move == nullptr || move->speed <= 0 || !escape.left.running() || length(way) < near_enough) {
        self.because("it is clear of the lift");
        return false;
    }
    self.actor().intent.yaw = yaw_of(way);
    set_stick_direction(self, stick_to_stop_at(self, *move, escape.refuge));
    keep_footing_unless_knocked(self);
    self.kept<Steering>()->link = Steering::slips_past;
    return true;
}

}  // namespace lunge
