#include "lunge/ai/airways.hpp"

#include "lunge/ai/navigator.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/core/bytes.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/sim/fixed_ground.hpp"

namespace lunge {
namespace {

Airways::Wingspan wingspan_of(const Kind& kind) {
    const CapsuleShape body = kind.parts.find<Body>()->shape();
    return {body.radius, body.height, kind.parts.find<Swim>() != nullptr};
}

std::vector<Bounds> still_water_in(const Level& level) {
    std::vector<Bounds> water;
    for (const Zone& zone : level.zones) {
        if (zone.type == Zone::Type::water && !zone.motion.moves())
            water.push_back(zone.bounds.moved(zone.motion.origin));
    }
    return water;
}

Result<std::shared_ptr<const Airspace>> make_airspace(const Airways& airways, const Rules& rules,
                                                      const Airways::Wingspan& span, Executor* executor) {
    const TriangleMesh& geometry = rules.fixed_geometry();
    const FixedGround side_on(rules.level(), geometry);
    const Obstacles obstacles = obstacles_in(rules.level());
    const std::vector<Bounds> water = span.swims ? std::vector<Bounds>{} : still_water_in(rules.level());
    const AirLevel level{geometry,      rules.is_2d() ? static_cast<const Collision&>(side_on) : geometry,
                         obstacles,     water,
                         rules.is_2d(), rules.level().fatal_height.value_or(-Bounds::infinity)};
    const CapsuleShape body{span.radius, span.height};
    for (const auto& stored : airways.adopted) {
        if (stored.first == span) return restore_airspace(level, body, stored.second);
    }
    if (!airways.adopted.empty()) return Error{"no routes for flight are stored for its body"};
    return bake_airspace(level, body, executor);
}

}  // namespace

std::optional<Error> Airways::prepare(const Rules& rules, Executor* executor) {
    made.clear();
    by_kind.assign(rules.kinds().size(), nullptr);
    doors = doors_in(rules.level());
    for (KindId id = 0; id < rules.kinds().size(); ++id) {
        const Kind& kind = rules.kinds()[id];
        if (!needs_airspace(kind)) continue;
        const Wingspan span = wingspan_of(kind);
        auto known = std::ranges::find_if(made, [&span](const auto& entry) { return entry.first == span; });
        if (known == made.end()) {
            const Result<std::shared_ptr<const Airspace>> airspace = make_airspace(*this, rules, span, executor);
            if (!airspace) return Error{airspace.error().cause, kind.name};
            known = made.emplace(known, span, *airspace);
        }
        by_kind[id] = known->second.get();
    }
    adopted.clear();
    return std::nullopt;
}

std::vector<std::byte> Airways::baked() const {
    if (made.empty()) return {};
    ByteWriter out;
    out.list(made, [&out](const auto& entry) {
        out.growing(entry.first);
        out.block(entry.second->stored());
    });
    return out.take();
}

std::optional<Error> Airways::adopt(std::span<const std::byte> bytes) {
    constexpr std::size_t most_sizes = 65536;
    std::string fault;
    ByteReader(bytes, fault).list(most_sizes, [this](ByteReader& in) {
        in.growing(adopted.emplace_back().first);
        const ByteSpan stored = in.block();
        adopted.back().second.assign(stored.begin(), stored.end());
    });
    return fault.empty() ? std::nullopt : std::optional(Error{fault});
}

const Airspace* airspace_of(const Rules& rules, KindId kind) {
    const auto* airways = rules.systems().find<Airways>();
    return airways != nullptr && kind < airways->by_kind.size() ? airways->by_kind[kind] : nullptr;
}

}  // namespace lunge
