#pragma once

#include "sim/rules_data.hpp"

namespace lunge {

/// The living actors as they stood when it was last filled, in a grid for finding those near a place.
class Crowd {
public:
    void fill(std::span<const Actor> actors, const Rules::Data& rules);

    [[nodiscard]] const Presence* find(ActorId id) const {
        return id && id.slot < presences_.size() && presences_[id.slot].id == id ? &presences_[id.slot] : nullptr;
    }

    void find_near(const Bounds& region, std::vector<const Presence*>& found) const;
    void find_foes(Team team, Vec3 position, float range, std::vector<const Presence*>& found) const;

private:
    struct Cell {
        std::int32_t x = 0;
        std::int32_t z = 0;

        friend bool operator==(Cell, Cell) = default;
    };
    struct Entry {
        Cell cell;
        std::uint32_t slot = 0;
    };
    struct Roster {
        Team team;
        std::vector<std::uint32_t> slots;
    };

    static Cell cell_at(Vec3 position);
    [[nodiscard]] std::size_t bucket_of(Cell cell) const;
    void enlist(Team team, std::uint32_t slot);
    void fill_grid();

    std::vector<Presence> presences_;  ///< By slot.
    std::vector<Entry> unsorted_;
    std::vector<Entry> entries_;  ///< By bucket.
    std::vector<std::uint32_t> bucket_ends_;
    std::size_t bucket_mask_ = 0;
    std::vector<Roster> rosters_;
    float widest_radius_ = 0;
    float longest_move_ = 0;
};

}  // namespace lunge
