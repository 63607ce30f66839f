#include "motor/surroundings.hpp"

#include <bit>

#include "collide/ray.hpp"
#include "lunge/core/angle.hpp"

namespace lunge::inline motor {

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
    packs_.clear();
    has_moving_faces_ = false;
    collision_->gather(region_.moved(origin_).grown(world_rounding), gathered_);
    const Vec3 middle = region_.center();
    const Vec3 half = region_.grown(world_rounding).size() / 2;
    for (const Face& face : gathered_) {
        const float offset = LocalFace::offset_of(face, origin_);
        const Vec3& normal = face.normal;
        if (face.collider != fixed_collider) {
            if (face.collider == passed_through_) continue;
            has_moving_faces_ = true;
        } else if (std::abs(dot(normal, middle) - offset) >
                   dot({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}, half)) {
            continue;  // its box touches the region, but its plane does not
        }
        const std::size_t lane = faces_.size() % FacePack::width;
        if (lane == 0) packs_.emplace_back();
        packs_.back().set(lane, faces_.emplace_back(face, origin_, offset));
    }
}

// Visits the place in `faces_` of each that is among the bits that `test` gives for its pack.
template <class Test, class Visit>
void Surroundings::for_each_face(Test test, Visit visit) const {
    constexpr std::size_t packs_in_a_word = 64 / FacePack::width;
    for (std::size_t first = 0; first < packs_.size(); first += packs_in_a_word) {
        std::uint64_t left = 0;
        for (std::size_t pack = first; pack < std::min(packs_.size(), first + packs_in_a_word); ++pack)
            left |= std::uint64_t{test(packs_[pack])} << ((pack - first) * FacePack::width);
        for (; left != 0; left &= left - 1)
            visit(first * FacePack::width + static_cast<std::size_t>(std::countr_zero(left)));
    }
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
    Vec3 squares;  // the sums of x times x, x times z and z times z, of the ways out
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
            if (share > 0) squares += {out.x * out.x, out.x * out.z, out.z * out.z};
        }
        // One that is only easing out must not be fenced in: those that it then overlaps ease out in their turn.
        if (travel == 0) continue;
        // Two that move each take half of the gap, so they cannot both enter it.
        const float radius = gap < 0 ? apart : touching + (other_moves ? gap / 2 : 0);
        circles_.push_back({flat(center), radius, &other});
    }
    // Each push alone would just clear its body, so their sum overshoots. This much of it leaves the least overlap.
    const float stiffness = dot(squares, {easing.x * easing.x, 2 * easing.x * easing.z, easing.z * easing.z});
    if (stiffness > length_squared(easing)) easing *= length_squared(easing) / stiffness;
    return limited(easing, easing_speed * request.seconds + std::abs(request.displacement.y));
}

std::optional<Hit> Surroundings::sweep(Vec3 feet, Vec3 move, Blockers blockers) {
    const Bounds path = capsule_.bounds(feet).swept(move);
    cover(path);
    std::optional<Impact> first;
    const LocalFace* struck = nullptr;
    const auto try_face = [&](std::size_t index) {
        const LocalFace& face = faces_[index];
        if (blockers == Blockers::fixed_faces && face.collider != fixed_collider) return;
        Fence fence;
        if (const auto impact = lunge::sweep(capsule_, feet, move, face, first ? first->fraction : 1, fence)) {
            first = impact;
            struck = &face;
        }
        if (fence.offset != Bounds::infinity) packs_[index / FacePack::width].set(index % FacePack::width, fence);
    };
    // On the way down the face underfoot goes first, which rules out those beside it at little cost.
    put_off_.clear();
    for_each_face([&](const FacePack& pack) { return pack.touching(path) & pack.entered(capsule_, feet, move); },
                  [&](std::size_t index) {
                      if (move.y < 0 && !covers(faces_[index], feet + up(capsule_.radius))) {
                          put_off_.push_back(index);
                      } else {
                          try_face(index);
                      }
                  });
    std::ranges::for_each(put_off_, try_face);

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
    for_each_face(
        [&](const FacePack& pack) { return pack.touching(body) & pack.within(-overlap_tolerance, capsule_, feet); },
        [&](std::size_t index) {
            const Contact contact = closest_contact(capsule_, feet, faces_[index]);
            packs_[index / FacePack::width].set(index % FacePack::width, Fence::from(contact, capsule_, feet));
            if (contact.gap >= least_gap) return;
            least_gap = contact.gap;
            deepest = Hit{0, contact, faces_[index].collider};
        });
    return deepest;
}

std::optional<Hit> Surroundings::resting_face(Vec3 feet, float normal_y, float within) const {
    std::optional<Hit> found;
    if (has_moving_faces_) return found;
    const Vec3 center = feet + up(capsule_.radius);
    const Bounds foot = Bounds{center, center}.grown(capsule_.radius + within);
    for_each_face(
        [&](const FacePack& pack) {
            return pack.touching(foot) & pack.within(within, capsule_, feet) & ~pack.within(-within, capsule_, feet);
        },
        [&](std::size_t index) {
            const LocalFace& face = faces_[index];
            const float side = dot(face.normal, center) - face.offset;
            const Vec3 normal = side > 0 ? face.normal : -face.normal;
            if (found || normal.y < normal_y || !covers(face, center)) return;
            // In this order, so that the point on a level face has exactly its height.
            const Vec3 point = center - face.normal * dot(face.normal, center) + face.normal * face.offset;
            found = Hit{.contact = {std::abs(side) - capsule_.radius, normal, point}, .surface = face.triangle.surface};
        });
    return found;
}

bool Surroundings::wall_crosses(Vec3 from, Vec3 to, float normal_y) const {
    const Bounds line = Bounds{from, from}.include(to);
    bool crosses = false;
    for_each_face([&](const FacePack& pack) { return pack.touching(line); },
                  [&](std::size_t index) {
                      crosses = crosses || (std::abs(faces_[index].normal.y) < normal_y &&
                                            ray_fraction(from, to, faces_[index].triangle));
                  });
    return crosses;
}

std::optional<RayHit> Surroundings::raycast(Vec3 from, Vec3 to) const {
    std::optional<RayHit> hit = collision_->raycast(origin_ + from, origin_ + to);
    if (hit) hit->point = from + (to - from) * hit->fraction;
    return hit;
}

Vec3 Surroundings::motion(ColliderId collider, Vec3 point) const {
    return collision_->motion(collider, origin_ + point);
}

}  // namespace lunge::inline motor
