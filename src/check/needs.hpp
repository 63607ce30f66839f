#pragma once

#include "lunge/io/carry.hpp"
#include "lunge/logic/triggers.hpp"

// What a game's triggers ask of items and variables, and so which differences between two runs matter.

namespace lunge::inline check {

/// An item or a variable.
struct Stock {
    Symbol name;
    bool is_item = false;

    [[nodiscard]] double in(const World& world) const;
    [[nodiscard]] double in(const Carry& carry) const;
    friend bool operator==(const Stock& a, const Stock& b) {
        return a.is_item == b.is_item && a.name.id() == b.name.id();
    }
};

/// What one trigger asks of a stock.
struct Claim {
    static constexpr double nothing = -std::numeric_limits<double>::infinity();

    Stock stock;
    double least = nothing;  ///< That it waits for.
    double spends = 0;
};

/// All that some triggers ask of a stock.
struct Need {
    Stock stock;
    double kept = Claim::nothing;  ///< The most that any of them wants to be left once it has spent its share.
    double spent = 0;
    bool feared = false;  ///< More of it may be worse.

    void add(const Claim& claim, bool repeats);
    [[nodiscard]] double enough() const { return kept + spent; }
    /// A value, with those that make no difference made the same.
    [[nodiscard]] double clamped(double value) const;
};

std::span<const Trigger> triggers_of(const Systems& systems);

/// As a trigger judges it, for which sums of tenths reach the whole number that they look like.
constexpr bool has_reached(double value, double wanted) {
    return value >= wanted - 1e-9;
}

inline bool wins(const Trigger& trigger) {
    return trigger.outcome == Outcome::won || !trigger.next.empty();
}

/// Whether it waits for an item or a variable, and does not lose the game.
bool is_a_lock(const Trigger& trigger);

/// Whether it changes a door, a platform, an item or a variable.
bool leaves_a_mark(const Trigger& trigger);

std::vector<Claim> claims_of(const Trigger& trigger);

/// What a trigger or a pickup adds to.
std::vector<Stock> gifts_of(const std::vector<Keyed<int>>& items, const std::vector<Keyed<double>>& variables);

std::vector<Need> needs_of(std::span<const Trigger> triggers);

/// So that there is enough for both.
void add_needs(std::vector<Need>& needs, std::span<const Need> more);

/// How much there is of each of some needs.
using Haul = std::vector<double>;

template <class Holder>
Haul haul_of(const Holder& holder, std::span<const Need> needs) {
    Haul haul;
    for (const Need& need : needs) haul.push_back(need.clamped(need.stock.in(holder)));
    return haul;
}

/// Whether one haul is at least as good as another.
bool covers(const Haul& one, const Haul& other, std::span<const Need> needs);

}  // namespace lunge::inline check
