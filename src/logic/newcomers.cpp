#include "newcomers.hpp"

namespace lunge::inline logic {
namespace {

std::int32_t square_at(float metres) {
    constexpr float width = 2;
    return static_cast<std::int32_t>(std::floor(std::clamp(metres / width, -1e9F, 1e9F)));
}

std::size_t bucket_of(std::int32_t x, std::int32_t z, std::size_t buckets) {
    return (static_cast<std::uint32_t>(x) + static_cast<std::uint32_t>(z) * 2654435761U) % buckets;
}

}  // namespace

void Newcomers::find(const Tick& tick) {
    if (std::exchange(revision_, tick.revision()) == tick.revision()) return;
    buckets_ = {};
    entries_.clear();
    widest_ = 0;
    for (const Actor& actor : tick.actors()) {
        const Presence* listed = tick.find(actor.id);
        if (actor.alive && (listed == nullptr || listed->position != actor.position())) add(tick, actor);
    }
}

void Newcomers::add(const Tick& tick, const Actor& actor) {
    const Vec3 feet = actor.position();
    std::uint32_t& bucket = buckets_[bucket_of(square_at(feet.x), square_at(feet.z), buckets_.size())];
    entries_.push_back({actor.id.slot, bucket});
    bucket = static_cast<std::uint32_t>(entries_.size());
    widest_ = std::max(widest_, tick.rules().body_of(actor).radius);
}

bool Newcomers::any_near(Vec3 place, float reach, FunctionRef<bool(const Actor&)> test, const Tick& tick) const {
    reach += widest_;
    for (std::int32_t z = square_at(place.z - reach); z <= square_at(place.z + reach); ++z) {
        for (std::int32_t x = square_at(place.x - reach); x <= square_at(place.x + reach); ++x) {
            for (std::uint32_t at = buckets_[bucket_of(x, z, buckets_.size())]; at != 0; at = entries_[at - 1].next) {
                if (test(tick.actors()[entries_[at - 1].slot])) return true;
            }
        }
    }
    return false;
}

}  // namespace lunge::inline logic
