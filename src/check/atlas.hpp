#pragma once

#include <unordered_map>

#include "check/sites.hpp"

namespace lunge::inline check {

/// Where the player has been, and how it went from spot to spot, whatever it carried and whichever doors were open.
/// It shows the way back to a lock. A way may since have shut, so it is only a guide.
class Atlas {
public:
    using Id = std::uint32_t;
    static constexpr Id none = UINT32_MAX;

    /// By spot: how far it is from an objective, and the next spot on the way.
    struct Ways {
        std::vector<float> length;
        std::vector<Id> next;
    };

    /// Adds it if it is new. A spot `holds` the player if it can stay there: on a floor, a ladder or in water. A cell
    /// that lies across a thin wall has a spot on each side, or ways would lead through the wall.
    Id spot_for(std::uint64_t key, const Mark& footing, Vec3 position, bool holds, const Collision& walls);
    void join(Id from, Id to);
    [[nodiscard]] std::size_t size() const { return spots_.size(); }

    /// An objective was met from this spot.
    void note_approach(std::uint32_t objective, Id spot);
    [[nodiscard]] bool has_approach(std::uint32_t objective) const { return approaches_.contains(objective); }

    /// To where it was met from; or if it never was, to the spots that are nearest to it. A way is longer for each time
    /// that one of its spots is listed in `shunned`.
    [[nodiscard]] Ways ways_to(std::uint32_t objective, Vec3 feet, std::span<const Id> shunned) const;

    /// The spots on that way that hold the player, for at most so many metres. It returns whether that is all of it.
    bool follow(const Ways& ways, Id from, float metres, std::vector<Mark>& marks) const;

private:
    struct Spot {
        Mark footing;
        Vec3 position;
        bool holds = false;
        std::vector<Id> before{};
    };

    std::vector<Spot> spots_;
    std::unordered_map<std::uint64_t, std::vector<Id>> by_key_;  ///< Never iterated.
    std::map<std::uint32_t, std::vector<Id>> approaches_;
};

}  // namespace lunge::inline check
