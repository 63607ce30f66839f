#include <algorithm>

#include "nav/spans.hpp"

namespace lunge {
namespace {

class SpanPathfinder final : public Pathfinder {
public:
    SpanPathfinder(const Spans& spans, std::span<const Link> links) : spans_(spans) {
        for (std::uint32_t index = 0; index < links.size(); ++index) {
            const Place from = place_of(links[index].from);
            const Place to = place_of(links[index].to);
            if (from.span != nullptr && to.span != nullptr) leaps_.push_back({from, to, cost_of(links[index]), index});
        }
        std::ranges::stable_sort(leaps_, {}, first_span);
        visits_.resize(leaps_.size());
        frontier_.reserve(leaps_.size());
    }

    void close_doors(std::span<const std::uint32_t> doors) override { closed_.assign(doors.begin(), doors.end()); }

    Path find_path(Vec3 from, Vec3 to, std::span<Vec3> corners) override {
        const Place start = place_of(from);
        if (start.span == nullptr || corners.empty() || !is_finite(to)) return {};
        const Place goal = place_of(to);
        const Leap* leap = goal.span != nullptr && !can_walk(start, goal) ? first_leap(start, goal) : nullptr;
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
        return start.span != nullptr && is_finite(to) ? std::optional(walk(start, to.x)) : std::nullopt;
    }

private:
    // In links, since a search for a goal that cannot be reached would try them all.
    static constexpr int most_tried = 512;

    struct Place {
        const Spans::Span* span = nullptr;
        Vec3 point;
    };

    struct Leap {
        Place from;
        Place to;
        float cost = 0;
        std::uint32_t link = 0;
    };

    struct Visit {
        float cost = 0;
        const Leap* first = nullptr;
        std::uint64_t search = 0;
    };

    static const Spans::Span* first_span(const Leap& leap) { return leap.from.span; }

    // A body can stand past the end of a span, with its toes on the brink, and may be in the air over it.
    [[nodiscard]] Place place_of(Vec3 feet) const {
        const CapsuleShape& body = spans_.body();
        Place nearest;
        if (!is_finite(feet)) return nearest;
        float least = Bounds::infinity;
        for (const Spans::Span& span : spans_.all()) {
            const std::size_t index = span.column_near(feet.x);
            const float beside = std::abs(span.x_of(index) - feet.x);
            const float above = feet.y - span.columns[index].height;
            if (beside > 2 * body.radius + 4 * Spans::column_width || above < -body.height / 2 ||
                above > 2 * body.height)
                continue;
            if (beside + std::abs(above) >= least) continue;
            least = beside + std::abs(above);
            nearest = {&span, point_on(span, feet.x)};
        }
        return nearest;
    }

    static Vec3 point_on(const Spans::Span& span, float x) {
        return {std::clamp(x, span.x_of(0), span.x_of(span.columns.size() - 1)),
                span.columns[span.column_near(x)].height, 0};
    }

    [[nodiscard]] Vec3 walk(const Place& start, float x) const {
        const Spans::Span& span = *start.span;
        const std::size_t goal = span.column_near(x);
        for (std::size_t here = span.column_near(start.point.x); here != goal && !closed_.empty();) {
            const std::size_t next = goal > here ? here + 1 : here - 1;
            const std::uint32_t door = span.columns[next].door;
            if (door != 0 && std::ranges::count(closed_, door - 1) > 0) return point_on(span, span.x_of(here));
            here = next;
        }
        return point_on(span, x);
    }

    [[nodiscard]] bool can_walk(const Place& start, const Place& goal) const {
        return start.span == goal.span && walk(start, goal.point.x) == goal.point;
    }

    // A* over the links. Its heap has no ties, since equal costs go by link.
    const Leap* first_leap(const Place& start, const Place& goal) {
        ++search_;
        frontier_.clear();
        const auto go_on_from = [&](const Place& here, float so_far, const Leap* first) {
            auto index =
                static_cast<std::size_t>(std::ranges::lower_bound(leaps_, here.span, {}, first_span) - leaps_.begin());
            for (; index < leaps_.size() && leaps_[index].from.span == here.span; ++index) {
                const Leap& leap = leaps_[index];
                const float cost = so_far + distance(here.point, leap.from.point) + leap.cost;
                Visit& visit = visits_[index];
                if ((visit.search == search_ && cost >= visit.cost) || !can_walk(here, leap.from)) continue;
                visit = {cost, first != nullptr ? first : &leap, search_};
                frontier_.emplace_back(cost + distance(leap.to.point, goal.point), index);
                std::ranges::push_heap(frontier_, std::greater{});
            }
        };
        go_on_from(start, 0, nullptr);
        for (int tried = 0; tried < most_tried && !frontier_.empty(); ++tried) {
            std::ranges::pop_heap(frontier_, std::greater{});
            const std::size_t index = frontier_.back().second;
            frontier_.pop_back();
            const Visit visit = visits_[index];
            if (can_walk(leaps_[index].to, goal)) return visit.first;
            go_on_from(leaps_[index].to, visit.cost, visit.first);
        }
        return nullptr;
    }

    const Spans& spans_;
    std::vector<Leap> leaps_;  ///< In the order of their first spans.
    std::vector<std::uint32_t> closed_;
    std::vector<Visit> visits_;  ///< By leap.
    std::vector<std::pair<float, std::size_t>> frontier_;
    std::uint64_t search_ = 0;
};

}  // namespace

std::unique_ptr<Pathfinder> Spans::make_pathfinder(std::span<const Link> links) const {
    return std::make_unique<SpanPathfinder>(*this, links);
}

}  // namespace lunge
