#include "lunge/collide/triangle_mesh.hpp"

#include "collide/ray.hpp"

namespace lunge {

// Calls `visit` with each face whose box passes `test`, which judges one slot of a node.
template <class Test, class Visit>
void TriangleMesh::traverse(Test test, Visit visit) const {
    if (nodes_.empty()) return;
    // The builder keeps the tree under 48 levels, and each leaves at most three children waiting.
    std::array<std::int32_t, 48 * (width - 1) + width> waiting;  // NOLINT(*-member-init): written before it is read
    std::size_t count = 0;
    waiting[count++] = 0;
    while (count > 0) {
        const std::int32_t next = waiting[--count];
        if (next < 0) {
            visit(faces_[~static_cast<std::uint32_t>(next)]);
            continue;
        }
        const Node& node = nodes_[static_cast<std::size_t>(next)];
        std::array<std::uint32_t, width> passed{};
        for (std::size_t slot = 0; slot < width; ++slot) passed[slot] = test(node, slot);
        for (std::size_t slot = 0; slot < width; ++slot) {
            waiting[count] = node.child[slot];
            count += passed[slot] & static_cast<std::uint32_t>(node.child[slot] != 0);  // 0 marks an unused slot
        }
    }
}

void TriangleMesh::gather(const Bounds& region, std::vector<Face>& faces) const {
    traverse(
        [low = region.min, high = region.max](const Node& node, std::size_t slot) {
            // No branches, so that the four slots are tested together.
            const auto within = [](float a, float b) { return static_cast<std::uint32_t>(a <= b); };
            return within(node.min_x[slot], high.x) & within(low.x, node.max_x[slot]) &
                   within(node.min_y[slot], high.y) & within(low.y, node.max_y[slot]) &
                   within(node.min_z[slot], high.z) & within(low.z, node.max_z[slot]);
        },
        [&faces](const Face& face) { faces.push_back(face); });
}

std::optional<RayHit> TriangleMesh::raycast(Vec3 from, Vec3 to, std::span<const std::uint8_t> open) const {
    if (!is_finite(from) || !is_finite(to)) return std::nullopt;
    const Vec3 ray = to - from;
    const auto inverse = [](float travel) {
        constexpr float least = 1e-20F;
        return 1 / (std::abs(travel) < least ? least : travel);
    };
    const Vec3 scale{inverse(ray.x), inverse(ray.y), inverse(ray.z)};
    // Boxes are widened by more than their test can round, so that it never hides a triangle that the ray meets.
    const float margin = 1e-5F * (1 + length(ray));
    float nearest = 1;
    const Face* struck = nullptr;
    traverse(
        [&](const Node& node, std::size_t slot) {
            float enter = 0;
            float leave = nearest;
            const auto clip = [&](float low, float high, float per_metre) {
                const float first = (low - margin) * per_metre;
                const float second = (high + margin) * per_metre;
                enter = std::max(enter, std::min(first, second));
                leave = std::min(leave, std::max(first, second));
            };
            clip(node.min_x[slot] - from.x, node.max_x[slot] - from.x, scale.x);
            clip(node.min_y[slot] - from.y, node.max_y[slot] - from.y, scale.y);
            clip(node.min_z[slot] - from.z, node.max_z[slot] - from.z, scale.z);
            return static_cast<std::uint32_t>(enter <= leave);
        },
        [&](const Face& face) {
            if (face.triangle.surface < open.size() && open[face.triangle.surface] != 0) return;
            const std::optional<float> fraction = ray_fraction(from, to, face.triangle);
            if (fraction && *fraction <= nearest) {
                nearest = *fraction;
                struck = &face;
            }
        });
    if (struck == nullptr) return std::nullopt;
    return hit_on(*struck, from, to, nearest);
}

}  // namespace lunge
