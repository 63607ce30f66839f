#pragma once

#include "lunge/sim/part.hpp"

namespace lunge {

/// The part that every actor has.
struct Body {
    static constexpr Name name{"body"};
    static constexpr std::string_view meaning =
        "The actor's collision capsule, which is also its hurtbox. Every kind has a body.";

    float radius = CapsuleShape{}.radius;
    float height = CapsuleShape{}.height;
    float eye_height = 1.6F;
    float step_height = CapsuleShape{}.step_height;
    float max_slope = CapsuleShape{}.max_slope;
    bool solid = true;
    bool crush_kills = true;
    float corpse_time = 4;
    float respawn_time = 0.5F;
    int lives = 0;

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    /// `shortened` is an actor's.
    [[nodiscard]] constexpr CapsuleShape shape(float shortened = 0) const {
        return {radius, (std::max)(2 * radius, height - shortened), step_height, max_slope};
    }

    /// From the feet to the eye, which is always inside the body, so nothing is seen or fired from beyond a wall.
    [[nodiscard]] constexpr Vec3 eye(float shortened = 0) const {
        const float crown = shape(shortened).height;
        return up((std::min)(eye_height * (crown / height), crown - radius / 2));
    }
};

}  // namespace lunge
