#include "ride_baker.hpp"

#include "dock_survey.hpp"
#include "link_baker.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/core/bytes.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"
#include "lunge/nav/obstacle_index.hpp"
#include "trial.hpp"

namespace lunge::inline ai {
namespace {

bool is_a_ride(const Gangway& on, const Gangway& off) {
    return on.boards() && !off.boards() && on.floor != off.floor && on.deck_part == off.deck_part;
}

bool has_a_ride(std::span<const Gangway> gangways) {
    return std::ranges::any_of(gangways, [gangways](const Gangway& on) {
        return std::ranges::any_of(gangways, [&on](const Gangway& off) { return is_a_ride(on, off); });
    });
}

// Only the zones that are near, or each platform would cost as much as the whole level.
Setup setup_round(const Setup& bare, std::span<const Zone> zones, const BoxTree& tree, const Bounds& range) {
    constexpr float farthest = 12;  // metres
    Setup setup = bare;
    tree.for_each_in(range.grown(farthest), [&](std::uint32_t zone) { setup.level.zones.push_back(zones[zone]); });
    return setup;
}

Result<std::vector<Gangway>> survey_vessels(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                            const Obstacles& obstacles, std::span<const std::vector<ColliderId>> fleet,
                                            Executor* executor) {
    const FixedGround side_on(rules.level(), rules.fixed_geometry());
    const Collision& ground = rules.is_2d() ? static_cast<const Collision&>(side_on) : rules.fixed_geometry();
    const ObstacleIndex nearby(obstacles);
    Setup bare = setup_for_trials(rules, kind);
    bare.level.surfaces = rules.level().surfaces;
    const std::vector<Zone> zones = std::exchange(bare.level.zones, {});
    BoxTree zone_tree;
    zone_tree.update(zones.size(),
                     [&zones](std::uint32_t zone) { return zones[zone].bounds.moved(zones[zone].motion.origin); });
    std::vector<std::vector<Gangway>> found(std::min<std::size_t>(64, fleet.size()));
    const bool whole = bake_each(executor, found.size(), [&](std::size_t batch) {
        const std::unique_ptr<Pathfinder> walker = terrain.make_pathfinder();
        for (std::size_t index = fleet.size() * batch / found.size(); index < fleet.size() * (batch + 1) / found.size();
             ++index) {
            Vessel vessel(rules.level(), fleet[index], kind.parts.find<Body>()->shape(), rules.is_2d(), ground,
                          nearby.hazards);
            const auto setup = [&] { return setup_round(bare, zones, zone_tree, vessel.range()); };
            const std::vector<Gangway> own =
                survey_docks(kind, vessel, fleet[index].front(), *walker, terrain, ground, setup);
            if (has_a_ride(own)) found[batch].insert(found[batch].end(), own.begin(), own.end());
        }
    });
    if (!whole) return Error{"the bake was given up"};
    std::vector<Gangway> gangways;
    for (const std::vector<Gangway>& batch : found) gangways.insert(gangways.end(), batch.begin(), batch.end());
    return gangways;
}

std::uint64_t hash_of_platforms(const Level& level) {
    BakeKey key;
    for (const Platform& platform : level.platforms)
        key.add(platform.triangles).add(platform.motion).add(Flag(platform.is_door)).add(Flag(platform.waits));
    for (const Surface& surface : level.surfaces) key.add(surface.friction).add(surface.conveyor);
    return key.hash();
}

// Of the ways off at each other floor, the one that it comes to first.
void add_rides_from(const Gangway& on, std::span<const Gangway> gangways, float cycle, float speed,
                    std::vector<Link>& links) {
    std::optional<std::uint16_t> floor;
    for (const Gangway& off : gangways) {
        if (!is_a_ride(on, off)) continue;
        const float cycles = (off.opens + off.open_for - on.opens - on.seconds) / cycle;
        const float seconds = cycle / 2 + on.seconds + (cycles - std::floor(cycles)) * cycle;
        const float delay = std::max(0.0F, seconds * speed - distance(on.shore, off.shore));
        const Link ride{on.shore, on.shore, off.shore, Link::Type::ride, delay, on.platform};
        if (std::exchange(floor, off.floor) != off.floor) {
            links.push_back(ride);
        } else if (cost_of(ride) < cost_of(links.back())) {
            links.back() = ride;
        }
    }
}

}  // namespace

Result<std::vector<Gangway>> bake_gangways(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                           const Obstacles& obstacles, std::span<const ColliderId> vessels,
                                           Executor* executor) {
    const Move* move = kind.parts.find<Move>();
    if (move == nullptr || move->speed <= 0 || move->gravity <= 0 || kind.parts.find<Hover>() != nullptr)
        return std::vector<Gangway>{};
    std::vector<std::vector<ColliderId>> fleet(vessels.size());
    for (ColliderId platform = 1; platform <= vessels.size(); ++platform) {
        if (cycle_of(rules.level().platforms[platform - 1])) fleet[vessels[platform - 1] - 1].push_back(platform);
    }
    std::erase(fleet, std::vector<ColliderId>{});
    if (fleet.empty()) return std::vector<Gangway>{};
    const BakeCache cache =
        cache_for_trials(rules, kind, obstacles, executor, "gangways", hash_of_platforms(rules.level()));
    if (const std::optional<std::vector<std::byte>> kept = cache.find()) {
        std::string fault;
        std::vector<Gangway> gangways;
        ByteReader(*kept, fault).array(gangways);
        if (fault.empty() && are_sound(gangways, rules.level())) return gangways;
    }
    Result<std::vector<Gangway>> gangways = survey_vessels(rules, kind, terrain, obstacles, fleet, executor);
    if (gangways && cache.keeps()) {
        ByteWriter out;
        out.array(*gangways);
        cache.keep(out.bytes());
    }
    return gangways;
}

std::span<const Gangway> of_one_vessel(std::span<const Gangway> all, ColliderId vessel) {
    return {std::ranges::lower_bound(all, vessel, {}, &Gangway::platform),
            std::ranges::upper_bound(all, vessel, {}, &Gangway::platform)};
}

void add_rides(const Level& level, const Kind& kind, std::span<const Gangway> gangways, std::vector<Link>& links) {
    for (std::size_t index = 0; index < gangways.size();
         index += of_one_vessel(gangways, gangways[index].platform).size())
        charge_for_traffic(level.platforms[gangways[index].platform - 1], kind, links);
    for (const Gangway& on : gangways) {
        add_rides_from(on, of_one_vessel(gangways, on.platform), cycle_of(level.platforms[on.platform - 1]).value_or(1),
                       kind.parts.find<Move>()->speed, links);
    }
    std::ranges::stable_sort(links, {}, [](const Link& link) { return link.from.x; });
}

bool are_sound(std::span<const Gangway> gangways, const Level& level) {
    const auto is_sound = [&level](const Gangway& one) {
        const float size = length(one.shore) + length(one.deck) + std::abs(one.span) + std::abs(one.opens) +
                           std::abs(one.open_for) + std::abs(one.seconds);
        return size < 1e7F && length(one.inland) + length(one.inboard) < 3 &&
               one.platform - 1 < level.platforms.size() && cycle_of(level.platforms[one.platform - 1]) &&
               one.way <= Gangway::Way::off && one.manner <= Gangway::Manner::jump &&
               std::max(one.shore_room, one.deck_room) <= Gangway::longest_queue;
    };
    return std::ranges::all_of(gangways, is_sound) && std::ranges::is_sorted(gangways, {}, &Gangway::platform);
}

}  // namespace lunge::inline ai
