#include "spawn_place.hpp"

#include "lunge/collide/enclosure.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/hover.hpp"
#include "newcomers.hpp"

namespace lunge::inline logic {
namespace {

struct Faces {
    std::vector<Face> all;
};

// Room for whichever variant is drawn.
CapsuleShape room_for(const Kind& kind) {
    CapsuleShape room = kind.parts.find<Body>()->shape();
    const auto include = [&room](const Kind& form) {
        const Body* body = form.parts.find<Body>();
        room.radius = std::max(room.radius, body != nullptr ? body->radius : Body{}.radius);
        room.height = std::max(room.height, body != nullptr ? body->height : Body{}.height);
    };
    std::ranges::for_each(kind.variants, include);
    return room;
}

bool is_free(const Tick& tick, const Presence& body) {
    constexpr float elbow_room = 0.05F;
    const auto is_in_the_way = [&](const Actor& actor) {
        const Vec3 offset = actor.position() - body.position;
        const Body* other = actor.alive ? &tick.rules().body_of(actor) : nullptr;
        return other != nullptr && offset.y < body.height && -offset.y < other->height &&
               length(flat(offset)) < body.radius + other->radius + elbow_room;
    };
    const auto is_listed_there = [&](const Presence* other) { return is_in_the_way(tick.actors()[other->id.slot]); };
    const CapsuleShape roomy{body.radius + elbow_room, body.height + 2 * elbow_room};
    return !tick.meets_hazard(roomy, body.position - up(elbow_room)) &&
           body.position.y >= tick.rules().level().fatal_height.value_or(body.position.y) &&
           !tick.scratch<Newcomers>().any_near(body.position, roomy.radius, is_in_the_way, tick) &&
           std::ranges::none_of(tick.find_near(body.bounds().grown(elbow_room)), is_listed_there);
}

}  // namespace

std::optional<Vec3> find_spawn_place(Tick& tick, const Spawner& spawner) {
    constexpr int tries = 24;
    constexpr float farthest_floor = 100;   // under the spawner
    constexpr float steepest_rise = 0.15F;  // of the floor round it, beyond one step
    const Kind& kind = tick.rules().kinds()[spawner.kind];
    const CapsuleShape shape = room_for(kind);
    const Hover* hover = kind.parts.find<Hover>();
    const float lift = shape.step_height + 0.01F;
    // A flyer appears at the height of a spawner that is in the air.
    const bool has_wings = kind.parts.find<Fly>() != nullptr;
    const auto below = tick.collision().find_floor(spawner.position + up(lift),
                                                   spawner.position - up(has_wings ? lift : farthest_floor));
    const bool is_aloft = has_wings && !below;
    const Vec3 middle = below ? below->point : spawner.position;
    // On a slope, the places lie about that slope.
    const Vec3 normal = below && below->normal.y >= cos_degrees(shape.max_slope) ? below->normal : up();
    tick.scratch<Newcomers>().find(tick);
    for (int attempt = 0; attempt < tries; ++attempt) {
        const float away = spawner.radius * std::sqrt(tick.random().unit());
        Vec3 offset = direction_of(tick.random().between(0, 360)) * away;
        if (tick.is_2d()) offset.z = 0;
        const Vec3 level = middle + offset - up(dot(offset, normal) / normal.y);
        const float leeway = lift + std::min(steepest_rise * away, shape.height / 2);
        const std::optional<RayHit> floor = tick.collision().find_floor(level + up(leeway), level - up(leeway));
        if (!is_aloft && (!floor || floor->normal.y < cos_degrees(shape.max_slope))) continue;
        const Vec3 feet = is_aloft ? level : floor->point + up(tick.clearance(shape, floor->normal));
        Presence body;
        body.position = feet;
        body.radius = shape.radius;
        body.height = shape.height + (hover != nullptr ? hover->height : 0);
        if (tick.fits(shape, feet) && is_free(tick, body) &&
            !is_inside_a_solid(tick.collision(), feet + up(shape.height / 2), tick.is_2d(), tick.scratch<Faces>().all))
            return feet;
    }
    return std::nullopt;
}

}  // namespace lunge::inline logic
