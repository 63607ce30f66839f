#pragma once

#include "draw/picture.hpp"

namespace lunge::app {

/// What one event of a fight looks like for a moment. Its sparks follow from its seed, so it keeps none.
struct Burst {
    enum class Type { cut, block, parry, guard_break, full_charge, explosion, tracer };

    Type type = Type::cut;
    Vec3 position{};
    Vec3 way{};  ///< That its sparks fly; or for a tracer, from its start to its end.
    Vec3 color{};
    float size = 1;  ///< A scale; or in metres, an explosion's radius or a tracer's width.
    float seconds = 0.5F;
    std::uint64_t seed = 0;
};

void paint_burst(Picture& picture, const Burst& burst, float age);

}  // namespace lunge::app
