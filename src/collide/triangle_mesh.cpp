#include <bit>

#include "collide/ray.hpp"
#include "collide/triangle_tree.hpp"
#include "lunge/core/wide.hpp"

namespace lunge {
namespace {

// Calls `visit` with each face whose box is among the bits that `test` gives for its node, until that returns true.
template <class Node, class Test, class Visit>
bool traverse(const std::vector<Node>& nodes, Test test, Visit visit) {
    // The builder keeps the tree under 48 levels, and each leaves at most seven children waiting.
    std::array<std::int32_t, 48 * 7 + 8> waiting;  // NOLINT(*-member-init): written before it is read
    std::size_t count = 0;
    for (std::int32_t next = 0;;) {
        const Node& node = nodes[static_cast<std::size_t>(next)];
        unsigned passed = 0;
        for (std::size_t half = 0; half < 2; ++half) passed |= test(node, half) << (4 * half);
        for (unsigned left = passed & node.faces; left != 0; left &= left - 1) {
            if (visit(~static_cast<std::uint32_t>(node.child[static_cast<std::size_t>(std::countr_zero(left))])))
                return true;
        }
        for (unsigned left = passed & node.inner; left != 0; left &= left - 1)
            waiting[count++] = node.child[static_cast<std::size_t>(std::countr_zero(left))];
        if (count == 0) return false;
        next = waiting[--count];
    }
}

// Tests a ray against four boxes at once.
class Slabs {
public:
    Slabs(Vec3 from, Vec3 to) {  // NOLINT(*-member-init): the loop fills it
        constexpr float least_travel = 1e-20F;
        const Vec3 ray = to - from;
        // Boxes are widened by more than their test can round, so that it never hides a triangle that the ray meets.
        const float margin = 1e-5F * (1 + std::abs(ray.x) + std::abs(ray.y) + std::abs(ray.z));
        std::size_t index = 0;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const float scale = 1 / (std::abs(ray.*axis) < least_travel ? least_travel : ray.*axis);
            const std::size_t flip = scale < 0 ? 3 : 0;
            const float wider = std::copysign(margin + 2.5e-7F * std::abs(from.*axis), scale);
            axes_[index] = {Wide::all(from.*axis + wider), Wide::all(from.*axis - wider), Wide::all(scale),
                            index + flip, index + 3 - flip};
            ++index;
        }
    }

    template <class Node>
    [[nodiscard]] LUNGE_ALWAYS_INLINE unsigned crossed(const Node& node, std::size_t half, float limit) const {
        const auto enter = [&](const Axis& axis) {
            return (Wide::of(node.sides[axis.near_side][half]) - axis.near_start) * axis.scale;
        };
        const auto leave = [&](const Axis& axis) {
            return (Wide::of(node.sides[axis.far_side][half]) - axis.far_start) * axis.scale;
        };
        return not_over(most(most(enter(axes_[0]), enter(axes_[1])), most(enter(axes_[2]), Wide::all(0))),
                        least(least(leave(axes_[0]), leave(axes_[1])), least(leave(axes_[2]), Wide::all(limit))));
    }

private:
    struct Axis {
        Wide near_start;
        Wide far_start;
        Wide scale;
        std::size_t near_side;
        std::size_t far_side;
    };

    std::array<Axis, 3> axes_;
};

bool is_open(const Face& face, std::span<const std::uint8_t> open) {
    return face.triangle.surface < open.size() && open[face.triangle.surface] != 0;
}

}  // namespace

void TriangleMesh::gather(const Bounds& region, std::vector<Face>& faces) const {
    if (!tree_) return;
    const std::array low{Wide::all(region.min.x), Wide::all(region.min.y), Wide::all(region.min.z)};
    const std::array high{Wide::all(region.max.x), Wide::all(region.max.y), Wide::all(region.max.z)};
    traverse(
        tree_->nodes,
        [&](const Tree::Node& node, std::size_t half) {
            const auto apart = [&](std::size_t axis) {
                return most(Wide::of(node.sides[axis][half]) - high[axis],
                            low[axis] - Wide::of(node.sides[axis + 3][half]));
            };
            return not_over(most(most(apart(0), apart(1)), apart(2)), Wide::all(0));
        },
        [&](std::uint32_t face) {
            faces.push_back(faces_[face]);
            return false;
        });
}

std::optional<RayHit> TriangleMesh::raycast(Vec3 from, Vec3 to, std::span<const std::uint8_t> open) const {
    if (!tree_ || !is_finite(from) || !is_finite(to)) return std::nullopt;
    const Slabs slabs(from, to);
    float nearest = 1;
    const Face* struck = nullptr;
    traverse(
        tree_->nodes, [&](const Tree::Node& node, std::size_t half) { return slabs.crossed(node, half, nearest); },
        [&](std::uint32_t index) {
            const Face& face = faces_[index];
            const std::optional<float> fraction =
                is_open(face, open) ? std::nullopt : ray_fraction(from, to, face.triangle);
            if (fraction && *fraction <= nearest) {
                nearest = *fraction;
                struck = &face;
            }
            return false;
        });
    if (struck == nullptr) return std::nullopt;
    return hit_on(*struck, from, to, nearest);
}

bool TriangleMesh::blocks(Vec3 from, Vec3 to, std::span<const std::uint8_t> open) const {
    if (!tree_ || !is_finite(from) || !is_finite(to)) return false;
    const Slabs slabs(from, to);
    return traverse(
        tree_->nodes, [&](const Tree::Node& node, std::size_t half) { return slabs.crossed(node, half, 1); },
        [&](std::uint32_t index) {
            return !is_open(faces_[index], open) && ray_fraction(from, to, faces_[index].triangle);
        });
}

}  // namespace lunge
