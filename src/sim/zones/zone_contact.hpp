#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// A body's straight move, which ends now.
struct BodyMove {
    static constexpr float rounding = 0.01F;

    CapsuleShape shape;
    Vec3 feet;
    Vec3 moved{};
    float seconds = 0;  ///< That it took, in which zones moved too.

    /// It holds every zone that the body may have touched.
    [[nodiscard]] Bounds region() const {
        return Bounds{feet, feet + up(shape.height)}.swept(-moved).grown(shape.radius + rounding);
    }
};

/// How far through the move the body first touched a zone, from 0 to 1, if it did.
std::optional<float> first_touch(const World::Data& world, const Zone& zone, const BodyMove& move);

bool touches_a_hazard(const World::Data& world, const BodyMove& move);

}  // namespace lunge::inline sim
