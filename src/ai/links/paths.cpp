#include "lunge/ai/paths.hpp"

#include <map>

#include "lunge/ai/air_pathfinders.hpp"
#include "lunge/ai/brain.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/core/text.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/sim/limits.hpp"
#include "pathfinders.hpp"
#include "pools.hpp"

namespace lunge {
namespace {

// A pathfinder answers only up to the next link, and only with as many corners as it is given room for.
WholePath whole_path(Pathfinder& pathfinder, std::span<const Link> links, Vec3 from, Vec3 to) {
    constexpr int most_legs = 4096;
    WholePath path;
    const auto go = [&](Vec3 place, std::optional<Link> link) {
        path.length += distance(std::exchange(from, place), place);
        path.waypoints.push_back({place, link});
    };
    std::array<Vec3, 128> corners;
    for (int count = 0; count < most_legs; ++count) {
        const Path leg = pathfinder.find_path(from, to, corners);
        for (const Vec3 corner : std::span(corners).first(leg.corners)) go(corner, std::nullopt);
        if (leg.ends && leg.link) {
            go(links[*leg.link].to, links[*leg.link]);
        } else if (leg.ends || leg.corners == 0) {
            path.reaches_goal = leg.corners > 0 && !leg.partial;
            break;
        }
    }
    return path;
}

WholePath whole_flight(AirPathfinder& pathfinder, Vec3 from, Vec3 to) {
    std::vector<Vec3> corners;
    Path flight;
    while (!flight.ends) {
        corners.resize(std::max<std::size_t>(128, 4 * corners.size()));
        flight = pathfinder.find_path(from, to, corners);
    }
    WholePath path{.reaches_goal = !flight.partial};
    for (const Vec3 corner : std::span(corners).first(flight.corners)) {
        path.length += distance(std::exchange(from, corner), corner);
        path.waypoints.push_back({corner});
    }
    return path;
}

std::optional<Paths> paths_asked_by(const Kind& kind) {
    if (!kind.variants.empty()) return std::nullopt;
    if (const auto* paths = kind.parts.find<Paths>()) return *paths;
    const auto* brain = kind.parts.find<Brain>();
    const bool has_senses = kind.parts.find<Sight>() != nullptr || kind.parts.find<Hearing>() != nullptr;
    if (brain == nullptr || (brain->idle == Brain::Idle::roam && !has_senses)) return std::nullopt;
    return Paths{brain->links, brain->max_drop};
}

}  // namespace

std::vector<Field> Paths::fields() {
    return {flag<&Paths::links>("links", "Whether its paths may use off-mesh links, such as drops, jumps and ladders."),
            number<&Paths::max_drop>("max_drop", "m", {0, 100}, "The greatest height that a link may drop.")};
}

std::optional<Paths> paths_of(const Kind& kind) {
    return kind.parts.find<Fly>() == nullptr ? paths_asked_by(kind) : std::nullopt;
}

bool needs_airspace(const Kind& kind) {
    return kind.parts.find<Fly>() != nullptr && paths_asked_by(kind);
}

struct PathQuery::Memory {
    Result<WholePath> find(const Rules& now, const Collision& solids, std::span<const Collider> colliders,
                           std::span<const Blockages::Row> blockages, KindId kind, Vec3 from, Vec3 to) {
        if (kind >= now.kinds().size()) return Error{"there is no such kind"};
        if (!is_within(from) || !is_within(to)) return Error{"an end of the path is not finite, or is too far off"};
        if (!rules || &rules->level() != &now.level()) *this = {};
        rules = now;
        if (AirPathfinder* flyer = flyers.find(now, now.first_variant_of(kind), colliders, solids, std::nullopt))
            return whole_flight(*flyer, from, to);
        Pathfinders::Entry* entry = pathfinders.find(now, now.first_variant_of(kind));
        if (entry == nullptr)
            return Error{"the kind " + in_quotes(now.kinds()[kind].name) + " has no navmesh; give it paths = true"};
        if (const auto* opener = now.kinds()[now.first_variant_of(kind)].parts.find<OpenDoors>())
            entry->door_cost = opener->cost;
        pathfinders.follow_world(*entry, colliders, blockages);
        constexpr float longest_fall = 100;
        const Vec3 knees = from + up(now.kinds()[kind].parts.find<Body>()->step_height);
        // A body in the air goes on from where it would land, and a swimmer from where it would float.
        const Pools& pools = pools_of(now, kind);
        const std::optional<RayHit> floor = solids.find_floor(knees, from - up(longest_fall));
        const Vec3 lowest = floor ? floor->point : from;
        const std::optional<float> afloat = pools.floating_height(pools.floating_height(from) ? from : lowest);
        from = flat(from) + up(afloat && (!floor || *afloat > lowest.y) ? *afloat : lowest.y);
        to.y = std::max(to.y, pools.floating_height(to).value_or(to.y));
        return whole_path(*entry->pathfinder, entry->ways.links, from, to);
    }

    const Pools& pools_of(const Rules& now, KindId kind) {
        return pools_by_kind.try_emplace(kind, now, now.kinds()[now.first_variant_of(kind)]).first->second;
    }

    std::map<KindId, Pools> pools_by_kind;
    std::optional<Rules> rules;  ///< It keeps alive what the pathfinders refer to.
    Pathfinders pathfinders;
    AirPathfinders flyers;
};

PathQuery::PathQuery() : memory_(std::make_unique<Memory>()) {}
PathQuery::PathQuery(PathQuery&& other) noexcept = default;
PathQuery& PathQuery::operator=(PathQuery&& other) noexcept = default;
PathQuery::~PathQuery() = default;

Result<WholePath> PathQuery::find(const World& world, KindId kind, Vec3 from, Vec3 to) {
    return memory_->find(world.rules(), world.collision(), world.colliders(), world.rows<Blockages>(), kind, from, to);
}

Result<WholePath> PathQuery::find(const Context& world, KindId kind, Vec3 from, Vec3 to) {
    return memory_->find(world.rules(), world.collision(), world.colliders(), world.rows_of<Blockages>(), kind, from,
                         to);
}

}  // namespace lunge
