// It finds the sides that a ladder is climbed from, and the floors beside it, and links each floor to each other.

#include "lunge/move/ladder.hpp"
#include "survey.hpp"

namespace lunge::inline ai {
namespace {

struct LadderSide {
    Vec3 facing;
    Vec3 hold;  ///< Where the body is as it climbs, seen from above.
    int rays = 0;
};

float half_width_along(const Bounds& box, Vec3 way) {
    return (std::abs(way.x) * box.size().x + std::abs(way.z) * box.size().z) / 2;
}

// From outside, since the middle of a zone may be in the wall.
std::vector<LadderSide> sides_with_a_wall(const LinkSurvey& survey, const Bounds& ladder) {
    constexpr int headings = 8;
    constexpr float wall_slack = 0.3F;  // metres
    constexpr std::size_t most_sides = 3;
    const float radius = survey.can.body.radius;
    std::vector<LadderSide> sides;
    for (int ray = 0; ray < 3 * headings; ++ray) {
        const Vec3 way = direction_of(360.0F * static_cast<float>(ray) / headings);
        const int level = ray / headings;
        const Vec3 middle = ladder.center() + up(ladder.size().y * 0.27F * static_cast<float>(level - 1));
        const Vec3 reach = way * (half_width_along(ladder, way) + wall_slack);
        const std::optional<RayHit> wall = survey.ground.raycast(middle - way * radius, middle + reach);
        if (!wall || std::abs(wall->normal.y) >= cos_degrees(survey.can.body.max_slope)) continue;
        const Vec3 facing = normalized(flat(wall->normal)) * (dot(wall->normal, way) < 0 ? -1.0F : 1.0F);
        auto same =
            std::ranges::find_if(sides, [&](const LadderSide& side) { return dot(side.facing, facing) > 0.95F; });
        const Vec3 hold = flat(middle) + facing * (dot(wall->point - middle, facing) - radius);
        if (same == sides.end()) same = sides.insert(same, {facing, hold});
        ++same->rays;
    }
    std::ranges::stable_sort(sides, std::greater{}, &LadderSide::rays);
    sides.resize(std::min(sides.size(), most_sides));
    return sides;
}

std::vector<LadderSide> sides_of_ladder(const LinkSurvey& survey, const Bounds& ladder) {
    const Vec3 middle = flat(ladder.center());
    if (survey.is_2d) return {{{1, 0, 0}, {middle.x, 0, 0}}};
    std::vector<LadderSide> sides = sides_with_a_wall(survey, ladder);
    // It may stand free, with only the edge of a floor near it.
    for (const Vec3 facing : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        const bool is_broad = half_width_along(ladder, facing) < 1.5F * half_width_along(ladder, cross(facing, up()));
        const auto is_backed = [](const LadderSide& side) { return side.rays > 3; };
        if (is_broad && std::ranges::none_of(sides, is_backed))
            sides.push_back({facing, middle - facing * survey.can.body.radius});
    }
    return sides;
}

class LadderSurvey {
public:
    LadderSurvey(LinkSurvey& survey, const Bounds& ladder, const LadderSide& side, std::size_t first_link)
        : survey_(survey), ladder_(ladder), side_(side), first_link_(first_link) {
        const Vec3 right = cross(side.facing, up());
        for (const Vec3 way : {-side.facing, side.facing, right, -right}) {
            if (!survey.is_2d || std::abs(way.x) > 0.5F) find_stops(way);
        }
        std::ranges::stable_sort(stops_, {}, [](const Stop& stop) { return std::round(stop.place.y); });
    }

    // The nearest storeys first. What those prove need not be climbed again, so the trials grow only with the storeys.
    void link_stops() {
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        for (std::size_t from = 0; from < stops_.size(); ++from) {
            for (std::size_t to = 0; to < stops_.size(); ++to) {
                if (std::abs(rise_of(from, to)) > 2 * survey_.can.body.step_height) pairs.emplace_back(from, to);
            }
        }
        std::ranges::stable_sort(pairs, {}, [this](const auto& pair) {
            return std::pair(std::round(std::abs(rise_of(pair.first, pair.second))),
                             stops_[pair.first].rank + stops_[pair.second].rank);
        });
        for (const auto& pair : pairs) link(stops_[pair.first], stops_[pair.second]);
    }

private:
    enum class Known { untried, proved, failed };

    struct Stop {
        Vec3 place;
        int rank = 0;               ///< The way that it lies. The front is best, and then the top.
        std::size_t floor = 0;      ///< The same for those with a short walk between them.
        std::array<Known, 2> on{};  ///< Going down, and up.
        std::array<Known, 2> off{};
        int doubts = 0;  ///< Failed trials that either end may be to blame for.
    };

    [[nodiscard]] float rise_of(std::size_t from, std::size_t to) const {
        return stops_[to].place.y - stops_[from].place.y;
    }

