#include "survey.hpp"

#include "link_baker.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/wall.hpp"
#include "ways.hpp"

namespace lunge::inline ai {

Envelope::Envelope(const Kind& of)
    : kind(of), body(*of.parts.find<Body>()), move(*of.parts.find<Move>()), drop(paths_of(of)->max_drop) {
    if (const Hover* hover = kind.parts.find<Hover>()) {
        altitude = hover->height;
        rise = drop = highest_link;
        return;
    }
    const Dash* dash = kind.parts.find<Dash>();
    dashes = dash != nullptr && dash->speed > 0 && dash->duration > 0;
    const Jump* jump = kind.parts.find<Jump>();
    if (jump == nullptr || jump->height <= 0) return;
    const auto air_jumps = static_cast<float>(std::min(jump->air_jumps, 8));
    apex = jump->height * (1 + air_jumps * jump->air_power * jump->air_power);
    seconds_aloft = std::sqrt(2 * jump->height / move.gravity) * (1.3F + 2 * air_jumps * jump->air_power);
    const Ledge* ledge = kind.parts.find<Ledge>();
    rise = std::min(highest_link, apex + body.radius + (ledge != nullptr ? body.height / 2 + ledge->probe_height : 0));
    const Wall* wall = kind.parts.find<Wall>();
    kicks = wall != nullptr && wall->jump_speed.y > 0;
}

float Envelope::reach(float higher) const {
    if (flies()) return longest_link;
    const float falling = move.seconds_to_fall(std::max(0.01F, std::max(apex, rise) - higher));
    return std::min(longest_link,
                    (seconds_aloft + falling) * std::max(move.speed, move.sprint_speed) + 4 * body.radius + 0.5F);
}

Vec3 Stretch::point_at(const Terrain::Sweep& sweep, float metres) const {
    const int strides = std::clamp(static_cast<int>(std::ceil(metres / Terrain::stride)), first, end() - 1);
    return flat(sweep.origin + sweep.direction * (static_cast<float>(strides) * Terrain::stride)) +
           up(heights[static_cast<std::size_t>(strides - first)]);
}

LinkSurvey::LinkSurvey(const Envelope& envelope, const Terrain& mesh, const Collision& solids, const BoxTree& doors,
                       const Rules& trial_rules, const Pools& waters, std::vector<Link>& found)
    : can(envelope),
      terrain(mesh),
      ground(solids),
      pools(waters),
      is_2d(trial_rules.is_2d()),
      trial(trial_rules, solids, &waters, &doors),
      links(found),
      doors_(doors),
      pathfinder_(mesh.make_pathfinder()) {}

std::vector<Stretch> LinkSurvey::stretches_along(const Terrain::Sweep& sweep) const {
    constexpr float steepest = 0.45F;  // metres in a stride
    std::vector<Terrain::Floor> floors = terrain.floors_along(sweep);
    std::ranges::sort(floors, {}, [](const Terrain::Floor& floor) { return std::pair(floor.strides, floor.height); });
    std::vector<Stretch> stretches;
    for (const Terrain::Floor& floor : floors) {
        const auto same = std::ranges::find_if(stretches, [&](const Stretch& stretch) {
            return stretch.end() >= floor.strides && std::abs(stretch.heights.back() - floor.height) < steepest;
        });
        if (same == stretches.end()) {
            stretches.push_back({floor.strides, {floor.height}});
        } else if (same->end() == floor.strides) {
            same->heights.push_back(floor.height);
        }
    }
    // A swimmer would float up off these.
    std::erase_if(stretches, [&](const Stretch& stretch) {
        return pools.is_under(stretch.point_at(sweep, 0)) && pools.is_under(stretch.point_at(sweep, sweep.reach));
    });
    return stretches;
}

Vec3 LinkSurvey::walk_end(Vec3 from, Vec3 to) {
    return pathfinder_->walk_straight(from, to).value_or(from);
}

bool LinkSurvey::can_walk(Vec3 from, Vec3 to) {
    return distance(walk_end(from, to), to) < 0.3F;
}

bool LinkSurvey::is_a_short_cut(Vec3 from, Vec3 to) {
    return ai::is_a_short_cut(*pathfinder_, from, to);
}

std::optional<Vec3> LinkSurvey::on_the_mesh(Vec3 place) {
    const std::optional<Vec3> nearest = pathfinder_->walk_straight(place, place);
    return nearest && std::abs(nearest->y - place.y) < can.body.step_height + can.body.radius ? nearest : std::nullopt;
}

bool LinkSurvey::try_leap(Vec3 start, Vec3 end, float beyond, Link::Type type) {
    constexpr float longest_run_up = 3;
    const Vec3 heading = normalized(flat(end - start));
    const float speed = std::max(can.move.speed, can.move.sprint_speed);
    const bool is_far = length(flat(end - start)) > 1.5F + 2 * can.body.radius;
    const float run_up =
        is_far && !can.flies() ? std::min(longest_run_up, speed * speed / (2 * can.move.acceleration)) : 0.1F;
    const std::optional<Vec3> footing = trial.on_the_ground(walk_end(start, start - heading * run_up));
    if (!footing) return false;
    const Vec3 from = *footing;
    const Link link{from, start + heading * beyond, end, type};
    const Bounds lane = Bounds{from, from + up(can.body.height + can.apex)}.swept(end - from).grown(can.body.radius);
    if (length(flat(end - from)) < can.body.radius || doors_.any_in(lane, [](std::uint32_t /*door*/) { return true; }))
        return false;
    if (type > Link::Type::flight) return try_link(link).arrived;
    if (!trial.proves(link)) return false;
    links.push_back(link);
    return true;
}

// What a pad or a dash throws slides on after it lands.
bool LinkSurvey::has_come_to(const Link& link, Vec3 place) {
    const bool slides = link.type == Link::Type::launch || link.type == Link::Type::dash;
    const std::optional<Vec3> nearest = on_the_mesh(place);
    return nearest && distance(place, link.to) < (slides ? Crossing::longest_slide : 1.4F) &&
           can_walk(*nearest, link.to);
}

Trial::Outcome LinkSurvey::try_link(Link link) {
    const Vec3 heading = normalized(flat((lines_up(link.type) ? link.to : link.take_off) - link.from), {1, 0, 0});
    const Vec3 aside = is_2d ? Vec3{} : cross(up(), heading);
    const float off = 0.7F * (lines_up(link.type) ? Crossing::start_tolerance : loose_start);
    const bool runs_up = dot(link.take_off - link.from, heading) > 0;
    const float stride = runs_up ? 1.2F * can.move.speed * trial.tick_seconds() : 0;
    // It comes to the start from any side, braking.
    const float speed = sets_out_at_speed(link.type) ? 0.75F * can.move.speed : std::min(can.move.speed, 2.0F);
    const std::array starts{Trial::Start{(-heading - aside) * off, 0, stride},
                            Trial::Start{(heading + aside) * off, 0, 0},
                            Trial::Start{(aside - heading) * off, speed, -stride / 2}};
    Trial::Outcome outcome;
    for (Trial::Start start : starts) {
        if (!lines_up(link.type)) start.offset = walk_end(link.from, link.from + start.offset) - link.from;
        outcome = trial.run(link, start);
        outcome.arrived = outcome.arrived && has_come_to(link, outcome.end);
        if (!outcome.arrived) return outcome;
    }
    link.delay = std::max(0.0F, outcome.seconds * can.move.speed - distance(link.from, link.to));
    links.push_back(link);
    return outcome;
}

}  // namespace lunge::inline ai
