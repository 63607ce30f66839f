#pragma once

#include "lunge/ai/blockages.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/navigator.hpp"

namespace lunge::inline ai {

/// One thread's pathfinders for one set of rules. Kinds that move alike, and open the same doors, share one.
class Pathfinders {
public:
    struct Entry {
        Navigator::Ways ways;
        std::unique_ptr<Pathfinder> pathfinder;
        std::uint64_t revision = 0;  ///< Of the world whose doors and barriers it was last told of.
        const Doorkeeper::Permit* permit = nullptr;
        float door_cost = 0;
    };

    /// Null for a kind that has no navigation.
    Entry* find(const Rules& rules, KindId kind);

    void follow_world(Entry& entry, std::span<const Collider> colliders, std::span<const Blockages::Row> blockages);

private:
    void close_links(Entry& entry, std::span<const Collider> colliders);
    [[nodiscard]] bool is_of_a_door_it_opens(const Entry& entry, std::span<const Collider> colliders,
                                             const Blockages::Row& row) const;

    std::vector<Entry> all_;
    const Navigator* navigator_ = nullptr;
    const Doorkeeper* doorkeeper_ = nullptr;
    std::vector<std::uint32_t> closed_;
    std::vector<std::uint32_t> costly_;
    std::vector<Barrier> barriers_;
};

}  // namespace lunge::inline ai
