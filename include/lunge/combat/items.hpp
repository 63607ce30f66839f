#pragma once

#include "lunge/core/named_values.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// An inventory: counts by name. A `GiveItem` changes one.
struct Items {
    static constexpr Name name{"items"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Inventory: the counts of what the actor starts with, such as ammunition and weapons. Each key of this table "
        "is "
        "the name of one item.";

    /// Of different items that one actor has ever had.
    static constexpr std::uint32_t most = 64;
    static constexpr int most_of_each = 1'000'000'000;

    std::vector<Keyed<int>> start{};

    struct Kept {
        NamedValues<int, most> counts{};

        [[nodiscard]] bool is_valid() const;
    };

    static std::vector<Field> fields();

    /// An item that an edit has added to `start` is carried at once.
    [[nodiscard]] int count(const Kept& kept, NameId item) const;

    void spawn(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

int count_of(const Self& self, NameId item);
int count_of(const World& world, const Actor& actor, NameId item);

/// Changes a count at once, and never to less than 0. Returns false if the actor has no `items`, or no room.
bool add_items(Self& self, NameId item, int count);

}  // namespace lunge
