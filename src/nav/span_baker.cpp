// The box motor itself says where a body can stand, so a span is never somewhere that it cannot.

#include <algorithm>

#include "lunge/core/angle.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/nav/obstacle_index.hpp"
#include "nav/spans.hpp"

namespace lunge {
namespace {

struct Standing {
    std::int32_t column = 0;
    float height = 0;
};

class SpanBaker {
public:
    SpanBaker(const Collision& collision, const CapsuleShape& body, const Obstacles& obstacles)
        : collision_(collision),
          body_(body),
          obstacles_(obstacles),
          index_(obstacles),
          walkable_y_(cos_degrees(body.max_slope) - 1e-4F) {}

    Result<std::vector<Spans::Span>> bake(const Bounds& region) {
        std::vector<Face> faces;
        collision_.gather({{region.min.x, region.min.y, 0}, {region.max.x, region.max.y, 0}}, faces);
        std::erase_if(faces, [&](const Face& face) { return face.normal.y < walkable_y_; });
        double width = 0;
        for (const Face& face : faces) width += face.triangle.bounds().size().x / 2;
        if (width > Spans::most_columns * Spans::column_width)
            return Error{"the level is too large for navigation, which covers at most 500 km of ground"};
        for (const Face& face : faces) stand_along(face);
        std::ranges::sort(places_, {}, [](const Standing& place) { return std::pair(place.column, place.height); });
        const auto is_same = [](const Standing& a, const Standing& b) {
            return a.column == b.column && b.height - a.height < 0.01F;
        };
        places_.erase(std::unique(places_.begin(), places_.end(), is_same), places_.end());
        std::vector<Spans::Span> spans = join();
        for (Spans::Span& span : spans) {
            keep_back_from_drops(span);
            span.toll = toll_of(span);
        }
        return spans;
    }

private:
    void stand_along(const Face& face) {
        const Bounds bounds = face.triangle.bounds();
        const float lift = motor_.clearance(body_, face.normal);
        const auto last = static_cast<std::int32_t>(std::floor(bounds.max.x / Spans::column_width));
        for (auto column = static_cast<std::int32_t>(std::ceil(bounds.min.x / Spans::column_width)); column <= last;
             ++column) {
            const float x = static_cast<float>(column) * Spans::column_width;
            const std::optional<RayHit> ground = face.raycast({x, bounds.max.y + 1, 0}, {x, bounds.min.y - 1, 0});
            if (!ground) continue;
            // Beside a step, the box rests on the step; under a low roof there is no room to come down from there.
            for (const float above : {lift + body_.step_height + 0.01F, lift + 0.005F}) {
                const Vec3 start = ground->point + up(above);
                if (!motor_.fits(collision_, body_, start)) continue;
                const std::optional<CastHit> rest = motor_.cast(collision_, body_, start, up(-above - 0.01F));
                if (!rest || rest->normal.y < walkable_y_) continue;
                const Vec3 feet{x, start.y - rest->fraction * (above + 0.01F), 0};
                if (is_safe(feet)) places_.push_back({column, feet.y});
                break;
            }
        }
    }

    [[nodiscard]] bool is_safe(Vec3 feet) const {
        constexpr float margin = 0.2F;
        const Bounds box = Bounds{feet, feet + up(body_.height)}.grown({body_.radius + margin, 0, 1});
        return !index_.hazards.any_in(box, [](std::uint32_t /*hazard*/) { return true; });
    }

    std::uint32_t door_at(Vec3 feet) {
        CapsuleShape above_a_step = body_;
        above_a_step.height = std::max(0.01F, body_.height - body_.step_height);
        above_a_step.radius += Spans::column_width / 2;
        const Bounds box = Bounds{feet, feet + up(body_.height)}.grown(above_a_step.radius);
        std::uint32_t door = 0;
        index_.doors.for_each_in(box, [&](std::uint32_t index) {
            if (door == 0 && !motor_.fits(obstacles_.doors[index], above_a_step, feet + up(body_.step_height)))
                door = index + 1;
        });
        return door;
    }

    std::vector<Spans::Span> join() {
        const float steepest = std::max(body_.step_height, Spans::column_width * tan_degrees(body_.max_slope)) + 0.01F;
        std::vector<Spans::Span> spans;
        std::vector<std::size_t> open;
        for (const Standing& place : places_) {
            const auto end_of = [&](std::size_t span) {
                return spans[span].first + static_cast<std::int32_t>(spans[span].columns.size());
            };
            std::erase_if(open, [&](std::size_t span) { return end_of(span) < place.column; });
            auto found = std::ranges::find_if(open, [&](std::size_t span) {
                return end_of(span) == place.column &&
                       std::abs(spans[span].columns.back().height - place.height) <= steepest;
            });
            if (found == open.end()) {
                found = open.insert(found, spans.size());
                spans.push_back({place.column, {}});
            }
            spans[*found].columns.push_back(
                {place.height, door_at({static_cast<float>(place.column) * Spans::column_width, place.height, 0})});
        }
        return spans;
    }

    [[nodiscard]] float toll_of(const Spans::Span& span) const {
        float wet = 0;
        for (std::size_t index = 0; index < span.columns.size() && !waters_.empty(); ++index) {
            const Vec3 feet{span.x_of(index), span.columns[index].height, 0};
            if (waters_.any_in(Bounds{feet, feet}.grown(up(body_.step_height)),
                               [](std::uint32_t /*water*/) { return true; }))
                ++wet;
        }
        return 1 + (obstacles_.water_toll - 1) * wet / static_cast<float>(span.columns.size());
    }

    // An end that is at no wall is moved in, so that all of the body stands on the ground.
    void keep_back_from_drops(Spans::Span& span) {
        const auto margin = static_cast<std::size_t>(std::ceil(body_.radius / Spans::column_width));
        for (const bool right : {true, false}) {
            const std::size_t end = right ? span.columns.size() - 1 : 0;
            const Vec3 feet{span.x_of(end), span.columns[end].height, 0};
            if (motor_.cast(collision_, body_, feet, {(right ? 2.0F : -2.0F) * Spans::column_width, 0, 0})) continue;
            const std::size_t cut = std::min(margin, (span.columns.size() - 1) / (right ? 2 : 1));
            if (right) {
                span.columns.resize(span.columns.size() - cut);
            } else {
                span.columns.erase(span.columns.begin(), span.columns.begin() + static_cast<std::ptrdiff_t>(cut));
                span.first += static_cast<std::int32_t>(cut);
            }
        }
    }

    const Collision& collision_;
    CapsuleShape body_;
    const Obstacles& obstacles_;
    ObstacleIndex index_;
    BoxTree waters_{obstacles_.waters};
    float walkable_y_;
    BoxMotor motor_;
    std::vector<Standing> places_;
};

}  // namespace

Result<std::vector<Spans::Span>> nav::find_spans(const Collision& collision, const Bounds& region,
                                                 const CapsuleShape& body, const Obstacles& obstacles) {
    if (region.empty()) return std::vector<Spans::Span>{};
    return SpanBaker(collision, body, obstacles).bake(region);
}

Result<std::shared_ptr<const Navigation>> bake_spans(const Collision& collision, const Bounds& region,
                                                     const CapsuleShape& body, const Obstacles& obstacles) {
    Result<std::vector<Spans::Span>> spans = find_spans(collision, region, body, obstacles);
    if (!spans) return spans.error();
    return std::shared_ptr<const Navigation>(std::make_shared<Spans>(body, std::move(*spans)));
}

}  // namespace lunge
