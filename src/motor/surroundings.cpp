#include "motor/surroundings.hpp"

#include "collide/ray.hpp"
#include "lunge/core/angle.hpp"

namespace lunge {

void Surroundings::reset(const Collision& collision, const Capsule& capsule, Vec3 origin, const Bounds& region) {
    collision_ = &collision;
    capsule_ = capsule;
    origin_ = origin;
    region_ = region;
    passed_through_ = fixed_collider;
    circles_.clear();
    gather();
}

void Surroundings::gather() {
    constexpr float world_rounding = 0.002F;
    gathered_.clear();
    faces_.clear();
    has_moving_faces_ = false;
    collision_->gather(region_.moved(origin_).grown(world_rounding), gathered_);
    for (const Face& face : gathered_) {
        if (face.collider != fixed_collider) {
            if (face.collider == passed_through_) continue;
            has_moving_faces_ = true;
        }
        faces_.emplace_back(face, origin_);
    }
    fences_.assign(faces_.size(), {});
}

void Surroundings::cover(const Bounds& region) {
    if (region_.contains(region.min) && region_.contains(region.max)) return;
    region_.include(region.grown(capsule_.radius / 4));
    gather();
}

bool Surroundings::pass_through(ColliderId collider, Vec3 feet) {
    constexpr float parted = 0.05F;
    cover(capsule_.bounds(feet).grown(parted));
    const bool close = std::ranges::any_of(faces_, [&](const LocalFace& face) {
        return face.collider == collider && closest_contact(capsule_, feet, face).gap < parted;
    });
    passed_through_ = collider;
    gather();
    return close;
}

Vec3 Surroundings::add_bodies(Vec3 feet, const MoveRequest& request) {
    constexpr float easing_speed = 3;
    const float travel = length(flat(request.displacement));
    const float lower = feet.y + request.displacement.y + capsule_.radius;
    Vec3 easing;
    for (const Neighbor& other : request.neighbors) {
        const Vec3 center = other.position - origin_;
        const float above = lower - (center.y + other.height - other.radius);
        const float below = center.y + other.radius - (lower + capsule_.axis_length());
        const float rise = std::max({above, below, 0.0F});
        const float radii = capsule_.radius + other.radius;
        if (rise >= radii) continue;
        const float touching = std::sqrt(radii * radii - rise * rise);
        const Vec3 away = flat(feet - center);
        const float apart = length(away);
        const float gap = apart - touching;
        const bool other_moves = other.velocity != Vec3{};
        if (gap < -overlap_tolerance) {
            // Whoever is moving gives way, so that nobody is pushed from where they stand.
            const bool this_moves = travel > 0 || above > 0;
            const float share = this_moves == other_moves ? 0.5F : static_cast<float>(this_moves);
            Vec3 out = apart > contact_slack ? away / apart : direction_of(other.escape_yaw);
            // Two that a platform presses together have no room straight apart, so they also slip past each other.
            if (rise == 0 && gap < -radii / 8) out = normalized(out + cross(out, up()));
            easing += out * (-gap * share);
        }
        // One that is only easing out must not be fenced in: those that it then overlaps ease out in their turn.
        if (travel == 0) continue;
        // Two that move each take half of the gap, so they cannot both enter it.
        const float radius = gap < 0 ? apart : touching + (other_moves ? gap / 2 : 0);
        circles_.push_back({flat(center), radius, &other});
    }
    return limited(easing, easing_speed * request.seconds + std::abs(request.displacement.y));
}

std::optional<Hit> Surroundings::sweep(Vec3 feet, Vec3 move, Blockers blockers) {
    const Bounds path = capsule_.bounds(feet).swept(move);
    cover(path);
    std::optional<Impact> first;
    const LocalFace* struck = nullptr;
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        const LocalFace& face = faces_[i];
        Fence& fence = fences_[i];
        const float limit = first ? first->fraction : 1;
        if (std::min(fence.gap(feet), fence.gap(feet + move * limit)) > -contact_slack) continue;
        if (!path.overlaps(face.bounds)) continue;
        if (blockers == Blockers::fixed_faces && face.collider != fixed_collider) continue;
        if (const auto impact = lunge::sweep(capsule_, feet, move, face, limit, fence)) {
            first = impact;
            struck = &face;
        }
    }
    std::optional<Hit> hit;
    if (first) {
        // Back from where it was `contact_slack` deep, to where the surfaces only touch.
        const float closing = -dot(first->contact.normal, move);
        const float free = first->fraction * closing + std::min(0.0F, first->contact.gap);
        hit = Hit{std::max(0.0F, free) / closing, first->contact,          struck->collider, nullptr,
                  std::max(0.0F, -free),          struck->triangle.surface};
    }
    if (blockers == Blockers::faces_and_bodies) sweep_bodies(feet, move, hit);
    return hit;
}

void Surroundings::sweep_bodies(Vec3 feet, Vec3 move, std::optional<Hit>& first) const {
    constexpr float tangent = 1e-4F;  // the sine of a closing angle that is only rounding
    const Vec3 across = flat(move);
    const float travel_squared = length_squared(across);
    for (const Circle& circle : circles_) {
        const Vec3 away = flat(feet) - circle.center;
        const float closing = -dot(away, across);
        if (closing <= tangent * circle.radius * std::sqrt(travel_squared)) continue;
        const float room = length_squared(away) - circle.radius * circle.radius;
        const float discriminant = closing * closing - travel_squared * room;
        if (discriminant <= 0) continue;
        const float fraction = std::max(0.0F, room / (closing + std::sqrt(discriminant)));
        if (fraction >= (first ? first->fraction : 1)) continue;
        const Vec3 normal = normalized(away + across * fraction);
        first = Hit{fraction, {0, normal, {}}, fixed_collider, circle.neighbor};
    }
}

std::optional<Hit> Surroundings::deepest_overlap(Vec3 feet) {
    const Bounds body = capsule_.bounds(feet);
    cover(body);
    std::optional<Hit> deepest;
    float least_gap = -overlap_tolerance;
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        const LocalFace& face = faces_[i];
        if (!body.overlaps(face.bounds) || plane_gap(capsule_, feet, face) >= -overlap_tolerance) continue;
        const Contact contact = closest_contact(capsule_, feet, face);
        fences_[i] = Fence::from(contact, capsule_, feet);
        if (contact.gap < least_gap) {
            least_gap = contact.gap;
            deepest = Hit{0, contact, face.collider};
        }
    }
    return deepest;
}

bool Surroundings::wall_crosses(Vec3 from, Vec3 to, float normal_y) const {
    const Bounds line = Bounds{from, from}.include(to);
    return std::ranges::any_of(faces_, [&](const LocalFace& face) {
        return std::abs(face.normal.y) < normal_y && line.overlaps(face.bounds) &&
               ray_fraction(from, to, face.triangle);
    });
}

std::optional<RayHit> Surroundings::raycast(Vec3 from, Vec3 to) const {
    std::optional<RayHit> hit = collision_->raycast(origin_ + from, origin_ + to);
    if (hit) hit->point = from + (to - from) * hit->fraction;
    return hit;
}

Vec3 Surroundings::motion(ColliderId collider, Vec3 point) const {
    return collision_->motion(collider, origin_ + point);
}

}  // namespace lunge
