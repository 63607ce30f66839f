#include "pathfinders.hpp"

#include "lunge/ai/airways.hpp"
#include "lunge/ai/steering.hpp"

namespace lunge {

Pathfinders::Entry* Pathfinders::find(const Rules& rules, KindId kind) {
    if (navigator_ == nullptr) {
        navigator_ = rules.systems().find<Navigator>();
        doorkeeper_ = rules.systems().find<Doorkeeper>();
    }
    if (navigator_ == nullptr) return nullptr;
    const Navigator::Ways& ways = navigator_->by_kind[kind];
    if (ways.navigation == nullptr) return nullptr;
    const Doorkeeper::Permit* permit = doorkeeper_ != nullptr ? doorkeeper_->permit_of(kind) : nullptr;
    for (Entry& entry : all_) {
        if (entry.ways == ways && entry.permit == permit) return &entry;
    }
    all_.push_back({.ways = ways, .pathfinder = ways.navigation->make_pathfinder(ways.links), .permit = permit});
    return &all_.back();
}

// Others may have run into it. Once it is wide open, a leaf is in the way like any solid.
bool Pathfinders::is_of_a_door_it_opens(const Entry& entry, std::span<const Collider> colliders,
                                        const Blockages::Row& row) const {
    constexpr float rounding = 0.05F;  // metres
    return entry.permit != nullptr && row.normal != Vec3{} &&
           doorkeeper_->ranges.any_in(Bounds{row.point, row.point}.grown(rounding), [&](std::uint32_t index) {
               const Doorkeeper::Leaf& leaf = doorkeeper_->leaves[index];
               const Collider& collider = colliders[leaf.id - 1];
               return (*entry.permit)[leaf.door] && collider.opened < 1 &&
                      collider.reach.grown(rounding).contains(row.point);
           });
}

void Pathfinders::close_links(Entry& entry, std::span<const Collider> colliders) {
    const auto is_halted = [colliders](std::uint32_t platform) {
        return platform - 1 < colliders.size() && colliders[platform - 1].halted;
    };
    closed_.clear();
    const std::span<const Link> links = entry.ways.links;
    const bool any = std::ranges::any_of(entry.ways.gangways, is_halted, &Gangway::platform);
    for (std::uint32_t index = 0; any && index < links.size(); ++index) {
        if (is_halted(links[index].platform)) closed_.push_back(index);
    }
    for (const Navigator::LinkDoor& passed : entry.ways.doors) {
        if (colliders[navigator_->doors[passed.door]].opened < 1) closed_.push_back(passed.link);
    }
    std::ranges::sort(closed_);
    entry.pathfinder->close_links(closed_);
}

void Pathfinders::follow_world(Entry& entry, std::span<const Collider> colliders,
                               std::span<const Blockages::Row> blockages) {
    closed_.reserve(navigator_->doors.size());
    closed_.clear();
    costly_.reserve(navigator_->doors.size());
    costly_.clear();
    for (std::uint32_t door = 0; door < navigator_->doors.size(); ++door) {
        if (colliders[navigator_->doors[door]].open) continue;
        const bool may_open = entry.permit != nullptr && (*entry.permit)[doorkeeper_->leaves[door].door];
        (may_open ? costly_ : closed_).push_back(door);
    }
    entry.pathfinder->close_doors(closed_);
    close_links(entry, colliders);
    entry.pathfinder->charge_for_doors(costly_, entry.door_cost);
    barriers_.clear();
    for (const Blockages::Row& row : blockages) {
        if (row.is_lasting() && !is_of_a_door_it_opens(entry, colliders, row)) barriers_.push_back(row.barrier);
    }
    entry.pathfinder->set_barriers(barriers_);
}

Pathfinder* pathfinder_of(const Self& self) {
    auto& pathfinders = self.scratch<Pathfinders>();
    Pathfinders::Entry* entry = pathfinders.find(self.rules(), self.actor().kind);
    if (entry == nullptr) return air_pathfinder_of(self);
    if (const OpenDoors* opener = entry->permit != nullptr ? self.tuning<OpenDoors>() : nullptr;
        opener != nullptr && std::exchange(entry->door_cost, opener->cost) != opener->cost)
        entry->revision = self.revision() - 1;
    if (std::exchange(entry->revision, self.revision()) != self.revision())
        pathfinders.follow_world(*entry, self.colliders(), self.rows_of<Blockages>());
    return entry->pathfinder.get();
}

}  // namespace lunge
