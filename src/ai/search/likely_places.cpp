#include "likely_places.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/tactics.hpp"

namespace lunge::inline ai {
namespace {

// In metres: how far over or under a clue it looks, which is about a storey.
constexpr float storey_height = 4.5F;

struct LikelyPlace {
    Vec3 place;
    float doubt = 0;  ///< In metres of walking. The less, the likelier.
};

Vec3 floor_of_clue(const Self& self, const Clue& clue) {
    const std::optional<RayHit> floor =
        self.collision().find_floor(clue.place + up(self.body().step_height), clue.place - up(storey_height));
    return floor ? floor->point : clue.place;
}

// How far the actor must go to a place, links and all. There is no answer if that is over `most`, or there is no way.
std::optional<float> length_of_way(const Self& self, Vec3 place, float most) {
    const Vec3 here = footing_of(self);
    if (pathfinder_of(self) == nullptr) return distance(here, place);
    const std::optional<SurveyedWay> way = survey_way(self, here, place, place);
    return way && way->length <= most ? std::optional(way->length) : std::nullopt;
}

// A drop that it cannot climb out of would keep it from its post for good.
bool has_way_back(const Self& self, Vec3 place) {
    Pathfinder* pathfinder = pathfinder_of(self);
    std::array<Vec3, 16> corners;
    return pathfinder == nullptr || !pathfinder->find_path(place, footing_of(self), corners).partial;
}

// One with no navmesh, such as a flyer, needs only room.
std::optional<Vec3> place_to_look_under(const Self& self, Vec3 point, float lowest) {
    if (pathfinder_of(self) != nullptr) return standing_place_under(self, point, point.y - lowest);
    const std::optional<RayHit> floor = self.collision().find_floor(point, flat(point) + up(lowest));
    return floor && self.fits(floor->point + up(self.body().step_height)) ? std::optional(floor->point) : std::nullopt;
}

// The seeds of a sunflower cover a disc evenly. One in four is dropped from the storey above.
Vec3 probe_offset(const Self& self, int index, int count, float range) {
    constexpr float golden_angle = 137.50776F;
    const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
    const Vec3 rise = up(index % 4 == 3 ? storey_height : 0.75F * self.body().height);
    if (self.is_2d()) return Vec3{(2 * share - 1) * range, 0, 0} + rise;
    return direction_of(wrap_degrees(golden_angle * static_cast<float>(index))) * (range * std::sqrt(share)) + rise;
}

// Whether a foe that crouched there would go unseen.
bool is_hidden_from(const Self& self, Vec3 eye, Vec3 place) {
    constexpr float crouched_chest = 0.6F;  // metres
    const Sight* sight = self.tuning<Sight>();
    if (sight != nullptr && distance(eye, place) > sight->range) return true;
    return (sight == nullptr || !sight->through_walls) && self.collision().blocks(eye, place + up(crouched_chest));
}

// A foe is likelier to be near the clue, and on the side that it was heading for.
float doubt_of(Vec3 origin, const Clue& clue, Vec3 place) {
    constexpr float pull_ahead = 5;  // metres
    return distance(origin, place) -
           pull_ahead * dot(normalized(flat(place - origin)), limited(flat(clue.velocity), 1));
}

float longest_way(const Self& self) {
    constexpr float winding = 2.5F;
    return winding * self.tuning<Brain>()->search_range;
}

}  // namespace

std::optional<Vec3> place_ahead_of(const Self& self, const Clue& clue) {
    constexpr float lead = 2.5F;       // seconds
    constexpr float worth_a_walk = 2;  // metres
    const Vec3 origin = floor_of_clue(self, clue);
    const Vec3 run = limited(flat(clue.velocity) * lead, self.tuning<Brain>()->search_range);
    if (length(run) < worth_a_walk) return std::nullopt;
    const Vec3 place = walk_end(self, origin, origin + run);
    const bool is_worth_it = distance(place, origin) >= worth_a_walk &&
                             claim_covering(self, self.team(), place) == nullptr &&
                             length_of_way(self, place, longest_way(self)) && has_way_back(self, place);
    return is_worth_it ? std::optional(place) : std::nullopt;
}

std::optional<Vec3> hiding_place_near(const Self& self, const Clue& clue) {
    constexpr int probes = 160;
    constexpr float share_of_the_walk = 0.5F;
    const Vec3 origin = floor_of_clue(self, clue);
    const Vec3 eye = origin + self.body().eye();
    const float range = self.tuning<Brain>()->search_range;
    std::array<LikelyPlace, probes> found;
    std::size_t count = 0;
    for (int index = 0; index < probes; ++index) {
        const std::optional<Vec3> place =
            place_to_look_under(self, origin + probe_offset(self, index, probes, range), origin.y - storey_height);
        if (place && is_hidden_from(self, eye, *place) && is_hidden_from(self, self.eye(), *place) &&
            claim_covering(self, self.team(), *place) == nullptr)
            found[count++] = {*place, doubt_of(origin, clue, *place)};
    }
    const auto least_doubt = [&](const LikelyPlace& one) {
        return one.doubt + share_of_the_walk * distance(one.place, footing_of(self));
    };
    // Paths are what costs, so it stops at the first place that could not win even with a straight one.
    std::optional<LikelyPlace> best;
    for (std::span<LikelyPlace> left = std::span(found).first(count); !left.empty(); left = left.subspan(1)) {
        std::swap(left.front(), *std::ranges::min_element(left, {}, least_doubt));
        const LikelyPlace& next = left.front();
        if (best && least_doubt(next) >= best->doubt) break;
        const std::optional<float> walk = length_of_way(self, next.place, longest_way(self));
        if (!walk) continue;
        const float doubt = next.doubt + share_of_the_walk * *walk;
        if ((!best || doubt < best->doubt) && has_way_back(self, next.place)) best = {next.place, doubt};
    }
    return best ? std::optional(best->place) : std::nullopt;
}

}  // namespace lunge::inline ai
