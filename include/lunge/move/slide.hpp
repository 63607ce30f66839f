#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// The body is as low as its `crouch` table makes it, or with none, as that table's default would.
struct Slide {
    static constexpr Name name{"slide"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Holding `crouch` at speed slides along the ground, crouched. A slide slows, but gains speed downhill.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 75;

    float min_speed = 5;
    float friction = 4;
    float turn_speed = 45;

    struct Kept {
        Flag lowered;  ///< It has yet to stand up from a slide.
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
};

}  // namespace lunge
