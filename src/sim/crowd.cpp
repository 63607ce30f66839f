#include "sim/crowd.hpp"

#include <algorithm>
#include <bit>

namespace lunge {

Crowd::Cell Crowd::cell_at(Vec3 position) {
    constexpr float cells_per_metre = 0.5F;
    constexpr float farthest_cell = 1 << 22;
    const auto index = [=](float metres) {
        // Made positive first, so that dropping the fraction rounds down.
        const double cell = std::min(farthest_cell, std::max(-farthest_cell, metres * cells_per_metre));
        return static_cast<std::int32_t>(cell + farthest_cell);
    };
    return {index(position.x), index(position.z)};
}

std::size_t Crowd::bucket_of(Cell cell) const {
    return (static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.z) * 2654435761U) & bucket_mask_;
}

void Crowd::fill(std::span<const Actor> actors, const Rules::Data& rules) {
    presences_.resize(actors.size());
    unsorted_.clear();
    for (Roster& roster : rosters_) roster.slots.clear();
    widest_radius_ = 0;
    float longest_squared = 0;
    for (std::uint32_t slot = 0; slot < actors.size(); ++slot) {
        const Actor& actor = actors[slot];
        if (!actor.alive) {
            presences_[slot] = {};
            continue;
        }
        const KindLayout& kind = rules.layouts[actor.kind];
        presences_[slot] = {actor.id,    actor.position(),  actor.motor.velocity,
                            actor.moved, kind.body->radius, kind.body->shape(actor.shortened).height,
                            kind.team,   kind.body->solid,  actor.intent.move != Vec2{}};
        unsorted_.push_back({cell_at(actor.position()), slot});
        if (kind.team != no_team) enlist(kind.team, slot);
        widest_radius_ = std::max(widest_radius_, kind.body->radius);
        longest_squared = std::max(longest_squared, length_squared(actor.moved));
    }
    longest_move_ = std::sqrt(longest_squared);
    fill_grid();
}

// Rosters are kept in the order of their teams' ids, since the order in which they were first met is history.
void Crowd::enlist(Team team, std::uint32_t slot) {
    auto roster = std::ranges::find_if(rosters_, [team](const Roster& other) { return other.team.id >= team.id; });
    if (roster == rosters_.end() || roster->team != team) roster = rosters_.insert(roster, {team, {}});
    roster->slots.push_back(slot);
}

// A counting sort.
void Crowd::fill_grid() {
    bucket_mask_ = std::bit_ceil(2 * unsorted_.size() + 1) - 1;
    bucket_ends_.assign(bucket_mask_ + 1, 0);
    for (const Entry& entry : unsorted_) ++bucket_ends_[bucket_of(entry.cell)];
    std::uint32_t start = 0;
    for (std::uint32_t& bucket : bucket_ends_) start += std::exchange(bucket, start);
    entries_.resize(unsorted_.size());
    for (const Entry& entry : unsorted_) entries_[bucket_ends_[bucket_of(entry.cell)]++] = entry;
}

void Crowd::find_near(const Bounds& region, std::vector<const Presence*>& found) const {
    found.clear();
    const auto consider = [&](const Entry& entry) {
        const Presence& presence = presences_[entry.slot];
        if (presence.bounds().swept(-presence.moved).overlaps(region)) found.push_back(&presence);
    };
    const Bounds reach = region.grown(widest_radius_ + longest_move_);
    const Cell low = cell_at(reach.min);
    const Cell high = cell_at(reach.max);
    const std::int64_t cells = std::int64_t{high.x - low.x + 1} * (high.z - low.z + 1);
    if (cells > std::ssize(unsorted_)) {
        std::ranges::for_each(unsorted_, consider);
        return;
    }
    for (Cell cell{low.x, low.z}; cell.z <= high.z; ++cell.z) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            const std::size_t bucket = bucket_of(cell);
            for (std::uint32_t i = bucket == 0 ? 0 : bucket_ends_[bucket - 1]; i < bucket_ends_[bucket]; ++i) {
                if (entries_[i].cell == cell) consider(entries_[i]);
            }
        }
    }
}

void Crowd::find_foes(Team team, Vec3 position, float range, std::vector<const Presence*>& found) const {
    found.clear();
    for (const Roster& roster : rosters_) {
        if (!team.hunts(roster.team)) continue;
        for (const std::uint32_t slot : roster.slots) {
            const Presence& foe = presences_[slot];
            if (length_squared(foe.position - position) <= range * range) found.push_back(&foe);
        }
    }
}

}  // namespace lunge
