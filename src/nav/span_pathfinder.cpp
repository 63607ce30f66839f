#include <algorithm>

#include "nav/barriers.hpp"
#include "nav/one_way_graph.hpp"
#include "nav/spans.hpp"

namespace lunge::inline nav {
namespace {

class SpanPathfinder final : public Pathfinder {
public:
    SpanPathfinder(const Spans& spans, std::span<const Link> links)
        : spans_(spans), barriers_(spans.body()), backward_(spans.all().size(), links.size()) {
        for (std::uint32_t index = 0; index < links.size(); ++index) {
            const Place from = place_of(links[index].from);
            const Place to = place_of(links[index].to);
            if (from.span != nullptr && to.span != nullptr)
                leaps_.push_back({from, to, cost_of(links[index]), index, can_be_barred(links[index])});
        }
        std::ranges::stable_sort(leaps_, {}, start_of);
        for (const Leap& leap : leaps_) backward_.add({index_of(leap.to), index_of(leap.from)});
        visits_.resize(2 * leaps_.size());
        frontier_.reserve(2 * leaps_.size());
    }

    void close_doors(std::span<const std::uint32_t> doors) override {
        closed_.assign(doors.begin(), doors.end());
        std::ranges::sort(closed_);
    }

    void charge_for_doors(std::span<const std::uint32_t> doors, float metres) override {
        charged_.assign(doors.begin(), doors.end());
        charge_ = metres;
    }

    void close_links(std::span<const std::uint32_t> links) override {
        closed_links_.assign(links.begin(), links.end());
    }

    void set_barriers(std::span<const Barrier> barriers) override { barriers_.set(barriers); }

    Path find_path(Vec3 from, Vec3 to, std::span<Vec3> corners) override {
        const Place start = place_of(from);
        if (start.span == nullptr || corners.empty() || !is_finite(to)) return {};
        const Place goal = place_of(to);
        const Leap* leap = goal.span != nullptr && charge_of_walk(start, goal) > 0 ? first_leap(start, goal) : nullptr;
        if (leap != nullptr) {
            corners[0] = leap->from.point;
            return {1, true, false, leap->link};
        }
        corners[0] = walk(start, to.x);
        const CapsuleShape& body = spans_.body();
        const Vec3 short_by = corners[0] - to;
        return {1, true, std::abs(short_by.x) > 2 * body.radius || std::abs(short_by.y) > body.height};
    }

    std::optional<Vec3> walk_straight(Vec3 from, Vec3 to) override {
        const Place start = place_of(from);
        return start.span != nullptr && is_finite(to) ? std::optional(short_of(charged_, start, walk(start, to.x).x))
                                                      : std::nullopt;
    }

private:
    struct Place {
        const Spans::Span* span = nullptr;
        Vec3 point;
    };

    struct Leap {
        Place from;
        Place to;
        float cost = 0;
        std::uint32_t link = 0;
        bool can_be_barred = true;
    };

    struct Visit {
        float cost = 0;
        const Leap* first = nullptr;
        std::uint64_t search = 0;
        bool done = false;
    };

    static std::pair<const Spans::Span*, float> start_of(const Leap& leap) {
        return {leap.from.span, leap.from.point.x};
    }

    [[nodiscard]] std::uint32_t index_of(const Place& place) const {
        return static_cast<std::uint32_t>(place.span - spans_.all().data());
    }

    // A body can stand past the end of a span, with its toes on the brink, and may be in the air over it.
    [[nodiscard]] Place place_of(Vec3 feet) const {
        const CapsuleShape& body = spans_.body();
        Place nearest;
        if (!is_finite(feet)) return nearest;
        float least = Bounds::infinity;
        const Bounds region = Bounds{feet - up(2 * body.height), feet + up(body.height / 2)}.grown(
            {2 * body.radius + 4 * Spans::column_width, 0, 0});
        spans_.for_each_in(region, [&](const Spans::Span& span) {
            const std::size_t index = span.column_near(feet.x);
            const Vec3 ground{span.x_of(index), span.columns[index].height, feet.z};
            const float away = std::abs(ground.x - feet.x) + std::abs(ground.y - feet.y);
            if (!region.contains(ground) || away >= least) return;
            least = away;
            nearest = {&span, point_on(span, feet.x)};
        });
        return nearest;
    }

    static Vec3 point_on(const Spans::Span& span, float x) {
        return {std::clamp(x, span.x_of(0), span.x_of(span.columns.size() - 1)),
                span.columns[span.column_near(x)].height, 0};
    }

    [[nodiscard]] Vec3 walk(const Place& start, float x) const {
        if (!barriers_.empty()) x = before_a_barrier(start, point_on(*start.span, x).x);
        return short_of(closed_, start, x);
    }

    [[nodiscard]] static Vec3 short_of(std::span<const std::uint32_t> doors, const Place& start, float x) {
        const Spans::Span& span = *start.span;
        if (doors.empty()) return point_on(span, x);
        const std::size_t here = span.column_near(start.point.x);
        const std::size_t goal = span.column_near(x);
        const auto is_closed = [&](std::size_t column) {
            return std::ranges::binary_search(doors, span.columns[column].door - 1);
        };
        for (auto door = std::ranges::upper_bound(span.doorways, here); door != span.doorways.end() && *door <= goal;
             ++door) {
            if (is_closed(*door)) return point_on(span, span.x_of(*door - 1));
        }
        for (auto door = std::ranges::lower_bound(span.doorways, here);
             door != span.doorways.begin() && door[-1] >= goal; --door) {
            if (is_closed(door[-1])) return point_on(span, span.x_of(door[-1] + 1));
        }
        return point_on(span, x);
    }

