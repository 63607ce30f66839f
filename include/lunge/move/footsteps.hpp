#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Footsteps {
    static constexpr Name name{"footsteps"};
    static constexpr std::string_view meaning =
        "Emits a `stepped` event at each footstep, and makes a noise that enemies may hear.";
    static constexpr Phase phase = Phase::motors;

    float stride = 1.5F;
    float walk_noise = 0;
    float sprint_noise = 10;

    struct Kept {
        float walked = 0;
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
};

}  // namespace lunge
