#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// The state lasts while the jump rises.
struct Jump {
    static constexpr Name name{"jump"};
    static constexpr std::string_view meaning = "Jumping, with the `jump` button.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 100;

    float height = 1.2F;
    float coyote_time = 0.1F;
    float buffer_time = 0.1F;
    float release_cut = 0.5F;

    struct Kept {
        Timer coyote;
        Timer buffer;
    };
    struct Active {
        Flag launched;
        Flag cut;
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& jump) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& jump) const;
};

}  // namespace lunge
