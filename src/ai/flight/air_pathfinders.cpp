#include "lunge/ai/air_pathfinders.hpp"

namespace lunge {
namespace {

std::uint32_t form_of(const Collider& collider) {
    return static_cast<std::uint32_t>(hash_bytes(std::as_bytes(std::span(&collider.rotation, 1)), collider.shape));
}

}  // namespace

void AirPathfinders::follow_world(Entry& entry, std::span<const Collider> colliders, const Collision& collision) {
    closed_.reserve(airways_->doors.size());
    closed_.clear();
    passed_.reserve(airways_->doors.size());
    passed_.clear();
    for (std::uint32_t door = 0; door < airways_->doors.size(); ++door) {
        const Collider& leaf = colliders[airways_->doors[door]];
        const bool may_open = entry.permit != nullptr && (*entry.permit)[doorkeeper_->leaves[door].door];
        if (may_open && leaf.opened < 1) passed_.push_back(leaf.id);
        if (!may_open && !leaf.open) closed_.push_back(door);
    }
    entry.doors = static_cast<std::uint32_t>(hash_bytes(std::as_bytes(std::span(closed_))));
    entry.pathfinder->close_doors(closed_);
    blockers_.reserve(colliders.size());
    blockers_.clear();
    for (const Collider& collider : colliders) {
        const bool is_closing = !collider.open && collider.opened > 0;
        if ((is_at_rest(collider) || is_closing) && !collider.reach.empty() &&
            !std::ranges::binary_search(passed_, collider.id))
            blockers_.push_back({collider.reach, collider.id, form_of(collider)});
    }
    entry.pathfinder->set_blockers(blockers_, collision);
}

AirPathfinder* AirPathfinders::find(const Rules& rules, KindId kind, std::span<const Collider> colliders,
                                    const Collision& collision, std::optional<std::uint64_t> revision) {
    if (airways_ == nullptr) {
        airways_ = rules.systems().find<Airways>();
        doorkeeper_ = rules.systems().find<Doorkeeper>();
    }
    const Airspace* airspace = airways_ != nullptr ? airways_->by_kind[kind] : nullptr;
    if (airspace == nullptr) return nullptr;
    const Doorkeeper::Permit* permit = doorkeeper_ != nullptr ? doorkeeper_->permit_of(kind) : nullptr;
    auto entry =
        std::ranges::find_if(all_, [&](const Entry& one) { return one.airspace == airspace && one.permit == permit; });
    if (entry == all_.end()) entry = all_.insert(entry, {airspace, permit, airspace->make_pathfinder()});
    if (std::exchange(entry->revision, revision) != revision || !revision) follow_world(*entry, colliders, collision);
    doors_ = entry->doors;
    return entry->pathfinder.get();
}

AirPathfinder* air_pathfinder_of(const Self& self) {
    return self.scratch<AirPathfinders>().find(self.rules(), self.actor().kind, self.colliders(), self.collision(),
                                               self.revision());
}

}  // namespace lunge
