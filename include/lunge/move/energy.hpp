#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Energy {
    static constexpr Name name{"energy"};
    static constexpr std::string_view meaning =
        "The resource (mana) that the grapple and slow motion spend. For an actor without energy, they are free.";

    float max = 100;
    float regen = 5;
    float regen_delay = 0;

    struct Kept {
        float value = 0;
        Timer regen_wait;
    };

    static std::vector<Field> fields();
    void spawn(Self& self) const;
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

/// True for an actor with no `Energy`.
bool has_energy(const Self& self, float amount);

/// Takes what there is, up to `amount`.
void spend_energy(Self& self, float amount);

}  // namespace lunge