    // A stretch at a time, since the ground rises and falls.
    [[nodiscard]] float before_a_barrier(const Place& start, float x) const {
        constexpr float stretch = 2;  // metres
        for (Vec3 here = start.point; here.x != x;) {
            const Vec3 next = point_on(*start.span, std::clamp(x, here.x - stretch, here.x + stretch));
            if (const float share = barriers_.free_share(here, next); share < 1)
                return here.x + (next.x - here.x) * share;
            if (std::exchange(here, next) == next) break;
        }
        return x;
    }

    // For the doors on the way. It is infinite if there is no such walk.
    [[nodiscard]] float charge_of_walk(const Place& start, const Place& goal) const {
        if (start.span != goal.span || walk(start, goal.point.x) != goal.point) return Bounds::infinity;
        if (charged_.empty()) return 0;
        const Spans::Span& span = *start.span;
        const auto [first, last] = std::minmax({span.column_near(start.point.x), span.column_near(goal.point.x)});
        float charge = 0;
        for (auto column = std::ranges::upper_bound(span.doorways, first);
             column != span.doorways.end() && *column <= last; ++column) {
            const std::uint32_t door = span.columns[*column].door;
            if (door != span.columns[*column - 1].door && std::ranges::binary_search(charged_, door - 1))
                charge += charge_;
        }
        return charge;
    }

    [[nodiscard]] bool is_open(const Leap& leap) const {
        return !std::ranges::binary_search(closed_links_, leap.link) &&
               (!leap.can_be_barred || barriers_.free_share(leap.from.point, leap.to.point) == 1);
    }

    // A node is the start of a leap, or 1 more for its end.
    [[nodiscard]] const Place& place_of_node(std::size_t node) const {
        return node % 2 == 0 ? leaps_[node / 2].from : leaps_[node / 2].to;
    }

    void offer(std::size_t node, float cost, const Leap* first, const Place& goal) {
        Visit& visit = visits_[node];
        if (visit.search == search_ && (visit.done || cost >= visit.cost)) return;
        visit = {cost, first, search_};
        frontier_.emplace_back(cost + distance(place_of_node(node).point, goal.point), node);
        std::ranges::push_heap(frontier_, std::greater{});
    }

    // Only to the next leap on each side. Those beyond are come to by way of them.
    void walk_on(const Place& here, std::size_t left, std::size_t right, const Visit& so_far, const Place& goal) {
        for (const std::size_t index : {left, right}) {
            const float charge = index < leaps_.size() ? charge_of_walk(here, leaps_[index].from) : Bounds::infinity;
            if (charge < Bounds::infinity)
                offer(2 * index,
                      so_far.cost + charge + here.span->toll * distance(here.point, leaps_[index].from.point),
                      so_far.first, goal);
        }
    }

    void set_out(const Place& here, const Visit& so_far, const Place& goal) {
        const auto right = static_cast<std::size_t>(
            std::ranges::lower_bound(leaps_, std::pair(here.span, here.point.x), {}, start_of) - leaps_.begin());
        walk_on(here, right - 1, right, so_far, goal);
    }

    // A*. Its heap has no ties, since equal costs go by node.
    const Leap* first_leap(const Place& start, const Place& goal) {
        constexpr int tries_before_doubt = 256;  // a search for a goal that cannot be reached would try them all
        ++search_;
        frontier_.clear();
        set_out(start, {}, goal);
        const Leap* best = nullptr;
        float least = distance(start.point, goal.point) + charge_of_walk(start, goal);
        for (int tried = 0; !frontier_.empty() && frontier_.front().first < least; ++tried) {
            if (tried == tries_before_doubt && !backward_.leads(index_of(goal), index_of(start))) break;
            std::ranges::pop_heap(frontier_, std::greater{});
            const std::size_t node = frontier_.back().second;
            frontier_.pop_back();
            if (std::exchange(visits_[node].done, true)) continue;
            const Visit visit = visits_[node];
            const Leap& leap = leaps_[node / 2];
            if (node % 2 == 1) {
                const float cost = visit.cost + distance(leap.to.point, goal.point) + charge_of_walk(leap.to, goal);
                best = cost < least ? visit.first : best;
                least = std::min(least, cost);
                set_out(leap.to, visit, goal);
                continue;
            }
            if (is_open(leap))
                offer(node + 1, visit.cost + leap.cost, visit.first != nullptr ? visit.first : &leap, goal);
            walk_on(leap.from, node / 2 - 1, node / 2 + 1, visit, goal);
        }
        return best;
    }

    const Spans& spans_;
    Barriers barriers_;
    OneWayGraph backward_;     ///< Between spans, against the leaps.
    std::vector<Leap> leaps_;  ///< In the order of their first spans, and along each.
    std::vector<std::uint32_t> closed_;
    std::vector<std::uint32_t> charged_;
    float charge_ = 0;
    std::vector<std::uint32_t> closed_links_;
    std::vector<Visit> visits_;  ///< By node.
    std::vector<std::pair<float, std::size_t>> frontier_;
    std::uint64_t search_ = 0;
};

}  // namespace

std::unique_ptr<Pathfinder> Spans::make_pathfinder(std::span<const Link> links) const {
    return std::make_unique<SpanPathfinder>(*this, links);
}

}  // namespace lunge::inline nav
