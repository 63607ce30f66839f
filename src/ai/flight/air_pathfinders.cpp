#include "lunge/ai/air_pathfinders.hpp"

namespace lunge {
namespace {

std::uint32_t form_of(const Collider& collider) {
    return static_cast<std::uint32_t>(hash_bytes(std::as_bytes(std::span(&collider.rotation, 1)), collider.shape));
}

}  // namespace

void AirPathfinders::survey(std::span<const Collider> colliders) {
    closed_.reserve(airways_->doors.size());
    closed_.clear();
    for (std::uint32_t door = 0; door < airways_->doors.size(); ++door) {
        if (!colliders[airways_->doors[door]].open) closed_.push_back(door);
    }
    doors_ = static_cast<std::uint32_t>(hash_bytes(std::as_bytes(std::span(closed_))));
    blockers_.reserve(colliders.size());
    blockers_.clear();
    for (const Collider& collider : colliders) {
        const bool is_closing = !collider.open && collider.opened > 0;
        if ((is_at_rest(collider) || is_closing) && !collider.reach.empty())
            blockers_.push_back({collider.reach, collider.id, form_of(collider)});
    }
    for (Entry& entry : all_) entry.is_current = false;
}

AirPathfinder* AirPathfinders::find(const Rules& rules, KindId kind, std::span<const Collider> colliders,
                                    const Collision& collision, std::optional<std::uint64_t> revision) {
    if (airways_ == nullptr) airways_ = rules.systems().find<Airways>();
    const Airspace* airspace = airways_ != nullptr ? airways_->by_kind[kind] : nullptr;
    if (airspace == nullptr) return nullptr;
    if (std::exchange(revision_, revision) != revision || !revision) survey(colliders);
    auto entry = std::ranges::find(all_, airspace, &Entry::airspace);
    if (entry == all_.end()) entry = all_.insert(entry, {airspace, airspace->make_pathfinder()});
    if (!std::exchange(entry->is_current, true)) {
        entry->pathfinder->close_doors(closed_);
        entry->pathfinder->set_blockers(blockers_, collision);
    }
    return entry->pathfinder.get();
}

AirPathfinder* air_pathfinder_of(const Self& self) {
    return self.scratch<AirPathfinders>().find(self.rules(), self.actor().kind, self.colliders(), self.collision(),
                                               self.revision());
}

}  // namespace lunge
