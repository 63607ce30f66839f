#pragma once

#include "lunge/ai/aviator.hpp"

namespace lunge::inline ai {

/// Bends a velocity round the bodies that are near, and slows it behind those that are ahead.
Vec3 among_the_flock(Self& self, Vec3 wanted);

/// Bends a velocity round a solid that is on no route, and stops it short of a hazard.
Vec3 clear_of_obstacles(Self& self, Vec3 wanted);

/// For a flyer that is getting nowhere on its way to a corner: who, if anyone, holds it up.
enum class HoldUp { nobody, queue, jam };
HoldUp hold_up_of(const Self& self, Vec3 corner);

/// Whether another body is at the end of its route, and it has come up against the crowd round that.
bool is_crowded_out(const Self& self, Vec3 end);

}  // namespace lunge::inline ai
