#include "sim/level_collision.hpp"

namespace lunge {

void LevelCollision::gather(const Bounds& region, std::vector<Face>& faces) const {
    rules_.fixed_geometry.gather(region, faces);
    for (std::size_t index = 0; index < poses_.size(); ++index) {
        const PlatformPose& pose = poses_[index];
        const Bounds local = region.moved(-pose.offset).swept(pose.motion);
        if (!local.overlaps(rules_.platforms[index].bounds())) continue;
        const std::size_t first = faces.size();
        rules_.platforms[index].gather(local, faces);
        for (Face& face : std::span(faces).subspan(first)) {
            face.triangle = face.triangle.moved(pose.offset);
            face.collider = static_cast<ColliderId>(index + 1);
        }
    }
}

std::optional<RayHit> LevelCollision::cast(Vec3 from, Vec3 to, float ticks) const {
    std::optional<RayHit> first = rules_.fixed_geometry.raycast(from, to);
    for (std::size_t index = 0; index < poses_.size(); ++index) {
        const Vec3 offset = poses_[index].offset;
        const Vec3 start = from + poses_[index].motion * ticks;
        const std::optional<RayHit> hit = rules_.platforms[index].raycast(start - offset, to - offset);
        if (hit && (!first || hit->fraction < first->fraction)) {
            first = RayHit{hit->fraction, hit->point + offset, hit->normal, static_cast<ColliderId>(index + 1)};
        }
    }
    return first;
}

Vec3 LevelCollision::motion(ColliderId collider, Vec3 /*point*/) const {
    return collider != fixed_collider && collider <= poses_.size() ? poses_[collider - 1].motion : Vec3{};
}

}  // namespace lunge
