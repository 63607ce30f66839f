#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lunge/core/bounds.hpp"

namespace lunge {

/// A bounding volume hierarchy over numbered boxes. No answer depends on the shape of the tree, which differs between
/// standard libraries and with how the boxes came to be where they are.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Bounds> boxes) {
        update(boxes.size(), [boxes](std::uint32_t index) { return boxes[index]; });
    }

    /// Takes `box_of(index)` for each index below `count`. It is quickest when they have moved only a little.
    template <class BoxOf>
    void update(std::size_t count, BoxOf box_of) {
        const bool is_new = count != items_.size();
        items_.resize(count);
        for (std::uint32_t place = 0; place < count; ++place) {
            Item& item = items_[place];
            if (is_new) item.index = place;
            item.box = box_of(item.index);
        }
        fit(is_new);
    }

    [[nodiscard]] bool empty() const { return items_.empty(); }

    /// Whether `test(index)` holds for any box that `meets`, which must also hold for every box round that one.
    template <class Meets, class Test>
    [[nodiscard]] bool any_that(Meets meets, Test test) const {
        return !empty() && descend(root(), meets, test);
    }

    template <class Test>
    [[nodiscard]] bool any_in(const Bounds& region, Test test) const {
        return any_that([&region](const Bounds& box) { return box.overlaps(region); }, test);
    }

    /// Calls `visit(index)` for each such box, in the order of their indices.
    template <class Meets, class Visit>
    void for_each_that(Meets meets, Visit visit) const {
        std::array<std::uint32_t, 256> few;  // NOLINT(*-member-init)
        std::vector<std::uint32_t> many;
        std::size_t count = 0;
        static_cast<void>(any_that(meets, [&](std::uint32_t index) {
            if (count == few.size()) many.assign(few.begin(), few.end());
            count < few.size() ? void(few[count] = index) : many.push_back(index);
            ++count;
            return false;
        }));
        const std::span<std::uint32_t> found = many.empty() ? std::span(few).first(count) : std::span(many);
        if (count > 1) std::ranges::sort(found);
        for (const std::uint32_t index : found) visit(index);
    }

    template <class Visit>
    void for_each_in(const Bounds& region, Visit visit) const {
        for_each_that([&region](const Bounds& box) { return box.overlaps(region); }, visit);
    }

    /// The nearest box so far. Of two that are as near, the one with the lower index counts as nearer.
    struct Nearest {
        float distance_squared = 0;
        std::uint32_t index = UINT32_MAX;

        friend bool operator<(const Nearest& one, const Nearest& other) {
            return std::pair(one.distance_squared, one.index) < std::pair(other.distance_squared, other.index);
        }
    };

    /// Replaces `nearest` with any nearer box for which `accept(index)` holds.
    template <class Accept>
    void find_nearer(Vec3 point, Nearest& nearest, Accept accept) const {
        if (!empty()) approach(root(), point, nearest, accept);
    }

private:
    struct Item {
        Bounds box;
        std::uint32_t index = 0;
    };

    /// A node, numbered as in a heap, and the items under it.
    struct Branch {
        std::size_t node = 0;
        std::size_t first = 0;
        std::size_t count = 0;

        [[nodiscard]] bool is_leaf() const { return count <= leaf_size; }
        [[nodiscard]] Branch low() const { return {2 * node, first, count / 2}; }
        [[nodiscard]] Branch high() const { return {2 * node + 1, first + count / 2, count - count / 2}; }
    };

    static constexpr std::size_t leaf_size = 4;

    [[nodiscard]] Branch root() const { return {1, 0, items_.size()}; }
    [[nodiscard]] std::span<const Item> items_of(Branch branch) const {
        return std::span(items_).subspan(branch.first, branch.count);
    }

    void fit(bool is_new);
    void split(Branch branch);
    double enclose(Branch branch);

    template <class Meets, class Test>
    bool descend(Branch branch, Meets& meets, Test& test) const {
        if (!meets(nodes_[branch.node])) return false;
        if (!branch.is_leaf()) return descend(branch.low(), meets, test) || descend(branch.high(), meets, test);
        return std::ranges::any_of(items_of(branch),
                                   [&](const Item& item) { return meets(item.box) && test(item.index); });
    }

    template <class Accept>
    void approach(Branch branch, Vec3 point, Nearest& nearest, Accept& accept) const {
        const auto gap_to = [point](const Bounds& box) { return length_squared(box.nearest_to(point) - point); };
        if (branch.is_leaf()) {
            for (const Item& item : items_of(branch)) {
                const Nearest next{gap_to(item.box), item.index};
                if (next < nearest && accept(item.index)) nearest = next;
            }
            return;
        }
        std::array halves{std::pair(gap_to(nodes_[branch.low().node]), branch.low()),
                          std::pair(gap_to(nodes_[branch.high().node]), branch.high())};
        if (halves[1].first < halves[0].first) std::swap(halves[0], halves[1]);
        for (const auto& half : halves) {
            if (half.first <= nearest.distance_squared) approach(half.second, point, nearest, accept);
        }
    }

    std::vector<Item> items_;
    std::vector<Bounds> nodes_;
    double tidy_size_ = 0;  ///< The sum of the nodes' sizes when the items were last sorted.
};

}  // namespace lunge
