#include "motor/step_probe.hpp"

#include <array>

namespace lunge::inline motor {
namespace {

// Where the ground is sampled, in radii from the contact. The first behind is the narrowest tread.
constexpr std::array<float, 5> samples_before{0.05F, 0.3F, 0.6F, 1.0F, 1.5F};
constexpr std::array samples_behind{0.2F, 0.45F, 0.8F, 1.2F, 1.7F};

// The height of the struck plane above or below `point`.
float plane_height(const RayHit& hit, Vec3 point) {
    return hit.point.y + dot(flat(hit.normal), hit.point - point) / hit.normal.y;
}

}  // namespace

// A big body still has to climb stairs that were made for people.
float StepProbe::scale() const {
    return std::min(surroundings_.capsule().radius, CapsuleShape{}.radius);
}

std::optional<float> StepProbe::step_top(const Contact& contact) {
    constexpr float same_place = 0.01F;
    const bool known = last_contact_ && distance(last_contact_->point, contact.point) < same_place &&
                       dot(last_contact_->normal, contact.normal) > 0;
    if (!known) {
        last_contact_ = contact;
        last_top_ = measure(contact);
    }
    return last_top_;
}

std::optional<float> StepProbe::floor_before(const Contact& contact) const {
    const Vec3 out = normalized(flat(contact.normal));
    const float deepest_step = step_height_ + step_tolerance;
    for (const float share : samples_before) {
        const float away = share * scale();
        const Vec3 spot = contact.point + out * away;
        const float slope_depth = away / walkable_y_;
        const auto hit = surroundings_.raycast(spot + up(step_tolerance), spot - up(deepest_step + slope_depth));
        if (!hit || hit->normal.y < walkable_y_) continue;
        const float height = std::max(hit->point.y, plane_height(*hit, contact.point));
        if (contact.point.y - height <= deepest_step) return std::min(height, contact.point.y);
    }
    return std::nullopt;
}

std::optional<float> StepProbe::measure(const Contact& contact) const {
    constexpr float overhang = -0.05F;
    const Vec3 in = normalized(-flat(contact.normal));
    if (contact.normal.y < overhang || in == Vec3{}) return std::nullopt;

    // Most contacts are plain walls, which the faces already gathered can show.
    const float highest_step = step_height_ + step_tolerance;
    const Vec3 tread = in * (samples_behind.front() * scale());
    const Vec3 above_any_step = contact.point + up(highest_step);
    if (surroundings_.wall_crosses(above_any_step - tread, above_any_step + tread, walkable_y_)) return std::nullopt;

    constexpr float same_way = 0.9F;  // a cosine
    std::optional<float> floor = floor_before(contact);
    if (!floor && edge_ && contact.on_edge && dot(contact.normal, edge_->normal) > same_way) floor = edge_->feet_height;
    if (!floor) return std::nullopt;
    const Vec3 limit{contact.point.x, *floor + highest_step, contact.point.z};
    const float reach = samples_behind.back() * scale();
    float open = reach;
    if (const auto barrier = surroundings_.raycast(limit - tread, limit + in * reach)) {
        if (barrier->normal.y >= walkable_y_) return limit.y;  // a ramp with a lip
        open = dot(barrier->point - limit, in);
    }
    for (const float share : samples_behind) {
        if (share * scale() > open) break;
        const Vec3 spot = limit + in * (share * scale());
        const auto top = surroundings_.raycast(spot, spot - up(2 * highest_step));
        if (top && top->normal.y >= walkable_y_) return std::max(top->point.y, contact.point.y);
    }
    return std::nullopt;
}

}  // namespace lunge::inline motor
