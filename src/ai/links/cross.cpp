#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/blockages.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/sim/reason_text.hpp"
#include "ways.hpp"

namespace lunge {
namespace {

// In metres: how near a link must begin for a body to line up for it.
constexpr float within_a_stride = 0.6F;

// Bodies block each other in the air too, and one that is stopped over a gap falls into it.
const Presence* body_in_the_lane(const Self& self, const Link& link) {
    const Body& body = self.body();
    if (!body.solid) return nullptr;
    const Vec3 way = flat(link.to - link.from);
    const float above = body.height + (self.position().y - footing_of(self).y);
    const Bounds lane = Bounds{link.from, link.from + up(above)}.swept(link.to - link.from).grown({1, 0, 1});
    for (const Presence* other : self.find_near(lane)) {
        if (!is_solid_to(self, *other)) continue;
        const Vec3 offset = flat(other->position - link.from);
        const float share = dot(offset, way) / length_squared(way);
        // Those who run on ahead will be gone.
        const bool leaves = share > 0.6F && dot(other->velocity, normalized(way)) > 2;
        const float room = body.radius + other->radius + 0.05F;
        if (share > 0 && !leaves && distance(offset, way * std::min(share, 1.0F)) < room) return other;
    }
    return nullptr;
}

const Presence* body_in_the_way(const Self& self, const Link& link) {
    if (link.type == Link::Type::ladder) return climber_in_the_way(self, link);
    if (link.type == Link::Type::launch) return body_in_the_lane(self, {link.from, link.from, link.take_off});
    if (link.type == Link::Type::swim && link.take_off.y < link.from.y) return diver_in_the_way(self, link);
    return body_in_the_lane(self, link);
}

void ask_to_leave(Self& self, const Presence* other, float yaw) {
    if (other != nullptr && !self.team().hunts(other->team))
        self.send(other->id, MakeWay{yaw, self.actor().id.generation});
}

const Link* next_link(const Self& self) {
    const Steering::Kept& kept = *self.kept<Steering>();
    if (kept.link == 0 || kept.route.count != 1) return nullptr;
    const std::span<const Link> links = links_of(self.rules(), self.actor().kind);
    return kept.link <= links.size() && links[kept.link - 1].type != Link::Type::ride ? &links[kept.link - 1] : nullptr;
}

// It may be nearer to a ladder or a pad already than the start is. In 2D, those behind it may leave no way back.
bool is_at_a_loose_start(const Self& self, const Link& link, Vec3 feet) {
    constexpr float square = 0.9F;  // a cosine
    const Vec3 way = flat(link.take_off - link.from);
    const Vec3 along = limited(normalized(way) * std::max(0.0F, dot(feet - link.from, normalized(way))), length(way));
    // One that has been jostled at the top of a ladder goes first from there, since whoever waits cannot get by.
    const bool is_over_a_ladder = link.type == Link::Type::ladder && length(along) > loose_start &&
                                  dot(normalized(way), direction_of(link.yaw)) < -square;
    const float slack =
        (self.is_2d() ? within_a_stride : loose_start) + (is_over_a_ladder ? 2 * self.body().radius : 0);
    return length(flat(link.from + along - feet)) <= slack && std::abs(link.from.y - feet.y) <= self.body().height / 2;
}

bool is_clear_to_set_out(const Self& self, const Link& link, Vec3 feet) {
    constexpr float fastest = 3;  // metres a second
    if (!is_at_a_loose_start(self, link, feet) || length(flat(self.actor().motor.velocity)) > fastest) return false;
    if (body_in_the_way(self, link) == nullptr) return true;
    self.explain(Cross::name, [&] { return "no " + std::string(link.type_name()) + " yet: a body is in the way"; });
    return false;
}

// The route's own link, or if that is blocked the nearest that is clear and joins the same two floors.
const Link* link_to_take(const Self& self) {
    constexpr float farthest_aside = 4;  // metres
    const Link* own = next_link(self);
    if (own == nullptr || self.actor().stun.running()) return nullptr;
    const Vec3 feet = footing_of(self);
    const bool swims = self.active<Swim>() != nullptr;
    if (swims ? static_cast<bool>(self.kept<Swim>()->submerged)
              : !self.actor().motor.grounded && feet == self.position())
        return nullptr;
    const float away = distance(own->from, feet);
    if (!lines_up(own->type)) return is_clear_to_set_out(self, *own, feet) ? own : nullptr;
    if (away > 3 * self.body().radius + within_a_stride) return nullptr;
    if (is_crossed_by_a_platform(self, *own)) {
        self.explain(Cross::name, [] { return "no leap yet: a platform is in the way"; });
        return nullptr;
    }
    const Vec3 start = own->from + (self.position() - feet);
    const bool start_is_free = std::ranges::none_of(self.find_near(Bounds{start, start + up(1)}),
                                                    [&](const Presence* other) { return is_solid_to(self, *other); });
    if (start_is_free && body_in_the_way(self, *own) == nullptr) return away <= within_a_stride ? own : nullptr;
    self.explain(Cross::name, [] { return "no leap yet: a body is in the way"; });
    Pathfinder& pathfinder = *pathfinder_of(self);
    const auto can_walk = [&](Vec3 from, Vec3 to) {
        return distance(pathfinder.walk_straight(from, to).value_or(from), to) < 0.3F;
    };
    const Link* best = nullptr;
    float nearest = farthest_aside;
    // They are in the order of where they begin, along x.
    const std::span<const Link> links = links_of(self.rules(), self.actor().kind);
    const auto x_of = [](const Link& link) { return link.from.x; };
    for (auto link = std::ranges::lower_bound(links, feet.x - farthest_aside, {}, x_of);
         link != links.end() && link->from.x < feet.x + farthest_aside; ++link) {
        if (&*link == own || link->type == Link::Type::ride || !lines_up(link->type) ||
            distance(link->from, feet) >= nearest || distance(link->to, own->to) > farthest_aside)
            continue;
        if (body_in_the_way(self, *link) != nullptr || !can_walk(feet, link->from) || !can_walk(link->to, own->to))
            continue;
        nearest = distance(link->from, feet);
        best = &*link;
    }
    return best;
}

// One whose own state climbs a ladder follows no route.
bool has_strayed_onto_a_ladder(const Self& self) {
    if (self.active<Ladder>() == nullptr) return false;
    const Steering::Kept& kept = *self.kept<Steering>();
    return kept.route.count > 0 || kept.route.ends != 0;
}

Crossing crossing_to_make(const Self& self) {
    // Knocked off its feet, it may have caught a ledge.
    if (const Ledge::Active* ledge = self.active<Ledge>()) {
        const Vec3 top = self.position() + ledge->corner - ledge->normal;
        Crossing climb = Crossing::of({self.position(), self.position(), top, Link::Type::climb});
        climb.step = Crossing::Step::air;
        return climb;
    }
    if (has_strayed_onto_a_ladder(self)) return way_off_the_ladder(self);
    return must_surface(self) ? way_to_air(self) : Crossing::of(*link_to_take(self));
}

Crossing::Shown errand_of(const Self& self) {
    using Shown = Crossing::Shown;
    const Sight::Kept* sight = self.kept<Sight>();
    const Hearing::Kept* hearing = self.kept<Hearing>();
    if (target_of(self) != nullptr) return Shown::chase;
    if ((sight != nullptr && sight->remembered.running()) || (hearing != nullptr && hearing->remembered.running()))
        return Shown::search;
    if (self.rules().kind_of(self.actor()).parts.find(Name("follow")) != nullptr) return Shown::follow;
    const Brain::Idle idle = self.tuning<Brain>()->idle;
    return idle == Brain::Idle::patrol ? Shown::patrol : (idle == Brain::Idle::wander ? Shown::wander : Shown::chase);
}

}  // namespace

void ask_for_the_lane(Self& self) {
    const Link* link = next_link(self);
    if (link == nullptr) return;
    // Whoever gets off a ladder needs the way that this one came by.
    const Presence* other = body_in_the_way(self, *link);
    if (link->type != Link::Type::ladder || (other != nullptr && !other->walking))
        ask_to_leave(self, other, yaw_of((lines_up(link->type) ? link->to : link->take_off) - link->from));
}

bool Cross::wants(const Self& self) const {
    return self.active<Ledge>() != nullptr || has_strayed_onto_a_ladder(self) || must_surface(self) ||
           link_to_take(self) != nullptr;
}

Cross::Active Cross::enter(Self& self) const {
    Crossing crossing = crossing_to_make(self);
    crossing.shown = errand_of(self);
    return crossing;
}

bool Cross::update(Self& self, Active& crossing) const {
    if (crossing.is(Link::Type::ladder) && meets_its_target_on_a_ladder(self, crossing)) {
        self.because("its target bars the ladder");
        return false;
    }
    if (crossing.is(Link::Type::ladder) && was_beaten_to_a_ladder(self, crossing)) {
        self.because("another took the ladder first");
        return false;
    }
    const bool was_lining_up = crossing.step == Crossing::Step::line_up;
    const Intent before = self.intent();
    if (!steer_across(self, crossing)) {
        const bool ran_out_of_time = crossing.step != Crossing::Step::land && !crossing.left.running();
        // A swimmer that was held up, or found no air, has no link to blame.
        const bool was_diving = crossing.is(Link::Type::swim) && crossing.step != Crossing::Step::run;
        if (ran_out_of_time && !was_diving && self.find_neighbors(within_a_stride).empty())
            report_failed_link(self, footing_of(self), crossing.to);
        return false;
    }
    self.explain(name, [&] {
        return "it takes a " + std::string(Link::type_names[crossing.type]) + " link to " +
               point_text(crossing.to, self.is_2d());
    });
    if (crossing.is(Link::Type::ladder)) mind_other_climbers(self, crossing);
    if (!lines_up(static_cast<Link::Type>(crossing.type))) return true;
    if (crossing.step == Crossing::Step::line_up) ask_for_room_if_wedged(self, normalized(stick_direction(self)));
    if (crossing.step == Crossing::Step::line_up || crossing.step == Crossing::Step::land) brake_for_danger(self);
    if (!was_lining_up || crossing.step == Crossing::Step::line_up) return true;
    const Vec3 feet = footing_of(self);
    const Presence* other = body_in_the_lane(self, {feet, feet, crossing.to});
    if (other == nullptr) return true;
    ask_to_leave(self, other, crossing.yaw);
    self.actor().intent = before;
    return false;
}

void Cross::exit(Self& self, const Active& /*crossing*/) const {
    end_a_link(self);
}

std::string_view Cross::label(const Actor& /*actor*/, const Active& crossing) const {
    constexpr std::array<std::string_view, 5> labels{"chase", "search", "patrol", "wander", "follow"};
    return labels[static_cast<std::size_t>(crossing.shown)];
}

}  // namespace lunge
