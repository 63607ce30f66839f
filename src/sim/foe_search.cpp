#include "sim/foe_search.hpp"

namespace lunge::inline sim {

const BoxTree* FoeSearch::tree_of(const Crowd& crowd, std::size_t roster) {
    constexpr std::size_t small_team = 16;
    constexpr int searches_that_pay = 8;
    const std::vector<std::uint32_t>& slots = crowd.rosters()[roster].slots;
    if (slots.size() <= small_team) return nullptr;
    if (indices_.size() < crowd.rosters().size()) indices_.resize(crowd.rosters().size());
    Index& index = indices_[roster];
    if (std::exchange(index.filling, crowd.fillings()) != crowd.fillings()) index.searches = 0;
    if (index.searches < searches_that_pay && ++index.searches == searches_that_pay) {
        index.tree.update(slots.size(), [&](std::uint32_t place) {
            const Vec3 position = crowd.presences()[slots[place]].position;
            return Bounds{position, position};
        });
    }
    return index.searches == searches_that_pay ? &index.tree : nullptr;
}

std::span<const Presence* const> FoeSearch::find(const Crowd& crowd, const Query& query,
                                                 std::vector<const Presence*>& room) {
    const auto is_near = [&query](const Bounds& box) {
        return length_squared(box.nearest_to(query.position) - query.position) <= query.range * query.range;
    };
    std::size_t count = 0;
    for (std::size_t roster = 0; roster < crowd.rosters().size(); ++roster) {
        if (!query.hunters.hunts(crowd.rosters()[roster].team)) continue;
        const std::vector<std::uint32_t>& slots = crowd.rosters()[roster].slots;
        if (room.size() < count + slots.size()) room.resize(count + slots.size());
        if (const BoxTree* tree = tree_of(crowd, roster)) {
            tree->for_each_that(is_near,
                                [&](std::uint32_t place) { room[count++] = &crowd.presences()[slots[place]]; });
            continue;
        }
        for (const std::uint32_t slot : slots) {
            const Presence& foe = crowd.presences()[slot];
            if (is_near({foe.position, foe.position})) room[count++] = &foe;
        }
    }
    return {room.data(), count};
}

const Presence* FoeSearch::find_nearest(const Crowd& crowd, const Query& query,
                                        FunctionRef<bool(const Presence&)> accept) {
    const Presence* found = nullptr;
    BoxTree::Nearest nearest{query.range * query.range};
    for (std::size_t roster = 0; roster < crowd.rosters().size(); ++roster) {
        if (!query.hunters.hunts(crowd.rosters()[roster].team)) continue;
        const std::vector<std::uint32_t>& slots = crowd.rosters()[roster].slots;
        const auto takes = [&](std::uint32_t place) {
            const Presence& foe = crowd.presences()[slots[place]];
            return accept(foe) && (found = &foe) != nullptr;
        };
        if (found != nullptr) nearest.index = 0;  // so that a later team wins no tie
        if (const BoxTree* tree = tree_of(crowd, roster)) {
            tree->find_nearer(query.position, nearest, takes);
            continue;
        }
        for (std::uint32_t place = 0; place < slots.size(); ++place) {
            const BoxTree::Nearest next{length_squared(crowd.presences()[slots[place]].position - query.position),
                                        place};
            if (next < nearest && takes(place)) nearest = next;
        }
    }
    return found;
}

}  // namespace lunge::inline sim
