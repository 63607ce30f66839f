#pragma once

#include "view/stage.hpp"
#include "vr/wearer.hpp"

namespace lunge::app {

/// Adds the player's hands at a wearer's poses, with what they hold and where that is aimed. Returns where a grapple's
/// ropes leave from.
std::array<Vec3, 2> paint_tracked_hands(Picture& picture, const Stage& stage, const Actor& player, const Wearer& wearer,
                                        float blend);

/// Fades out the sparks and smoke that are so near the viewer that two eyes could not look at them.
void clear_the_face(Picture& picture);

}  // namespace lunge::app
