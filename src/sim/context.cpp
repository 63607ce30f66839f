#include "lunge/sim/context.hpp"

#include "sim/searcher.hpp"
#include "sim/zones/zone_contact.hpp"
#include "sim/zones/zones.hpp"

namespace lunge {
namespace {

// A visitor that keeps the first zone with a name or a tag.
auto first_matching(std::string_view name_or_tag, const Zone*& first) {
    return [name_or_tag, &first](const Zone& zone) {
        if (first == nullptr && zone.matches(name_or_tag)) first = &zone;
    };
}

}  // namespace

Context::Context(World::Data& world, Worker& worker, float seconds)
    : dt(seconds),
      world_(world),
      worker_(worker),
      rules_(world.rules),
      presences_(world.crowd.presences()),
      is_2d_(world.constants.is_2d) {}

const Collision& Context::collision() const {
    return world_.collision;
}
float Context::clearance(const CapsuleShape& shape, Vec3 normal) const {
    return world_.motor_in(worker_).clearance(shape, normal);
}

double Context::time() const {
    return world_.header().time;
}
std::span<const Collider> Context::colliders() const {
    return world_.state.colliders;
}
bool Context::any_collider_in(const Bounds& region, FunctionRef<bool(const Collider&)> test) const {
    return world_.collision.tree().any_in(region, [&](std::uint32_t place) { return test(colliders()[place]); });
}
void Context::for_each_zone_near(const Bounds& region, FunctionRef<void(const Zone&)> visit) const {
    const Rules::Data& rules = world_.constants;
    rules.zone_tree.for_each_in(region, [&](std::uint32_t zone) { visit(rules.level.zones[zone]); });
}
const Zone* Context::find_zone(std::string_view name_or_tag, Vec3 point) const {
    const Zone* first = nullptr;
    Searcher{world_, world_.crowd, worker_}.for_each_zone_at(point, first_matching(name_or_tag, first));
    return first;
}
const Zone* Context::find_zone(std::string_view name_or_tag, const Presence& body) const {
    const Zone* first = nullptr;
    Searcher{world_, world_.crowd, worker_}.for_each_zone_of({body.radius, body.height}, body.position,
                                                             first_matching(name_or_tag, first));
    return first;
}
bool Context::touches(const Presence& body, const Zone& zone) const {
    return first_touch(world_, zone, {{body.radius, body.height}, body.position}).has_value();
}
bool Context::ran_into(const Presence& body, const Zone& zone) const {
    return first_touch(world_, zone, {{body.radius, body.height}, body.position, body.moved, world_.tick_seconds}) >
           0.0F;
}
float Context::fatal_height() const {
    return world_.fatal_height;
}
bool Context::meets_hazard(const CapsuleShape& shape, Vec3 feet, Vec3 move) const {
    return touches_a_hazard(world_, {shape, feet + move, move});
}
std::uint64_t Context::revision() const {
    return world_.revision;
}
std::span<const std::byte> Context::row_bytes(std::uint32_t class_id) const {
    return world_.row_bytes(class_id);
}
float Context::time_scale_at(Vec3 point) const {
    return world_.constants.has_slow_zones ? zone_scale_at(world_, point) : 1;
}
void Context::emit(const Event& event) {
    worker_.events.push_back(event);
}
void Context::queue(const Effect& effect) {
    worker_.effects.push_back(effect);
}

bool Context::is_in(const Presence& other, Machine machine, std::uint32_t class_id) const {
    const auto index = static_cast<std::size_t>(machine);
    return other.states[index] != 0 &&
           world_.constants.layouts[other.kind].states[index][other.states[index] - 1U].class_id == class_id;
}

std::optional<QueryHit> Context::raycast(Vec3 from, Vec3 to, const QueryFilter& filter) const {
    return Searcher{world_, world_.crowd, worker_}.raycast(from, to, filter);
}

std::optional<QueryHit> Context::sweep(const CapsuleShape& shape, Vec3 feet, Vec3 move,
                                       const QueryFilter& filter) const {
    return Searcher{world_, world_.crowd, worker_}.sweep(shape, feet, move, filter);
}

std::span<const Presence* const> Context::overlap(Vec3 center, float radius, const QueryFilter& filter) const {
    return worker_.results.keep(Searcher{world_, world_.crowd, worker_}.overlap(center, radius, filter));
}

std::span<const Presence* const> Context::overlap(const Bounds& box, const QueryFilter& filter) const {
    return worker_.results.keep(Searcher{world_, world_.crowd, worker_}.overlap(box, filter));
}

std::span<const Presence* const> Context::overlap(const Zone& zone, const QueryFilter& filter) const {
    return worker_.results.keep(Searcher{world_, world_.crowd, worker_}.overlap(zone, filter));
}

std::span<const Presence* const> Context::find_near(const Bounds& region) const {
    return worker_.results.keep(world_.crowd.find_near(region, worker_.found));
}

std::span<const Presence* const> Context::find_targets(Team team, const Bounds& region) const {
    return worker_.results.keep(world_.crowd.find_targets(team, region, worker_.found));
}

std::span<const Presence* const> Context::find_players() const {
    return world_.crowd.players();
}

std::span<const Presence* const> Context::find_foes(Team team, Vec3 position, float range) const {
    return worker_.results.keep(worker_.foes.find(world_.crowd, {team, position, range}, worker_.found));
}

const Presence* Context::find_nearest_foe(Team team, Vec3 position, float range,
                                          FunctionRef<bool(const Presence&)> accept) const {
    return worker_.foes.find_nearest(world_.crowd, {team, position, range}, accept);
}

std::shared_ptr<void>& Context::scratch_slot(const void* tag) const {
    for (auto& entry : worker_.scratch) {
        if (entry.first == tag) return entry.second;
    }
    return worker_.scratch.emplace_back(tag, nullptr).second;
}

}  // namespace lunge
