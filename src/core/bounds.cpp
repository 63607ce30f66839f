#include "lunge/core/bounds.hpp"

namespace lunge {

std::optional<float> Bounds::entry(Vec3 from, Vec3 to) const {
    float enter = 0;
    float leave = 1;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const float travel = to.*axis - from.*axis;
        if (travel == 0) {
            if (from.*axis < min.*axis || from.*axis > max.*axis) return std::nullopt;
            continue;
        }
        const float at_min = (min.*axis - from.*axis) / travel;
        const float at_max = (max.*axis - from.*axis) / travel;
        enter = std::max(enter, std::min(at_min, at_max));
        leave = std::min(leave, std::max(at_min, at_max));
    }
    return !empty() && enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace lunge
