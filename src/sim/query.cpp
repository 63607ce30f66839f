#include "lunge/sim/query.hpp"

#include "lunge/sim/limits.hpp"
#include "sim/searcher.hpp"
#include "sim/zones/zone_contact.hpp"

namespace lunge {
namespace {

std::vector<ActorId> ids_of(Searcher::Found bodies) {
    std::vector<ActorId> ids(bodies.size());
    std::ranges::transform(bodies, ids.begin(), &Presence::id);
    return ids;
}

}  // namespace

// The world's own grid is as it was in the middle of the last tick, before anyone died, came or was teleported.
struct Query::Memory {
    Searcher searcher_of(const World& world) {
        const World::Data& data = data_of(world);
        if (identity != data.identity || revision != data.revision) {
            crowd.fill(data);
            identity = data.identity;
            revision = data.revision;
        }
        return {data, crowd, worker};
    }

    Worker worker;
    Crowd crowd;
    std::shared_ptr<const int> identity;
    std::uint64_t revision = 0;
};

Query::Query(const World& world) : world_(&world), memory_(std::make_unique<Memory>()) {}
Query::Query(Query&& other) noexcept = default;
Query& Query::operator=(Query&& other) noexcept = default;
Query::~Query() = default;

std::optional<QueryHit> Query::raycast(Vec3 from, Vec3 to, const QueryFilter& filter) {
    return memory_->searcher_of(*world_).raycast(from, to, filter);
}

std::optional<QueryHit> Query::sweep(const CapsuleShape& shape, Vec3 feet, Vec3 move, const QueryFilter& filter) {
    return memory_->searcher_of(*world_).sweep(shape, feet, move, filter);
}

std::vector<ActorId> Query::overlap(Vec3 center, float radius, const QueryFilter& filter) {
    return ids_of(memory_->searcher_of(*world_).overlap(center, radius, filter));
}

std::vector<ActorId> Query::overlap(const Bounds& box, const QueryFilter& filter) {
    return ids_of(memory_->searcher_of(*world_).overlap(box, filter));
}

std::vector<ActorId> Query::overlap(const Zone& zone, const QueryFilter& filter) {
    return ids_of(memory_->searcher_of(*world_).overlap(zone, filter));
}

bool Query::fits(const CapsuleShape& shape, Vec3 feet) {
    const bool makes_sense =
        is_within(feet) && shape.radius > 0 && shape.height >= 2 * shape.radius && is_within(shape.height);
    return makes_sense && data_of(*world_).motor_in(memory_->worker).fits(world_->collision(), shape, feet);
}

float Query::clearance(const CapsuleShape& shape, Vec3 normal) {
    return data_of(*world_).motor_in(memory_->worker).clearance(shape, normal);
}

bool Query::meets_hazard(const CapsuleShape& shape, Vec3 feet, Vec3 move) {
    return is_within(feet) && is_within(move) && touches_a_hazard(data_of(*world_), {shape, feet + move, move});
}

std::vector<const Zone*> Query::zones_at(Vec3 point) {
    std::vector<const Zone*> zones;
    memory_->searcher_of(*world_).for_each_zone_at(point, [&zones](const Zone& zone) { zones.push_back(&zone); });
    return zones;
}

std::vector<const Zone*> Query::zones_of(ActorId actor) {
    std::vector<const Zone*> zones;
    const Searcher searcher = memory_->searcher_of(*world_);
    if (const Presence* body = searcher.crowd.find(actor))
        searcher.for_each_zone_of({body->radius, body->height}, body->position,
                                  [&zones](const Zone& zone) { zones.push_back(&zone); });
    return zones;
}

}  // namespace lunge
