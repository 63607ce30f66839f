#include "lunge/sim/level.hpp"

namespace lunge {

Vec3 Platform::offset_at(double time) const {
    const double path = length(travel);
    if (path <= 0) return {};
    const double share = 1 - std::abs(std::fmod(time * speed / path, 2.0) - 1);
    return travel * static_cast<float>(share);
}

}  // namespace lunge
