#include "lunge/move/dash.hpp"
#include "survey.hpp"

namespace lunge::inline ai {

float dash_range(const Envelope& can) {
    if (!can.dashes) return 0;
    const Dash& dash = *can.kind.parts.find<Dash>();
    return dash.speed * (dash.duration + dash.exit_share * can.move.seconds_to_fall(can.apex + can.body.radius));
}

bool propose_dash(LinkSurvey& survey, Vec3 start, Vec3 end, float to_the_edge) {
    const Envelope& can = survey.can;
    const float higher = end.y - start.y;
    const float across = length(flat(end - start));
    // A level dash gains no height.
    return can.dashes && higher < can.apex + can.body.step_height && across > 1 + 4 * can.body.radius &&
           across < can.reach(higher) + dash_range(can) && survey.try_leap(start, end, to_the_edge, Link::Type::dash);
}

}  // namespace lunge::inline ai
