#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Hover {
    static constexpr Name name{"hover"};
    static constexpr std::string_view meaning =
        "Flying: the actor floats above the ground from its spawn, ducks under low obstacles, and falls only when it "
        "dies. A moving platform below carries it. Holding `jump` climbs, and holding `grab` stops it from sinking.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 50;
    static constexpr bool after_death = true;

    float height = 1;

    struct Kept {
        float altitude = 0;  ///< Of its feet over the ground; 0 with none below.
    };

    static std::vector<Field> fields();

    void spawn(Self& self) const;
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    [[nodiscard]] std::string_view label(const Actor& actor) const;
};

}  // namespace lunge
