#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Dash {
    static constexpr Name name{"dash"};
    static constexpr std::string_view meaning =
        "A burst of speed with no gravity. It follows the move stick, or the facing direction if the stick is centred.";
    static constexpr Machine machine = Machine::movement;
    static constexpr int priority = 400;

    float speed = 20;
    float duration = 0.2F;
    float cooldown = 0.5F;
    float exit_share = 1;
    int air_dashes = 1;
    float corner_nudge = 0.25F;

    struct Kept {
        Timer cooldown;
        int used = 0;  ///< Since it was last on the ground or a ledge.

        [[nodiscard]] bool is_valid() const { return used >= 0; }
    };
    struct Active {
        Vec3 direction;
        Timer left;
        Flag counted;  ///< As an air dash.

        [[nodiscard]] bool is_valid() const { return length(direction) < 2; }
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& dash) const;
    void exit(Self& self, const Active& dash) const;
    [[nodiscard]] float progress(const Active& dash) const;
};

}  // namespace lunge
