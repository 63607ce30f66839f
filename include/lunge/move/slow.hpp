#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Slow {
    static constexpr Name name{"slow"};
    static constexpr std::string_view meaning =
        "Slow motion (bullet time): slows the whole world while `slow` is held.";

    float scale = 0.25F;
    float own_scale = 1;
    float drain = 0;

    struct Kept {
        Flag spent;  ///< The energy ran out, and the button has not been let go since.
    };

    static std::vector<Field> fields();
    [[nodiscard]] Pace pace(const Self& self) const;
    void tick(Self& self) const;
};

}  // namespace lunge
