// A window sill or a fence is too thin to have a floor on top, so no brink leads up to it. A vault jumps at the opening
// and pushes on through, whether or not it touches the sill.

#include "lunge/ai/ground.hpp"
#include "survey.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

// In metres.
constexpr float thickest_sill = 1;
constexpr float opening_stride = 0.2F;

// The wall just beyond a brink.
class SillFinder {
public:
    SillFinder(const LinkSurvey& survey, Vec3 origin, Vec3 into)
        : survey_(survey), body_(survey.can.body), origin_(origin), into_(into), along_(cross(up(), into)) {}

    /// So many strides along it, whether it is too high to step over and yet is open above a height that can be jumped.
    [[nodiscard]] bool is_open_at(int strides) const {
        const Vec3 knees = place_at(strides) + up(body_.step_height);
        const Vec3 over = place_at(strides) + up(survey_.can.apex + body_.radius);
        return !survey_.ground.blocks(over, over + into_ * (2 * body_.radius + thickest_sill)) &&
               survey_.ground.blocks(knees, knees + into_ * (body_.radius + thickest_sill));
    }

    [[nodiscard]] Vec3 place_at(int strides) const {
        return origin_ + along_ * (static_cast<float>(strides) * opening_stride);
    }

    /// The middle of the nearest opening that is as wide as the body.
    [[nodiscard]] std::optional<Vec3> opening(float within) const {
        const int most = static_cast<int>(within / opening_stride);
        const int widest = most + static_cast<int>(2 * body_.radius / opening_stride) + 1;
        for (int tried = 0; tried <= 2 * most; tried += 2) {
            for (const int start : {tried, -tried}) {
                if (std::abs(start) > most || !is_open_at(start)) continue;
                int first = start;
                int last = start;
                while (first > start - widest && is_open_at(first - 1)) --first;
                while (last < start + widest && is_open_at(last + 1)) ++last;
                if (static_cast<float>(last - first + 1) * opening_stride > 2 * body_.radius)
                    return (place_at(first) + place_at(last)) / 2;
            }
        }
        return std::nullopt;
    }

private:
    const LinkSurvey& survey_;
    const Body& body_;
    Vec3 origin_;
    Vec3 into_;
    Vec3 along_;
};

}  // namespace

void propose_vault(LinkSurvey& survey, const Terrain::Brink& brink, float within) {
    const Body& body = survey.can.body;
    const Vec3 knees = brink.point + up(body.step_height);
    const std::optional<RayHit> wall =
        survey.ground.raycast(knees, knees + brink.outward * (body.radius + thickest_sill / 2));
    if (!wall || std::abs(wall->normal.y) > 0.5F) return;
    // The mesh's edge follows a turned wall only roughly.
    const Vec3 into = -normalized(flat(wall->normal));
    const Vec3 foot = flat(wall->point) + up(brink.point.y) - into * body.radius;
    const std::optional<Vec3> start = SillFinder(survey, foot, into).opening(within);
    if (!start) return;
    const float clear = 2 * body.radius + Terrain::stride;
    const Terrain::Sweep sweep{*start, into, clear + thickest_sill + 2 * Terrain::stride, survey.can.drop,
                               survey.can.apex / 2};
    for (const Stretch& stretch : survey.stretches_along(sweep)) {
        const Vec3 end = stretch.point_at(sweep, std::max(stretch.start(), clear) + 2 * Terrain::stride);
        const auto is_the_same = [&](const Link& link) {
            return std::abs(link.from.y - start->y) < body.step_height && distance(link.from, *start) < within &&
                   distance(link.to, end) < within;
        };
        const std::span<const Link> latest =
            std::span(survey.links).last(std::min<std::size_t>(8, survey.links.size()));
        if (length(flat(end - *start)) < clear || std::ranges::any_of(latest, is_the_same) ||
            !survey.is_a_short_cut(*start, end))
            continue;
        for (const float back : {0.15F, 0.6F, 1.1F}) {
            const std::optional<Vec3> from = survey.trial.on_the_ground(survey.walk_end(*start, *start - into * back));
            if (!from || !survey.try_link({*from, *from + into * (back / 3), end, Link::Type::vault}).arrived) continue;
            survey.links.back().delay = 0;  // or a jump onto a wide sill, where two can jam, would seem quicker
            return;
        }
    }
}

bool is_on_the_sill(const Self& self, const Crossing& crossing) {
    return crossing.is(Link::Type::vault) && self.position().y > crossing.to.y + self.body().step_height / 2 &&
           dot(crossing.to - self.position(), crossing.heading()) > 0;
}

}  // namespace lunge::inline ai
