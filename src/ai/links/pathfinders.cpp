#include "pathfinders.hpp"

#include "lunge/ai/airways.hpp"
#include "lunge/ai/steering.hpp"

namespace lunge {

Pathfinders::Entry* Pathfinders::find(const Rules& rules, KindId kind) {
    if (navigator_ == nullptr) navigator_ = rules.systems().find<Navigator>();
    if (navigator_ == nullptr) return nullptr;
    const Navigator::Ways& ways = navigator_->by_kind[kind];
    if (ways.navigation == nullptr) return nullptr;
    const auto known = std::ranges::find(all_, ways, &Entry::ways);
    return known != all_.end() ? &*known : &*all_.insert(known, {ways, ways.navigation->make_pathfinder(ways.links)});
}

void Pathfinders::close_halted_rides(Entry& entry, std::span<const Collider> colliders) {
    const auto is_halted = [colliders](std::uint32_t platform) {
        return platform - 1 < colliders.size() && colliders[platform - 1].halted;
    };
    closed_.clear();
    const std::span<const Link> links = entry.ways.links;
    const bool any = std::ranges::any_of(entry.ways.gangways, is_halted, &Gangway::platform);
    for (std::uint32_t index = 0; any && index < links.size(); ++index) {
        if (is_halted(links[index].platform)) closed_.push_back(index);
    }
    entry.pathfinder->close_links(closed_);
}

void Pathfinders::follow_world(Entry& entry, std::span<const Collider> colliders,
                               std::span<const Blockages::Row> blockages) {
    closed_.reserve(navigator_->doors.size());
    closed_.clear();
    for (std::uint32_t door = 0; door < navigator_->doors.size(); ++door) {
        if (!colliders[navigator_->doors[door]].open) closed_.push_back(door);
    }
    entry.pathfinder->close_doors(closed_);
    close_halted_rides(entry, colliders);
    barriers_.clear();
    for (const Blockages::Row& row : blockages) {
        if (row.is_lasting()) barriers_.push_back(row.barrier);
    }
    entry.pathfinder->set_barriers(barriers_);
}

Pathfinder* pathfinder_of(const Self& self) {
    auto& pathfinders = self.scratch<Pathfinders>();
    Pathfinders::Entry* entry = pathfinders.find(self.rules(), self.actor().kind);
    if (entry == nullptr) return air_pathfinder_of(self);
    if (std::exchange(entry->revision, self.revision()) != self.revision())
        pathfinders.follow_world(*entry, self.colliders(), self.rows_of<Blockages>());
    return entry->pathfinder.get();
}

}  // namespace lunge
