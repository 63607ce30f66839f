#include "lunge/sim/level.hpp"

namespace lunge {

Vec3 Platform::offset_at(double time) const {
    const double path = length(travel);
    if (path <= 0) return {};
    const double share = 1 - std::abs(std::fmod(time * speed / path, 2.0) - 1);
    return travel * static_cast<float>(share);
}

std::span<const std::string> Level::tags_of(SurfaceId surface) const {
    if (surface >= surfaces.size()) return {};
    return surfaces[surface].tags;
}

bool Level::has_tag(SurfaceId surface, std::string_view tag) const {
    return std::ranges::count(tags_of(surface), tag) > 0;
}

}  // namespace lunge
