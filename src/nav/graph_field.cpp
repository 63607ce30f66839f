// Fields are kept from one question to the next, but each is a function of its goal and the doors alone.

#include "nav/graph_search.hpp"

namespace lunge::inline nav {

GraphSearch::Field& GraphSearch::field_to(std::uint32_t goal) {
    auto field = std::ranges::find(fields_, std::optional(goal), &Field::goal);  // NOLINT(*-qualified-auto)
    if (field == fields_.end()) {
        // All at once, so that later goals allocate nothing.
        for (Field& each : fields_) {
            each.steps.resize(graph_.polygons.size());
            each.frontier.reserve(graph_.polygons.size());
        }
        field = std::ranges::min_element(fields_, {}, &Field::last_used);
        if (field->stamp > UINT32_MAX - 4) {
            std::ranges::fill(field->steps, Field::Step{});
            field->stamp = 0;
        }
        field->stamp += 2;
        field->goal = goal;
        field->steps[goal] = {graph_.polygons[goal].bounds.center(), 0, goal, 0, field->stamp};
        field->frontier.assign(1, {0.0F, goal});
    }
    field->last_used = ++search_;
    return *field;
}

void GraphSearch::spread(Field& field) {
    std::ranges::pop_heap(field.frontier, std::greater{});
    const std::uint32_t here = field.frontier.back().second;
    field.frontier.pop_back();
    Field::Step& step = field.steps[here];
    if (std::exchange(step.stamp, field.stamp + 1) > field.stamp) return;
    const float toll = graph_.polygons[here].toll;
    const auto is_open = [&](std::uint32_t polygon) {
        return field.steps[polygon].stamp <= field.stamp && !is_closed(graph_.polygons[polygon].region);
    };
    const auto offer = [&](std::uint32_t polygon, Vec3 exit, float cost, std::uint32_t leap) {
        Field::Step& other = field.steps[polygon];
        if (other.stamp == field.stamp && cost >= other.cost) return;
        other = {exit, cost, here, leap, field.stamp};
        field.frontier.emplace_back(cost, polygon);
        std::ranges::push_heap(field.frontier, std::greater{});
    };
    for (const PolygonGraph::Portal& portal : graph_.portals_of(graph_.polygons[here])) {
        if (!is_open(portal.to)) continue;
        // The middle of a wide portal is out of anyone's way, and its very end is at a wall.
        const Vec3 along = portal.right - portal.left;
        const float share = along != Vec3{} ? dot(step.exit - portal.left, along) / length_squared(along) : 0;
        const Vec3 exit = portal.left + along * std::clamp(share, 0.1F, 0.9F);
        offer(portal.to, exit, step.cost + toll * distance(step.exit, exit) + charge_between(here, portal.to), 0);
    }
    for (auto landing = std::ranges::lower_bound(landings_, std::pair(here, 0U));
         landing != landings_.end() && landing->first == here; ++landing) {
        const Leap& leap = leaps_[landing->second];
        if (!leap.closed && is_open(leap.first))
            offer(leap.first, leap.from, step.cost + toll * distance(step.exit, leap.to) + leap.cost,
                  landing->second + 1);
    }
}

GraphSearch::Corridor GraphSearch::far_corridor(std::uint32_t first, std::uint32_t last, std::size_t most) {
    Field& field = field_to(last);
    while (field.steps[first].stamp <= field.stamp && !field.frontier.empty()) spread(field);
    if (field.steps[first].stamp <= field.stamp) return {};
    bool barred = is_barred(last);
    for (std::uint32_t here = first; !barred_.empty() && !barred && here != last; here = field.steps[here].next)
        barred = is_barred(here);
    corridor_.clear();
    for (std::uint32_t here = first;; here = field.steps[here].next) {
        const Field::Step& step = field.steps[here];
        corridor_.push_back(graph_.polygons[here].reference);
        if (step.leap != 0) return {corridor_, &leaps_[step.leap - 1], std::nullopt, barred};
        if (here == last) return {corridor_, nullptr, std::nullopt, barred};
        if (corridor_.size() == most) return {corridor_, nullptr, step.exit, barred};
    }
}

}  // namespace lunge::inline nav
