#include "ai/navigator.hpp"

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
    std::vector<std::pair<CapsuleShape, std::shared_ptr<const Navigation>>> baked;
    by_kind.clear();
    for (const Kind& kind : rules.kinds()) {
        by_kind.emplace_back();
        if (!needs_navigation(kind)) continue;
        const CapsuleShape shape = kind.parts.find<Body>()->shape();
        auto known = std::ranges::find_if(baked, [&](const auto& entry) { return entry.first == shape; });
        if (known == baked.end()) {
            auto navigation = bake_navigation(rules.fixed_geometry(), shape, executor);
            if (!navigation) return Error{navigation.error().cause, kind.name};
            known = baked.emplace(baked.end(), shape, *navigation);
        }
        by_kind.back() = known->second;
    }
    return std::nullopt;
}

Pathfinder* pathfinder_of(const Self& self) {
    const auto* navigator = self.rules().systems().find<Navigator>();
    const Navigation* navigation = navigator != nullptr ? navigator->by_kind[self.actor().kind].get() : nullptr;
    if (navigation == nullptr) return nullptr;
    auto& pathfinders = self.scratch<Pathfinders>().all;
    for (const auto& [owner, pathfinder] : pathfinders) {
        if (owner == navigation) return pathfinder.get();
    }
    return pathfinders.emplace_back(navigation, navigation->make_pathfinder()).second.get();
}

}  // namespace lunge
