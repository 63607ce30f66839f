#include "lunge/ai/blockages.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

using Row = Blockages::Row;

// In metres.
constexpr float survey_range = 4;  // round the place of a report
constexpr float same_line = 0.03F;
constexpr float greatest_drift = 0.4F;  // of a solid that is still there

struct SolidInTheWay {
    static constexpr Name name{"solid_in_the_way"};
    Vec3 feet;
    CapsuleShape body;
    ColliderId collider = fixed_collider;
};

struct BodyInTheWay {
    static constexpr Name name{"body_in_the_way"};
    ActorId body;
};

struct LinkFailed {
    static constexpr Name name{"link_failed"};
    Barrier across_it;
};

struct SurveyMemory {
    std::vector<Face> faces;
    std::vector<std::pair<ColliderId, Row>> found;
};

// A host's own fixed solids have the same id as the level.
bool is_on_the_mesh(const Context& context, ColliderId collider, Vec3 point, Vec3 normal) {
    return collider == fixed_collider &&
           context.rules().fixed_geometry().blocks(point + normal * same_line, point - normal * same_line);
}

// Of the part of a face that lies between two heights.
std::optional<Row> row_of(const Face& face, float bottom, float top) {
    const std::array corners{face.triangle.a, face.triangle.b, face.triangle.c};
    const Vec3 along = normalized(cross(up(), face.normal));
    const Bounds band{{-Bounds::infinity, bottom, -Bounds::infinity}, {Bounds::infinity, top, Bounds::infinity}};
    Bounds part;
    Vec3 sum;
    float count = 0;
    Row row{{}, {}, face.normal};
    for (std::size_t index = 0; index < 2 * corners.size(); ++index) {
        const Vec3 from = corners[index / 2];
        const Vec3 to = corners[(index / 2 + 1 + index % 2) % corners.size()];
        const std::optional<float> share = band.entry(from, to);
        if (!share) continue;
        const Vec3 point = from + (to - from) * *share;
        if (count == 0 || dot(point - row.barrier.start, along) < 0) row.barrier.start = point;
        if (count == 0 || dot(point - row.barrier.end, along) > 0) row.barrier.end = point;
        part.include(point);
        sum += point;
        ++count;
    }
    if (count == 0 || part.size().y < same_line) return std::nullopt;
    row.barrier.start.y = row.barrier.end.y = part.min.y;
    row.barrier.height = part.size().y;
    row.point = sum / count;
    return row;
}

// The one wall that two make, if they lie along one line and touch.
std::optional<Barrier> joined(const Barrier& one, const Barrier& other) {
    const Vec3 along = normalized(flat(one.end - one.start), {1, 0, 0});
    const auto is_in_line = [&](Vec3 point) { return std::abs(cross(along, point - one.start).y) < same_line; };
    const auto metres_to = [&](Vec3 point) { return dot(point - one.start, along); };
    const auto [first, last] = std::minmax({metres_to(other.start), metres_to(other.end)});
    const float bottom = std::min(one.start.y, other.start.y);
    const float height = std::max(one.start.y + one.height, other.start.y + other.height) - bottom;
    if (!is_in_line(other.start) || !is_in_line(other.end) || first > metres_to(one.end) + same_line ||
        last < -same_line || height > one.height + other.height || one.radius != other.radius)
        return std::nullopt;
    const Vec3 foot = flat(one.start) + up(bottom);
    return Barrier{foot + along * std::min(0.0F, first), foot + along * std::max(metres_to(one.end), last), height,
                   one.radius};
}

void remember(const Blockages& system, Tick& tick, const Row& row) {
    const auto covers_it = [&](const Row& known) {
        const std::optional<Barrier> both = joined(known.barrier, row.barrier);
        return both && both->height < known.barrier.height + greatest_drift &&
               distance(both->start, both->end) < distance(known.barrier.start, known.barrier.end) + greatest_drift;
    };
    if (std::ranges::none_of(tick.rows(system), covers_it)) tick.add_row(system, row);
}

// A leaf that slides along its own face would still be found there, long after it had left the doorway.
bool is_an_opening_door(const Tick& tick, ColliderId id) {
    const bool is_platform = id != fixed_collider && id <= tick.rules().level().platforms.size();
    return is_platform && tick.colliders()[id - 1].open && tick.colliders()[id - 1].opened < 1;
}

