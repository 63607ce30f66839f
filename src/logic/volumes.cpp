#include "lunge/logic/volumes.hpp"

#include <map>
#include <tuple>

#include "lunge/core/bytes.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/text.hpp"

namespace lunge {
namespace {

struct Stay {
    ActorId actor;
    std::uint32_t zone = 0;
    std::uint64_t user = no_user;
    bool lasts = true;  ///< Whether it is still inside as the tick ends.
};

struct Stays {
    std::vector<Stay> before;
    std::vector<Stay> now;
};

bool is_announced(const Zone& zone) {
    return zone.type == Zone::Type::volume || zone.type == Zone::Type::water || zone.type == Zone::Type::launch;
}

auto order_of(const Stay& stay) {
    return std::tuple(stay.actor.slot, stay.actor.generation, stay.zone);
}

// In order.
const Stay* find_stay(const std::vector<Stay>& stays, const Stay& like) {
    const auto found = std::ranges::lower_bound(stays, order_of(like), {}, order_of);
    return found != stays.end() && order_of(*found) == order_of(like) ? &*found : nullptr;
}

void find_stays(const Tick& tick, std::vector<Stay>& stays) {
    constexpr float rounding = 0.01F;
    const Zone* first = tick.rules().level().zones.data();
    stays.clear();
    for (const Actor& actor : tick.actors()) {
        const Presence* body = tick.find(actor.id);
        if (body == nullptr) continue;
        tick.for_each_zone_near(body->bounds().swept(-body->moved).grown(rounding), [&](const Zone& zone) {
            if (!is_announced(zone)) return;
            const bool is_inside = tick.touches(*body, zone);
            if (is_inside || tick.ran_into(*body, zone))
                stays.push_back({actor.id, static_cast<std::uint32_t>(&zone - first), actor.user, is_inside});
        });
    }
}

void announce(Tick& tick, Name type, const Stay& stay) {
    const Zone& zone = tick.rules().level().zones[stay.zone];
    const Actor* actor = tick.find_actor(stay.actor);
    tick.emit({.type = type,
               .actor = stay.actor,
               .position = actor != nullptr ? actor->position() : zone.center_at(tick.time()),
               .user = stay.user,
               .by_user = zone.user,
               .zone = stay.zone});
}

// The first of an actor's stays that is in water, or null.
const Stay* first_in_water(const Tick& tick, const std::vector<Stay>& stays, ActorId actor) {
    auto stay = std::ranges::lower_bound(stays, order_of({actor}), {}, order_of);
    for (; stay != stays.end() && stay->actor == actor; ++stay) {
        if (tick.rules().level().zones[stay->zone].type == Zone::Type::water) return &*stay;
    }
    return nullptr;
}

// Once for a body that comes from the dry, however many zones the water is made of. One that was put there makes none.
void splash(Tick& tick, const Stays& stays, const Stay& stay) {
    if (first_in_water(tick, stays.now, stay.actor) != &stay ||
        first_in_water(tick, stays.before, stay.actor) != nullptr)
        return;
    const Presence& body = *tick.find(stay.actor);
    const std::vector<Zone>& zones = tick.rules().level().zones;
    std::optional<float> surface;
    for (const Stay* each = &stay; each != stays.now.data() + stays.now.size() && each->actor == stay.actor; ++each) {
        const Zone& zone = zones[each->zone];
        const float top = zone.center_at(tick.time()).y + zone.bounds.size().y / 2;
        if (zone.type == Zone::Type::water && tick.ran_into(body, zone)) surface = std::max(top, surface.value_or(top));
    }
    if (!surface || tick.dt == 0) return;
    const float height = std::min(*surface, body.position.y + std::max(0.0F, -body.moved.y) + body.height);
    // The water may have slowed it, or the bottom stopped it, within the tick.
    const float speed = std::max(length(body.velocity), length(body.moved) / tick.dt);
    tick.emit({.type = events::splashed,
               .actor = stay.actor,
               .position = flat(body.position) + up(height),
               .amount = speed,
               .normal = up(),
               .by_user = zones[stay.zone].user,
               .zone = stay.zone});
}

}  // namespace

// Saves hold these keys, so they must never change.
std::optional<Error> Volumes::prepare(const Rules& rules, Executor* /*executor*/) {
    std::map<std::uint64_t, std::uint64_t> alike;
    keys.clear();
    places.clear();
    for (const Zone& zone : rules.level().zones) {
        keys.push_back(0);
        if (!is_announced(zone)) continue;
        const std::string name_or_id = lowercase(zone.key.name.empty() ? zone.key.editor_id : zone.key.name);
        const std::uint64_t key = name_or_id.empty() ? hash_bytes(bytes_of(zone.bounds.moved(zone.motion.origin)))
                                                     : hash_bytes(std::as_bytes(std::span(name_or_id)));
        keys.back() = key + alike[key]++;
        places.emplace_back(keys.back(), static_cast<std::uint32_t>(keys.size() - 1));
    }
    std::ranges::sort(places);
    return std::nullopt;
}

void Volumes::run(Tick& tick) const {
    if (places.empty() && tick.rows(*this).empty()) return;
    Stays& stays = tick.scratch<Stays>();
    auto& [before, now] = stays;
    before.clear();
    for (const Row& row : tick.rows(*this)) {
        const auto place = std::ranges::lower_bound(places, std::pair(row.volume, 0U));
        if (place != places.end() && place->first == row.volume) before.push_back({row.actor, place->second, row.user});
    }
    std::ranges::sort(before, {}, order_of);
    find_stays(tick, now);

    for (const Stay& stay : before) {
        if (find_stay(now, stay) == nullptr) announce(tick, events::left_zone, stay);
    }
    tick.update_rows(*this, [](const Row& /*row*/) { return false; });
    for (const Stay& stay : now) {
        if (find_stay(before, stay) == nullptr) {
            announce(tick, events::entered_zone, stay);
            splash(tick, stays, stay);
        }
        stay.lasts ? tick.add_row(*this, {stay.actor, stay.user, keys[stay.zone]})
                   : announce(tick, events::left_zone, stay);
    }
}

}  // namespace lunge
