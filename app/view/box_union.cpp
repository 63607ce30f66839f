#include "view/box_union.hpp"

#include <tuple>

#include "lunge/collide/box_tree.hpp"

namespace lunge::app {
namespace {

using Axis = float Vec3::*;
constexpr std::array<Axis, 3> box_axes{&Vec3::y, &Vec3::x, &Vec3::z};

bool has_volume(const Bounds& box) {
    return std::ranges::all_of(box_axes, [&](Axis axis) { return box.min.*axis < box.max.*axis; });
}

void weld_along(Axis axis, std::vector<Bounds>& boxes) {
    constexpr float widest_gap = 0.02F;
    std::vector<float*> sides;
    for (Bounds& box : boxes) sides.insert(sides.end(), {&(box.min.*axis), &(box.max.*axis)});
    std::ranges::sort(sides, {}, [](const float* side) { return *side; });
    float first = -Bounds::infinity;
    for (float* side : sides) {
        if (*side > first + widest_gap) first = *side;
        *side = first;
    }
}

// Joins those that have the same cross-section, and touch.
void merge_along(Axis axis, std::vector<Bounds>& boxes) {
    const auto section = [axis](Bounds box) {
        box.min.*axis = box.max.*axis = 0;
        return std::array{box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z};
    };
    std::ranges::sort(boxes, {}, [&](const Bounds& box) { return std::pair(section(box), box.min.*axis); });
    std::vector<Bounds> merged;
    for (const Bounds& box : boxes) {
        if (merged.empty() || section(merged.back()) != section(box) || merged.back().max.*axis < box.min.*axis)
            merged.emplace_back();
        merged.back().include(box);
    }
    boxes = std::move(merged);
}

}  // namespace

void cut_out(std::vector<Bounds>& pieces, const Bounds& hole) {
    std::vector<Bounds> left;
    for (Bounds rest : pieces) {
        if (!rest.overlaps(hole) || !has_volume({rest.nearest_to(hole.min), rest.nearest_to(hole.max)})) {
            left.push_back(rest);
            continue;
        }
        for (const Axis axis : box_axes) {
            if (rest.min.*axis < hole.min.*axis) {
                left.push_back(rest);
                left.back().max.*axis = rest.min.*axis = hole.min.*axis;
            }
            if (rest.max.*axis > hole.max.*axis) {
                left.push_back(rest);
                left.back().min.*axis = rest.max.*axis = hole.max.*axis;
            }
        }
    }
    pieces = std::move(left);
}

std::vector<Bounds> disjoint_boxes(std::vector<Bounds> boxes) {
    for (const Axis axis : box_axes) weld_along(axis, boxes);
    std::erase_if(boxes, [](const Bounds& box) { return !has_volume(box); });
    for (const Axis axis : box_axes) merge_along(axis, boxes);
    // The largest stay whole.
    std::ranges::stable_sort(boxes, std::greater{}, [](const Bounds& box) { return length_squared(box.size()); });
    const BoxTree tree(boxes);
    std::vector<Bounds> all;
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        std::vector pieces{boxes[index]};
        tree.for_each_in(boxes[index], [&](std::uint32_t other) {
            if (other < index) cut_out(pieces, boxes[other]);
        });
        all.insert(all.end(), pieces.begin(), pieces.end());
    }
    for (const Axis axis : box_axes) merge_along(axis, all);
    return all;
}

}  // namespace lunge::app
