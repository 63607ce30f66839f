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
            if (zone.type != Zone::Type::volume) return;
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

}  // namespace

// Saves hold these keys, so they must never change.
std::optional<Error> Volumes::prepare(const Rules& rules, Executor* /*executor*/) {
    std::map<std::uint64_t, std::uint64_t> alike;
    keys.clear();
    places.clear();
    for (const Zone& zone : rules.level().zones) {
        keys.push_back(0);
        if (zone.type != Zone::Type::volume) continue;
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
    auto& [before, now] = tick.scratch<Stays>();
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
        if (find_stay(before, stay) == nullptr) announce(tick, events::entered_zone, stay);
        stay.lasts ? tick.add_row(*this, {stay.actor, stay.user, keys[stay.zone]})
                   : announce(tick, events::left_zone, stay);
    }
}

}  // namespace lunge
