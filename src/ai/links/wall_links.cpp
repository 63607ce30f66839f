#include "lunge/move/wall.hpp"
#include "survey.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

// Whether it can steer back to the wall that it kicked off, and meet it higher up.
bool gains_on_one_wall(const Wall& wall, const Move& move) {
    const float control = std::max(move.acceleration * move.air_control, move.air_braking);
    return control > 0 && wall.jump_lock + 2 * wall.jump_speed.x / control < 2 * wall.jump_speed.y / move.gravity;
}

bool try_kicks(LinkSurvey& survey, Vec3 foot, Vec3 top, Vec3 first_way) {
    const std::optional<Vec3> from = survey.trial.on_the_ground(foot);
    if (!from || length(flat(top - *from)) < survey.can.body.radius) return false;
    return survey.try_link({*from, *from + first_way, top, Link::Type::wall_jump}).arrived;
}

}  // namespace

float side_kick_range(const Envelope& can) {
    if (!can.kicks) return 0;
    return std::max(can.move.speed, can.move.sprint_speed) * 2 * can.kind.parts.find<Wall>()->jump_speed.y /
           can.move.gravity;
}

bool propose_kick_across(LinkSurvey& survey, Vec3 start, Vec3 end, float to_the_edge) {
    constexpr float farthest_aside = 1.5F;  // metres
    const Envelope& can = survey.can;
    const Vec3 way = flat(end - start);
    if (!can.kicks || survey.is_2d || end.y - start.y >= can.apex || length(way) < 2 ||
        length(way) > can.reach(end.y - start.y) + side_kick_range(can))
        return false;
    const Vec3 middle = start + limited(way / 2, can.reach(0) / 2) + up(can.body.height / 2 + can.apex / 2);
    const Vec3 aside = cross(up(), normalized(way)) * (farthest_aside + can.body.radius);
    return (survey.ground.blocks(middle, middle + aside) || survey.ground.blocks(middle, middle - aside)) &&
           survey.try_leap(start, end, to_the_edge, Link::Type::wall_jump);
}

bool propose_kicks_up(LinkSurvey& survey, Vec3 foot, Vec3 top) {
    const Envelope& can = survey.can;
    if (!can.kicks || top.y - foot.y <= can.apex) return false;
    const Wall& wall = *can.kind.parts.find<Wall>();
    const Vec3 back = normalized(flat(foot - top));
    const Vec3 middle = foot + up(can.apex + can.body.height / 2);
    const std::optional<RayHit> behind =
        survey.ground.raycast(middle, middle + back * kick_range(wall.jump_speed, can.move));
    // Which wall it begins with decides which it is on at the top.
    if ((behind || gains_on_one_wall(wall, can.move)) && try_kicks(survey, foot, top, {})) return true;
    if (!behind) return false;
    const Vec3 beside_it = flat(behind->point - back * (can.body.radius + 0.4F)) + up(foot.y);
    return try_kicks(survey, survey.walk_end(foot, beside_it), top, back);
}

}  // namespace lunge::inline ai
