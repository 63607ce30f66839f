#include "flood.hpp"

#include <array>

#include "lunge/core/hash.hpp"

namespace lunge::inline ai {

std::optional<Vec3> Flood::Water::air_over(Vec3 feet) const {
    const std::optional<float> height = floating_height(feet);
    if (!height || (*height > feet.y && cast(feet, up(*height - feet.y)))) return std::nullopt;
    return flat(feet) + up(std::max(*height, feet.y));
}

std::uint64_t* Flood::free_cell(Vec3 feet, std::uint64_t& key) {
    const Vec3 cells = (feet - nodes_.front().feet) / cell_;
    key = 1;
    for (const float steps : {cells.x, cells.y, cells.z})
        key = scramble(key + static_cast<std::uint64_t>(std::lround(steps))) | 1U;
    for (std::uint64_t index = key / 2;; ++index) {
        std::uint64_t& cell = cells_[index % cells_.size()];
        if (cell == key || cell == 0) return cell == 0 ? &cell : nullptr;
    }
}

// A move that meets something slides along it, which finds a passage that is out of line with the cells.
void Flood::spread(const Water& water, std::size_t index, Vec3 way, std::optional<Vec3> goal) {
    constexpr float eagerness = 2;  // any way will do, so it tries the likeliest first
    constexpr float skin = 0.01F;
    const Node from = nodes_[index];
    Vec3 feet = from.feet + way * cell_;
    std::uint64_t key = 0;
    if (nodes_.size() == most_nodes || free_cell(feet, key) == nullptr) return;
    if (const std::optional<CastHit> wall = water.cast(from.feet, way * cell_)) {
        feet = from.feet + way * std::max(0.0F, cell_ * wall->fraction - skin);
        const Vec3 along = way - wall->normal * dot(way, wall->normal);
        const Vec3 slide = normalized(along) * cell_ + wall->normal * skin;
        if (length(along) > 0.2F && !water.cast(feet, slide)) feet += slide;
    }
    std::uint64_t* cell = free_cell(feet, key);
    const std::optional<float> height = cell != nullptr ? water.floating_height(feet) : std::nullopt;
    if (!height || feet.y > *height + skin) return;
    *cell = key;
    const float metres = from.metres + distance(from.feet, feet);
    frontier_.emplace_back(metres + (goal ? eagerness * distance(feet, *goal) : 0), nodes_.size());
    std::ranges::push_heap(frontier_, std::greater{});
    nodes_.push_back({feet, metres, index});
}

std::optional<Vec3> Flood::search(const Water& water, Vec3 start, std::optional<Vec3> goal,
                                  FunctionRef<Verdict(Vec3 feet, float metres)> judge) {
    constexpr std::array ways{Vec3{1, 0, 0}, Vec3{-1, 0, 0}, up(), up(-1), Vec3{0, 0, 1}, Vec3{0, 0, -1}};
    cell_ = std::max(0.4F, 1.4F * water.body.radius);
    nodes_.reserve(most_nodes);
    frontier_.reserve(most_nodes);
    cells_.assign(2 * most_nodes, 0);
    nodes_.assign(1, {start});
    frontier_.assign(1, {0.0F, 0});
    std::uint64_t key = 0;
    std::uint64_t* first = free_cell(start, key);
    *first = key;
    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, std::greater{});
        last_ = frontier_.back().second;
        frontier_.pop_back();
        const Verdict verdict = judge(nodes_[last_].feet, nodes_[last_].metres);
        if (verdict == Verdict::arrive) return nodes_[last_].feet;
        if (verdict == Verdict::turn_back) continue;
        for (const Vec3 way : std::span(ways).first(water.is_2d ? 4 : 6)) spread(water, last_, way, goal);
    }
    return std::nullopt;
}

Vec3 Flood::first_corner(const Water& water) const {
    const Vec3 start = nodes_.front().feet;
    std::size_t node = last_;
    while (nodes_[node].previous != 0 && water.cast(start, nodes_[node].feet - start)) node = nodes_[node].previous;
    return nodes_[node].feet;
}

}  // namespace lunge::inline ai
