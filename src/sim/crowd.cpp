#include "sim/crowd.hpp"

#include <algorithm>
#include <bit>

#include "lunge/core/wide.hpp"
#include "sim/world_data.hpp"

namespace lunge::inline sim {
namespace {

std::int32_t cell_at(float metres, float cells_per_metre) {
    constexpr float farthest_cell = 1 << 22;
    // Made positive first, so that dropping the fraction rounds down.
    const double cell = std::min(farthest_cell, std::max(-farthest_cell, metres * cells_per_metre));
    return static_cast<std::int32_t>(cell + farthest_cell);
}

// Cells are narrow along a row, where more of them cost nothing.
std::int32_t column_at(float x) {
    return cell_at(x, 1);
}

std::int32_t row_at(float z) {
    return cell_at(z, 0.5F);
}

std::uint32_t bucket_of(std::int32_t column, std::int32_t row, std::uint32_t buckets) {
    return (static_cast<std::uint32_t>(column) + static_cast<std::uint32_t>(row) * 2654435761U) & (buckets - 1);
}

Bounds swept_box(const Presence& body) {
    return body.bounds().swept(-body.moved);
}

}  // namespace

void describe_actor(const Actor& actor, const World::Data& world, Presence& presence) {
    const KindLayout& kind = world.layout_of(actor);
    presence = {actor.id,
                actor.position(),
                actor.motor.velocity,
                actor.moved,
                kind.body->radius,
                kind.body->shape(actor.shortened).height,
                kind.team,
                kind.body->solid,
                actor.intent.move != Vec2{},
                actor.motor.ground_velocity,
                actor.kind,
                actor.yaw,
                actor.player,
                actor.stun.running(),
                actor.states};
    if (actor.states[static_cast<std::size_t>(Machine::action)] != 0) {
        presence.action_time = actor.action_time;
        presence.action_progress = world.progress_of(actor, Machine::action);
        presence.action = world.label_of(actor, Machine::action);
    }
    for (const BoundPart& part : kind.presenting)
        part.type->present(part.tuning, &world.state.memory[actor.memory_offset + part.kept_offset], presence);
}

void Crowd::resize(std::size_t slots) {
    noted_.resize(slots);
    unsorted_.resize(slots);
    filings_.resize(slots);
    next_buckets_ = std::bit_ceil(static_cast<std::uint32_t>(slots + 1));
}

void Crowd::fill(const World::Data& world) {
    resize(world.state.actors.size());
    for (std::size_t slot = 0; slot < world.state.actors.size(); ++slot) note(slot, world);
    sort();
}

void Crowd::note(std::size_t slot, const World::Data& world) {
    const Actor& actor = world.state.actors[slot];
    if (!actor.alive) {
        noted_[slot] = {};
        filings_[slot] = {next_buckets_ + 1, no_team, 0};
        return;
    }
    describe_actor(actor, world, noted_[slot]);
    const Vec3 feet = actor.position();
    const Bounds box = swept_box(noted_[slot]);
    const std::int32_t row = row_at(feet.z);
    unsorted_[slot] = {
        {box.min.x, box.min.z, -box.max.x, -box.max.z}, box.min.y, box.max.y, row, static_cast<std::uint32_t>(slot)};
    filings_[slot] = {bucket_of(column_at(feet.x), row, next_buckets_), noted_[slot].team,
                      noted_[slot].radius + std::max(std::abs(actor.moved.x), std::abs(actor.moved.z)), actor.player};
}

// Rosters are kept in the order of their teams' ids, since the order in which they were first met is history.
Crowd::Roster& Crowd::roster_of(Team team) {
    const auto roster =
        std::ranges::find_if(rosters_, [team](const Roster& other) { return other.team.id >= team.id; });
    return roster != rosters_.end() && roster->team == team ? *roster : *rosters_.insert(roster, {team, {}});
}

// Every search is widened by the widest body in the grid, so the few widest are kept out of it.
void Crowd::set_giants_apart() {
    constexpr float ordinary_reach = 1.5F;  // metres
    constexpr std::size_t most_apart = 32;
    giants_.clear();
    for (std::uint32_t slot = 0; slot < filings_.size(); ++slot)
        if (filings_[slot].reach > ordinary_reach) giants_.emplace_back(-filings_[slot].reach, slot);
    if (giants_.size() > most_apart) {
        std::ranges::nth_element(giants_, giants_.begin() + most_apart);
        giants_.resize(most_apart);
    }
    for (const auto& giant : giants_) {
        filings_[giant.second].bucket = buckets_;
        filings_[giant.second].reach = 0;
    }
}

// A counting sort.
void Crowd::sort() {
    ++fillings_;
    presences_.swap(noted_);
    buckets_ = next_buckets_;
    for (Roster& roster : rosters_) roster.slots.clear();
    players_.clear();
    set_giants_apart();
    bucket_starts_.assign(buckets_ + 2, 0);
    widest_reach_ = 0;
    Roster* roster = nullptr;
    for (std::uint32_t slot = 0; slot < filings_.size(); ++slot) {
        const Filing& filing = filings_[slot];
        ++bucket_starts_[filing.bucket];
        widest_reach_ = std::max(widest_reach_, filing.reach);
        if (filing.bucket > buckets_) continue;
        if (roster == nullptr || roster->team != filing.team) roster = &roster_of(filing.team);
        roster->slots.push_back(slot);
        if (filing.player) players_.push_back(&presences_[slot]);
    }
    std::uint32_t end = 0;
    for (std::uint32_t& bucket : bucket_starts_) bucket = end += bucket;
    entries_.resize(filings_.size());
    for (std::size_t slot = filings_.size(); slot-- > 0;)
        entries_[--bucket_starts_[filings_[slot].bucket]] = unsorted_[slot];
}

template <class Scan>
void Crowd::for_each_run(const Bounds& region, Scan scan) const {
    if (entries_.empty()) return;
    const Wide limits = Wide::of(region.max.x, region.max.z, -region.min.x, -region.min.z);
    const auto scan_buckets = [&](std::uint32_t first, std::uint32_t end, std::int32_t row, std::int32_t row_mask) {
        // With no branch, since which of them touch cannot be foreseen.
        const auto touches = [&](const Entry& entry) {
            const auto bit = [](bool holds) { return static_cast<std::size_t>(holds); };
            return bit(not_over(Wide::of(entry.sides), limits) == all_lanes) & bit(entry.bottom <= region.max.y) &
                   bit(entry.top >= region.min.y) & bit(((entry.row ^ row) & row_mask) == 0);
        };
        scan(std::span(entries_.data() + bucket_starts_[first], entries_.data() + bucket_starts_[end]), touches);
    };
    constexpr float rounding = 0.002F;
    const Bounds reach = region.grown(widest_reach_ + rounding);
    const std::int32_t first_column = column_at(reach.min.x);
    const std::int32_t columns = column_at(reach.max.x) - first_column + 1;
    const std::int32_t first_row = row_at(reach.min.z);
    const std::int32_t rows = row_at(reach.max.z) - first_row + 1;
    if (columns <= 0 || std::int64_t{columns} * rows > std::ssize(entries_)) return scan_buckets(0, buckets_ + 1, 0, 0);
    if (!giants_.empty()) scan_buckets(buckets_, buckets_ + 1, 0, 0);
    for (std::int32_t row = first_row; row < first_row + rows; ++row) {
        const std::uint32_t first = bucket_of(first_column, row, buckets_);
        const std::uint32_t end = first + static_cast<std::uint32_t>(columns);
        scan_buckets(first, std::min(end, buckets_), row, -1);
        if (end > buckets_) scan_buckets(0, end - buckets_, row, -1);
    }
}

std::span<const Presence* const> Crowd::find_near(const Bounds& region, std::vector<const Presence*>& room) const {
    std::size_t count = 0;
    for_each_run(region, [&](std::span<const Entry> entries, const auto& touches) {
        if (room.size() < count + entries.size()) room.resize(count + entries.size());
        for (const Entry& entry : entries) {
            room[count] = &presences_[entry.slot];
            count += touches(entry);
        }
    });
    return {room.data(), count};
}

std::span<const Presence* const> Crowd::find_targets(Team team, const Bounds& region,
                                                     std::vector<const Presence*>& room) const {
    constexpr std::size_t few = 16;
    std::size_t targets = 0;
    for (const Roster& roster : rosters_) targets += team.can_hurt(roster.team) ? roster.slots.size() : 0;
    if (targets > few) {
        const auto count = std::ssize(find_near(region, room));
        const auto is_spared = [team](const Presence* other) { return !team.can_hurt(other->team); };
        return {room.begin(), std::remove_if(room.begin(), room.begin() + count, is_spared)};
    }
    // Asking each of a few is quicker than sifting the team's own, who may be a heap.
    if (room.size() < few) room.resize(few);
    std::size_t count = 0;
    for (const Roster& roster : rosters_) {
        if (!team.can_hurt(roster.team)) continue;
        for (const std::uint32_t slot : roster.slots)
            if (swept_box(presences_[slot]).overlaps(region)) room[count++] = &presences_[slot];
    }
    return {room.data(), count};
}

std::span<const Presence* const> Crowd::find_neighbors(const Presence& own, const Bounds& region,
                                                       std::vector<const Presence*>& room) const {
    constexpr std::size_t batch_size = 32;
    const Vec3 size = region.grown(own.radius).size();
    const Presence solid_self{
        .id = own.id, .team = own.team, .solid = true, .player = own.player, .admits = own.admits};
    std::size_t count = 0;
    for_each_run(region, [&](std::span<const Entry> entries, const auto& touches) {
        // In square metres. A body takes over 3 times its radius squared, so this is room for twice as many as fit.
        float floor_left = size.x * size.z * 2 / 3;
        const std::size_t batches = (entries.size() + batch_size - 1) / batch_size;
        // Each body of a heap begins at a batch of its own, or all would see the same few.
        for (std::size_t done = 0; done < batches && floor_left > 0; ++done) {
            const std::size_t first = batches > 1 ? (own.id.slot + done) % batches * batch_size : 0;
            if (room.size() < count + batch_size) room.resize(count + batch_size);
            std::size_t end = count;
            for (const Entry& entry : entries.subspan(first, std::min(batch_size, entries.size() - first))) {
                room[end] = &presences_[entry.slot];
                end += touches(entry);
            }
            for (const Presence* other : std::span(room).subspan(count, end - count)) {
                if (!solid_self.blocks(*other)) continue;
                room[count++] = other;
                floor_left -= std::min(own.radius, other->radius) * std::min(own.radius, other->radius);
            }
        }
    });
    return {room.data(), count};
}

}  // namespace lunge::inline sim
