// Bodies that meet on a ladder push each other off it. So they climb in file, and one that is going up gives way.

#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/move/ladder.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

constexpr float climbers_gap = 0.15F;  // metres, from one's head to the next one's feet
constexpr float climbing_on = 0.1F;    // metres a second

// The other solid bodies that one on the ladder would touch between two heights, or that are within `reach` of it.
template <class Visit>
void for_each_on_the_ladder(const Self& self, Vec3 hold, float one, float other, float reach, Visit visit) {
    const Body& body = self.body();
    if (!body.solid) return;
    const Bounds column{flat(hold) + up(std::min(one, other)), flat(hold) + up(std::max(one, other) + body.height)};
    for (const Presence* near_by :
         self.find_near(column.grown({body.radius + reach, body.height, body.radius + reach}))) {
        if (is_solid_to(self, *near_by) &&
            length(flat(near_by->position - hold)) < std::max(reach, body.radius + near_by->radius + climbers_gap))
            visit(*near_by);
    }
}

// Between the two bodies, up the ladder or down it. It is negative if they are side by side.
float gap_along(const Self& self, const Presence& other) {
    const float higher = other.position.y - self.position().y;
    return higher > 0 ? higher - self.body().height : -higher - other.height;
}

// The link of this ladder that ends nearest to it, on one side: 1 is over it, and -1 under.
const Link* nearest_way_off(const Self& self, float side) {
    const Link* best = nullptr;
    const auto away = [&](const Link& link) { return (link.to.y - self.position().y) * side; };
    for (const Link& link : links_of(self.rules(), self.actor().kind)) {
        const bool is_this_ladder = link.type == Link::Type::ladder &&
                                    length(flat(link.take_off - self.position())) < 2 * self.body().radius + 0.5F;
        if (is_this_ladder && (link.to.y - link.from.y) * side > 0 && away(link) > -self.body().step_height &&
            (self.position().y - link.from.y) * side > -self.body().height &&
            (best == nullptr || away(link) < away(*best)))
            best = &link;
    }
    return best;
}

void turn_back(Self& self, Crossing& crossing, float side) {
    const Link* link = nearest_way_off(self, -side);
    if (link == nullptr) return;
    const Crossing::Shown shown = crossing.shown;
    crossing = ladder_crossing(*link);
    crossing.shown = shown;
}

}  // namespace

const Presence* climber_in_the_way(const Self& self, const Link& link) {
    const float side = link.to.y > link.from.y ? 1.0F : -1.0F;
    const Presence* found = nullptr;
    const float away = length(flat(self.position() - link.take_off));
    for_each_on_the_ladder(self, link.take_off, link.from.y, link.to.y, away, [&](const Presence& other) {
        const Vec3 way = flat(link.take_off - other.position);
        const bool is_beside_it = gap_along(self, other) < climbers_gap;
        if (self.is_in<Ladder>(other)) {
            const bool goes_on_ahead =
                (other.position.y - link.from.y) * side > 0 && other.velocity.y * side > climbing_on;
            if (is_beside_it || !goes_on_ahead) found = &other;
        } else if (is_beside_it && length(way) + climbers_gap < away) {
            // It is nearer, and is either making for the ladder or standing at it.
            if (dot(other.velocity, normalized(way)) > 1 || length(way) < self.body().radius + other.radius)
                found = &other;
        }
    });
    return found;
}

void mind_other_climbers(Self& self, Crossing& crossing) {
    constexpr float last_moment = 0.3F;  // seconds of its patience
    const Ladder::Active* held = self.active<Ladder>();
    if (held == nullptr || held->mantle.running()) return;
    const Vec3 feet = self.position();
    const float side = crossing.to.y > feet.y ? 1.0F : -1.0F;
    const float stride = self.tuning<Ladder>()->speed * self.dt;
    const Presence* next = nullptr;
    bool meets_one = false;
    for_each_on_the_ladder(self, feet, feet.y, crossing.to.y, 0, [&](const Presence& other) {
        const bool climbs = self.is_in<Ladder>(other);
        // It need not pass whoever stands on the floor at the top, or is under a floor that it is stepping onto.
        const float floor = crossing.to.y - self.body().step_height;
        const bool is_beyond =
            side > 0 ? !climbs && other.position.y > floor : other.position.y < floor && feet.y < crossing.to.y + 1;
        if (!climbs && !self.team().hunts(other.team) && gap_along(self, other) < self.body().height)
            self.send(other.id, MakeWay{yaw_of(crossing.to - feet), first_rank});
        if ((other.position.y - feet.y) * side <= 0 || is_beyond) return;
        meets_one = meets_one || (climbs && side > 0 && other.velocity.y < -climbing_on);
        // Beside the floor at its foot, being pushed off does no harm.
        if (gap_along(self, other) < climbers_gap + 2 * stride && (climbs || crossing.left.left > 1)) next = &other;
    });
    if (next == nullptr && !meets_one) return;
    self.actor().intent.move = {};
    self.actor().intent.held = {};
    self.explain(Ladder::name, [&] {
        return meets_one ? "it climbs back down for one that is coming down" : "it waits for a body that is in its way";
    });
    if (meets_one || crossing.left.left < last_moment) turn_back(self, crossing, side);
}

bool was_beaten_to_a_ladder(const Self& self, const Crossing& crossing) {
    if (crossing.step != Crossing::Step::run || !self.actor().motor.grounded || self.active<Ladder>() != nullptr)
        return false;
    const Presence* other = climber_in_the_way(self, {self.position(), place_on_the_ladder(crossing), crossing.to});
    return other != nullptr && self.is_in<Ladder>(*other);
}

bool meets_its_target_on_a_ladder(const Self& self, const Crossing& crossing) {
    const Ladder::Active* held = self.active<Ladder>();
    const Presence* target = held != nullptr && !held->mantle.running() ? target_of(self) : nullptr;
    if (target == nullptr || !target->solid) return false;
    const Vec3 way = target->position - self.position();
    const float room = self.body().radius + target->radius + climbers_gap;
    if (self.is_in<Ladder>(*target)) return length(flat(way)) < room && gap_along(self, *target) < 4 * climbers_gap;
    // It stands where this one would step off at the top.
    return crossing.to.y > self.position().y && length(flat(way)) < room + self.body().radius && way.y > 0 &&
           way.y < self.body().height / 2;
}

Crossing way_off_the_ladder(const Self& self) {
    for (const float side : {-1.0F, 1.0F}) {
        if (const Link* link = nearest_way_off(self, side)) return ladder_crossing(*link);
    }
    constexpr float deepest = 100;
    const Vec3 feet = self.position();
    const Vec3 facing = self.is_2d() ? direction_of(self.actor().yaw) : self.active<Ladder>()->facing;
    const std::optional<RayHit> floor = self.collision().find_floor(feet + up(0.1F), feet - up(deepest));
    const Vec3 foot = (floor ? floor->point : feet) - facing * (2 * loose_start);
    return ladder_crossing(
        {.from = feet, .take_off = feet, .to = foot, .type = Link::Type::ladder, .yaw = yaw_of(facing)});
}

}  // namespace lunge::inline ai
