#include "sim/searcher.hpp"

#include "lunge/sim/limits.hpp"
#include "sim/zones/zone_contact.hpp"

namespace lunge::inline sim {
namespace {

// A long way is searched a piece at a time, since the box round all of it would hold much that it passes nowhere near.
template <class Search>
std::optional<QueryHit> piece_by_piece(Vec3 from, Vec3 move, Search search) {
    constexpr float shortest_piece = 8;
    constexpr float growth = 0.05F;  // of the way so far, so that even the longest way has few pieces
    const float metres = length(move);
    if (metres <= shortest_piece) return search(from, move);
    const Vec3 direction = move / metres;
    for (float done = 0; done < metres;) {
        const float piece = std::min(std::max(shortest_piece, growth * done), metres - done);
        if (std::optional<QueryHit> hit = search(from + direction * done, direction * piece)) {
            hit->fraction = (done + piece * hit->fraction) / metres;
            return hit;
        }
        done = piece < metres - done ? done + piece : metres;
    }
    return std::nullopt;
}

// "As far as it goes" is often asked for as a huge distance, on which arithmetic would overflow.
template <class Search>
std::optional<QueryHit> within_the_world(Vec3 move, Search search) {
    const float longest = std::max({std::abs(move.x), std::abs(move.y), std::abs(move.z)});
    const float share = longest > 2 * farthest_coordinate ? 2 * farthest_coordinate / longest : 1;
    std::optional<QueryHit> hit = is_finite(move) ? search(move * share) : std::nullopt;
    if (hit) hit->fraction *= share;
    return hit;
}

bool passes(const Presence& body, const QueryFilter& filter) {
    return body.id != filter.ignore && (!filter.hurt_by || filter.hurt_by->can_hurt(body.team));
}

Vec3 box_normal(const Bounds& box, Vec3 point) {
    const std::array gaps{point.x - box.min.x, box.max.x - point.x, point.y - box.min.y, box.max.y - point.y};
    const std::array normals{Vec3{-1, 0, 0}, Vec3{1, 0, 0}, up(-1), up()};
    return normals[static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin())];
}

// A shape meets a body where its feet meet the body grown by the shape. A ray is a shape of no size.
std::optional<QueryHit> sweep_against(const Presence& body, const CapsuleShape& shape, Vec3 feet, Vec3 move,
                                      bool is_2d) {
    const Presence grown{.position = body.position - up(shape.height),
                         .radius = body.radius + shape.radius,
                         .height = body.height + shape.height};
    const std::optional<float> fraction =
        is_2d ? grown.bounds().entry(feet, feet + move) : grown.hit_fraction(feet, feet + move);
    if (!fraction || *fraction > 1) return std::nullopt;
    const Vec3 there = feet + move * *fraction;
    const Vec3 middle = there + up(shape.height / 2);
    if (is_2d) return QueryHit{*fraction, body.bounds().nearest_to(middle), box_normal(grown.bounds(), there), body.id};
    const Vec3 normal = normalized(there - grown.axis_near(there), normalized(-move, up()));
    return QueryHit{*fraction, body.axis_near(middle) + normal * body.radius, normal, body.id};
}

std::optional<QueryHit> nearer_actor(const Searcher& searcher, const CapsuleShape& shape, Vec3 feet, Vec3 move,
                                     const QueryFilter& filter, std::optional<QueryHit> solid) {
    if (const Collider* collider = solid ? searcher.world.collision.find(solid->collider) : nullptr)
        solid->user = collider->user;
    if (!filter.actors) return solid;
    const float free = solid ? solid->fraction : 1;
    std::optional<QueryHit> actor = piece_by_piece(feet, move * free, [&](Vec3 start, Vec3 piece) {
        std::optional<QueryHit> first;
        const Bounds region = Bounds{start, start + up(shape.height)}.swept(piece).grown(shape.radius);
        for (const Presence* body : searcher.crowd.find_near(region, searcher.worker.found)) {
            const std::optional<QueryHit> hit =
                passes(*body, filter) ? sweep_against(*body, shape, start, piece, searcher.world.constants.is_2d)
                                      : std::nullopt;
            if (hit &&
                (!first || std::pair(hit->fraction, body->id.slot) < std::pair(first->fraction, first->actor.slot)))
                first = hit;
        }
        return first;
    });
    if (!actor) return solid;
    actor->fraction *= free;
    actor->user = searcher.world.state.actors[actor->actor.slot].user;
    return actor;
}

template <class Touches>
Searcher::Found bodies_in(const Searcher& searcher, const Bounds& region, const QueryFilter& filter, Touches touches) {
    if (!filter.actors ||
        !(region.min.x <= region.max.x && region.min.y <= region.max.y && region.min.z <= region.max.z))
        return {};
    std::vector<const Presence*>& found = searcher.worker.found;
    const auto count = std::ssize(searcher.crowd.find_near(region, found));
    const auto end = std::remove_if(found.begin(), found.begin() + count,
                                    [&](const Presence* body) { return !passes(*body, filter) || !touches(*body); });
    std::sort(found.begin(), end);  // which is by slot
    return {found.begin(), end};
}

}  // namespace

