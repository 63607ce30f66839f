#include "lunge/ai/navigator.hpp"

#include "link_baker.hpp"
#include "link_doors.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/core/bytes.hpp"
#include "lunge/nav/obstacle_index.hpp"
#include "lunge/sim/fixed_ground.hpp"
#include "pools.hpp"
#include "ride_baker.hpp"
#include "vessel.hpp"

namespace lunge {
namespace {

bool needs_navigation(const Kind& kind) {
    return paths_of(kind).has_value();
}

Result<std::shared_ptr<const Navigation>> bake_mesh(const Rules& rules, const CapsuleShape& shape, const Pools& pools,
                                                    Obstacles obstacles, Executor* executor) {
    TriangleMesh with_water;
    if (!pools.empty()) {
        std::vector<Triangle> triangles = pools.triangles();
        for (const Face& face : rules.fixed_geometry().faces()) triangles.push_back(face.triangle);
        with_water = TriangleMesh(triangles, executor);
        obstacles.waters = pools.floors();
        obstacles.water_toll = pools.toll();
    }
    const TriangleMesh& geometry = pools.empty() ? rules.fixed_geometry() : with_water;
    return rules.is_2d() ? bake_spans(FixedGround(rules.level(), geometry), geometry.bounds(), shape, obstacles)
                         : bake_navigation(geometry, shape, executor, obstacles);
}

const Navigation* mesh_for(std::span<const Navigator::Mesh> meshes, const CapsuleShape& shape, const Pools& pools) {
    const auto mesh = std::ranges::find_if(meshes, [&](const Navigator::Mesh& one) {
        return one.body == shape && one.floating_depth == pools.depth() && one.water_toll == pools.toll();
    });
    return mesh != meshes.end() ? mesh->navigation.get() : nullptr;
}

std::vector<Navigator::LinkDoor> doors_of(const Navigator::LinkSet& set, const Rules& rules, const BoxTree& doors) {
    std::vector<Navigator::LinkDoor> found;
    if (set.kinds.empty() || set.kinds.front() >= rules.kinds().size()) return found;
    for (std::uint32_t link = 0; link < set.links->size(); ++link) {
        for (const std::uint32_t door : doors_on((*set.links)[link], rules, set.kinds.front(), *set.gangways, doors))
            found.push_back({link, door});
    }
    return found;
}

}  // namespace

Obstacles obstacles_in(const Level& level) {
    Obstacles obstacles;
    for (const Zone& zone : level.zones) {
        // A pad is stepped on only by a link.
        if ((zone.type != Zone::Type::hazard && zone.type != Zone::Type::launch) || zone.motion.moves()) continue;
        obstacles.hazards.push_back(zone.bounds.moved(zone.motion.origin));
    }
    for (const Platform& platform : level.platforms) {
        if (!platform.is_door) continue;
        std::vector<Triangle> closed;
        for (const Triangle& triangle : platform.triangles) closed.push_back(triangle.moved(platform.motion.origin));
        obstacles.doors.emplace_back(closed);
    }
    return obstacles;
}

std::vector<std::size_t> doors_in(const Level& level) {
    std::vector<std::size_t> doors;
    for (std::size_t index = 0; index < level.platforms.size(); ++index) {
        if (level.platforms[index].is_door) doors.push_back(index);
    }
    return doors;
}

std::optional<Error> Navigator::bake(const Rules& rules, Executor* executor) {
    if (std::ranges::none_of(rules.kinds(), needs_navigation)) return std::nullopt;
    const Obstacles obstacles = obstacles_in(rules.level());
    std::vector<std::uint64_t> signatures;  // by link set
    for (KindId id = 0; id < rules.kinds().size(); ++id) {
        const Kind& kind = rules.kinds()[id];
        if (!needs_navigation(kind)) continue;
        const CapsuleShape shape = kind.parts.find<Body>()->shape();
        const Pools pools(rules, kind);
        if (mesh_for(made.meshes, shape, pools) == nullptr) {
            const auto navigation = bake_mesh(rules, shape, pools, obstacles, executor);
            if (!navigation) return Error{navigation.error().cause, kind.name};
            made.meshes.push_back({shape, *navigation, pools.depth(), pools.toll()});
        }
        const auto& terrain = static_cast<const Terrain&>(*mesh_for(made.meshes, shape, pools));
        if (!paths_of(kind)->links) continue;
        const std::uint64_t signature = link_signature(kind);
        const auto set = static_cast<std::size_t>(std::ranges::find(signatures, signature) - signatures.begin());
        if (set == signatures.size()) {
            Result<std::vector<Link>> links = bake_links(rules, kind, terrain, obstacles, executor);
            if (!links) return Error{links.error().cause, kind.name};
            Result<std::vector<Gangway>> gangways = bake_gangways(rules, kind, terrain, obstacles, vessels, executor);
            if (!gangways) return Error{gangways.error().cause, kind.name};
            add_rides(rules.level(), kind, *gangways, *links);
            signatures.push_back(signature);
            made.link_sets.push_back({{},
                                      std::make_shared<std::vector<Link>>(*std::move(links)),
                                      std::make_shared<std::vector<Gangway>>(*std::move(gangways))});
        }
        made.link_sets[set].kinds.push_back(id);
    }
    return std::nullopt;
}

std::optional<Error> Navigator::prepare(const Rules& rules, Executor* executor) {
    const bool may_bake = !adopted;
    made = std::exchange(adopted, std::nullopt).value_or(Baked{});
    vessels = vessels_of(rules.level());
    if (std::optional<Error> error = may_bake ? bake(rules, executor) : std::nullopt) return error;
    doors = doors_in(rules.level());
    by_kind.clear();
    for (const Kind& kind : rules.kinds()) {
        const CapsuleShape shape = kind.parts.find<Body>()->shape();
        const Navigation* mesh = needs_navigation(kind) ? mesh_for(made.meshes, shape, Pools(rules, kind)) : nullptr;
        // An older recording has no mesh of the water.
        const auto dry = std::ranges::find(made.meshes, shape, &Mesh::body);
        if (mesh == nullptr && needs_navigation(kind) && dry != made.meshes.end()) mesh = dry->navigation.get();
        by_kind.push_back({mesh});
    }
    const ObstacleIndex shut(
        {.doors = made.link_sets.empty() ? std::vector<TriangleMesh>{} : obstacles_in(rules.level()).doors});
    for (LinkSet& set : made.link_sets) {
        if (!are_sound(*set.gangways, rules.level())) return Error{"a gangway has a bad platform or coordinate"};
        set.doors = std::make_shared<std::vector<LinkDoor>>(doors_of(set, rules, shut.doors));
        for (const KindId kind : set.kinds) {
            if (kind >= by_kind.size() || by_kind[kind].navigation == nullptr) continue;
            by_kind[kind].links = *set.links;
            by_kind[kind].gangways = *set.gangways;
            by_kind[kind].doors = *set.doors;
        }
    }
    return std::nullopt;
}

std::vector<std::byte> Navigator::baked() const {
    ByteWriter out;
    out.list(made.meshes, [&out](const Mesh& mesh) {
        out.growing(mesh.body);
        out.block(mesh.navigation->stored());
        if (mesh.floating_depth != 0) out.put(mesh.floating_depth, mesh.water_toll);
    });
    out.list(made.link_sets, [&out](const LinkSet& set) {
        out.array(set.kinds);
        out.array(*set.links);
        out.array(*set.gangways);
    });
    return out.take();
}

std::optional<Error> Navigator::adopt(std::span<const std::byte> bytes) {
    constexpr std::size_t most_of_each = 65536;
    adopted.emplace();
    std::string fault;
    ByteReader all(bytes, fault);
    all.list(most_of_each, [this](ByteReader& in) {
        CapsuleShape body;
        in.growing(body);
        const Result<std::shared_ptr<const Navigation>> navigation = restore_navigation(in.block());
        if (navigation) {
            Mesh& mesh = adopted->meshes.emplace_back(Mesh{body, *navigation});
            in.get(mesh.floating_depth, mesh.water_toll);
        } else {
            in.fail(navigation.error().cause);
        }
    });
    all.list(most_of_each, [this](ByteReader& in) {
        std::vector<KindId> kinds;
        const auto links = std::make_shared<std::vector<Link>>();
        in.array(kinds);
        in.array(*links);
        const auto gangways = std::make_shared<std::vector<Gangway>>();
        in.array(*gangways);
        if (in.require(are_sound(*links), "a link has a bad type or coordinate"))
            adopted->link_sets.push_back({kinds, links, gangways});
    });
    return fault.empty() ? std::nullopt : std::optional(Error{fault});
}

std::span<const Link> links_of(const Rules& rules, KindId kind) {
    const auto* navigator = rules.systems().find<Navigator>();
    return navigator != nullptr && kind < navigator->by_kind.size() ? navigator->by_kind[kind].links
                                                                    : std::span<const Link>{};
}

std::span<const Gangway> gangways_of(const Rules& rules, KindId kind) {
    const auto* navigator = rules.systems().find<Navigator>();
    return navigator != nullptr && kind < navigator->by_kind.size() ? navigator->by_kind[kind].gangways
                                                                    : std::span<const Gangway>{};
}

std::span<const Gangway> gangways_of(const Rules& rules, KindId kind, ColliderId platform) {
    const std::span<const Gangway> all = gangways_of(rules, kind);
    if (all.empty() || platform - 1 >= rules.level().platforms.size()) return {};
    const ColliderId vessel = rules.systems().find<Navigator>()->vessels[platform - 1];
    return of_one_vessel(all, vessel);
}

}  // namespace lunge
