#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Teleport {
    static constexpr Name name{"teleport"};
    static constexpr std::string_view meaning =
        "The `teleport` button throws a marker, and the actor teleports to where it hits. A new marker replaces the "
        "last.";

    float speed = 18;
    float gravity = 9.81F;
    float lifetime = 3;
    float cooldown = 1;

    struct Kept {
        Vec3 marker;
        Vec3 velocity;
        Timer flight;  ///< There is a marker while this runs.
        Timer cooldown;

        [[nodiscard]] bool is_valid() const { return length(marker) + length(velocity) < 1e12F; }
    };

    static std::vector<Field> fields();
    void spawn(Self& self) const;
    void tick(Self& self) const;
};

}  // namespace lunge