std::optional<QueryHit> Searcher::raycast(Vec3 from, Vec3 to, const QueryFilter& filter) const {
    if (!is_within(from)) return std::nullopt;
    if (world.constants.is_2d) from.z = to.z = 0;
    return within_the_world(to - from, [&](Vec3 move) {
        std::optional<QueryHit> solid;
        if (const std::optional<RayHit> hit = filter.solids ? world.collision.raycast(from, from + move) : std::nullopt)
            solid = {hit->fraction, hit->point, hit->normal, {}, hit->collider, hit->surface};
        return nearer_actor(*this, {0, 0}, from, move, filter, solid);
    });
}

std::optional<QueryHit> Searcher::sweep(CapsuleShape shape, Vec3 feet, Vec3 move, const QueryFilter& filter) const {
    constexpr float thinnest = 0.01F;
    if (!is_within(feet) || !is_within({shape.radius, shape.height})) return std::nullopt;
    if (world.constants.is_2d) feet.z = move.z = 0;
    shape.radius = std::max(shape.radius, thinnest);
    shape.height = std::max(shape.height, 2 * shape.radius);
    const auto cast = [&](Vec3 start, Vec3 piece) -> std::optional<QueryHit> {
        const std::optional<CastHit> hit = world.motor_in(worker).cast(world.collision, shape, start, piece);
        if (!hit) return std::nullopt;
        return QueryHit{hit->fraction, hit->point, hit->normal, {}, hit->collider, hit->surface};
    };
    return within_the_world(move, [&](Vec3 way) {
        return nearer_actor(*this, shape, feet, way, filter,
                            filter.solids ? piece_by_piece(feet, way, cast) : std::nullopt);
    });
}

Searcher::Found Searcher::overlap(Vec3 center, float radius, const QueryFilter& filter) const {
    if (world.constants.is_2d) center.z = 0;
    return bodies_in(*this, Bounds{center, center}.grown(radius), filter, [&](const Presence& body) {
        return world.constants.is_2d ? distance(body.bounds().nearest_to(center), center) <= radius
                                     : distance(body.axis_near(center), center) <= radius + body.radius;
    });
}

Searcher::Found Searcher::overlap(const Bounds& box, const QueryFilter& filter) const {
    return bodies_in(*this, box, filter, [&](const Presence& body) {
        if (world.constants.is_2d) return body.bounds().overlaps(box);
        const Vec3 axis = body.axis_near(box.nearest_to(body.position + up(body.height / 2)));
        return distance(box.nearest_to(axis), axis) <= body.radius;
    });
}

Searcher::Found Searcher::overlap(const Zone& zone, const QueryFilter& filter) const {
    const Vec3 center = zone.center_at(world.header().time);
    const Vec3 half = zone.bounds.size() / 2;
    const Bounds middle{center, center};
    const Bounds region = zone.motion.spin != Vec3{} ? middle.grown(length(half)) : middle.grown(half);
    return bodies_in(*this, region.grown(BodyMove::rounding), filter, [&](const Presence& body) {
        return first_touch(world, zone, {{body.radius, body.height}, body.position}).has_value();
    });
}

void Searcher::for_each_zone_at(Vec3 point, FunctionRef<void(const Zone&)> visit) const {
    if (world.constants.is_2d) point.z = 0;
    world.constants.zone_tree.for_each_in(Bounds{point, point}.grown(BodyMove::rounding), [&](std::uint32_t index) {
        const Zone& zone = world.constants.level.zones[index];
        if (world.state.taken[index] == 0 && zone.contains(point, world.header().time)) visit(zone);
    });
}

void Searcher::for_each_zone_of(const CapsuleShape& shape, Vec3 feet, FunctionRef<void(const Zone&)> visit) const {
    const BodyMove body{shape, feet};
    world.constants.zone_tree.for_each_in(body.region(), [&](std::uint32_t index) {
        const Zone& zone = world.constants.level.zones[index];
        if (world.state.taken[index] == 0 && first_touch(world, zone, body)) visit(zone);
    });
}

}  // namespace lunge::inline sim
