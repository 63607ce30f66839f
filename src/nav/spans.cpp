#include "nav/spans.hpp"

#include <algorithm>

#include "lunge/core/bytes.hpp"

namespace lunge::inline nav {
namespace {

// In the place where a mesh has its body's radius, which is never so large.
constexpr std::uint32_t spans_mark = 0x4E415053;

struct Head {
    std::uint32_t mark = 0;
    CapsuleShape body{};
};

}  // namespace

Spans::Spans(const CapsuleShape& body, std::vector<Span> spans) : body_(body), spans_(std::move(spans)) {
    std::vector<Bounds> boxes;
    for (Span& span : spans_) {
        Bounds& box = boxes.emplace_back();
        for (std::size_t index = 0; index < span.columns.size(); ++index) {
            box.include(Vec3{span.x_of(index), span.columns[index].height, 0});
            if (span.columns[index].door != 0) span.doorways.push_back(index);
        }
    }
    tree_ = BoxTree(boxes);
}

std::vector<Terrain::Brink> Spans::brinks(float /*spacing*/) const {
    std::vector<Brink> found;
    for (const Span& span : spans_) {
        found.push_back({{span.x_of(0), span.columns.front().height, 0}, {-1, 0, 0}});
        found.push_back({{span.x_of(span.columns.size() - 1), span.columns.back().height, 0}, {1, 0, 0}});
    }
    return found;
}

std::vector<Terrain::Floor> Spans::floors_along(const Sweep& sweep) const {
    std::vector<Floor> floors;
    const Bounds column{sweep.origin - up(sweep.below), sweep.origin + up(sweep.above)};
    for_each_in(column.swept(sweep.direction * sweep.reach), [&](const Span& span) {
        for (int strides = 1; static_cast<float>(strides) * stride <= sweep.reach; ++strides) {
            const float x = sweep.origin.x + sweep.direction.x * static_cast<float>(strides) * stride;
            const std::size_t index = span.column_near(x);
            const float height = span.columns[index].height;
            if (std::abs(span.x_of(index) - x) <= column_width && height >= column.min.y && height <= column.max.y)
                floors.push_back({strides, height});
        }
    });
    return floors;
}

std::vector<std::byte> Spans::stored() const {
    ByteWriter out;
    out.growing(Head{spans_mark, body_});
    out.list(spans_, [&out](const Span& span) {
        out.put(span.first);
        out.array(span.columns);
        if (span.toll != 1) out.put(span.toll);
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
        item.get(span.toll);
        const bool sound =
            !span.columns.empty() && span.columns.size() <= most_columns && span.first > -farthest &&
            span.first < farthest && span.toll >= 1 && span.toll < 1e7F &&
            std::ranges::all_of(span.columns, [](const Column& column) { return std::abs(column.height) < 1e7F; });
        item.require(sound, "a span of ground has a bad count or coordinate");
    });
    if (in.failed()) return Error{fault};
    return std::shared_ptr<const Navigation>(std::make_shared<Spans>(head.body, std::move(spans)));
}

}  // namespace lunge::inline nav
