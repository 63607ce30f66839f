#include "rungs.hpp"

#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "zone_motion.hpp"

namespace lunge::inline move {
namespace {

constexpr float toward_the_rungs = 0.64F;  // the cosine of 50 degrees
constexpr float wall_slack = 0.3F;         // metres between a zone and the wall behind it
constexpr float arms_length = 0.3F;        // metres between the body and what it takes hold of
constexpr float side_slack = 0.15F;        // metres beside a ladder that the middle of the body may be

Bounds box_round(const Bounds& box, const ColliderPose& pose) {
    if (pose.rotation == Rotation{}) return box.moved(pose.position);
    Bounds round;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point{((corner & 1) != 0 ? box.max : box.min).x, ((corner & 2) != 0 ? box.max : box.min).y,
                         ((corner & 4) != 0 ? box.max : box.min).z};
        round.include(pose.position + pose.rotation * point);
    }
    return round;
}

std::optional<Rungs> ladders_in(const Self& self, const Bounds& region) {
    if (self.rules().level().zones.empty()) return std::nullopt;
    const Vec3 depth{0, 0, self.is_2d() ? Bounds::infinity : 0};
    Rungs all;
    self.for_each_zone_near(region.grown(depth), [&](const Zone& zone) {
        if (zone.type != Zone::Type::ladder) return;
        const ZoneMotion motion(self, zone);
        const Bounds rungs =
            self.is_2d() ? zone.bounds.moved(motion.before.position) : box_round(zone.bounds, motion.before);
        if (!rungs.grown(depth).overlaps(region)) return;
        all.include(rungs);
        all.travel = self.is_2d() ? motion.after.position - motion.before.position : motion.travel(self.position());
        all.turn = motion.turn();
    });
    return all.empty() ? std::nullopt : std::optional(all);
}

bool is_beside(const Rungs& rungs, Vec3 point, float slack) {
    return length(flat(point - rungs.nearest_to(point))) <= slack;
}

bool is_in_line(const Rungs& rungs, Vec3 feet, Vec3 facing) {
    const Vec3 right = cross(facing, up());
    return std::abs(dot(rungs.center() - feet, right)) <= rungs.half_width(right) + side_slack;
}

// The walls that a ladder is fixed to, as they lie to the stick. A zone is only the box round a ladder that is turned.
struct Backing {
    std::optional<LadderHold> ahead;
    bool is_behind = false;
    bool is_anywhere = false;
};

Backing backing_of(const Self& self, const Rungs& rungs, Vec3 stick) {
    constexpr int headings = 8;
    const Body& body = self.body();
    const Vec3 feet = self.position() + rungs.travel;
    const float reach = length(flat(rungs.size())) + body.radius + wall_slack;
    const float hands = std::clamp(self.position().y + body.height / 2, rungs.min.y, rungs.max.y) - self.position().y;
    Backing backing;
    float best = toward_the_rungs;
    for (int ray = 0; ray < 2 * headings; ++ray) {
        // Near the top, the wall is under the feet.
        const Vec3 from = feet + up(ray < headings ? hands : (self.actor().motor.grounded ? 1.0F : -1.0F) * wall_slack);
        const Vec3 way = turned(stick, 360.0F * static_cast<float>(ray) / headings);
        const std::optional<RayHit> wall = self.collision().raycast(from, from + way * reach);
        if (!wall || std::abs(wall->normal.y) >= cos_degrees(body.max_slope) ||
            !is_beside(rungs, wall->point - rungs.travel, wall_slack))
            continue;
        const Vec3 facing = -normalized(flat(wall->normal));
        backing.is_anywhere = true;
        backing.is_behind = backing.is_behind || dot(facing, stick) < -toward_the_rungs;
        if (dot(facing, stick) <= best) continue;
        best = dot(facing, stick);
        backing.ahead = {facing, wall->collider};
    }
    return backing;
}

// One that stands free is climbed from either of its broad sides, or if it has none, from any side, like a pole.
std::optional<LadderHold> free_hold(const Self& self, const Rungs& rungs, const Backing& backing, Vec3 stick) {
    constexpr float oblong = 1.5F;
    const Vec3 size = rungs.size();
    const Vec3 to_it = flat(rungs.center() - self.position());
    const bool has_sides = std::max(size.x, size.z) >= oblong * std::min(size.x, size.z);
    if (has_sides ? backing.is_behind : backing.is_anywhere) return std::nullopt;
    const Vec3 thin = size.x < size.z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    const Vec3 facing = has_sides ? thin * (dot(thin, stick) > 0 ? 1.0F : -1.0F) : stick;
    const float ahead = dot(to_it, facing);
    const float last_stride = std::max(0.0F, dot(self.actor().moved, facing));
    if (dot(facing, stick) < toward_the_rungs || ahead < -last_stride || ahead > self.body().radius + arms_length)
        return std::nullopt;
    return LadderHold{facing};
}

std::optional<LadderHold> hold_from_the_front(const Self& self, const Rungs& rungs, Vec3 stick) {
    const Vec3 feet = self.position();
    const Body& body = self.body();
    // On the floor at its top, what is left of it is a handrail.
    const float least = rungs.min.y < feet.y - short_ladder ? body.height : body.step_height;
    if (rungs.max.y - feet.y <= (self.actor().motor.grounded ? least : rung_gap)) return std::nullopt;
    const Backing backing = backing_of(self, rungs, stick);
    const std::optional<LadderHold> hold = backing.ahead ? backing.ahead : free_hold(self, rungs, backing, stick);
    if (!hold && backing.is_anywhere)
        self.explain(Ladder::name, [] { return "no climb: the move stick is not toward the wall behind the ladder"; });
    if (!hold || !is_in_line(rungs, feet, hold->facing)) return std::nullopt;
    if (backing.ahead && !self.cast(feet + rungs.travel, hold->facing * arms_length)) return std::nullopt;
    return hold;
}

// A sprint runs off the top instead.
std::optional<LadderHold> hold_from_the_top(const Self& self, Vec3 stick) {
    const Body& body = self.body();
    if (!self.actor().motor.grounded || is_sprinting(self)) return std::nullopt;
    const float stride = length(self.actor().motor.velocity) * self.dt + rung_gap;
    const Vec3 ahead = stick * (stride + body.radius);
    const Vec3 outside = self.position() + ahead;
    const std::optional<Rungs> rungs = ladders_in(self, Bounds{outside - up(body.height), outside}.grown(
                                                            {body.radius + wall_slack, 0, body.radius + wall_slack}));
    if (!rungs || rungs->max.y < outside.y - short_ladder || rungs->min.y > outside.y - body.height / 2)
        return std::nullopt;
    const Vec3 feet = self.carried_position();
    const float half = body.height / 2;
    const std::optional<Corner> brink = self.find_ledge(
        {feet + ahead - up(half), -stick, length(ahead) + body.radius, half - body.step_height, half + body.radius});
    if (!brink || dot(brink->normal, stick) < toward_the_rungs) return std::nullopt;
    const float to_the_brink = dot(brink->point - feet, brink->normal);
    const Vec3 way_clear = brink->normal * std::max(0.0F, to_the_brink + body.radius + rung_gap);
    if (to_the_brink > stride || !is_beside(*rungs, brink->point - rungs->travel, wall_slack) ||
        !is_in_line(*rungs, self.position(), brink->normal) || self.cast(feet + up(body.step_height), way_clear))
        return std::nullopt;
    // A ladder that leans is in the way down, but only a floor makes it needless.
    const std::optional<CastHit> below = self.cast(feet + way_clear, up(-half));
    if (below && below->normal.y >= cos_degrees(body.max_slope)) return std::nullopt;
    const float rise = self.cast(feet, way_clear) ? body.step_height : 0;
    return LadderHold{-brink->normal, brink->collider, {brink->normal, rise, length(way_clear)}};
}

}  // namespace

std::optional<Rungs> ladder_at(const Self& self, Vec3 feet) {
    const Body& body = self.body();
    if (self.is_2d()) return ladders_in(self, {feet - up(rung_gap), feet + up(body.height / 2)});
    const float reach = body.radius + arms_length;
    return ladders_in(self,
                      Bounds{feet - up(short_ladder + rung_gap), feet + up(body.height)}.grown({reach, 0, reach}));
}

std::optional<LadderHold> find_ladder_hold(const Self& self) {
    constexpr float firm = 0.3F;
    const Vec3 stick = stick_direction(self);
    if (length(stick) < firm || self.tuning<Move>() == nullptr) return std::nullopt;
    if (const std::optional<LadderHold> hold = hold_from_the_top(self, normalized(stick))) return hold;
    const std::optional<Rungs> rungs = ladder_at(self, self.position());
    return rungs ? hold_from_the_front(self, *rungs, normalized(stick)) : std::nullopt;
}

}  // namespace lunge::inline move
