#include "lunge/sim/stable_key.hpp"

#include "lunge/core/text.hpp"
#include "sim/rules_data.hpp"

// Saves hold what these give. A change to a sort, a `what`, a `where` or a detail would part them from their things.

namespace lunge {

Identity identity_of(const CastMember& member, const Rules& rules) {
    const Spawn& spawn = member.spawn;
    return {"actor", detailed(member.key, spawn.yaw), rules.kinds()[spawn.kind].name, member.written_at, spawn};
}

Identity identity_of(const Zone& zone) {
    const bool is_pickup = zone.type == Zone::Type::pickup;
    if (!is_pickup && zone.type != Zone::Type::checkpoint) return {};
    std::string gives = zone.gift.health > 0 ? "health" : (zone.gift.energy > 0 ? "energy" : "");
    if (gives.empty() && !zone.give.empty()) gives = lowercase(zone.give.front().key.text());
    return {is_pickup ? "pickup" : "checkpoint",
            detailed(zone.key, zone.bounds.size(), zone.gift.health, zone.gift.energy, zone.motion.travel), gives,
            zone.bounds.center() + zone.motion.origin};
}

Identity platform_identity(std::size_t place, const Rules& rules) {
    const Platform& platform = rules.level().platforms[place];
    Bounds bounds = data_of(rules).platforms[place].bounds();
    if (bounds.empty()) bounds = {{}, {}};
    return {platform.is_door ? "door" : "platform",
            detailed(platform.key, bounds.size(), platform.motion.travel, platform.motion.head_start), "",
            bounds.center() + platform.motion.origin};
}

std::array<std::int64_t, 3> cell_of(Vec3 where) {
    const auto cell = [](float metres) {
        constexpr double cells_per_metre = 64;
        constexpr double off_round_numbers = 0.37;
        constexpr double farthest = 1e15;
        const double cells = std::floor(metres * cells_per_metre + off_round_numbers);
        return static_cast<std::int64_t>(std::abs(cells) < farthest ? cells : farthest);
    };
    return {cell(where.x), cell(where.y), cell(where.z)};
}

}  // namespace lunge
