#include "lunge/collide/box_tree.hpp"

#include <bit>

namespace lunge {
namespace {

// It is finite even for a box that is empty or endless.
Vec3 finite_center(const Bounds& box) {
    constexpr Bounds sane = Bounds{{}, {}}.grown(1e9F);
    return Bounds{sane.nearest_to(box.min), sane.nearest_to(box.max)}.center();
}

}  // namespace

void BoxTree::fit(bool is_new) {
    if (empty()) return;
    nodes_.resize(2 * std::bit_ceil(items_.size() / leaf_size + 1));
    if (!is_new && enclose(root()) <= 2 * tidy_size_) return;
    split(root());
    tidy_size_ = enclose(root());
}

// At the median, across the way in which the boxes are most spread out.
void BoxTree::split(Branch branch) {
    if (branch.is_leaf()) return;
    Bounds centers;
    for (const Item& item : items_of(branch)) centers.include(finite_center(item.box));
    const Vec3 size = centers.size();
    const auto axis = size.x >= std::max(size.y, size.z) ? &Vec3::x : (size.z >= size.y ? &Vec3::z : &Vec3::y);
    const std::span<Item> items = std::span(items_).subspan(branch.first, branch.count);
    std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {},
                             [axis](const Item& item) { return finite_center(item.box).*axis; });
    split(branch.low());
    split(branch.high());
}

double BoxTree::enclose(Branch branch) {
    Bounds all;
    double below = 0;
    if (branch.is_leaf()) {
        for (const Item& item : items_of(branch)) all.include(item.box);
    } else {
        below = enclose(branch.low()) + enclose(branch.high());
        all.include(nodes_[branch.low().node]).include(nodes_[branch.high().node]);
    }
    nodes_[branch.node] = all;
    return all.empty() ? below : below + all.size().x + all.size().y + all.size().z;
}

}  // namespace lunge
