#pragma once

#include "check/course.hpp"

namespace lunge::inline check {

/// With the enemies left out, a trigger where each stood gives what it would have dropped, if anything needs that.
/// This adds those to a setup. A spawner's gives all that its actors would, once the spawner has been started.
Loot leave_loot(const Scene& scene, const Rules& game, const Course::Terms& terms, Setup& setup);

}  // namespace lunge::inline check
