#include "ai/navigator.hpp"

#include "core/bytes.hpp"
#include "lunge/ai/brain.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/nav/bake.hpp"

namespace lunge {
namespace {

bool needs_navigation(const Kind& kind) {
    const Brain* brain = kind.parts.find<Brain>();
    if (brain == nullptr || !kind.variants.empty()) return false;
    return brain->idle != Brain::Idle::roam || kind.parts.find<Sight>() != nullptr ||
           kind.parts.find<Hearing>() != nullptr;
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
            auto navigation = bake_navigation(rules.fixed_geometry(), shape, executor);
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

Pathfinder* pathfinder_of(const Self& self) {
    const auto* navigator = self.rules().systems().find<Navigator>();
    const Navigation* navigation = navigator != nullptr ? navigator->by_kind[self.actor().kind] : nullptr;
    if (navigation == nullptr) return nullptr;
    auto& pathfinders = self.scratch<Pathfinders>().all;
    for (const auto& [owner, pathfinder] : pathfinders) {
        if (owner == navigation) return pathfinder.get();
    }
    return pathfinders.emplace_back(navigation, navigation->make_pathfinder()).second.get();
}

}  // namespace lunge