    // Far enough from the ladder that one who waits there leaves room for another to get off.
    void find_stops(Vec3 way) {
        const Body& body = survey_.can.body;
        const float wanted =
            2 * body.radius + (dot(way, side_.facing) > 0.5F && !survey_.is_2d ? 2 * body.radius : 0) + 0.5F;
        // The mesh keeps a little more than a radius from the wall.
        const Vec3 clear = survey_.is_2d || std::abs(dot(way, side_.facing)) > 0.5F ? Vec3{} : -side_.facing * 0.2F;
        const Terrain::Sweep sweep{side_.hold + clear + up(ladder_.min.y), way, wanted + 1.5F, body.height,
                                   ladder_.size().y + 0.7F};
        for (const Stretch& stretch : survey_.stretches_along(sweep)) {
            const Vec3 place = stretch.point_at(sweep, std::max(wanted, stretch.start() + Terrain::stride));
            const std::optional<Vec3> footing = survey_.trial.on_the_ground(place);
            if (!footing) continue;
            // In 2D each side has its own, so that nobody walks past the ladder to get on it.
            const auto same = std::ranges::find_if(
                stops_, [&](const Stop& other) { return !survey_.is_2d && is_same_floor(other.place, place); });
            stops_.push_back({*footing, rank_, same != stops_.end() ? same->floor : stops_.size()});
        }
        ++rank_;
    }

    bool is_same_floor(Vec3 one, Vec3 other) {
        return std::abs(one.y - other.y) < 1 && !survey_.is_a_short_cut(one, other);
    }

    // Whether the stretches that have been climbed join up between two heights.
    [[nodiscard]] bool has_climbed(bool upward, float low, float high) const {
        for (bool gains = true; gains && low < high - 1;) {
            gains = false;
            for (const Vec2 span : climbed_[upward ? 1 : 0]) {
                if (span.x > low + 1 || span.y <= low) continue;
                low = span.y;
                gains = true;
            }
        }
        return low >= high - 1;
    }

    // From another side of the ladder.
    bool is_linked_already(const Stop& from, const Stop& to) {
        return std::ranges::any_of(std::span(survey_.links).subspan(first_link_, others_), [&](const Link& link) {
            return std::abs(link.to.y - to.place.y) < 1 && is_same_floor(link.from, from.place) &&
                   is_same_floor(link.to, to.place);
        });
    }

    void link(Stop& from, Stop& to) {
        const bool upward = to.place.y > from.place.y;
        Known& on = from.on[upward ? 1 : 0];
        Known& off = to.off[upward ? 1 : 0];
        const std::pair floors{from.floor, to.floor};
        if (on == Known::failed || off == Known::failed || std::ranges::find(joined_, floors) != joined_.end() ||
            is_linked_already(from, to))
            return;
        Link link{from.place, side_.hold + up(from.place.y), to.place, Link::Type::ladder};
        link.yaw = yaw_of(side_.facing);
        const Vec2 span{std::min(from.place.y, to.place.y), std::max(from.place.y, to.place.y)};
        if (on == Known::proved && off == Known::proved && has_climbed(upward, span.x, span.y)) {
            const float seconds = (span.y - span.x) / survey_.can.kind.parts.find<Ladder>()->speed + time_on_and_off;
            link.delay = std::max(0.0F, seconds * survey_.can.move.speed - distance(link.from, link.to));
            survey_.links.push_back(link);
        } else if (const Trial::Outcome outcome = survey_.try_link(link); !outcome.arrived) {
            if (on == Known::untried &&
                (outcome.step == Crossing::Step::run || off == Known::proved || ++from.doubts > most_doubts))
                on = Known::failed;
            if (off == Known::untried && outcome.step != Crossing::Step::run &&
                (on == Known::proved || ++to.doubts > most_doubts))
                off = Known::failed;
            return;
        }
        on = off = Known::proved;
        climbed_[upward ? 1 : 0].push_back(span);
        joined_.push_back(floors);
    }

    static constexpr int most_doubts = 8;
    static constexpr float time_on_and_off = 0.8F;  // seconds

    LinkSurvey& survey_;
    Bounds ladder_;
    LadderSide side_;
    std::size_t first_link_;
    std::size_t others_ = survey_.links.size() - first_link_;
    int rank_ = 0;
    std::vector<Stop> stops_;
    std::array<std::vector<Vec2>, 2> climbed_;
    std::vector<std::pair<std::size_t, std::size_t>> joined_;
};

}  // namespace

std::vector<Bounds> ladders_of(const Level& level) {
    constexpr float seam = 0.05F;  // metres
    std::vector<Bounds> pieces;
    for (const Zone& zone : level.zones) {
        if (zone.type == Zone::Type::ladder && !zone.motion.moves())
            pieces.push_back(zone.bounds.moved(zone.motion.origin));
    }
    std::ranges::stable_sort(pieces, {}, [](const Bounds& piece) { return piece.min.y; });
    std::vector<Bounds> ladders;
    for (const Bounds& piece : pieces) {
        const Vec3 foot = flat(piece.center()) + up(piece.min.y);
        const auto under =
            std::ranges::find_if(ladders, [&](const Bounds& one) { return one.grown(seam).contains(foot); });
        under != ladders.end() ? static_cast<void>(under->include(piece)) : ladders.push_back(piece);
    }
    return ladders;
}

void propose_ladder_links(LinkSurvey& survey, const Bounds& ladder) {
    const std::size_t first_link = survey.links.size();
    for (const LadderSide& side : sides_of_ladder(survey, ladder))
        LadderSurvey(survey, ladder, side, first_link).link_stops();
}

}  // namespace lunge::inline ai
