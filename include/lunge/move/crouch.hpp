#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// It is no state, so a crouching actor can also jump, dash and attack.
struct Crouch {
    static constexpr Name name{"crouch"};
    static constexpr std::string_view meaning =
        "The actor crouches while `crouch` is held on the ground, and stays crouched until there is room to stand.";

    float height = 0.9F;
    float speed = 1.5F;

    static std::vector<Field> fields();
    void tick(Self& self) const;

    /// What `Actor::shortened` is while it crouches.
    [[nodiscard]] float shortening(const Body& body) const;
};

/// Gives a shortened body back its height, unless something is in the way.
void stand_if_there_is_room(Self& self);

}  // namespace lunge
