#pragma once

#include "lunge/core/number_text.hpp"
#include "lunge/sim/context.hpp"

// For the text of reasons.

namespace lunge {

/// To a tenth.
inline std::string rough(float number) {
    return number_text(std::round(double{number} * 10) / 10 + 0.0);
}

/// A solid by its tags, or else by what it is and where.
inline std::string solid_text(const Context& context, ColliderId collider, SurfaceId surface, Vec3 point) {
    std::string tags;
    for (const std::string& tag : context.rules().level().tags_of(surface)) tags += (tags.empty() ? "" : ", ") + tag;
    if (!tags.empty()) return tags;
    const std::vector<Platform>& platforms = context.rules().level().platforms;
    std::string what = collider == fixed_collider ? "the level" : "a collider";
    if (collider != fixed_collider && collider <= platforms.size())
        what = platforms[collider - 1].is_door ? "a door" : "a platform";
    return what + " at " + point_text(point, context.is_2d());
}

}  // namespace lunge
