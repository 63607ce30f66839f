#include "sim/level_collision.hpp"

namespace lunge::inline sim {
namespace {

// Between a collider's own coordinates and the world's, before or after the last tick.
struct Frame {
    Vec3 position;
    Rotation rotation;
    Vec3 scale;

    static Frame before(const Collider& collider) {
        return {collider.last_position, collider.last_rotation, collider.scale};
    }
    static Frame after(const Collider& collider) { return {collider.position, collider.rotation, collider.scale}; }

    [[nodiscard]] Vec3 unscaled(Vec3 v) const { return {v.x / scale.x, v.y / scale.y, v.z / scale.z}; }
    [[nodiscard]] Vec3 to_local(Vec3 point) const { return unscaled(rotation.inverse() * (point - position)); }
    [[nodiscard]] Vec3 to_world(Vec3 point) const {
        return position + rotation * Vec3{point.x * scale.x, point.y * scale.y, point.z * scale.z};
    }
    [[nodiscard]] Vec3 normal_to_world(Vec3 normal) const {
        // A level face must stay exactly level however it is turned about the vertical.
        const Vec3 turned = rotation * unscaled(normal);
        return flat(turned) == Vec3{} ? up(turned.y > 0 ? 1 : -1) : normalized(turned);
    }

    [[nodiscard]] Bounds map(const Bounds& box, Vec3 (Frame::*to)(Vec3) const) const {
        if (rotation == Rotation{}) return {(this->*to)(box.min), (this->*to)(box.max)};
        Bounds mapped;
        for (const float x : {box.min.x, box.max.x}) {
            for (const float y : {box.min.y, box.max.y}) {
                for (const float z : {box.min.z, box.max.z}) mapped.include((this->*to)({x, y, z}));
            }
        }
        return mapped;
    }
};

ColliderId marked_as_hosts(ColliderId id) {
    return id == fixed_collider ? id : id | host_collider_bit;
}

}  // namespace

Bounds reach_of(const Collider& collider, const Rules::Data& rules) {
    constexpr float rounding = 0.002F;
    const Bounds& own = rules.mesh_of(collider).bounds();
    if (own.empty()) return {collider.position, collider.position};
    return Frame::before(collider)
        .map(own, &Frame::to_world)
        .include(Frame::after(collider).map(own, &Frame::to_world))
        .grown(rounding);
}

void LevelCollision::gather(const Bounds& region, std::vector<Face>& faces) const {
    if (!rules_.level.navigation_only) rules_.fixed_geometry.gather(region, faces);
    tree_.for_each_in(region, [&](std::uint32_t place) {
        const Collider& collider = colliders_[place];
        // Clipped, since turning an endless region would give NaNs.
        const Bounds limit = collider.reach.grown(1);
        const auto clipped = [&](Vec3 point) {
            return Vec3{std::clamp(point.x, limit.min.x, limit.max.x), std::clamp(point.y, limit.min.y, limit.max.y),
                        std::clamp(point.z, limit.min.z, limit.max.z)};
        };
        const Bounds near_part{clipped(region.min), clipped(region.max)};
        const Frame frame = Frame::after(collider);
        const std::size_t first = faces.size();
        rules_.mesh_of(collider).gather(
            frame.map(near_part, &Frame::to_local).include(Frame::before(collider).map(near_part, &Frame::to_local)),
            faces);
        for (Face& face : std::span(faces).subspan(first)) {
            const Triangle& own = face.triangle;
            face = {{frame.to_world(own.a), frame.to_world(own.b), frame.to_world(own.c),
                     collider.surface != 0 ? collider.surface : own.surface},
                    frame.normal_to_world(face.normal),
                    collider.id};
        }
    });
    if (host_ == nullptr) return;
    const std::size_t first = faces.size();
    host_->gather(region, faces);
    for (Face& face : std::span(faces).subspan(first)) face.collider = marked_as_hosts(face.collider);
}

std::optional<RayHit> LevelCollision::cast(Vec3 from, Vec3 to, Ray ray, bool with_fixed) const {
    const bool flies = ray == Ray::flying;
    const std::span<const std::uint8_t> open = ray != Ray::for_floor ? rules_.one_way : std::span<const std::uint8_t>{};
    const bool meets_fixed = with_fixed && !rules_.level.navigation_only;
    if (meets_fixed && colliders_.empty() && host_ == nullptr) return rules_.fixed_geometry.raycast(from, to, open);
    std::optional<RayHit> first;
    if (meets_fixed) first = rules_.fixed_geometry.raycast(from, to, open);
    const Bounds line = Bounds{from, from}.include(to);
    const auto is_crossed = [&](const Bounds& box) { return box.overlaps(line) && box.crossed_by(from, to); };
    tree_.for_each_that(is_crossed, [&](std::uint32_t place) {
        const Collider& collider = colliders_[place];
        const Frame frame = Frame::after(collider);
        const Vec3 start = (flies ? Frame::before(collider) : frame).to_local(from);
        if (collider.surface != 0 && collider.surface < open.size() && open[collider.surface] != 0) return;
        const std::optional<RayHit> hit =
            rules_.mesh_of(collider).raycast(start, frame.to_local(to), collider.surface == 0 ? open : open.first(0));
        if (!hit || (first && hit->fraction >= first->fraction)) return;
        first = RayHit{hit->fraction, frame.to_world(hit->point), frame.normal_to_world(hit->normal), collider.id,
                       collider.surface != 0 ? collider.surface : hit->surface};
    });
    if (host_ == nullptr) return first;
    std::optional<RayHit> hit = flies               ? host_->sweep_point(from, to)
                                : ray == Ray::still ? host_->raycast(from, to)
                                                    : host_->find_floor(from, to);
    if (!hit || (first && hit->fraction >= first->fraction)) return first;
    hit->collider = marked_as_hosts(hit->collider);
    return hit;
}

bool LevelCollision::blocks(Vec3 from, Vec3 to) const {
    if (!rules_.level.navigation_only && rules_.fixed_geometry.blocks(from, to, rules_.one_way)) return true;
    return (!colliders_.empty() || host_ != nullptr) && cast(from, to, Ray::still, false);
}

bool LevelCollision::is_one_way(SurfaceId surface) const {
    return (surface < rules_.one_way.size() && rules_.one_way[surface] != 0) ||
           (host_ != nullptr && host_->is_one_way(surface));
}

const Collider* LevelCollision::find(ColliderId id) const {
    const auto found = std::ranges::lower_bound(colliders_, id, {}, &Collider::id);
    return found != colliders_.end() && found->id == id ? &*found : nullptr;
}

Vec3 LevelCollision::motion(ColliderId id, Vec3 point) const {
    if ((id & host_collider_bit) != 0) return host_ != nullptr ? host_->motion(id & ~host_collider_bit, point) : Vec3{};
    const Collider* collider = find(id);
    if (collider == nullptr) return {};
    const Vec3 shift = collider->position - collider->last_position;
    // Turning there and back would leave a rounding error, and a rider would creep.
    if (collider->rotation == collider->last_rotation) return shift;
    const Vec3 arm = point - collider->last_position;
    return shift + (collider->rotation * (collider->last_rotation.inverse() * arm) - arm);
}

}  // namespace lunge::inline sim