// The solid that was met, and those of the host that are round it, since a wall may be of many.
void survey(const Blockages& system, Tick& tick, const SolidInTheWay& report) {
    if (is_an_opening_door(tick, report.collider)) return;
    const float bottom = report.feet.y + report.body.step_height;
    const float top = report.feet.y + report.body.height;
    const float range = survey_range + report.body.radius;
    SurveyMemory& memory = tick.scratch<SurveyMemory>();
    memory.faces.clear();
    memory.found.clear();
    tick.collision().gather(
        Bounds{flat(report.feet) + up(bottom), flat(report.feet) + up(top)}.grown({range, 0, tick.is_2d() ? 0 : range}),
        memory.faces);
    for (const Face& face : memory.faces) {
        const bool is_platform = face.collider != fixed_collider && face.collider < Collider::first_added;
        if (std::abs(face.normal.y) >= cos_degrees(report.body.max_slope)) continue;
        if (tick.collision().is_one_way(face.triangle.surface) || (is_platform && face.collider != report.collider))
            continue;
        const std::optional<Row> row = row_of(face, bottom, top);
        if (!row || is_on_the_mesh(tick, face.collider, row->point, row->normal)) continue;
        const auto takes_it_in = [&](std::pair<ColliderId, Row>& other) {
            const auto both = other.first == face.collider ? joined(other.second.barrier, row->barrier) : std::nullopt;
            other.second.barrier = both.value_or(other.second.barrier);
            return both.has_value();
        };
        if (std::ranges::none_of(memory.found, takes_it_in)) memory.found.emplace_back(face.collider, *row);
    }
    for (const auto& entry : memory.found) remember(system, tick, entry.second);
}

bool never_makes_way(const Tick& tick, const Presence& body) {
    const Actor& actor = tick.actors()[body.id.slot];
    const Move* move = tick.tuning<Move>(actor);
    return body.solid && !body.walking && !actor.player &&
           (tick.kept<Steering>(actor) == nullptr || move == nullptr || move->speed == 0);
}

bool is_there(const Tick& tick, const Row& row) {
    if (row.normal == Vec3{}) {
        return std::ranges::any_of(tick.find_near({row.point, row.point}),
                                   [&tick](const Presence* body) { return never_makes_way(tick, *body); });
    }
    // From each side, since the level may be nearer on one.
    return std::ranges::any_of(std::array{row.normal, -row.normal}, [&](Vec3 way) {
        const std::optional<RayHit> hit =
            tick.collision().raycast(row.point - way * same_line, row.point + way * greatest_drift);
        return hit && !is_on_the_mesh(tick, hit->collider, hit->point, hit->normal);
    });
}

}  // namespace

void Blockages::run(Tick& tick) const {
    constexpr float longest_absence = 0.5F;  // seconds
    constexpr float time_to_shun_a_link = 20;
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<SolidInTheWay> solid = effect.as<SolidInTheWay>()) survey(*this, tick, *solid);
        if (const std::optional<LinkFailed> link = effect.as<LinkFailed>())
            remember(*this, tick, {link->across_it, link->across_it.start, {}, 1, -time_to_shun_a_link});
        const std::optional<BodyInTheWay> report = effect.as<BodyInTheWay>();
        const Presence* body = report ? tick.find(report->body) : nullptr;
        if (body != nullptr && never_makes_way(tick, *body))
            remember(*this, tick, {{body->position, body->position, body->height, body->radius}, body->chest(), {}});
    }
    std::size_t left = tick.rows(*this).size();
    tick.update_rows(*this, [&](Row& row) {
        const bool stays = is_there(tick, row);
        row.seconds_gone = stays ? 0 : row.seconds_gone + tick.dt;
        if (stays && !row.is_lasting()) row.seconds_there += tick.dt;
        return left-- <= most_rows && row.seconds_gone <= longest_absence;
    });
}

void report_blockage(Self& self, Vec3 direction) {
    // Straight ahead may be the frame of the door.
    for (const float turn : {0.0F, 45.0F, -45.0F}) {
        const std::optional<CastHit> wall = meets_wall(self, turned(direction, turn) * Lookout::look_ahead);
        if (!wall && turn == 0) break;
        if (!wall || moves_with(self, wall->collider) ||
            is_on_the_mesh(self, wall->collider, wall->point, wall->normal))
            continue;
        self.post(SolidInTheWay{footing_of(self), self.shape(), wall->collider});
        break;
    }
    Lookout(self, Lookout::look_ahead).for_each_in_the_way(direction, [&self](const Presence& other) {
        if (!other.walking) self.post(BodyInTheWay{other.id});
    });
}

void report_failed_link(Self& self, Vec3 from, Vec3 to) {
    // A bar half way along, from over the heads of those on the lower floor, is in nobody else's way.
    const Vec3 bar = (from + to) / 2 + up(0.8F * self.body().height);
    self.post(LinkFailed{{bar, bar, std::abs(from.y - to.y) / 2 + 0.1F}});
}

}  // namespace lunge
