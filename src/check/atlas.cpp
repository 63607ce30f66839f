#include "check/atlas.hpp"

#include <queue>

namespace lunge::inline check {

Atlas::Id Atlas::spot_for(std::uint64_t key, const Mark& footing, Vec3 position, bool holds, const Collision& walls) {
    constexpr std::size_t most_in_a_cell = 4;
    constexpr Vec3 knees = up(0.5F);
    std::vector<Id>& known = by_key_[key];
    for (const Id spot : known) {
        if (!walls.blocks(spots_[spot].position + knees, position + knees)) return spot;
    }
    if (known.size() == most_in_a_cell) return known.front();
    spots_.push_back({footing, position, holds});
    return known.emplace_back(static_cast<Id>(spots_.size() - 1));
}

void Atlas::join(Id from, Id to) {
    if (from == none || from == to) return;
    std::vector<Id>& before = spots_[to].before;
    if (std::ranges::count(before, from) == 0) before.push_back(from);
}

void Atlas::note_approach(std::uint32_t objective, Id spot) {
    if (spot == none) return;
    std::vector<Id>& known = approaches_[objective];
    if (std::ranges::count(known, spot) == 0) known.push_back(spot);
}

Atlas::Ways Atlas::ways_to(std::uint32_t objective, Vec3 feet, std::span<const Id> shunned) const {
    constexpr float as_near = 4;      // metres
    constexpr float off_the_map = 2;  // how much longer a metre is that nobody has gone
    constexpr float leap = 0.1F;      // for the square of a step's length, so that walking is chosen over long jumps
    constexpr float detour = 10;      // metres
    std::vector<float> tolls(spots_.size());
    for (const Id spot : shunned) tolls[spot] += detour;
    Ways ways{std::vector(spots_.size(), Bounds::infinity), std::vector(spots_.size(), none)};
    std::priority_queue<std::pair<float, Id>, std::vector<std::pair<float, Id>>, std::greater<>> open;
    const auto offer = [&](Id spot, float length, Id next) {
        if (length >= ways.length[spot]) return;
        ways.length[spot] = length;
        ways.next[spot] = next;
        open.emplace(length, spot);
    };
    const auto gap_from = [&](Id spot) { return distance(spots_[spot].position, feet); };
    if (has_approach(objective)) {
        for (const Id spot : approaches_.at(objective)) offer(spot, off_the_map * gap_from(spot), none);
    } else {
        float least = Bounds::infinity;
        for (Id spot = 0; spot < spots_.size(); ++spot) least = std::min(least, gap_from(spot));
        for (Id spot = 0; spot < spots_.size(); ++spot) {
            if (gap_from(spot) < least + as_near) offer(spot, off_the_map * gap_from(spot), none);
        }
    }
    while (!open.empty()) {
        const auto [length, spot] = open.top();
        open.pop();
        if (length > ways.length[spot]) continue;
        for (const Id earlier : spots_[spot].before) {
            const float step = distance(spots_[earlier].position, spots_[spot].position);
            offer(earlier, length + tolls[spot] + step * (1 + leap * std::min(step, 10.0F)), spot);
        }
    }
    return ways;
}

bool Atlas::follow(const Ways& ways, Id from, float metres, std::vector<Mark>& marks) const {
    for (Id spot = from; ways.next[spot] != none; spot = ways.next[spot]) {
        if (metres <= 0 && !marks.empty()) return false;
        const Spot& next = spots_[ways.next[spot]];
        metres -= distance(spots_[spot].position, next.position);
        if (next.holds) marks.push_back(next.footing);
    }
    return true;
}

}  // namespace lunge::inline check
