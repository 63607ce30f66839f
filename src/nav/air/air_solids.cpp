#include "nav/air/air_solids.hpp"

#include "lunge/collide/shapes.hpp"

namespace lunge::inline nav {

AirSolids::AirSolids(const AirLevel& level, const CapsuleShape& shape)
    : body_{shape.radius, shape.height, level.is_2d}, doors_(level.obstacles.doors.size()) {
    // In metres.
    constexpr float margin = 8;
    constexpr float hazard_berth = 0.2F;
    constexpr float widest_obstacle = 200;  // a wider one is a sea or a floor of the world, with no way round
    for (const Face& face : level.geometry.faces()) {
        if (!level.ground.is_one_way(face.triangle.surface)) add({face.triangle, face.normal});
    }
    region_ = level.geometry.bounds();
    for (const TriangleMesh& door : level.obstacles.doors) region_.include(door.bounds());
    for (const std::span<const Bounds> boxes : {std::span(level.obstacles.hazards), level.water}) {
        for (const Bounds& box : boxes) {
            if (length(box.size()) < widest_obstacle) region_.include(box);
        }
    }
    if (region_.empty()) region_.include(Vec3{});
    region_ = region_.grown(body_.half()).grown(margin + body_.finest_cell());
    region_.min.y = std::clamp(level.lowest + shape.height / 2 + 1, region_.min.y, region_.max.y);
    if (level.is_2d) region_.min.z = region_.max.z = 0;

    for (const Bounds& hazard : level.obstacles.hazards) add_box(hazard.grown(hazard_berth));
    for (const Bounds& pool : level.water) add_box(pool);
    fixed_ = pieces_.size();
    for (ColliderId door = 0; door < doors_; ++door) {
        for (const Face& face : level.obstacles.doors[door].faces()) add({face.triangle, face.normal, door + 1});
    }
    fixed_tree_.update(fixed_, [this](std::uint32_t index) { return pieces_[index].triangle.bounds(); });
    door_tree_.update(pieces_.size() - fixed_,
                      [this](std::uint32_t index) { return pieces_[fixed_ + index].triangle.bounds(); });
}

void AirSolids::add(const Face& face) {
    if (const std::optional<Face> piece = body_.piece_of(face)) pieces_.push_back(*piece);
}

void AirSolids::add_box(Bounds box) {
    if (body_.is_2d) box = {{box.min.x, box.min.y, -half_depth_in_2d}, {box.max.x, box.max.y, half_depth_in_2d}};
    for (const Triangle& triangle : box_triangles(box)) {
        if (const Vec3 normal = triangle.normal(); normal != Vec3{}) add({triangle, normal});
    }
}

void AirSolids::gather(const Bounds& box, bool with_doors, std::vector<std::uint32_t>& indices,
                       std::vector<Face>& found) const {
    const auto take = [&](const BoxTree& tree, std::size_t first) {
        static_cast<void>(tree.any_in(box, [&](std::uint32_t index) {
            indices.push_back(static_cast<std::uint32_t>(first + index));
            return false;
        }));
    };
    indices.clear();
    take(fixed_tree_, 0);
    if (with_doors) take(door_tree_, fixed_);
    std::ranges::sort(indices);
    found.clear();
    for (const std::uint32_t index : indices) found.push_back(pieces_[index]);
}

bool AirSolids::is_clear(Vec3 from, Vec3 to, float berth) const {
    return !fixed_tree_.any_that(AirLane(body_, from, to - from, berth), [&](std::uint32_t index) {
        return body_.sweep(from, to - from, berth, pieces_[index]).has_value();
    });
}

std::optional<AirHit> AirSolids::first_hit(Vec3 from, Vec3 move, float berth) const {
    std::optional<AirHit> first;
    std::uint32_t struck = 0;
    static_cast<void>(fixed_tree_.any_that(AirLane(body_, from, move, berth), [&](std::uint32_t index) {
        const std::optional<AirHit> hit = body_.sweep(from, move, berth, pieces_[index]);
        if (hit && (!first || std::pair(hit->fraction, index) < std::pair(first->fraction, struck))) {
            first = hit;
            struck = index;
        }
        return false;
    }));
    return first;
}

void AirSolids::find_doors(Vec3 from, Vec3 to, std::vector<std::uint32_t>& found) const {
    found.clear();
    door_tree_.for_each_that(AirLane(body_, from, to - from, AirBody::least_berth), [&](std::uint32_t index) {
        const Face& piece = pieces_[fixed_ + index];
        if (!found.empty() && found.back() == piece.collider - 1) return;
        // From each end, since one may be in the door, and a sweep lets a body leave what it is in.
        if (body_.sweep(from, to - from, AirBody::least_berth, piece) ||
            body_.sweep(to, from - to, AirBody::least_berth, piece))
            found.push_back(piece.collider - 1);
    });
}

}  // namespace lunge::inline nav
