#include <algorithm>

#include "collide/triangle_tree.hpp"

namespace lunge {
namespace {

struct Item {
    Bounds bounds;
    std::uint32_t face = 0;
};

using Items = std::span<Item>;

Bounds bounds_of(Items items) {
    Bounds bounds;
    for (const Item& item : items) bounds.include(item.bounds);
    return bounds;
}

// The chance that a query touches a box, up to a factor. Queries are about the size of a body.
float exposure(const Bounds& bounds) {
    if (bounds.empty()) return 0;
    const Vec3 size = bounds.size() + Vec3{1, 2, 1};
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

// Sorts items into equal slices along one axis.
struct Slicer {
    static constexpr std::size_t slices = 16;

    float Vec3::*axis = &Vec3::x;
    float start = 0;
    float extent = 0;

    [[nodiscard]] std::size_t slice_of(const Item& item) const {
        const float share = (item.bounds.center().*axis - start) / extent;
        return std::min(slices - 1, static_cast<std::size_t>(share * slices));
    }
};

struct Cut {
    Slicer slicer;
    std::size_t last_slice = 0;
    float cost = Bounds::infinity;
};

Cut cheapest_cut(Items items, const Slicer& slicer) {
    std::array<Bounds, Slicer::slices> bounds;
    std::array<float, Slicer::slices> counts{};
    for (const Item& item : items) {
        const std::size_t slice = slicer.slice_of(item);
        bounds[slice].include(item.bounds);
        ++counts[slice];
    }
    std::array<float, Slicer::slices> cost_from{};
    Bounds side;
    float count = 0;
    for (std::size_t slice = Slicer::slices - 1; slice > 0; --slice) {
        cost_from[slice] = exposure(side.include(bounds[slice])) * (count += counts[slice]);
    }
    Cut best{slicer};
    side = {};
    count = 0;
    for (std::size_t slice = 0; slice + 1 < Slicer::slices; ++slice) {
        const float cost = exposure(side.include(bounds[slice])) * (count += counts[slice]) + cost_from[slice + 1];
        if (cost < best.cost) best = {slicer, slice, cost};
    }
    return best;
}

// Reorders the items into two groups by the surface area heuristic, and returns the size of the first.
std::size_t split(Items items) {
    Bounds centers;
    for (const Item& item : items) centers.include(item.bounds.center());
    Cut best;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const Slicer slicer{axis, centers.min.*axis, centers.size().*axis};
        if (slicer.extent <= 0 || !std::isfinite(slicer.extent)) continue;
        const Cut cut = cheapest_cut(items, slicer);
        if (cut.cost < best.cost) best = cut;
    }
    if (best.cost == Bounds::infinity) return items.size() / 2;
    // Stable, so that every standard library builds the same tree.
    const auto middle = std::stable_partition(
        items.begin(), items.end(), [&](const Item& item) { return best.slicer.slice_of(item) <= best.last_slice; });
    return static_cast<std::size_t>(middle - items.begin());
}

}  // namespace

class TriangleMesh::Builder {
public:
    using Node = Tree::Node;
    static constexpr std::size_t width = Tree::width;

    struct Built {
        std::vector<Node> nodes;
        std::vector<Face> faces;
    };

    Builder(Built& built, std::span<const Face> faces, Executor* executor)
        : built_(built), faces_(faces), executor_(executor) {}

    std::int32_t add_node(Items items, int depth) {
        const std::size_t index = built_.nodes.size();
        built_.nodes.emplace_back();
        Node node{};
        std::size_t slot = 0;
        const std::array<Items, width> groups = divide(items, depth);
        std::vector<Built> built = depth == 0 ? build_apart(groups) : std::vector<Built>{};
        for (const Items group : groups) {
            if (group.empty()) continue;
            const Bounds bounds = bounds_of(group);
            const std::array sides{bounds.min.x, bounds.min.y, bounds.min.z, bounds.max.x, bounds.max.y, bounds.max.z};
            for (std::size_t side = 0; side < sides.size(); ++side) node.sides[side][slot / 4][slot % 4] = sides[side];
            if (!built.empty()) {
                node.child[slot] = graft(std::move(built[slot]));
            } else {
                node.child[slot] = group.size() == 1 ? add_face(group[0]) : add_node(group, depth + 1);
            }
            (node.child[slot] < 0 ? node.faces : node.inner) |= 1U << slot;
            ++slot;
        }
        built_.nodes[index] = node;
        return static_cast<std::int32_t>(index);
    }

private:
    // Below this depth groups are simply halved, which ends any tree within 11 more levels.
    static constexpr int deepest_heuristic_split = 30;

    static std::array<Items, width> divide(Items items, int depth) {
        std::array<Items, width> groups{items};
        for (std::size_t count = 1; count < width; ++count) {
            Items& largest = *std::ranges::max_element(groups, {}, &Items::size);
            if (largest.size() < 2) break;
            const bool halve = depth > deepest_heuristic_split || items.size() <= width;
            const std::size_t first = halve ? largest.size() / 2 : split(largest);
            groups[count] = largest.subspan(first);
            largest = largest.first(first);
        }
        return groups;
    }

    // Large groups go to threads. The tree comes out the same.
    [[nodiscard]] std::vector<Built> build_apart(const std::array<Items, width>& groups) const {
        constexpr std::size_t worth_a_thread = 2000;
        if (executor_ == nullptr || std::ranges::min(groups, {}, &Items::size).size() < worth_a_thread) return {};
        std::vector<Built> parts(width);
        for_each_index(executor_, width,
                       [&](std::size_t part) { Builder(parts[part], faces_, nullptr).add_node(groups[part], 1); });
        return parts;
    }

    std::int32_t graft(Built part) {
        const auto first_node = static_cast<std::int32_t>(built_.nodes.size());
        const auto first_face = static_cast<std::int32_t>(built_.faces.size());
        for (Node& node : part.nodes) {
            for (std::int32_t& child : node.child) child += child > 0 ? first_node : (child < 0 ? -first_face : 0);
        }
        built_.nodes.insert(built_.nodes.end(), part.nodes.begin(), part.nodes.end());
        built_.faces.insert(built_.faces.end(), part.faces.begin(), part.faces.end());
        return first_node;
    }

    std::int32_t add_face(const Item& item) {
        built_.faces.push_back(faces_[item.face]);
        return ~static_cast<std::int32_t>(built_.faces.size() - 1);
    }

    Built& built_;
    std::span<const Face> faces_;
    Executor* executor_;
};

TriangleMesh::TriangleMesh(std::span<const Triangle> triangles, Executor* executor) {
    std::vector<Face> faces;
    std::vector<Item> items;
    faces.reserve(triangles.size());
    items.reserve(triangles.size());
    for (const Triangle& triangle : triangles) {
        const Vec3 normal = triangle.normal();
        if (normal == Vec3{}) continue;
        items.push_back({triangle.bounds(), static_cast<std::uint32_t>(faces.size())});
        faces.push_back({triangle, normal});
    }
    if (items.empty()) return;
    bounds_ = bounds_of(items);
    Builder::Built built;
    built.faces.reserve(faces.size());
    Builder(built, faces, executor).add_node(items, 0);
    faces_ = std::move(built.faces);
    tree_ = std::make_shared<Tree>(Tree{std::move(built.nodes)});
}

}  // namespace lunge
