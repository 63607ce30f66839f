#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Stamina {
    static constexpr Name name{"stamina"};
    static constexpr std::string_view meaning =
        "Limits sprinting, and pays for attacks, blocks and dodges that cost it. An actor without stamina never tires.";

    float max = 100;
    float drain = 6;
    float regen = 10;
    float recover_at = 30;
    float regen_delay = 0;

    struct Kept {
        float value = 0;
        Flag exhausted;
        Timer regen_wait;
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    void spawn(Self& self) const;
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

/// What an actor has to spend. With no `stamina` table, that is without limit.
float stamina_of(const Self& self);

/// Takes so much, or all that is left.
void spend_stamina(Self& self, float amount);

}  // namespace lunge
