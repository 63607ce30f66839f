#include "ai/navigator.hpp"

#include "core/bytes.hpp"
#include "lunge/ai/brain.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/nav/bake.hpp"
#include "sim/fixed_ground.hpp"

namespace lunge {
namespace {

bool needs_navigation(const Kind& kind) {
    const Brain* brain = kind.parts.find<Brain>();
    if (brain == nullptr || !kind.variants.empty()) return false;
    return brain->idle != Brain::Idle::roam || kind.parts.find<Sight>() != nullptr ||
           kind.parts.find<Hearing>() != nullptr;
}

Obstacles obstacles_in(const Level& level) {
    Obstacles obstacles;
    for (const Zone& zone : level.zones) {
        if (zone.type != Zone::Type::hazard || zone.motion.moves()) continue;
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

struct Pathfinders {
    static constexpr Name name{"pathfinders"};

    std::vector<std::pair<const Navigation*, std::unique_ptr<Pathfinder>>> all;
};

}  // namespace

std::optional<Error> Navigator::prepare(const Rules& rules, Executor* executor) {
    const bool may_bake = !adopted;
    meshes = std::exchange(adopted, std::nullopt).value_or(std::vector<Mesh>{});
    by_kind.clear();
    for (const Kind& kind : rules.kinds()) {
        by_kind.emplace_back();
        if (!needs_navigation(kind)) continue;
        const CapsuleShape shape = kind.parts.find<Body>()->shape();
        auto known = std::ranges::find(meshes, shape, &Mesh::body);
        if (known == meshes.end()) {
            if (!may_bake) continue;
            const TriangleMesh& geometry = rules.fixed_geometry();
            const Obstacles obstacles = obstacles_in(rules.level());
            auto navigation =
                rules.is_2d() ? bake_spans(FixedGround(rules.level(), geometry), geometry.bounds(), shape, obstacles)
                              : bake_navigation(geometry, shape, executor, obstacles);
            if (!navigation) return Error{navigation.error().cause, kind.name};
            known = meshes.insert(meshes.end(), {shape, *navigation});
        }
        by_kind.back() = known->navigation.get();
    }
    return std::nullopt;
}

std::vector<std::byte> Navigator::baked() const {
    ByteWriter out;
    out.list(meshes, [&out](const Mesh& mesh) {
        out.growing(mesh.body);
        out.block(mesh.navigation->stored());
    });
    return out.take();
}

std::optional<Error> Navigator::adopt(std::span<const std::byte> bytes) {
    constexpr std::size_t most_meshes = 65536;
    adopted.emplace();
    std::string fault;
    ByteReader(bytes, fault).list(most_meshes, [this](ByteReader& in) {
        CapsuleShape body;
        in.growing(body);
        const Result<std::shared_ptr<const Navigation>> navigation = restore_navigation(in.block());
        if (navigation) {
            adopted->push_back({body, *navigation});
        } else {
            in.fail(navigation.error().cause);
        }
    });
    return fault.empty() ? std::nullopt : std::optional(Error{fault});
}

void Navigator::run(Tick& tick) const {
    tick.update_rows(*this, [](Row /*door*/) { return false; });
    const std::vector<Platform>& platforms = tick.rules().level().platforms;
    Row door = 0;
    for (std::size_t index = 0; index < platforms.size(); ++index) {
        if (!platforms[index].is_door) continue;
        if (!tick.colliders()[index].open) tick.add_row(*this, door);
        ++door;
    }
}

Pathfinder* pathfinder_of(const Self& self) {
    const auto* navigator = self.rules().systems().find<Navigator>();
    const Navigation* navigation = navigator != nullptr ? navigator->by_kind[self.actor().kind] : nullptr;
    if (navigation == nullptr) return nullptr;
    auto& pathfinders = self.scratch<Pathfinders>().all;
    auto known =
        std::ranges::find_if(pathfinders, [navigation](const auto& entry) { return entry.first == navigation; });
    if (known == pathfinders.end()) known = pathfinders.emplace(known, navigation, navigation->make_pathfinder());
    known->second->close_doors(self.rows_of<Navigator>());
    return known->second.get();
}

}  // namespace lunge
