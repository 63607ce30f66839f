#pragma once

#include "sim/rules_data.hpp"

namespace lunge::inline sim {

void describe_actor(const Actor& actor, const World::Data& world, Presence& presence);

/// The living actors as they stood when it was last filled, in a grid for finding those near a place.
class Crowd {
public:
    /// To fill it: `resize`, `note` each slot, from any threads, and then `sort`. What is noted shows only then.
    void resize(std::size_t slots);
    void note(std::size_t slot, const World::Data& world);
    void sort();
    /// All three, on this thread.
    void fill(const World::Data& world);

    [[nodiscard]] const std::vector<Presence>& presences() const { return presences_; }

    [[nodiscard]] const Presence* find(ActorId id) const {
        return id && id.slot < presences_.size() && presences_[id.slot].id == id ? &presences_[id.slot] : nullptr;
    }

    /// The answer lies at the start of `room`, which only ever grows.
    std::span<const Presence* const> find_near(const Bounds& region, std::vector<const Presence*>& room) const;
    /// Those of them that a team can hurt.
    std::span<const Presence* const> find_targets(Team team, const Bounds& region,
                                                  std::vector<const Presence*>& room) const;
    /// The other solid bodies in a region, but no more than could stand there.
    std::span<const Presence* const> find_neighbors(const Presence& own, const Bounds& region,
                                                    std::vector<const Presence*>& room) const;

    struct Roster {
        Team team;
        std::vector<std::uint32_t> slots;
    };

    /// In the order of their teams' ids.
    [[nodiscard]] std::span<const Roster> rosters() const { return rosters_; }
    /// By slot.
    [[nodiscard]] std::span<const Presence* const> players() const { return players_; }
    /// How often it has been filled.
    [[nodiscard]] std::uint64_t fillings() const { return fillings_; }

private:
    /// What a body covered in its last move. Its most x and z are negated, so one comparison tests all four sides.
    struct Entry {
        std::array<float, 4> sides{};
        float bottom = 0;
        float top = 0;
        std::int32_t row = 0;
        std::uint32_t slot = 0;
    };

    /// What `sort` needs of a slot.
    struct Filing {
        std::uint32_t bucket = 0;  ///< After those of the grid come one for giants, and one for no living actor.
        Team team;
        float reach = 0;  ///< Of its entry, from where it stands.
        bool player = false;
    };

    Roster& roster_of(Team team);
    void set_giants_apart();

    /// Calls `scan` with each run of entries that may touch a region, and with a test of whether an entry does.
    template <class Scan>
    void for_each_run(const Bounds& region, Scan scan) const;

    std::vector<Presence> presences_;  ///< By slot.
    std::vector<Presence> noted_;
    std::vector<Entry> unsorted_;  ///< By slot.
    std::vector<Filing> filings_;
    std::vector<std::pair<float, std::uint32_t>> giants_;  ///< Their reach, negated, and their slots.
    std::vector<Entry> entries_;  ///< By bucket. A row's cells are in buckets that follow each other.
    std::vector<std::uint32_t> bucket_starts_;
    std::uint32_t buckets_ = 0;
    std::uint32_t next_buckets_ = 0;
    std::vector<Roster> rosters_;
    std::vector<const Presence*> players_;
    float widest_reach_ = 0;
    std::uint64_t fillings_ = 0;
};

}  // namespace lunge::inline sim
