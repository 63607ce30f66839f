#include "lunge/combat/swept_hitbox.hpp"

namespace lunge {
namespace {

// `line` is the hitbox's axis, or that as seen from above.
Vec3 point_along(const Hitbox& hitbox, Vec3 line, Vec3 offset) {
    const float squared = length_squared(line);
    const float share = squared > 0 ? std::clamp(dot(offset, line) / squared, 0.0F, 1.0F) : 0;
    return hitbox.from + (hitbox.to - hitbox.from) * share;
}

}  // namespace

Vec3 axis_near(const Hitbox& hitbox, Vec3 point) {
    return point_along(hitbox, hitbox.to - hitbox.from, point - hitbox.from);
}

Approach approach_of(const Hitbox& hitbox, const Presence& body) {
    // The nearest point to the whole upright line, and then to the part of that which the body has.
    const Vec3 guess =
        body.axis_near(point_along(hitbox, flat(hitbox.to - hitbox.from), flat(body.position - hitbox.from)));
    const Vec3 point = axis_near(hitbox, guess);
    const Vec3 on_axis = body.axis_near(point);
    return {distance(point, on_axis) - (hitbox.radius + body.radius), on_axis, point};
}

Hitbox SweptHitbox::at(float moment) const {
    const Vec3 first = before.to - before.from;
    const Vec3 last = after.to - after.from;
    const Vec3 from = before.from + (after.from - before.from) * moment;
    return {from, from + normalized(first + (last - first) * moment, normalized(last)) * length(last), after.radius};
}

float SweptHitbox::travel() const {
    constexpr float half_a_turn = 0.1F;  // the sum of two nearly opposite directions
    const Vec3 first = normalized(before.to - before.from);
    const Vec3 last = normalized(after.to - after.from);
    const float turn = 2 * distance(first, last) / std::max(length(first + last), half_a_turn);
    return distance(before.from, after.from) + turn * distance(after.from, after.to);
}

Bounds SweptHitbox::bounds() const {
    return Bounds{before.from, before.from}.include(after.from).grown(distance(after.from, after.to) + after.radius);
}

// Conservative advancement: a step of the gap cannot pass a touch.
std::optional<float> first_contact(float travel, FunctionRef<float(float)> gap) {
    constexpr float least_advance = 0.01F;  // metres
    constexpr int most_steps = 1000;
    float moment = travel > 0 ? 0 : 1;
    for (int step = 0; step < most_steps; ++step) {
        const float now = gap(moment);
        if (now <= 0) return moment;
        if (moment == 1) break;
        moment = std::min(1.0F, moment + std::max(now, least_advance) / travel);
    }
    return std::nullopt;
}

}  // namespace lunge
