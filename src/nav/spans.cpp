#include "nav/spans.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace lunge {
namespace {

// In the place where a mesh has its body's radius, which is never so large.
constexpr std::uint32_t spans_mark = 0x4E415053;

struct Head {
    std::uint32_t mark = 0;
    CapsuleShape body{};
};

class SpanPathfinder final : public Pathfinder {
public:
    explicit SpanPathfinder(const Spans& spans) : spans_(spans) {}

    void close_doors(std::span<const std::uint32_t> doors) override { closed_.assign(doors.begin(), doors.end()); }

    Path find_path(Vec3 from, Vec3 to, std::span<Vec3> corners) override {
        const std::optional<Vec3> end = corners.empty() ? std::nullopt : walk_straight(from, to);
        if (!end) return {};
        corners[0] = *end;
        const CapsuleShape& body = spans_.body();
        return {1, true, std::abs(end->x - to.x) > 2 * body.radius || std::abs(end->y - to.y) > body.height};
    }

    std::optional<Vec3> walk_straight(Vec3 from, Vec3 to) override {
        const Spans::Span* span = is_finite(from) && is_finite(to) ? span_under(from) : nullptr;
        if (span == nullptr) return std::nullopt;
        std::size_t here = column_near(*span, from.x);
        const std::size_t goal = column_near(*span, to.x);
        if (closed_.empty()) here = goal;
        while (here != goal) {
            const std::size_t next = goal > here ? here + 1 : here - 1;
            const std::uint32_t door = span->columns[next].door;
            if (door != 0 && std::ranges::count(closed_, door - 1) > 0) break;
            here = next;
        }
        const float x =
            here == goal ? std::clamp(to.x, span->x_of(0), span->x_of(span->columns.size() - 1)) : span->x_of(here);
        return Vec3{x, span->columns[here].height, 0};
    }

private:
    static std::size_t column_near(const Spans::Span& span, float x) {
        const double index = std::round((double{x} - span.x_of(0)) / Spans::column_width);
        return static_cast<std::size_t>(std::clamp(index, 0.0, static_cast<double>(span.columns.size() - 1)));
    }

    // A body can stand past the end of a span, with its toes on the brink, and may be in the air over it.
    [[nodiscard]] const Spans::Span* span_under(Vec3 feet) const {
        const CapsuleShape& body = spans_.body();
        const Spans::Span* nearest = nullptr;
        float least = Bounds::infinity;
        for (const Spans::Span& span : spans_.all()) {
            const std::size_t index = column_near(span, feet.x);
            const float beside = std::abs(span.x_of(index) - feet.x);
            const float above = feet.y - span.columns[index].height;
            if (beside > 2 * body.radius + 4 * Spans::column_width || above < -body.height / 2 ||
                above > 2 * body.height)
                continue;
            if (beside + std::abs(above) >= least) continue;
            least = beside + std::abs(above);
            nearest = &span;
        }
        return nearest;
    }

    const Spans& spans_;
    std::vector<std::uint32_t> closed_;
};

}  // namespace

std::unique_ptr<Pathfinder> Spans::make_pathfinder() const {
    return std::make_unique<SpanPathfinder>(*this);
}

std::vector<std::byte> Spans::stored() const {
    ByteWriter out;
    out.growing(Head{spans_mark, body_});
    out.list(spans_, [&out](const Span& span) {
        out.put(span.first);
        out.array(span.columns);
    });
    return out.take();
}

bool Spans::are_in(std::span<const std::byte> stored) {
    std::string fault;
    return ByteReader(stored, fault).record().next<std::uint32_t>() == spans_mark;
}

Result<std::shared_ptr<const Navigation>> Spans::restore(std::span<const std::byte> stored) {
    constexpr std::int32_t farthest = 1 << 26;
    std::string fault;
    ByteReader in(stored, fault);
    Head head;
    in.growing(head);
    std::vector<Span> spans;
    in.list(most_columns, [&spans](ByteReader& item) {
        Span& span = spans.emplace_back();
        item.get(span.first);
        item.array(span.columns);
        const bool sound =
            !span.columns.empty() && span.columns.size() <= most_columns && span.first > -farthest &&
            span.first < farthest &&
            std::ranges::all_of(span.columns, [](const Column& column) { return std::abs(column.height) < 1e7F; });
        item.require(sound, "a span of ground has a bad count or coordinate");
    });
    if (in.failed()) return Error{fault};
    return std::shared_ptr<const Navigation>(std::make_shared<Spans>(head.body, std::move(spans)));
}

}  // namespace lunge
