#pragma once

#include "motor/surroundings.hpp"

namespace lunge::inline motor {

/// A step may be this much over `step_height`, so that one of exactly that height is always climbed.
inline constexpr float step_tolerance = 0.004F;

/// Tells steps from walls and cliffs by measuring the ground on both sides of a contact. The answer depends on
/// the geometry alone, so it is the same at every speed and tick rate, going up, going down and landing.
class StepProbe {
public:
    StepProbe(const Surroundings& surroundings, float step_height, float walkable_y)
        : surroundings_(surroundings), step_height_(step_height), walkable_y_(walkable_y) {}

    /// For a body that is part way up a step. That edge stays a step even if the floor before it has gone, as when a
    /// lift rises, or the body could neither climb on nor fall off.
    void stand_on_an_edge(Vec3 normal, float feet_height) { edge_ = {normal, feet_height}; }

    /// If the contact is on a step, the height of its top.
    std::optional<float> step_top(const Contact& contact);

    /// The height of walkable ground on the body's side of the contact, if it is within one step down.
    [[nodiscard]] std::optional<float> floor_before(const Contact& contact) const;

private:
    struct Edge {
        Vec3 normal;
        float feet_height = 0;
    };

    [[nodiscard]] std::optional<float> measure(const Contact& contact) const;
    [[nodiscard]] float scale() const;

    const Surroundings& surroundings_;
    float step_height_;
    float walkable_y_;
    std::optional<Edge> edge_;
    // A move meets the same edge several times.
    std::optional<Contact> last_contact_;
    std::optional<float> last_top_;
};

}  // namespace lunge::inline motor
