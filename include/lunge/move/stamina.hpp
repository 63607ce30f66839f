#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Stamina {
    static constexpr Name name{"stamina"};
    static constexpr std::string_view meaning = "Limits sprinting. An actor without stamina can sprint forever.";

    float max = 100;
    float drain = 6;
    float regen = 10;
    float recover_at = 30;

    struct Kept {
        float value = 0;
        Flag exhausted;
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    void spawn(Self& self) const;
    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

}  // namespace lunge
