#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Ladder {
    static constexpr Name name{"ladder"};
    static constexpr std::string_view meaning =
        "In 2D, pushing the move stick up or down climbs a ladder zone, and `jump` jumps off.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 200;

    float speed = 4.5F;
    float regrab_time = 0.3F;

    struct Kept {
        Timer regrab;
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
};

}  // namespace lunge
