#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// One roll of a loot table.
struct Drop {
    std::vector<Keyed<int>> give{};
    std::vector<Keyed<double>> add{};
    float health = 0;
    float energy = 0;
    float chance = 1;

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;
};

/// Leaves a `Pickup` for each item and variable of each drop that is rolled, where the actor dies.
struct Drops {
    static constexpr Name name{"drops"};
    static constexpr bool lends_its_name = true;
    static constexpr bool after_death = true;
    static constexpr Phase phase = Phase::motors;
    static constexpr std::string_view meaning =
        "Loot: a list of what the actor may leave where it dies. One that dies in a hazard or a bottomless pit leaves "
        "it on the last safe ground that it stood on.";

    std::vector<Drop> list{};

    struct Kept {
        Vec3 safe_ground{};
    };

    static std::vector<Field> fields();

    void spawn(Self& self) const;
    void tick(Self& self) const;
    void hear(Self& self, const Event& event) const;
};

}  // namespace lunge
